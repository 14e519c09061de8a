//! All that the API and the socket read and write. These types are public as JSON: fields may be
//! added, and never changed. `/api/openapi.json` and the pages' types are generated from them.

mod bar;
mod board;
mod command;
mod drill;
mod game;
mod messages;
mod new_game;
mod party;
mod side;
#[cfg(test)]
mod typescript;
mod you;

pub(crate) use bar::{BarView, DrinkView};
pub(crate) use board::{RouteView, board};
pub(crate) use command::{ActionName, Command};
pub(crate) use drill::{DrillPlay, DrillState};
pub(crate) use game::{Absences, GameState};
pub(crate) use messages::{
    ClientMessage, GameList, Link, Listed, NewVisitor, Problem, Qr, ServerMessage, Snapshot,
    TakeSeat,
};
pub(crate) use new_game::NewGame;
pub(crate) use party::{
    DeviceLink, PartyCommand, PartyList, PartySnapshot, PartyState, PartyYou, UseLink,
};
pub(crate) use side::Side;
pub(crate) use you::You;
