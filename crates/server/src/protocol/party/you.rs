use kingme_party::{Evening, Guest, GuestId};
use serde::Serialize;
use utoipa::ToSchema;

use super::choices::LimitChoice;
use super::forecast::MeasureView;
use crate::gathering::Gathering;
use crate::id::TokenHash;
use crate::protocol::DrinkView;

/// What a party is to one visitor.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PartyYou {
    host: bool,
    /// The guest whose phone this is.
    guest: Option<usize>,
    /// Whether they may tap for the last game, and end it.
    can_tap: bool,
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
    pub(crate) fn new(
        Gathering { party, devices, .. }: &Gathering,
        visitor: Option<TokenHash>,
    ) -> PartyYou {
        let actor = devices.actor(visitor);
        let evening = |(id, guest): (GuestId, &Guest)| {
            let Evening { due, drunk, passed } = party.evening(id);
            EveningView {
                guest: id.0,
                chosen: (&guest.drink).into(),
                limit: guest.limit.map(LimitChoice::from),
                due: due.into(),
                drunk: drunk.into(),
                passed: passed.into(),
            }
        };
        PartyYou {
            host: actor.host,
            guest: actor.guest.map(|id| id.0),
            can_tap: party.lets_tap(actor),
            evenings: party.guests().filter(|&(id, _)| actor.speaks_for(id)).map(evening).collect(),
        }
    }
}
