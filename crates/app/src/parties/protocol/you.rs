use kingme_party::{Command, Evening, Guest, GuestId, Lineup, Response, Way};
use kingme_rules::{ByColor, Color};
use serde::Serialize;
use utoipa::ToSchema;

use super::choices::LimitChoice;
use super::forecast::MeasureView;
use crate::id::TokenHash;
use crate::parties::gathering::Gathering;
use crate::views::{DrinkView, Side};

/// What a party is to one visitor.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PartyYou {
    host: bool,
    /// The guest whose phone this is.
    guest: Option<usize>,
    /// Whether they may tap for the last game, and end it.
    can_tap: bool,
    can_undo: bool,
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
}

impl PartyYou {
    pub(crate) fn new(gathering: &Gathering, visitor: Option<TokenHash>) -> PartyYou {
        let (party, actor) = (&gathering.party, gathering.actor(visitor));
        let evening = |(id, guest): (GuestId, &Guest)| {
            let Evening { due, drunk, passed, .. } = party.evening(id);
            EveningView {
                guest: id.0,
                chosen: (&guest.drink).into(),
                limit: guest.limit.map(LimitChoice::from),
                due: due.into(),
                drunk: drunk.into(),
                passed: passed.into(),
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
        let sides = |command: fn(Color) -> Command| {
            Color::ALL
                .into_iter()
                .filter(|&side| party.allows(actor, command(side)))
                .map(Side::from)
                .collect()
        };
        PartyYou {
            host: actor.host,
            guest: actor.guest.map(|id| id.0),
            can_tap: party.lets_tap(actor),
            can_undo: party.allows(actor, Command::Undo),
            can_start: party.next_pair().is_some_and(|pair| party.allows(actor, start(pair))),
            can_answer: sides(|side| Command::Answer(side, Response::Done)),
            can_answer_had_before: sides(|side| Command::Answer(side, Response::HadBefore)),
            can_reopen: sides(Command::Reopen),
            evenings: party.guests().filter(|&(id, _)| actor.speaks_for(id)).map(evening).collect(),
        }
    }
}
