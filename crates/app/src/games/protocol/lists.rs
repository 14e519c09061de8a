use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::state::ClockView;
use super::{Absences, GameState, You};
use crate::games::SeatedGame;
use crate::games::sight::Sight;
use crate::id::PersonId;

/// A page of a visitor's games, the latest first.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GameList {
    #[schema(value_type = Vec<Listed>)]
    #[cfg_attr(test, ts(as = "Vec<Listed>"))]
    pub(crate) games: Vec<ListedJson>,
    /// Whether there are more after these.
    pub(crate) more: bool,
}

/// The games between two devices that wait for a visitor's move.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct YourMove {
    pub(crate) count: usize,
    /// The first twelve: the soonest deadline first, and then the one that has waited longest.
    #[schema(value_type = Vec<Listed>)]
    #[cfg_attr(test, ts(as = "Vec<Listed>"))]
    pub(crate) games: Vec<ListedJson>,
}

/// A game in a list. Its `moves` has the last move only.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Listed {
    game: GameState,
    you: You,
    /// When it last changed, in RFC 3339.
    updated: String,
}

/// The same as it is stored and sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ListedJson(Value);

impl Listed {
    pub(crate) fn new(
        seated: &SeatedGame,
        viewer: PersonId,
        now: Duration,
        updated: Timestamp,
    ) -> Listed {
        let (sight, last) =
            (Sight::new(seated, Some(viewer), None), seated.game.plies().saturating_sub(1));
        let game = GameState::new(&sight, Absences::default(), now, last);
        Listed { game, you: You::new(&sight, now), updated: updated.to_string() }
    }
}

impl From<Listed> for ListedJson {
    fn from(listed: Listed) -> ListedJson {
        ListedJson(json!(listed))
    }
}

impl ListedJson {
    /// Only its clock changes with time.
    pub(crate) fn after(mut self, time: Duration) -> ListedJson {
        if let Some(stored) = self.0.pointer_mut("/game/clock")
            && let Ok(clock) = ClockView::deserialize(&*stored)
        {
            *stored = json!(clock.after(time));
        }
        self
    }

    pub(crate) fn is_own_turn(&self) -> bool {
        self.0["you"]["sides"]
            .as_array()
            .is_some_and(|sides| sides.contains(&self.0["game"]["turn"]))
    }
}
