//! Parties.
//!
//! A party's games on screens have rooms like any other, but store their events through the party,
//! so that a move and its drinks reach the disk together. A game's room may wait for its party. A
//! party never waits for a game's room.

mod gathering;
mod protocol;
mod room;
mod routes;
mod saved;
mod store;

use std::sync::{Arc, Weak};

#[cfg(test)]
pub(crate) use gathering::Gathering;
use kingme_play::Game;
#[cfg(test)]
pub(crate) use protocol::PartyList;
pub(crate) use protocol::{PartyCommand, PartySnapshot};
pub(crate) use room::PartyRoom;
pub(crate) use routes::routes;
pub(crate) use saved::SavedParty;
#[cfg(test)]
pub(crate) use store::PartyEntry;
pub(crate) use store::PartyStore;

use crate::Bounds;
use crate::error::ApiError;
use crate::games::{BoutState, Entry, Games, Venue};
use crate::id::PartyId;
use crate::live::{Directory, Handle};
use crate::platform::{Runtime, Task};
use crate::store::Store;

/// All parties, in memory or not.
pub(crate) struct Parties {
    store: PartyStore,
    rooms: Arc<Directory<PartyRoom>>,
    games: Arc<Games>,
}

impl Parties {
    /// `games` makes the games that have these parties as their venue.
    pub(crate) fn new(
        runtime: &Runtime,
        store: &Store,
        bounds: Bounds,
        games: impl FnOnce(Weak<dyn Venue>) -> Arc<Games>,
    ) -> Arc<Parties> {
        Arc::new_cyclic(|parties: &Weak<Parties>| Parties {
            store: PartyStore(store.clone()),
            rooms: Directory::new(runtime, bounds),
            games: games(parties.clone()),
        })
    }

    pub(crate) fn games(&self) -> &Arc<Games> {
        &self.games
    }

    /// Has a party that was changed behind its room's back loaded again, with its games.
    pub(crate) fn reload(&self, id: PartyId) {
        if let Some(room) = self.rooms.find(id) {
            room.tell(|room| Box::pin(async { room.give_way() }));
        }
    }

    /// The party's room, opened if need be. Whether there is such a party shows at the first request.
    pub(crate) fn room(self: &Arc<Parties>, id: PartyId) -> Handle<PartyRoom> {
        self.rooms.open(id, || PartyRoom::load(self.clone(), id))
    }
}

impl Venue for Parties {
    fn bout(
        self: Arc<Self>,
        (id, index): (PartyId, usize),
    ) -> Task<'static, Result<BoutState, ApiError>> {
        Box::pin(async move { self.room(id).get(move |room| room.bout(index)).await })
    }

    fn follow(
        self: Arc<Self>,
        (id, index): (PartyId, usize),
        game: Game,
        entry: Entry,
    ) -> Task<'static, Result<(), ApiError>> {
        Box::pin(async move {
            self.room(id).ask(move |room| Box::pin(room.follow(index, game, entry))).await
        })
    }
}
