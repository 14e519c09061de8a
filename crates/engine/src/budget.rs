use std::sync::atomic::{AtomicBool, Ordering};

use crate::Limits;
use crate::clock::Clock;

const MAX_DEPTH: u8 = 100;
/// Often enough to stop within a millisecond, and seldom enough to cost nothing.
const NODES_BETWEEN_LOOKS: u64 = 1024;

/// What one search may spend, and has spent.
pub(crate) struct Budget<'a> {
    pub depth: u8,
    pub spent: u64,
    nodes: u64,
    clock: Option<Clock>,
    stop: &'a AtomicBool,
}

/// The search has met a limit or been told to stop.
#[derive(Debug)]
pub(crate) struct Stopped;

impl Budget<'_> {
    pub fn new(limits: Limits, stop: &AtomicBool) -> Budget<'_> {
        Budget {
            depth: limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH),
            spent: 0,
            nodes: limits.nodes.unwrap_or(u64::MAX),
            clock: limits.time.map(Clock::start),
            stop,
        }
    }

    /// Pays for one more node.
    #[inline]
    pub fn spend(&mut self) -> Result<(), Stopped> {
        if self.spent == self.nodes {
            return Err(Stopped);
        }
        self.spent += 1;
        let told = self.spent.is_multiple_of(NODES_BETWEEN_LOOKS)
            && (self.stop.load(Ordering::Relaxed)
                || self.clock.as_ref().is_some_and(Clock::has_run_out));
        if told { Err(Stopped) } else { Ok(()) }
    }
}
