//! The search. `threads` shares out a task, `root` deepens it a ply at a time, and `tree`
//! looks at each node, with `pruning` to say which need less looking at.
//!
//! There is no null move: in checkers, having to move is often what loses.

/// Makes a call on a [`Search`] in a function that is compiled for its instructions. Whatever is
/// inlined there shares them, so the hot paths are always inlined, and recursion goes through this.
macro_rules! tuned {
    ($search:ident $($call:tt)*) => {
        $search.simd.vectorize(#[inline(always)] || $search $($call)*)
    };
}

mod budget;
mod claims;
mod clock;
mod margins;
mod memo;
mod memory;
mod ordering;
mod pruning;
mod root;
mod threads;
mod transpositions;
mod tree;
mod window;

use budget::Budget;
use claims::Claims;
use kingme_rules::Move;
pub use margins::Margins;
use memo::Memo;
pub(crate) use ordering::History;
pub(crate) use threads::Task;
pub(crate) use transpositions::Transpositions;

use crate::endgame::Oracle;
use crate::evaluation::Judge;
use crate::node::Path;

/// No line is followed further than this.
const MAX_PLY: u8 = 200;

/// One thread's search. It is compiled once for each set of instructions `S`.
struct Search<'a, S> {
    simd: S,
    budget: Budget<'a>,
    table: &'a Transpositions,
    /// `None` for a thread that searches alone.
    claims: Option<&'a Claims>,
    history: &'a mut History,
    margins: Margins,
    judge: Judge,
    memo: Memo,
    oracle: Oracle<'a>,
    path: Path,
    /// By ply: the best play from the node there, if its window was open. The last move is first.
    plays: Vec<Vec<Move>>,
}

impl<S> Search<'_, S> {
    /// Notes that the best play at this ply is `mv`, then the best play of the next.
    fn extend_play(&mut self, ply: u8, mv: Move) {
        let ply = usize::from(ply);
        self.plays.swap(ply, ply + 1);
        self.plays[ply].push(mv);
    }
}
