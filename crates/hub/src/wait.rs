use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::Fault;

/// How often a wait looks at the stop flag.
const GLANCE: Duration = Duration::from_millis(20);
/// A longer gap between two looks means that this process was suspended, which is not the engine's
/// doing, so no more of it counts.
const LONGEST_GAP: Duration = Duration::from_millis(100);

/// A wait that may last so long, and that a flag can end sooner.
pub(crate) struct Wait<'a> {
    looked: Instant,
    left: Duration,
    stop: &'a AtomicBool,
}

impl Wait<'_> {
    pub fn new(patience: Duration, stop: &AtomicBool) -> Wait<'_> {
        Wait { looked: Instant::now(), left: patience, stop }
    }

    /// How long to block before asking again, unless the wait is over.
    pub fn next_spell(&mut self) -> Result<Duration, Fault> {
        self.spell_at(Instant::now())
    }

    fn spell_at(&mut self, now: Instant) -> Result<Duration, Fault> {
        if self.stop.load(Ordering::Relaxed) {
            return Err(Fault::Stopped);
        }
        let gap = now - std::mem::replace(&mut self.looked, now);
        self.left = self.left.checked_sub(gap.min(LONGEST_GAP)).ok_or(Fault::Late)?;
        Ok(self.left.min(GLANCE))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suspension_costs_little_and_waiting_costs_all() {
        let never = AtomicBool::new(false);
        let mut wait = Wait::new(Duration::from_millis(1010), &never);
        let resumed = wait.looked + Duration::from_secs(3600);
        let spells = (0..).map_while(|n| wait.spell_at(resumed + GLANCE * n).ok());
        assert_eq!(spells.sum::<Duration>(), Duration::from_millis(910));
    }
}
