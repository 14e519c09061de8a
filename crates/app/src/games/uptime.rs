use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use web_time::Instant;

/// The time that the clocks of games run on: how long this database has been served, in all.
///
/// It stands still while kingme is not running, so no game needs to be paused or resumed.
#[derive(Debug)]
pub(crate) struct Uptime(Mutex<Stopwatch>);

#[derive(Debug)]
struct Stopwatch {
    before: Duration,
    running_since: Option<Instant>,
}

impl Uptime {
    pub(crate) fn resume(before: Duration) -> Uptime {
        Uptime(Mutex::new(Stopwatch { before, running_since: Some(Instant::now()) }))
    }

    pub(crate) fn now(&self) -> Duration {
        let watch = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        whole_millis(watch.before + watch.running_since.map_or(Duration::ZERO, |it| it.elapsed()))
    }

    pub(crate) fn set_running(&self, running: bool) {
        let (mut watch, now) =
            (self.0.lock().unwrap_or_else(PoisonError::into_inner), Instant::now());
        if let Some(since) = std::mem::replace(&mut watch.running_since, running.then_some(now)) {
            watch.before += now - since;
        }
    }
}

/// As a time is stored, so that a replayed clock equals the live one.
pub(crate) fn whole_millis(time: Duration) -> Duration {
    Duration::from_millis(time.as_millis() as u64)
}
