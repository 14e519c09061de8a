use std::sync::Arc;

use kingme_play::Name;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::new_game::read_name;
use super::{Command, GameState, PartyCommand, PartySnapshot, You};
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

/// A link to hand on.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Link {
    pub(crate) url: String,
    /// False if the server lets in no other device.
    pub(crate) reachable: bool,
    pub(crate) qr: Option<Qr>,
}

/// A QR code, as the SVG path of its dark modules in a square of `size`.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Qr {
    pub(crate) size: i32,
    pub(crate) path: String,
}

/// A new identity, for `Authorization: Bearer`. The server cannot show it again.
#[derive(Serialize, ToSchema)]
pub(crate) struct NewVisitor {
    pub(crate) token: String,
}

/// Why something was refused.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Problem {
    /// For programs: `bad_request`, `no_token`, `wrong_host`, `wrong_origin`, `forbidden`,
    /// `not_found`, `refused`, `stale`, `too_large`, `too_many`, `damaged`, `engine_busy`, `preparing`,
    /// `storage` or `interrupted`.
    pub(crate) code: &'static str,
    /// For people.
    pub(crate) message: String,
}

/// What a client sends on a game's or a party's socket.
#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ClientMessage {
    /// On a game's socket.
    Command(Command),
    /// On a party's socket.
    PartyCommand(PartyCommand),
    /// Asks for a `pong`. A page cannot see the socket's own pings.
    Ping,
}

/// What the server sends on a game's or a party's socket.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ServerMessage {
    /// A game's first message, and then one for every change.
    State(Snapshot),
    /// The same for a party.
    Party(PartySnapshot),
    /// The command with this id is on the disk. The state that it made came before.
    Done {
        id: String,
    },
    /// A command was refused, or with no id a message or the socket itself.
    Refused {
        id: Option<String>,
        problem: Problem,
    },
    Pong,
}
