use kingme_party::{Command, Edit, GuestId, Lineup, Refusal, Response};
use kingme_play::{Answer, Name};
use kingme_rules::{ByColor, Color};
use serde::Deserialize;
use utoipa::ToSchema;

use super::bout::{ResultName, TapName, WayName};
use super::house::HouseRules;
use crate::error::ApiError;
use crate::id::random_seed;
use crate::views::{DrinkChoice, LimitChoice, Side};

/// Something that somebody at a party wants to do.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct PartyCommand {
    /// Any text, new for each of the sender's commands. Sent again, a command is carried out once.
    pub(crate) id: String,
    /// The party's `version` as the sender last saw it. A tap, an ending, an undo or an answer is
    /// stale if another device has changed the game since, and an undo also after any other undo.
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
    /// Makes the sender a guest. It needs the `code` once that has been replaced.
    Join {
        name: String,
        drink: DrinkChoice,
        #[cfg_attr(test, ts(optional))]
        code: Option<String>,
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
    /// Changes all that is given, or nothing. `no_limit` lifts the limit.
    Edit {
        guest: usize,
        #[cfg_attr(test, ts(optional))]
        name: Option<String>,
        #[cfg_attr(test, ts(optional))]
        drink: Option<DrinkChoice>,
        #[cfg_attr(test, ts(optional))]
        limit: Option<LimitChoice>,
        #[cfg_attr(test, ts(optional))]
        no_limit: Option<bool>,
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
    /// Sends a guest away. Only the host can `return` them.
    Remove {
        guest: usize,
    },
    /// Lets newcomers join, or not.
    SetDoor {
        open: bool,
    },
    /// Has the code and the links so far stop letting anybody join.
    ReplaceCode,
    /// Calls the winner of the running game, for a guest who is not playing it.
    Call {
        guest: usize,
        side: Side,
    },
    /// Ends the evening with its recap. Another game reopens it.
    WrapUp,
    /// Begins a game between the next two. With no `starter`, a toss decides who has Black.
    /// Colored glasses go to the first of `players`.
    Start {
        players: [usize; 2],
        way: WayName,
        starter: Option<usize>,
        coloured_glasses: bool,
    },
    /// Tells what happened to one of a side's glasses on the real board. Its last glass ends the game.
    /// With `same_jump`, it is one more capture of the jump that was tapped last.
    Tap {
        side: Side,
        what: TapName,
        #[cfg_attr(test, ts(optional))]
        same_jump: Option<bool>,
    },
    End {
        result: ResultName,
    },
    /// The answers to the step's drinks stand for when those come up again, unless they go `with_answers`.
    Undo {
        #[cfg_attr(test, ts(optional))]
        with_answers: Option<bool>,
    },
    /// `pass` has the places on the `card`, from 0, that are passed.
    Drink {
        side: Side,
        #[cfg_attr(test, ts(optional))]
        pass: Option<Vec<usize>>,
    },
    Pass {
        side: Side,
    },
    /// Says that what waits was drunk already, for taps that were then undone.
    HadBefore {
        side: Side,
    },
    /// Corrects a side's last answer: its glasses wait again.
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

impl PartyCommand {
    pub(crate) fn leaving(GuestId(guest): GuestId) -> PartyCommand {
        PartyCommand {
            id: random_seed().to_string(),
            version: 0,
            action: PartyAction::Leave { guest },
        }
    }
}

impl PartyAction {
    pub(crate) fn code(&self) -> Option<String> {
        if let PartyAction::Join { code, .. } = self { code.clone() } else { None }
    }

    pub(crate) fn read(self) -> Result<Command, ApiError> {
        let name = |text: String| text.parse::<Name>().map_err(ApiError::bad);
        Ok(match self {
            PartyAction::SetHouse { house } => Command::SetHouse(house.read()?),
            PartyAction::Join { name: text, drink, .. } => {
                Command::Join(name(text)?, drink.read()?)
            }
            PartyAction::Add { name: text, drink } => Command::Add(name(text)?, drink.read()?),
            PartyAction::Rename { guest, name: text } => {
                Command::Edit(GuestId(guest), Edit { name: Some(name(text)?), ..Edit::default() })
            }
            PartyAction::SetDrink { guest, drink } => Command::Edit(
                GuestId(guest),
                Edit { drink: Some(drink.read()?), ..Edit::default() },
            ),
            PartyAction::SetLimit { guest, limit } => {
                let limit = Some(limit.map(LimitChoice::read).transpose()?);
                Command::Edit(GuestId(guest), Edit { limit, ..Edit::default() })
            }
            PartyAction::Edit { limit: Some(_), no_limit: Some(true), .. } => {
                return Err(ApiError::bad("Give only one of `limit` and `no_limit`"));
            }
            PartyAction::Edit { guest, name: text, drink, limit, no_limit } => {
                let limit = limit.map(LimitChoice::read).transpose()?;
                let edit = Edit {
                    name: text.map(name).transpose()?,
                    drink: drink.as_ref().map(DrinkChoice::read).transpose()?,
                    limit: (limit.is_some() || no_limit == Some(true)).then_some(limit),
                };
                Command::Edit(GuestId(guest), edit)
            }
            PartyAction::Remove { guest } => Command::Remove(GuestId(guest)),
            PartyAction::SetDoor { open } => Command::SetDoor { open },
            PartyAction::ReplaceCode => Command::ReplaceCode,
            PartyAction::Call { guest, side } => Command::Call(GuestId(guest), side.into()),
            PartyAction::WrapUp => Command::WrapUp,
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
            PartyAction::Tap { side, what, same_jump } => {
                Command::Tap { tap: what.of(side), same_jump: same_jump == Some(true) }
            }
            PartyAction::End { result } => Command::End(result.into()),
            PartyAction::HadBefore { side } => Command::Answer(side.into(), Response::HadBefore),
            PartyAction::Reopen { side } => Command::Reopen(side.into()),
            PartyAction::Undo { with_answers } => {
                Command::Undo { with_answers: with_answers == Some(true) }
            }
            PartyAction::Drink { side, pass } => {
                let answer = Answer::passing(pass.unwrap_or_default())
                    .map_err(kingme_play::Refusal::from)?;
                Command::Answer(side.into(), Response::Answer(answer))
            }
            PartyAction::Pass { side } => {
                Command::Answer(side.into(), Response::Answer(Answer::Pass))
            }
        })
    }
}
