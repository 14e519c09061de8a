use kingme_play::{Action, Answer, Game, Refusal};
use kingme_rules::Color;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::ApiError;
use crate::views::Side;

/// Something that a seat's holder wants to do.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct Command {
    /// Any text, new for each of the sender's commands in this game. A command that is sent again
    /// with the same id is acknowledged again and carried out once.
    pub(crate) id: String,
    /// The game's `version` as the sender last saw it. The command is stale if a move has been made
    /// or taken back since; `drink` and `pass` also if the game has ended since, and `accept` and
    /// `decline` after any change.
    pub(crate) version: usize,
    pub(crate) action: ActionName,
    /// For `move`: a route such as `11-15` or `2x9x18`.
    #[serde(rename = "move")]
    pub(crate) route: Option<String>,
    /// Which side acts, where the sender holds both. Left out, it is the one that the action suits.
    pub(crate) side: Option<Side>,
}

/// What a side can do. `undo` and `rematch` are offers between two devices, and immediate at one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum ActionName {
    Move,
    Drink,
    Pass,
    Undo,
    Resign,
    OfferDraw,
    ClaimDraw,
    ClaimAbsence,
    Rematch,
    Accept,
    Decline,
}

impl ActionName {
    /// Every action that is whole without a route.
    pub(crate) const PLAIN: [(ActionName, Action); 10] = [
        (ActionName::Drink, Action::Drink(Answer::Done)),
        (ActionName::Pass, Action::Drink(Answer::Pass)),
        (ActionName::Undo, Action::Undo),
        (ActionName::Resign, Action::Resign),
        (ActionName::OfferDraw, Action::OfferDraw),
        (ActionName::ClaimDraw, Action::ClaimDraw),
        (ActionName::ClaimAbsence, Action::ClaimAbsence),
        (ActionName::Rematch, Action::Rematch),
        (ActionName::Accept, Action::Accept),
        (ActionName::Decline, Action::Decline),
    ];
}

impl Command {
    pub(crate) fn action(&self) -> Result<Action, ApiError> {
        let plain = ActionName::PLAIN.into_iter().find(|(name, _)| *name == self.action);
        match (plain, &self.route) {
            (Some((_, action)), None) => Ok(action),
            (None, Some(route)) => Ok(Action::Move(route.parse().map_err(Refusal::Move)?)),
            _ => Err(ApiError::bad(
                "The field `move` goes with the action `move`, and with no other",
            )),
        }
    }

    /// The side that acts, out of those that the sender holds.
    pub(crate) fn side(&self, game: &Game, action: &Action, held: &[Color]) -> Option<Color> {
        match self.side {
            Some(side) => held.contains(&side.into()).then_some(side.into()),
            None => game.actor(action, held),
        }
    }
}
