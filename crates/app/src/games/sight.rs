//! What a game shows and allows to one visitor. A party's game has its drinks, and some of its rules, there.

use std::time::Duration;

use kingme_drinks::Ledger;
use kingme_party::Bout;
use kingme_play::{Action, Command};
use kingme_rules::{ByColor, Color};

use super::{AtParty, SeatedGame};
use crate::id::PersonId;
use crate::views::BarView;

pub(crate) struct Sight<'a> {
    pub(crate) seated: &'a SeatedGame,
    pub(crate) visitor: Option<PersonId>,
    /// With the index of the game's bout there.
    pub(crate) at: Option<(AtParty<'a>, usize)>,
}

impl<'a> Sight<'a> {
    pub(crate) fn new(
        seated: &'a SeatedGame,
        visitor: Option<PersonId>,
        party: Option<AtParty<'a>>,
    ) -> Sight<'a> {
        Sight { seated, visitor, at: party.zip(seated.bout.map(|(_, index)| index)) }
    }

    pub(crate) fn held(&self) -> Vec<Color> {
        self.seated.sides_of(self.visitor)
    }

    /// Whether commands can change the game.
    pub(crate) fn is_open(&self) -> bool {
        self.seated.takes_commands() && self.at.is_none_or(|(at, index)| at.party.is_open(index))
    }

    pub(crate) fn awaits_move(&self) -> bool {
        let is_held_up = self.at.is_some_and(|(at, _)| at.party.holds_up_moves());
        self.is_open() && self.seated.game.awaits_move() && !is_held_up
    }

    pub(crate) fn allows(&self, command: &Command, now: Duration) -> bool {
        self.is_open()
            && self.objection(&command.action).is_none()
            && match self.at {
                Some((at, index)) => at.party.allows_in(index, &self.seated.game, command),
                None => self.seated.game.allows(command, now),
            }
    }

    /// Why an action cannot be taken, though the game itself might allow it.
    pub(crate) fn objection(&self, action: &Action) -> Option<&'static str> {
        let seated = self.seated;
        let is_alone = !seated.sides_of(Some(PersonId::GONE)).is_empty();
        let has_counted = seated.is_in_a_tournament() && seated.game.ending().is_some();
        match action {
            Action::Rematch | Action::Accept | Action::Say(_) if is_alone => {
                Some("Your opponent is no longer here")
            }
            Action::Rematch | Action::Accept | Action::Undo | Action::UndoWithAnswers
                if has_counted =>
            {
                Some("This result has gone to the tournament, where a director can correct it")
            }
            _ => None,
        }
    }

    /// Of the sides held, the one that an action is meant for.
    pub(crate) fn actor(&self, action: &Action) -> Option<Color> {
        let (game, held) = (&self.seated.game, self.held());
        let drinker = self.ledger().filter(|_| matches!(action, Action::Drink(_)));
        let drinker =
            drinker.and_then(|ledger| game.drinkers_in(ledger).find(|side| held.contains(side)));
        drinker.or_else(|| game.actor(action, &held))
    }

    /// Whether an undo at this screen would take back a drink that a person has answered.
    pub(crate) fn undo_has_answers(&self) -> bool {
        let game = &self.seated.game;
        let plies = self.actor(&Action::Undo).and_then(|by| game.plies_after_undo(by).ok());
        let answers = plies.zip(self.ledger()).filter(|_| !game.settings().players.are_apart());
        answers.is_some_and(|(plies, ledger)| {
            self.held().into_iter().any(|side| ledger.has_answered_since(side, plies))
        })
    }

    /// The sides whose passes, limits and water they may know of.
    fn insight(&self) -> ByColor<bool> {
        let is_computer = |side| self.seated.game.settings().players.computer(side).is_some();
        ByColor::from_fn(|side| match self.at.zip(self.bout()) {
            Some(((at, _), bout)) => at.actor.speaks_for(bout.lineup.players[side]),
            None => self.seated.holds(self.visitor, side) || is_computer(side),
        })
    }

    /// The sides that are played from their screen, whoever's it is.
    fn shared(&self) -> ByColor<bool> {
        ByColor::from_fn(|side| self.seated.holds(self.visitor, side))
    }

    /// All that makes their state of the game differ from another visitor's.
    pub(crate) fn secrets(&self) -> Option<[ByColor<bool>; 2]> {
        self.ledger().map(|_| [self.insight(), self.shared()])
    }

    /// It has nothing that they may not know.
    pub(crate) fn to_pdn(&self) -> String {
        let reader = Vec::from_iter(Color::ALL.into_iter().filter(|&side| self.insight()[side]));
        self.seated.game.to_pdn_for(&reader, self.ledger(), &self.seated.heading())
    }

    /// Whether any glass on the board holds alcohol, in a game whose drinks are no secret.
    pub(crate) fn shows_alcohol(&self) -> bool {
        let drinks = self.seated.game.ledger().map(Ledger::filled_with);
        drinks.is_some_and(|drinks| drinks.black.has_alcohol() || drinks.white.has_alcohol())
    }

    pub(crate) fn bar(&self) -> Option<BarView> {
        match self.bout() {
            Some(bout) => Some(BarView::of_bout(bout, self.insight(), self.shared())),
            None => BarView::of_game(&self.seated.game, self.insight()),
        }
    }

    fn bout(&self) -> Option<&Bout> {
        self.at.and_then(|(at, index)| at.party.bouts().get(index))
    }

    fn ledger(&self) -> Option<&Ledger> {
        self.bout().map(Bout::ledger).or(self.seated.game.ledger())
    }
}
