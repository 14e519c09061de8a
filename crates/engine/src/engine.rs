use std::collections::TryReserveError;
use std::fmt;
use std::num::NonZeroU8;
use std::sync::atomic::AtomicBool;

use kingme_rules::{Line, Move};

use crate::endgame::{Oracle, Solution};
use crate::evaluation::{Blur, Judge};
use crate::search::{History, Margins, Task, Transpositions};
use crate::{Analysis, Evaluation, Limits, TableStore};

/// The engine at full strength. It keeps what it learns, in a table, from one search to the next.
///
/// On one thread and with no time limit, the same calls give the same answers on every CPU.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use kingme_engine::{Engine, Limits, Score};
/// use kingme_rules::{Line, Position, Rules};
///
/// let line = Line::new(Position::from_fen(Rules::Pool, "W:W15:B19")?);
/// let limits = Limits::depth(6);
/// let analysis = Engine::new().search(&line, limits, &AtomicBool::new(false)).unwrap();
/// assert_eq!(analysis.score, Score::win_in(1));
/// # Ok::<(), kingme_rules::FenError>(())
/// ```
pub struct Engine {
    table: Transpositions,
    /// One for each thread.
    histories: Vec<History>,
    evaluation: Evaluation,
    blur: Blur,
    margins: Margins,
    endgames: TableStore,
    /// The best instructions that this CPU has.
    simd: fearless_simd::Level,
}

impl Engine {
    /// The size of the table that [`new`](Engine::new) gives, in megabytes.
    pub const TABLE_MB: u16 = 16;

    /// An engine that has searched nothing yet. It has one thread, the learned evaluation and no
    /// endgame tables.
    pub fn new() -> Engine {
        Engine::with_table_mb(Engine::TABLE_MB)
    }

    /// The same with a table of this many megabytes, rounded down to a power of two: 1 at least.
    pub fn with_table_mb(megabytes: u16) -> Engine {
        Engine::with_table(Transpositions::within(megabytes))
    }

    /// An engine for one search of so many nodes.
    pub(crate) fn for_level(nodes: u32, evaluation: Evaluation, blur: Blur) -> Engine {
        // Most nodes are leaves, which are not stored.
        Engine { evaluation, blur, ..Engine::with_table(Transpositions::new(nodes as usize / 4)) }
    }

    fn with_table(table: Transpositions) -> Engine {
        Engine {
            table,
            histories: vec![History::new()],
            evaluation: Evaluation::default(),
            blur: Blur::default(),
            margins: Margins::default(),
            endgames: TableStore::default(),
            simd: fearless_simd::Level::new(),
        }
    }

    /// Forgets all that it has searched, and takes a table of this many megabytes, rounded as by
    /// [`with_table_mb`](Engine::with_table_mb). If the system refuses the memory, the table keeps its size.
    pub fn renew(&mut self, megabytes: u16) -> Result<(), TryReserveError> {
        self.histories.fill_with(History::new);
        self.table.renew(megabytes)
    }

    /// Searches on this many threads from now on. They share the table, and a limit on nodes.
    pub fn set_threads(&mut self, threads: NonZeroU8) {
        self.histories.resize_with(threads.get().into(), History::new);
    }

    /// Judges positions in this way from now on, and forgets the scores that it has.
    pub fn set_evaluation(&mut self, evaluation: Evaluation) {
        if self.evaluation != evaluation {
            self.evaluation = evaluation;
            self.table.clear();
        }
    }

    /// Probes these endgame tables from now on. In a position that they decide, it answers without a
    /// search: with the shortest win that it can prove in time, or the longest defense.
    pub fn set_tablebases(&mut self, store: TableStore) {
        self.endgames = store;
    }

    /// Prunes by these margins from now on.
    #[doc(hidden)]
    pub fn set_margins(&mut self, margins: Margins) {
        self.margins = margins;
    }

    /// The best of some of the legal moves, with no endgame tables.
    #[doc(hidden)]
    pub fn search_among(
        &mut self,
        line: &Line,
        moves: &[Move],
        limits: Limits,
    ) -> Option<Analysis> {
        self.table.age();
        let judge = Judge::new(&self.evaluation, line.position().rules(), self.blur);
        let (table, margins, oracle, simd) =
            (&self.table, self.margins, Oracle::default(), self.simd);
        let task = Task { line, moves, wanted: 1, limits, table, margins, judge, oracle, simd };
        task.run(&mut self.histories, &AtomicBool::new(false), &mut |_| {}).pop()
    }

    /// The best move at the end of a line, or `None` if there is no legal move.
    ///
    /// It returns when it meets a limit, has a forced win or loss that more depth does not change, or finds `stop`
    /// set, and has a move to give however soon that is. If a draw count has already run out, it
    /// plays on as if the counts began here.
    pub fn search(&mut self, line: &Line, limits: Limits, stop: &AtomicBool) -> Option<Analysis> {
        self.analyse(line, NonZeroU8::MIN, limits, stop, |_| {}).pop()
    }

    /// A [`search`](Engine::search) for so many best moves, each with its own score and line of
    /// play, the best first. There are fewer if fewer are legal, or it is stopped at the very start.
    ///
    /// It calls `report` with the same as it finishes each depth.
    pub fn analyse(
        &mut self,
        line: &Line,
        moves: NonZeroU8,
        limits: Limits,
        stop: &AtomicBool,
        mut report: impl FnMut(&[Analysis]),
    ) -> Vec<Analysis> {
        self.table.age();
        let judge = Judge::new(&self.evaluation, line.position().rules(), self.blur);
        let (wanted, table, margins, simd) =
            (moves.get().into(), &self.table, self.margins, self.simd);
        let tables = self.endgames.tables_for(line.position());
        let (moves, oracle) = (&line.position().legal_moves(), Oracle::new(tables.as_ref()));
        let task = Task { line, moves, wanted, limits, table, margins, judge, oracle, simd };

        let solution =
            tables.as_ref().and_then(|it| Solution::find(it, line, wanted, limits, stop));
        let Some(solution) = solution else {
            return task.run(&mut self.histories, stop, &mut report);
        };
        let task = Task { moves: &solution.drawing, oracle: Oracle::default(), ..task };
        let mut report_draws = |searched: &[Analysis]| report(&solution.best_moves(searched));
        let found = solution.best_moves(&task.run(&mut self.histories, stop, &mut report_draws));
        if solution.drawing.is_empty() && !found.is_empty() {
            report(&found);
        }
        found
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::Level;
    use kingme_rules::{Position, Rules};

    use super::*;

    /// The portable instructions, and each better set that this CPU has.
    fn levels() -> Vec<Level> {
        let best = Level::new();
        #[cfg(target_arch = "x86_64")]
        let between = [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
        #[cfg(not(target_arch = "x86_64"))]
        let between = [None];
        [Level::baseline(), best].into_iter().chain(between.into_iter().flatten()).collect()
    }

    #[test]
    fn every_set_of_instructions_gives_the_same_search() {
        let limits = Limits::nodes(100_000);
        for rules in Rules::ALL {
            for fen in ["B:W21-32:B1-12", "W:WK4,21,24,28,30:B5,9,12,13,K31"] {
                let line = Line::new(Position::from_fen(rules, fen).unwrap());
                let search = |simd| {
                    Engine { simd, ..Engine::with_table_mb(1) }.search(
                        &line,
                        limits,
                        &AtomicBool::new(false),
                    )
                };
                let found: Vec<_> = levels().into_iter().map(search).collect();
                assert!(found.iter().all(|other| *other == found[0]), "{rules} {fen}: {found:?}");
            }
        }
    }
}
