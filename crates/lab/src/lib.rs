//! kingme's workshop: [`SelfPlay`] and [`Training`] for the engine's networks, a [`Match`] between
//! two players, and [`mine_puzzles`].
//!
//! This crate is a part of the `kingme` program, and no library: any release may change it.

mod matches;
mod puzzles;
mod training;

pub use matches::{
    Match, MatchError, MatchReport, Pace, Pair, Player, PlayerError, Sprt, SprtError,
};
pub use puzzles::mine_puzzles;
pub use training::{SelfPlay, Training, TrainingError, TrainingProgress};
