//! Exercises: the [`Step`]s of a lesson in pool, shot [`Puzzle`]s, and [`Drill`]s in the classic endings.
//!
//! Each gives an [`Attempt`]: the play so far, with the opponent's reply and a [`Judgement`] of the
//! player's last move. None holds any state: the same moves give the same attempt, so a move is taken
//! back by leaving it out.
//!
//! This crate is a part of the `kingme` program, and no library: any release may change it.

mod attempt;
mod drill;
mod error;
mod judgement;
mod lesson;
mod puzzle;

pub use attempt::{Attempt, Stage};
pub use drill::{Drill, Goal};
pub use error::Error;
pub use judgement::Judgement;
pub use lesson::Step;
pub use puzzle::{Grade, Puzzle};
