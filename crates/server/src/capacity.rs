use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use kingme_app::ApiError;

/// For the database, the endgame tables and the like.
const OWN_FILES: u64 = 64;

/// Counts everybody's connections. Past the capacity no game begins, and those in play can still connect.
pub(crate) struct Capacity {
    connections: Arc<()>,
    most: usize,
    cause: String,
    has_warned: AtomicBool,
}

/// One connection or socket, counted until it is dropped.
pub(crate) struct Counted(#[expect(dead_code, reason = "it is only held")] Arc<()>);

impl Capacity {
    /// A tenth of the open files is kept for players who come back.
    pub(crate) fn new(limit: usize, open_files: u64) -> Capacity {
        let by_files = usize::try_from((open_files - open_files / 10).saturating_sub(OWN_FILES))
            .unwrap_or(usize::MAX);
        let cause = if by_files < limit {
            format!(
                "the limit of {open_files} open files (`ulimit -Hn`) leaves room for {by_files} connections"
            )
        } else {
            format!("--limit capacity allows {limit} connections")
        };
        Capacity {
            connections: Arc::default(),
            most: limit.min(by_files),
            cause,
            has_warned: false.into(),
        }
    }

    pub(crate) fn count(&self) -> Counted {
        Counted(self.connections.clone())
    }

    pub(crate) fn admit_a_game(&self) -> Result<(), ApiError> {
        if Arc::strong_count(&self.connections) - 1 <= self.most {
            return Ok(());
        }
        if !self.has_warned.swap(true, Ordering::Relaxed) {
            tracing::warn!("new games are being refused: {}", self.cause);
        }
        Err(ApiError::Full)
    }
}
