use std::sync::Arc;

use kingme_play::Name;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::new_game::read_name;
use super::{GameState, You};
use crate::error::ApiError;

/// A game as one visitor sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Snapshot {
    #[schema(value_type = GameState)]
    pub(crate) game: Arc<GameState>,
    pub(crate) you: You,
}

/// A page of a visitor's games, the latest first.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GameList {
    pub(crate) games: Vec<Listed>,
    /// Whether there are more after these.
    pub(crate) more: bool,
}

/// The games between two devices that wait for a visitor's move.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct YourMove {
    pub(crate) count: usize,
    /// The first twelve: the soonest deadline first, and then the one that has waited longest.
    pub(crate) games: Vec<Listed>,
}

/// A game in a list. Its `moves` has the last move only.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Listed {
    pub(crate) game: GameState,
    pub(crate) you: You,
    /// When it last changed, in RFC 3339.
    pub(crate) updated: String,
}

/// Takes a game's free seat, or with `key` a seat that is being moved from another device.
#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct TakeSeat {
    /// At most 40 characters. A moved seat keeps its name.
    name: Option<String>,
    /// What follows `#seat=` in a transfer link.
    pub(crate) key: Option<String>,
}

impl TakeSeat {
    pub(crate) fn name(&self) -> Result<Option<Name>, ApiError> {
        read_name(self.name.as_deref())
    }
}
