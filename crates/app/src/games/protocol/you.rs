use std::time::Duration;

use kingme_play::{Action, Challenge, Command, Phrase, Remark};
use kingme_study::Slip;
use serde::Serialize;
use utoipa::ToSchema;

use super::ActionName;
use super::state::OfferView;
use crate::games::sight::Sight;
use crate::views::{RouteView, Side, numbers};

/// What a game is to one visitor.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct You {
    /// The seats held: none for a spectator, both at a shared screen.
    sides: Vec<Side>,
    /// The actions open now. `claim_absence` also waits for the opponent's `away_claim_ms`.
    can: Vec<ActionName>,
    can_ask_for_hint: bool,
    /// Whether `POST /api/studies` takes the game now.
    can_study: bool,
    can_delete: bool,
    /// The id of the game's party, for those who are at it. A spectator could join with it.
    party: Option<String>,
    /// The id of the game's club, for its players.
    club: Option<String>,
    /// The number of the tournament there that it counts for.
    tournament: Option<u32>,
    /// The id of a later game at that party, which has begun and is theirs to play on this phone.
    next_game: Option<String>,
    /// Whether `undo` would take back a drink that was answered here. See `with_answers`.
    undo_has_answers: bool,
    /// Whether they may `choose` a drink and a limit.
    can_choose: bool,
    /// The phrases that they may `say` now.
    can_say: Vec<&'static str>,
    /// What the players have said, until the one who was told has moved. Spectators get none of it.
    said: Vec<RemarkView>,
    /// The offer that has just been turned down, for the players.
    declined: Option<OfferView>,
    /// Against the lowest levels: their moves that lose a piece at once. Null in other games.
    slips: Option<Vec<SlipView>>,
    /// Once a game against the computer is over: the opponent that fits them next.
    suggested: Option<ChallengeView>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SlipView {
    /// The move, as `legal` writes it.
    text: String,
    /// "This gives away a man."
    why: String,
    /// The capture that follows.
    reply: RouteView,
    /// The squares of the pieces that are lost.
    marks: Vec<u8>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ChallengeView {
    level: u8,
    /// The men that it plays without.
    odds: u8,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RemarkView {
    by: Side,
    text: &'static str,
    /// The game's `version` once it was said.
    version: usize,
}

impl You {
    pub(crate) fn new(sight: &Sight<'_>, now: Duration) -> You {
        let (seated, held) = (sight.seated, sight.held());
        let game = &seated.game;
        let command = |action| Some(Command { by: sight.actor(&action)?, action });
        let moves = held.contains(&game.position().turn()) && sight.awaits_move();
        let others = ActionName::PLAIN
            .into_iter()
            .filter_map(|(name, action)| sight.allows(&command(action)?, now).then_some(name));
        let at = sight.at.map(|(at, _)| at);
        let belongs =
            !held.is_empty() || at.is_some_and(|at| at.actor.host || at.actor.guest.is_some());
        let club = seated.club.filter(|_| !held.is_empty());
        let choice = command(Action::Choose(None, None)).filter(|_| !seated.is_copy());
        let can_say =
            command(Action::Say(Phrase::Thanks)).is_some_and(|say| sight.allows(&say, now));
        let remark = |&Remark { by, phrase, version }| RemarkView {
            by: by.into(),
            text: phrase.text(),
            version,
        };
        let position = game.position();
        let slip = |Slip { route, why, reply, marks }| SlipView {
            text: position.rules().write(&route),
            why,
            reply: RouteView::new(&position.play_unchecked(route.as_move()), &reply),
            marks: numbers(marks),
        };
        let is_warned = !held.is_empty()
            && game.settings().challenge().is_some_and(|(_, it)| it.has_warnings());
        let suggested = game.next_challenge().filter(|_| !held.is_empty());
        You {
            slips: is_warned.then(|| {
                moves.then(|| Slip::all(position)).into_iter().flatten().map(slip).collect()
            }),
            suggested: suggested.map(|Challenge { level, odds }| ChallengeView {
                level: level.number(),
                odds: odds.men(),
            }),
            can_say: Phrase::ALL.into_iter().filter(|_| can_say).map(Phrase::text).collect(),
            said: game.remarks().iter().filter(|_| !held.is_empty()).map(remark).collect(),
            declined: game.just_declined().filter(|_| !held.is_empty()).map(OfferView::from),
            can: moves.then_some(ActionName::Move).into_iter().chain(others).collect(),
            party: seated.bout.filter(|_| belongs).map(|(party, _)| party.to_string()),
            club: club.map(|at| at.club.to_string()),
            tournament: club.and_then(|at| at.tournament),
            next_game: at
                .and_then(|at| at.own_game)
                .filter(|&id| id != seated.id)
                .map(|id| id.to_string()),
            undo_has_answers: sight.undo_has_answers(),
            can_choose: choice.is_some_and(|choice| game.allows(&choice, now)),
            can_ask_for_hint: !held.is_empty() && seated.offers_hint() && sight.awaits_move(),
            can_study: seated.is_open_to_study(),
            can_delete: seated.belongs_to(sight.visitor),
            sides: held.into_iter().map(Side::from).collect(),
        }
    }
}
