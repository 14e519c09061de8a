//! kingme's workshop: [`SelfPlay`] and [`Training`] for the engine's networks, [`Tuning`] for its
//! search, [`BookGrowth`], a [`Match`] between two players, and [`mine_puzzles`].
//!
//! This crate is a part of the `kingme` program, and no library: any release may change it.

mod book;
mod error;
mod files;
mod matches;
mod puzzles;
mod training;
mod tuning;

pub use book::BookGrowth;
pub use error::WorkError;
pub use matches::{
    Match, MatchError, MatchReport, Pace, Pair, Player, PlayerError, Sprt, SprtError,
};
pub use puzzles::mine_puzzles;
pub use training::{SelfPlay, Training, TrainingProgress};
pub use tuning::Tuning;
