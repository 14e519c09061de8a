//! Exercises: the [`Step`]s of two lessons, shot [`Puzzle`]s, named [`Opening`]s, [`Drill`]s in the classic
//! endings, and the [`Question`]s on a player's cards, whose [`Answers`] say when each comes back.
//!
//! Each gives an [`Attempt`]: the play so far, with the opponent's reply and a [`Judgement`] of the
//! player's last move. None holds any state: the same moves give the same attempt, so a move is taken
//! back by leaving it out.
//!
//! This crate is a part of the `kingme` program, and no library: any release may change it.

mod answers;
mod attempt;
mod drill;
mod error;
mod judgement;
mod lesson;
mod opening;
mod puzzle;
mod question;

pub use answers::Answers;
pub use attempt::{Attempt, Explanation, Stage};
pub use drill::{Drill, Goal};
pub use error::Error;
pub use judgement::Judgement;
pub use lesson::{Lesson, Step};
pub use opening::Opening;
pub use puzzle::{Grade, Puzzle};
pub use question::Question;
