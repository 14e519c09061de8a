//! The sentences that the full screen and the plain text share.

use std::path::Path;

use kingme_drinks::{Account, Amount, Pour};
use kingme_play::{Answer, Event, Game, Offer, Proposal};
use kingme_rules::{ByColor, Color, Route};

use crate::Sitting;
use crate::request::{card, why_no_move};

impl Sitting {
    /// What a side has just done.
    pub(crate) fn tell(&self, by: Color, event: &Event) -> String {
        let (game, name) = (self.game(), self.name(by));
        match (event, game.line().routes().last()) {
            (Event::Moved(_), Some(route)) => {
                let crowned = if route.as_move().crowns() { " and is crowned" } else { "" };
                let had = game.ledger().and_then(|ledger| ledger.just_recalled(!by));
                let had =
                    if had.is_some() { ". That drink was answered before the undo" } else { "" };
                format!("{name} plays {}{crowned}{had}", game.position().rules().write(route))
            }
            (Event::Answered(_, Answer::Done), _) => format!("{name} has drunk"),
            (Event::Answered(_, Answer::Pass), _) => format!("{name} passes"),
            (Event::Answered(_, Answer::PassSome(places)), _) => {
                format!("{name} passes {}, and has drunk the rest", places.count_ones())
            }
            (Event::TookBack { .. }, _) => format!("Taken back: {}", self.standing()),
            (Event::Offered(offer), _) => self.offer(*offer),
            (Event::Declined, _) => format!("{name} declines"),
            (Event::Resigned(_), _) => format!("{name} resigns"),
            (Event::DrawClaimed, _) => format!("{name} claims the draw"),
            _ => format!("{name} agrees"),
        }
    }

    pub(crate) fn offer(&self, Offer { by, proposal }: Offer) -> String {
        let wish = match proposal {
            Proposal::Draw => "offers a draw",
            Proposal::Takeback => "asks to take a move back",
            Proposal::Rematch => "offers a rematch",
        };
        format!("{} {wish}", self.name(by))
    }

    /// The result with its reason, or whose move it is.
    pub(crate) fn standing(&self) -> String {
        let names = ByColor::from_fn(|color| self.name(color));
        match self.game().ending() {
            Some(ending) => ending.describe(ByColor { black: &names.black, white: &names.white }),
            None => format!("{} to move", names[self.game().position().turn()]),
        }
    }

    /// The draw counts that matter, and the draw that may be claimed.
    pub(crate) fn counts(&self) -> Vec<String> {
        let claim =
            self.game().claimable_draw().map(|rule| format!("A draw may be claimed: {rule}"));
        self.game().counts().iter().map(ToString::to_string).chain(claim).collect()
    }

    /// The items that wait in front of a player.
    pub(crate) fn serving(&self, color: Color) -> Vec<String> {
        Pour::describe(&card(self.game(), color))
    }

    /// A heading, then a line for each player. Nothing, unless the game is Shot Glass.
    pub(crate) fn tally(&self) -> Vec<String> {
        let Some(ledger) = self.game().ledger() else { return Vec::new() };
        let line = |color| {
            let Account { due, drunk, passed } = ledger.account(color);
            let [due, drunk, passed] = [due, drunk, passed].map(|measure| measure.amount);
            let waiting: Amount = ledger.card(color).iter().map(|pour| pour.size.amount()).sum();
            let waiting = ledger.waits_for(color).then(|| format!("; waiting {waiting}"));
            let (name, waiting) = (self.name(color), waiting.unwrap_or_default());
            format!("  {name}: due {due}; drunk {drunk}; passed {passed}{waiting}")
        };
        vec![format!("{}:", tally_title(self.game())), line(Color::Black), line(Color::White)]
    }
}

pub(crate) fn tally_title(game: &Game) -> &'static str {
    if game.ending().is_some() { "Final reckoning" } else { "Tally" }
}

/// Who plays a side: "human", or "level 3 (Casual)".
pub(crate) fn player(game: &Game, color: Color) -> String {
    let level = game.settings().players.computer(color);
    level.map_or("human".into(), |level| format!("level {level} ({})", level.name()))
}

pub(crate) fn hint(game: &Game, route: &Route) -> String {
    format!("Hint: {}", game.position().rules().write(route))
}

pub(crate) fn why_no_hint(game: &Game) -> String {
    why_no_move(game)
        .map_or("There are no hints in a game begun on two devices".into(), |why| why.to_string())
}

/// A path without the control characters that a terminal would obey.
pub(crate) fn shown(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "\u{fffd}")
}
