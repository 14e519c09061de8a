//! What the engine is asked about positions and studies.

use std::num::NonZeroU8;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use kingme_engine::{Engine, Limits, TableStore};
use kingme_rules::{Line, Position};
use kingme_study::{Findings, Review};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::protocol::{AnalysisView, JudgedMove};
use crate::error::ApiError;
use crate::platform::Lane;
use crate::search::{Search, SentLine};

const LINES: NonZeroU8 = NonZeroU8::new(3).unwrap();
/// For each effort, its nodes and the megabytes of its table.
const EFFORTS: [(u64, u16); 4] = [(30_000, 1), (300_000, 2), (3_000_000, 16), (25_000_000, 16)];
const LONG_NODES: u64 = 1_000_000;

/// A position's best moves.
#[derive(Serialize, Deserialize)]
pub(super) struct Analysis {
    line: SentLine,
    nodes: u64,
    table_mb: u16,
}

impl Analysis {
    pub(super) fn new(line: Line, effort: u8) -> Result<Analysis, ApiError> {
        let effort = effort.checked_sub(1).and_then(|index| EFFORTS.get(usize::from(index)));
        let &(nodes, table_mb) =
            effort.ok_or(ApiError::bad("An effort is a number from 1 to 4"))?;
        Ok(Analysis { line: SentLine(line), nodes, table_mb })
    }
}

impl Search for Analysis {
    type Found = AnalysisView;

    const NAME: &str = "analysis";

    fn lane(&self) -> Lane {
        if self.nodes >= LONG_NODES { Lane::Long } else { Lane::Short }
    }

    fn needs_tables_for(&self) -> Option<Position> {
        Some(*self.line.0.position())
    }

    fn run(self, store: &TableStore, stop: &AtomicBool) -> AnalysisView {
        let (SentLine(line), position) = (&self.line, self.line.0.position());
        let (preparing, tables) = (store.prepare_for(position), store.tables_for(position));
        let verdict = tables.and_then(|tables| tables.judge(position, line.draw_counts()));
        let mut engine = Engine::with_table_mb(self.table_mb);
        engine.set_tablebases(store.clone());
        let found = engine.analyse(line, LINES, Limits::nodes(self.nodes), stop, |_| {});
        AnalysisView::new(
            position,
            &found,
            verdict.filter(|_| position.winner().is_none()),
            preparing,
        )
    }
}

/// What a review would say of a line's last move, if it has one.
#[derive(Serialize, Deserialize)]
pub(super) struct Judgement(pub(super) SentLine);

impl Search for Judgement {
    type Found = Option<JudgedMove>;

    const NAME: &str = "judgement";

    fn needs_tables_for(&self) -> Option<Position> {
        Some(*self.0.0.position())
    }

    fn run(self, tables: &TableStore, stop: &AtomicBool) -> Option<JudgedMove> {
        let Judgement(SentLine(mut line)) = self;
        let route = line.undo()?;
        Some(JudgedMove::new(line.position(), &route, &Review::judge(&line, &route, tables, stop)))
    }
}

/// Takes a review a little further. It finds nothing while the endgame tables are on their way: a review
/// that began without them would differ from every later one.
#[derive(Serialize, Deserialize)]
pub(super) struct ReviewSlice {
    line: SentLine,
    so_far: Findings,
}

impl ReviewSlice {
    /// A review gives its core up this often, and tells of its progress.
    pub(super) const TIME: Duration = Duration::from_millis(500);

    pub(super) fn of(review: &Review) -> ReviewSlice {
        ReviewSlice { line: SentLine(review.line().clone()), so_far: review.findings() }
    }
}

impl Search for ReviewSlice {
    type Found = Option<Findings>;

    const NAME: &str = "review";

    fn lane(&self) -> Lane {
        Lane::Long
    }

    fn needs_tables_for(&self) -> Option<Position> {
        Some(*self.line.0.position())
    }

    fn run(self, tables: &TableStore, stop: &AtomicBool) -> Option<Findings> {
        if tables.prepare_for(self.line.0.position()) {
            return None;
        }
        let (mut review, deadline) =
            (Review::resume(self.line.0, &self.so_far), Instant::now() + Self::TIME);
        while !review.is_complete() && Instant::now() < deadline && !stop.load(Ordering::Relaxed) {
            review.advance(tables, stop);
        }
        Some(review.findings())
    }
}
