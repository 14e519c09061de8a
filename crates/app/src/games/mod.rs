//! Games: starting, seating, playing and listing them.

mod deadlines;
mod keeper;
mod protocol;
mod room;
mod routes;
mod seated;
mod sight;
mod store;
mod thought;
mod uptime;
mod venue;

use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

pub(crate) use keeper::{Keeper, KeptGame, LiveGame};
pub(crate) use protocol::{Command, GameList, Snapshot, read_name};
#[cfg(test)]
pub(crate) use protocol::{NewGame, TakeSeat, YourMove};
use room::GameRoom;
pub(crate) use routes::routes;
pub(crate) use seated::{Seat, SeatedGame};
pub(crate) use store::{Entry, GameStore, SavedGame, appending, heirs, insert, insert_begun};
pub(crate) use venue::{AtClub, AtParty, Company, Steward, Venue};

use crate::Bounds;
use crate::client::Client;
use crate::error::ApiError;
use crate::id::GameId;
use crate::live::{Directory, Handle, Mailbox, Stay};
use crate::platform::Runtime;
use crate::search::{Runner, run};

pub(crate) const SEARCHES: &[Runner] = &[run::<thought::Thought>];

/// All games, in memory or not.
pub(crate) struct Games {
    runtime: Runtime,
    pub(crate) store: GameStore,
    rooms: Arc<Directory<GameRoom>>,
    venue: Weak<dyn Venue>,
    steward: OnceLock<Weak<dyn Steward>>,
    longest_absence: Duration,
}

impl Games {
    pub(crate) fn new(
        runtime: &Runtime,
        store: GameStore,
        bounds: Bounds,
        venue: Weak<dyn Venue>,
    ) -> Arc<Games> {
        let rooms = Directory::new(runtime, bounds);
        Arc::new(Games {
            runtime: runtime.clone(),
            store,
            rooms,
            venue,
            steward: OnceLock::new(),
            longest_absence: bounds.absence,
        })
    }

    pub(crate) fn report_to(&self, steward: Weak<dyn Steward>) {
        let _ = self.steward.set(steward);
    }

    /// The way to a game, in its own room or its party's. Whether there is such a game shows at the first request.
    pub(crate) async fn room(
        self: &Arc<Games>,
        id: GameId,
    ) -> Result<Handle<dyn Keeper>, ApiError> {
        if self.rooms.find(id).is_none()
            && let Some(party) = self.store.party_of(id).await?
        {
            return Ok(self.venue.upgrade().ok_or(ApiError::Interrupted)?.game(party, id));
        }
        Ok(self.lone_room(id).to(id, |room| room as &mut dyn Keeper))
    }

    /// A copy of the game, for work that must not hold up its players.
    pub(crate) async fn copy(self: &Arc<Games>, id: GameId) -> Result<SeatedGame, ApiError> {
        self.room(id).await?.get(move |room| Ok(room.kept(id).live.seated.clone())).await
    }

    /// Has a person resign a game, as it stands.
    pub(crate) async fn resign(
        self: &Arc<Games>,
        id: GameId,
        client: &Client,
    ) -> Result<(), ApiError> {
        let room = self.room(id).await?;
        let version = room.get(move |room| Ok(room.kept(id).live.seated.game.version())).await?;
        room.command(client, Command::resigning(version)).await
    }

    /// Has a lone game that was changed behind its room's back loaded again.
    pub(crate) fn reload(&self, id: GameId) {
        self.rooms.close(id);
    }

    fn tell_club(&self, seated: &SeatedGame) {
        if let Some((steward, at)) = self.steward.get().and_then(Weak::upgrade).zip(seated.club) {
            steward.look_again(at.club);
        }
    }

    fn lone_room(self: &Arc<Games>, id: GameId) -> Mailbox<GameRoom> {
        self.rooms.open(id, Stay::Usual, || GameRoom::load(self.clone(), id))
    }
}
