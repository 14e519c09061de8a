//! Drills in the classic endings, against perfect play, with every move judged by the tables.
//!
//! A [`Drill`] deals a fresh position. An [`Attempt`] is the play from it so far, with the opponent's
//! reply and a [`Judgement`] of the player's last move. It holds no state of its own: the same start
//! and moves give the same attempt, so a move is taken back by leaving it out.

mod attempt;
mod catalogue;
mod drill;
mod error;
mod judgement;
mod opponent;
mod prospect;

pub use attempt::{Attempt, Stage};
pub use drill::{Drill, Goal};
pub use error::Error;
pub use judgement::Judgement;
