use std::time::{Duration, Instant};

/// The time that the clocks of games run on: how long this database has been served, in all.
///
/// It stands still while the server is down, so no game needs to be paused or resumed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Uptime {
    before: Duration,
    started: Instant,
}

impl Uptime {
    pub(crate) fn resume(before: Duration) -> Uptime {
        Uptime { before, started: Instant::now() }
    }

    /// In whole milliseconds, as it is stored, so that a replayed clock equals the live one.
    pub(crate) fn now(&self) -> Duration {
        Duration::from_millis((self.before + self.started.elapsed()).as_millis() as u64)
    }
}
