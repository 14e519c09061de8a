//! All that a game knows of parties.

use std::sync::Arc;

use kingme_play::{Answer, Game, Name};
use kingme_rules::ByColor;

use super::Entry;
use crate::error::ApiError;
use crate::id::{PartyId, TokenHash};
use crate::platform::Task;
use crate::views::BarView;

/// The parties, as their games see them. A bout is named by its party and its index there.
pub(crate) trait Venue: Send + Sync {
    fn bout(self: Arc<Self>, bout: (PartyId, usize)) -> Task<'static, Result<BoutState, ApiError>>;

    /// Stores the event that has made a bout's `game` what it now is, with what it means for the party.
    fn follow(
        self: Arc<Self>,
        bout: (PartyId, usize),
        game: Game,
        entry: Entry,
    ) -> Task<'static, Result<(), ApiError>>;
}

/// What a game's room shows and obeys of its party.
#[derive(Clone, Debug)]
pub(crate) struct BoutState {
    pub(crate) party: PartyId,
    /// The devices of its host and its guests.
    pub(crate) members: Vec<TokenHash>,
    /// False once the game has been abandoned or the next has begun.
    pub(crate) open: bool,
    /// The guests' own drinks, in place of the game's.
    pub(crate) bar: BarView,
    /// How each side answered its last drink, unless that still waits.
    pub(crate) answers: ByColor<Option<Answer>>,
    pub(crate) names: ByColor<Name>,
    /// In a game on two phones, the seats go with the guests' phones.
    pub(crate) phones: ByColor<Option<TokenHash>>,
}
