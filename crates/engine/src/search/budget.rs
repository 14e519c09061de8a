use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use super::clock::Clock;

/// Often enough to stop within a millisecond, and seldom enough to cost nothing.
const NODES_AT_A_TIME: u64 = 1024;

/// What the threads of one search may spend between them.
pub(super) struct Purse<'a> {
    nodes: u64,
    drawn: AtomicU64,
    clock: Option<Clock>,
    stop: &'a AtomicBool,
    closed: AtomicBool,
}

/// The search has met a limit or been told to stop.
#[derive(Debug)]
pub(super) struct Stopped;

impl<'a> Purse<'a> {
    pub fn new(limits: crate::Limits, stop: &'a AtomicBool) -> Purse<'a> {
        Purse {
            nodes: limits.nodes.unwrap_or(u64::MAX),
            drawn: AtomicU64::new(0),
            clock: Clock::start(limits),
            stop,
            closed: AtomicBool::new(false),
        }
    }

    /// Ends the search forevery thread.
    pub fn close(&self) {
        self.closed.store(true, Ordering::Relaxed);
    }

    /// The nodes that have been drawn and not given back.
    pub fn drawn(&self) -> u64 {
        self.drawn.load(Ordering::Relaxed)
    }

    /// Some more nodes.
    #[cold]
    fn draw(&self) -> Result<u64, Stopped> {
        let told = [self.stop, &self.closed].iter().any(|flag| flag.load(Ordering::Relaxed));
        if told || self.clock.as_ref().is_some_and(Clock::has_run_out) {
            return Err(Stopped);
        }
        self.draw_regardless()
    }

    fn draw_regardless(&self) -> Result<u64, Stopped> {
        let share = |drawn: u64| NODES_AT_A_TIME.min(self.nodes - drawn);
        let take = |drawn| (share(drawn) > 0).then(|| drawn + share(drawn));
        let before = self.drawn.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take);
        before.map(share).map_err(|_| Stopped)
    }
}

/// One thread's share of a [`Purse`]. What it has not spent goes back.
pub(super) struct Budget<'a> {
    purse: &'a Purse<'a>,
    in_hand: u64,
}

impl<'a> Budget<'a> {
    pub fn new(purse: &'a Purse) -> Budget<'a> {
        Budget { purse, in_hand: 0 }
    }

    /// One that starts with some nodes whatever the time, so that there is a move to play.
    pub fn assured(purse: &'a Purse) -> Budget<'a> {
        Budget { purse, in_hand: purse.draw_regardless().unwrap_or(0) }
    }

    /// Pays for one more node.
    #[inline(always)]
    pub fn spend(&mut self) -> Result<(), Stopped> {
        if self.in_hand == 0 {
            self.in_hand = self.purse.draw()?;
        }
        self.in_hand -= 1;
        Ok(())
    }

    /// Whether a move that deserves so many times the usual time has had it. The first nodes are free.
    pub fn is_time_to_move(&self, times: f64) -> bool {
        self.spent() >= NODES_AT_A_TIME
            && self.purse.clock.is_some_and(|clock| clock.is_time_to_move(times))
    }

    /// The nodes that all threads have spent, with those that the others have in hand.
    pub fn spent(&self) -> u64 {
        self.purse.drawn() - self.in_hand
    }
}

impl Drop for Budget<'_> {
    fn drop(&mut self) {
        self.purse.drawn.fetch_sub(self.in_hand, Ordering::Relaxed);
    }
}
