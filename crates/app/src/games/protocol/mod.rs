//! A game in JSON.

mod command;
mod lists;
mod messages;
mod new_game;
mod state;
mod you;

pub(crate) use command::{ActionName, Command};
pub(crate) use lists::{GameList, Listed, ListedJson, YourMove};
pub(crate) use messages::{Snapshot, TakeSeat};
pub(crate) use new_game::{NewGame, read_name};
pub(crate) use state::{Absences, GameState};
pub(crate) use you::You;
