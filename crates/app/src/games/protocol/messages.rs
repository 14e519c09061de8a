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
