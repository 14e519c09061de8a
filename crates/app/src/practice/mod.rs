//! The lesson, the puzzles and the drills.

pub(crate) mod protocol;
mod routes;
mod searches;

pub(crate) use routes::routes;

use crate::search::{Runner, run};

pub(crate) const SEARCHES: &[Runner] =
    &[run::<searches::PuzzleAttempt>, run::<searches::DrillAttempt>];
