//! The only module that starts threads. Each searches the whole tree, but puts off a move that another
//! has claimed, and by then finds its score in the table.

use std::sync::atomic::AtomicBool;
use std::thread;

use fearless_simd::dispatch;
use kingme_rules::{Line, Move};

use super::budget::{Budget, Purse};
use super::{Claims, History, MAX_PLY, Margins, Memo, Search, Transpositions};
use crate::endgame::Oracle;
use crate::evaluation::Judge;
use crate::node::{Node, Path};
use crate::{Analysis, Limits};

const MAX_DEPTH: u8 = 100;
/// Ample for the deepest line. Some platforms give a thread less by default.
const STACK_BYTES: usize = 2 << 20;

/// What is to be searched, and with what.
pub(crate) struct Task<'a> {
    pub line: &'a Line,
    /// The legal moves to choose among.
    pub moves: &'a [Move],
    /// How many best moves to find.
    pub wanted: usize,
    pub limits: Limits,
    pub table: &'a Transpositions,
    pub margins: Margins,
    pub judge: Judge,
    pub oracle: Oracle<'a>,
    pub simd: fearless_simd::Level,
}

impl Task<'_> {
    /// Searches on a thread for each history. The caller's own thread reports, and has the last word.
    pub fn run(
        &self,
        histories: &mut [History],
        stop: &AtomicBool,
        report: &mut dyn FnMut(&[Analysis]),
    ) -> Vec<Analysis> {
        let purse = &Purse::new(self.limits, stop);
        let [own, others @ ..] = histories else { return Vec::new() };
        let claims = (!others.is_empty()).then(Claims::new);
        let claims = claims.as_ref();
        let mut found = thread::scope(|scope| {
            let (_close, budget) = (CloseOnDrop(purse), Budget::assured(purse));
            for history in others {
                let help = || drop(self.search(Budget::new(purse), claims, history, &mut |_| {}));
                // If the system has no thread to spare, the search is only slower.
                let _ = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, help);
            }
            self.search(budget, claims, own, report)
        });
        found.iter_mut().for_each(|analysis| analysis.nodes = purse.drawn());
        found
    }

    fn search(
        &self,
        budget: Budget,
        claims: Option<&Claims>,
        history: &mut History,
        report: &mut dyn FnMut(&[Analysis]),
    ) -> Vec<Analysis> {
        let depth = self.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        dispatch!(self.simd, simd => Search {
            simd,
            budget,
            table: self.table,
            claims,
            history,
            margins: self.margins,
            judge: self.judge.clone(),
            memo: Memo::new(self.limits.nodes),
            oracle: self.oracle,
            path: Path::to(self.line),
            plays: vec![Vec::new(); usize::from(MAX_PLY) + 1],
        }
        .best_moves(&Node::root(self.line), self.moves, self.wanted, depth, report))
    }
}

/// Calls off the helpers on every way out, or the scope would wait for them forever.
struct CloseOnDrop<'a>(&'a Purse<'a>);

impl Drop for CloseOnDrop<'_> {
    fn drop(&mut self) {
        self.0.close();
    }
}
