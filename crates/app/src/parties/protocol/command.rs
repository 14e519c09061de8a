use kingme_party::{Command, GuestId, Lineup, Refusal, Response};
use kingme_play::Name;
use kingme_rules::{ByColor, Color};
use serde::Deserialize;
use utoipa::ToSchema;

use super::bout::{ResultName, TapName, WayName};
use super::choices::{DrinkChoice, LimitChoice};
use super::house::HouseRules;
use crate::error::ApiError;
use crate::id::random_seed;
use crate::views::Side;

/// Something that somebody at a party wants to do.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct PartyCommand {
    /// Any text, new for each of the sender's commands. Sent again, a command is carried out once.
    pub(crate) id: String,
    /// The party's `version` as the sender last saw it. A tap, an ending, an undo or an answer is
    /// stale if another device has changed the game since.
    pub(crate) version: usize,
    pub(crate) action: PartyAction,
}

/// Guests act for themselves, the two players for their game, and the host for everybody.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum PartyAction {
    SetHouse {
        house: HouseRules,
    },
    /// Makes the sender a guest.
    Join {
        name: String,
        drink: DrinkChoice,
    },
    /// Adds a guest who has no phone.
    Add {
        name: String,
        drink: DrinkChoice,
    },
    Rename {
        guest: usize,
        name: String,
    },
    SetDrink {
        guest: usize,
        drink: DrinkChoice,
    },
    /// A null `limit` lifts it.
    SetLimit {
        guest: usize,
        limit: Option<LimitChoice>,
    },
    /// Sends a guest to the back of the queue.
    Skip {
        guest: usize,
    },
    /// Puts a guest at a place in the queue, from 0.
    Place {
        guest: usize,
        place: usize,
    },
    Leave {
        guest: usize,
    },
    Return {
        guest: usize,
    },
    /// Begins a game between the next two. With no `starter`, a toss decides who has Black.
    /// Coloured glasses go to the first of `players`.
    Start {
        players: [usize; 2],
        way: WayName,
        starter: Option<usize>,
        coloured_glasses: bool,
    },
    /// Tells what happened to one of a side's glasses on the real board.
    Tap {
        side: Side,
        what: TapName,
    },
    End {
        result: ResultName,
    },
    Undo,
    Drink {
        side: Side,
    },
    Pass {
        side: Side,
    },
    /// Says that what waits was drunk already, for taps that were then undone.
    HadBefore {
        side: Side,
    },
    /// Corrects a side's last answer on the real board: its glasses wait again.
    Reopen {
        side: Side,
    },
}

/// Asks for a link that makes a device this guest's phone or, with no guest, the host's device.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct DeviceLink {
    pub(crate) guest: Option<usize>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct UseLink {
    /// What follows `#seat=` in the link.
    pub(crate) key: String,
}

impl PartyAction {
    pub(crate) fn read(self) -> Result<Command, ApiError> {
        let name = |text: String| text.parse::<Name>().map_err(ApiError::bad);
        Ok(match self {
            PartyAction::SetHouse { house } => Command::SetHouse(house.read()?),
            PartyAction::Join { name: text, drink } => Command::Join(name(text)?, drink.read()?),
            PartyAction::Add { name: text, drink } => Command::Add(name(text)?, drink.read()?),
            PartyAction::Rename { guest, name: text } => {
                Command::Rename(GuestId(guest), name(text)?)
            }
            PartyAction::SetDrink { guest, drink } => {
                Command::SetDrink(GuestId(guest), drink.read()?)
            }
            PartyAction::SetLimit { guest, limit } => {
                Command::SetLimit(GuestId(guest), limit.map(LimitChoice::read).transpose()?)
            }
            PartyAction::Skip { guest } => Command::Skip(GuestId(guest)),
            PartyAction::Place { guest, place } => Command::Place(GuestId(guest), place),
            PartyAction::Leave { guest } => Command::Leave(GuestId(guest)),
            PartyAction::Return { guest } => Command::Return(GuestId(guest)),
            PartyAction::Start { players: [first, second], way, starter, coloured_glasses } => {
                let players = ByColor { black: GuestId(first), white: GuestId(second) };
                let players = match starter.unwrap_or([first, second][(random_seed() % 2) as usize])
                {
                    starter if starter == first => players,
                    starter if starter == second => players.swapped(),
                    _ => return Err(Refusal::NotNext.into()),
                };
                let coloured_glasses = Color::ALL
                    .into_iter()
                    .find(|&side| coloured_glasses && players[side].0 == first);
                Command::Start(Lineup {
                    players,
                    way: way.into(),
                    tossed: starter.is_none(),
                    coloured_glasses,
                })
            }
            PartyAction::Tap { side, what } => Command::Tap(what.of(side)),
            PartyAction::End { result } => Command::End(result.into()),
            PartyAction::HadBefore { side } => Command::Answer(side.into(), Response::HadBefore),
            PartyAction::Reopen { side } => Command::Reopen(side.into()),
            PartyAction::Undo => Command::Undo,
            PartyAction::Drink { side } => Command::Answer(side.into(), Response::Done),
            PartyAction::Pass { side } => Command::Answer(side.into(), Response::Pass),
        })
    }
}
