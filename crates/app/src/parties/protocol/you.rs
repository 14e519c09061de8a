use kingme_drinks::{Account, Answer};
use kingme_party::{Actor, Command, Guest, GuestId, Lineup, Party, Response, Way};
use kingme_rules::{ByColor, Color};
use serde::Serialize;
use utoipa::ToSchema;

use super::forecast::MeasureView;
use crate::views::{DrinkView, LimitChoice, Side};

/// What a party is to one visitor.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PartyYou {
    host: bool,
    /// The guest whose phone this is.
    guest: Option<usize>,
    /// Whether they may tap for the last game, and end it.
    can_tap: bool,
    can_undo: bool,
    /// Whether that would take back an answered drink, which they may undo too.
    undo_has_answers: bool,
    /// Whether they may start the next game now.
    can_start: bool,
    /// The sides whose waiting drink they may answer here.
    can_answer: Vec<Side>,
    can_answer_had_before: Vec<Side>,
    can_reopen: Vec<Side>,
    /// A guest's own evening. The host has everybody's.
    evenings: Vec<EveningView>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct EveningView {
    guest: usize,
    /// The drink that they chose, even if the house is alcohol-free.
    chosen: DrinkView,
    limit: Option<LimitChoice>,
    due: MeasureView,
    /// After an undo this can be more than is due.
    drunk: MeasureView,
    passed: MeasureView,
    /// The side that they have called to win the last game.
    call: Option<Side>,
}

impl PartyYou {
    pub(super) fn new(party: &Party, actor: Actor) -> PartyYou {
        let bout = party.bouts().last();
        let undo_meets_answers = bout
            .and_then(|bout| Some((bout.ledger(), bout.steps_after_undo()?)))
            .is_some_and(|(ledger, steps)| {
                Color::ALL.into_iter().any(|side| ledger.has_answered_since(side, steps))
            });
        let evening = |(id, guest): (GuestId, &Guest)| {
            let Account { due, drunk, passed } = party.evening(id);
            EveningView {
                guest: id.0,
                chosen: (&guest.drink).into(),
                limit: guest.limit.map(LimitChoice::from),
                due: due.into(),
                drunk: drunk.into(),
                passed: passed.into(),
                call: bout.and_then(|bout| bout.call_of(id)).map(Side::from),
            }
        };
        let start = |[black, white]: [GuestId; 2]| {
            let players = ByColor { black, white };
            Command::Start(Lineup {
                players,
                way: Way::RealBoard,
                tossed: false,
                coloured_glasses: None,
            })
        };
        let sides = |command: fn(Color) -> Command, is_apt: &dyn Fn(Color) -> bool| {
            let allowed = |&side: &Color| is_apt(side) && party.allows(actor, command(side));
            Color::ALL.into_iter().filter(allowed).map(Side::from).collect()
        };
        let waits = |side| party.waits_for(side);
        let has_credit =
            |side| waits(side) && bout.is_some_and(|bout| bout.ledger().has_write_offs(side));
        PartyYou {
            host: actor.host,
            guest: actor.guest.map(|id| id.0),
            can_tap: party.lets_tap(actor),
            can_undo: party.allows(actor, Command::Undo { with_answers: false }),
            undo_has_answers: undo_meets_answers
                && party.allows(actor, Command::Undo { with_answers: true }),
            can_start: party.next_pair().is_some_and(|pair| party.allows(actor, start(pair))),
            can_answer: sides(|side| Command::Answer(side, Response::Answer(Answer::Done)), &waits),
            can_answer_had_before: sides(
                |side| Command::Answer(side, Response::HadBefore),
                &has_credit,
            ),
            can_reopen: sides(Command::Reopen, &|_| true),
            evenings: party.guests().filter(|&(id, _)| actor.speaks_for(id)).map(evening).collect(),
        }
    }
}
