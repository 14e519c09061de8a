//! All that a game knows of parties and clubs.

use std::sync::Arc;

use kingme_party::{Actor, Party};

use super::Keeper;
use crate::id::{ClubId, GameId, PartyId, PersonId};
use crate::live::Handle;

/// The parties, whose rooms keep their games.
pub(crate) trait Venue: Send + Sync {
    fn game(self: Arc<Self>, party: PartyId, game: GameId) -> Handle<dyn Keeper>;
}

/// The party at which a game is played.
pub(crate) trait Company: Sync {
    fn seen_by(&self, visitor: Option<PersonId>) -> AtParty<'_>;
}

/// A party, and a visitor's part in it.
#[derive(Clone, Copy)]
pub(crate) struct AtParty<'a> {
    pub(crate) party: &'a Party,
    pub(crate) actor: Actor,
    /// The running game that they are to play on their own phone.
    pub(crate) own_game: Option<GameId>,
}

/// The clubs, which list their games and take the results.
pub(crate) trait Steward: Send + Sync {
    /// One of a club's games has begun, ended or gone.
    fn look_again(self: Arc<Self>, club: ClubId);
}

/// The club at which a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AtClub {
    pub(crate) club: ClubId,
    /// The number of the tournament that it counts for.
    pub(crate) tournament: Option<u32>,
}
