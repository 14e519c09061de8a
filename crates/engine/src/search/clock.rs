//! The only place where a search reads the time.

use std::time::Duration;

use web_time::Instant;

/// An allowance of time, running from when it was made.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    start: Instant,
    allowed: Duration,
}

impl Clock {
    pub fn start(allowed: Duration) -> Clock {
        Clock { start: Instant::now(), allowed }
    }

    pub fn has_run_out(&self) -> bool {
        self.start.elapsed() >= self.allowed
    }
}
