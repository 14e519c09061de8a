//! Clubs: their books, who is which member, and the room in which members find a game.

mod desk;
pub(crate) mod heirs;
pub(crate) mod protocol;
mod room;
mod routes;
mod saved;
pub(crate) mod store;

use std::sync::{Arc, Weak};

use kingme_club::TournamentId;
pub(crate) use room::{ClubRoom, News};
pub(crate) use routes::routes;
pub(crate) use saved::SavedClub;

use crate::Bounds;
use crate::error::ApiError;
use crate::games::{Games, Steward};
use crate::id::{ClubId, PersonId, PublicId};
use crate::live::{Directory, Handle, Mailbox, Stay};
use crate::platform::Runtime;
use crate::store::Store;

/// All clubs, in memory or not.
pub(crate) struct Clubs {
    runtime: Runtime,
    store: Store,
    rooms: Arc<Directory<ClubRoom>>,
    games: Arc<Games>,
}

impl Clubs {
    pub(crate) fn new(
        runtime: &Runtime,
        store: &Store,
        bounds: Bounds,
        games: &Arc<Games>,
    ) -> Arc<Clubs> {
        Arc::new_cyclic(|clubs: &Weak<Clubs>| {
            games.report_to(clubs.clone());
            let rooms = Directory::new(runtime, bounds);
            Clubs { runtime: runtime.clone(), store: store.clone(), rooms, games: games.clone() }
        })
    }

    /// Has a club that was changed behind its room's back loaded again.
    pub(crate) fn reload(&self, id: ClubId) {
        self.rooms.close(id);
    }

    /// The members' way in. Whether there is such a club shows at the first request.
    pub(crate) fn room(self: &Arc<Clubs>, id: ClubId) -> Handle<ClubRoom> {
        self.mailbox(id).to(None, |room| room)
    }

    /// Anybody's way to a tournament that has a public link.
    pub(crate) async fn gallery(
        self: &Arc<Clubs>,
        id: PublicId,
    ) -> Result<Handle<ClubRoom>, ApiError> {
        let found = self.store.read(move |db| Ok(store::published(db, id)?)).await?;
        let (club, tournament): (_, TournamentId) = found.ok_or(ApiError::NoSuchTournament)?;
        Ok(self.mailbox(club).to(Some(tournament), |room| room))
    }

    /// Reads something that is for members only.
    async fn show<T: Send + 'static>(
        self: &Arc<Clubs>,
        id: ClubId,
        visitor: PersonId,
        view: impl FnOnce(&ClubRoom) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let show = move |room: &mut ClubRoom| room.member(Some(visitor)).and_then(|_| view(room));
        match self.room(id).get(show).await {
            Err(ApiError::RefusedAtClub(missing)) => Err(ApiError::NotInClub(missing)),
            shown => shown,
        }
    }

    fn mailbox(self: &Arc<Clubs>, id: ClubId) -> Mailbox<ClubRoom> {
        self.rooms.open(id, Stay::Usual, || ClubRoom::load(self.clone(), id))
    }
}

impl Steward for Clubs {
    fn look_again(self: Arc<Self>, club: ClubId) {
        self.mailbox(club).tell(|room| Box::pin(room.take_results()));
    }
}
