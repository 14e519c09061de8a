//! Games: starting, seating, playing and listing them.

mod protocol;
mod room;
mod routes;
mod seated;
mod store;
mod thought;
mod uptime;
mod venue;

use std::sync::{Arc, Weak};
use std::time::Duration;

pub(crate) use protocol::{Command, Snapshot};
#[cfg(test)]
pub(crate) use protocol::{GameList, NewGame, TakeSeat};
pub(crate) use room::GameRoom;
pub(crate) use routes::routes;
pub(crate) use seated::{Seat, SeatedGame};
pub(crate) use store::{Entry, GameStore, SavedGame, appending, insert};
pub(crate) use venue::{BoutState, Venue};

use crate::Bounds;
use crate::error::ApiError;
use crate::id::{GameId, TokenHash};
use crate::live::{Directory, Handle};
use crate::platform::Runtime;
use crate::search::{Runner, run};

pub(crate) const SEARCHES: &[Runner] = &[run::<thought::Thought>];

/// A program that is killed gives running clocks back at most this much.
const HEARTBEAT: Duration = Duration::from_secs(1);

/// All games, in memory or not.
pub(crate) struct Games {
    runtime: Runtime,
    store: GameStore,
    rooms: Arc<Directory<GameRoom>>,
    venue: Weak<dyn Venue>,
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
            longest_absence: bounds.absence,
        })
    }

    /// The game's room, opened if need be. Whether there is such a game shows at the first request.
    pub(crate) fn room(self: &Arc<Games>, id: GameId) -> Handle<GameRoom> {
        self.rooms.open(id, || GameRoom::load(self.clone(), id))
    }

    /// A copy of the game, for work that must not hold up its players.
    pub(crate) async fn copy(self: &Arc<Games>, id: GameId) -> Result<SeatedGame, ApiError> {
        self.room(id).get(|room| Ok(room.seated.clone())).await
    }

    /// Has a game look at its party again, if it is in memory.
    pub(crate) fn nudge(&self, id: GameId) {
        if let Some(room) = self.rooms.find(id) {
            room.tell(|room| Box::pin(room.catch_up_with_party()));
        }
    }

    /// Has a game that was changed behind its room's back loaded again.
    pub(crate) fn reload(&self, id: GameId) {
        self.rooms.close(id);
    }

    /// Gives one device's seats to another.
    pub(crate) fn hand_over(self: &Arc<Games>, id: GameId, old: TokenHash, new: TokenHash) {
        self.room(id)
            .tell(move |room| Box::pin(async move { room.hand_over(old, new).await.or(Ok(())) }));
    }

    /// From here on, a game ends on time even if nobody comes back to look at it.
    pub(crate) async fn start_clocks(self: &Arc<Games>) {
        for id in self.store.games_with_running_clocks().await.unwrap_or_default() {
            self.room(id);
        }
        self.runtime.spawn(self.clone().keep_time());
    }

    async fn keep_time(self: Arc<Games>) {
        let (mut stopping, mut stopped) = (self.runtime.stopping(), false);
        while !stopped {
            stopped = tokio::select! {
                () = &mut stopping => true,
                () = self.runtime.sleep(HEARTBEAT) => false,
            };
            let _ = self.store.heartbeat().await;
        }
    }
}
