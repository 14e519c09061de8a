//! All that the API and the socket read and write. These types are public as JSON: fields may be
//! added, and never changed. `/api/openapi.json` and the pages' types are generated from them.

mod bar;
mod board;
mod command;
mod exercise;
mod game;
mod messages;
mod new_game;
mod party;
mod side;
mod study;
#[cfg(test)]
mod typescript;
mod you;

pub(crate) use bar::{BarView, DrinkView};
pub(crate) use board::{RouteView, board};
pub(crate) use command::{ActionName, Command};
pub(crate) use exercise::{DrillPlay, ExercisePlay, ExerciseState, PuzzleList};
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
pub(crate) use study::{
    AnalysisRequest, AnalysisView, Deleted, Details, Edit, EditRequest, Fault, Heading,
    ImportReport, JudgedMove, LibraryEntry, LibraryPage, LibrarySearch, NewStudy, Play,
    PositionView, ResultChoice, ReviewState, StudyState,
};
pub(crate) use you::You;
