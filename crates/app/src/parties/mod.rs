//! Parties. A party's room keeps its games on screens too, so a move and its drinks are one change.

mod gathering;
pub(crate) mod heirs;
mod protocol;
mod room;
mod routes;
mod saved;
mod store;

use std::sync::{Arc, Weak};

#[cfg(test)]
pub(crate) use gathering::Gathering;
#[cfg(test)]
pub(crate) use protocol::{FoundParty, Invitation, PartyList};
pub(crate) use protocol::{PartyCommand, PartySnapshot};
pub(crate) use room::PartyRoom;
pub(crate) use routes::routes;
pub(crate) use saved::SavedParty;
#[cfg(test)]
pub(crate) use store::PartyEntry;
pub(crate) use store::PartyStore;

use crate::Bounds;
use crate::client::Client;
use crate::error::ApiError;
use crate::games::{Games, Keeper, Venue};
use crate::id::{GameId, PartyId};
use crate::live::{Directory, Handle, Mailbox, Stay};
use crate::platform::Runtime;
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
        self.rooms.close(id);
    }

    /// The party's room, opened if need be. Whether there is such a party shows at the first request.
    pub(crate) fn room(self: &Arc<Parties>, id: PartyId) -> Handle<PartyRoom> {
        self.mailbox(id).to((), |room| room)
    }

    /// Has a person leave a party at which they are a guest, if they can.
    pub(crate) async fn leave(
        self: &Arc<Parties>,
        id: PartyId,
        client: &Client,
    ) -> Result<(), ApiError> {
        let (room, visitor) = (self.room(id), client.visitor()?);
        let guest = room.get(move |room| Ok(room.gathering.actor(Some(visitor)).guest)).await?;
        room.command(
            client,
            PartyCommand::leaving(guest.ok_or(kingme_party::Refusal::NoSuchGuest)?),
        )
        .await
    }

    fn mailbox(self: &Arc<Parties>, id: PartyId) -> Mailbox<PartyRoom> {
        self.rooms.open(id, Stay::Usual, || PartyRoom::load(self.clone(), id))
    }
}

impl Venue for Parties {
    fn game(self: Arc<Self>, party: PartyId, game: GameId) -> Handle<dyn Keeper> {
        self.mailbox(party).to(game, |room| room as &mut dyn Keeper)
    }
}
