//! A game in JSON.

mod command;
mod messages;
mod new_game;
mod state;
mod you;

pub(crate) use command::{ActionName, Command};
pub(crate) use messages::{GameList, Listed, Snapshot, TakeSeat, YourMove};
pub(crate) use new_game::NewGame;
pub(crate) use state::{Absences, GameState};
pub(crate) use you::You;
