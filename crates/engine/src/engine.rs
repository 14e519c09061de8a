use std::fmt;
use std::sync::atomic::AtomicBool;

use kingme_rules::Line;

use crate::budget::Budget;
use crate::search::search;
use crate::sight::Sight;
use crate::table::Table;
use crate::{Analysis, Limits};

/// The engine at full strength. It keeps what it learns, in a table, from one search to the next.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use kingme_engine::{Engine, Limits, Score};
/// use kingme_rules::{Line, Position, Rules};
///
/// let line = Line::new(Position::from_fen(Rules::Pool, "W:W15:B19")?);
/// let limits = Limits { depth: Some(6), ..Limits::default() };
/// let analysis = Engine::new().search(&line, limits, &AtomicBool::new(false)).unwrap();
/// assert_eq!(analysis.score, Score::win_in(1));
/// # Ok::<(), kingme_rules::FenError>(())
/// ```
pub struct Engine {
    table: Table,
}

impl Engine {
    /// The size of the table that [`new`](Engine::new) gives, in megabytes.
    pub const TABLE_MB: u16 = 16;

    /// An engine that has searched nothing yet.
    pub fn new() -> Engine {
        Engine::with_table_mb(Engine::TABLE_MB)
    }

    /// The same with a table of this many megabytes, rounded down to a power of two: 1 at least.
    pub fn with_table_mb(megabytes: u16) -> Engine {
        Engine { table: Table::within(megabytes) }
    }

    /// The best move at the end of a line, or `None` if there is no legal move.
    ///
    /// It returns when it meets a limit, has proved the shortest win or longest loss, or finds `stop`
    /// set, and has a move to give however soon that is. If a draw count has already run out, it
    /// plays on as if the counts began here.
    pub fn search(&mut self, line: &Line, limits: Limits, stop: &AtomicBool) -> Option<Analysis> {
        self.search_reporting(line, limits, stop, |_| {})
    }

    /// The same [`search`](Engine::search), which also calls `report` as it finishes each depth.
    pub fn search_reporting(
        &mut self,
        line: &Line,
        limits: Limits,
        stop: &AtomicBool,
        mut report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        search(line, Sight::PERFECT, Budget::new(limits, stop), &mut self.table, &mut report)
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
