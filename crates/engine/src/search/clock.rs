//! The only place where a search reads the time.

use std::time::Duration;

use kingme_rules::Move;
use web_time::Instant;

use crate::{Analysis, Limits};

/// A depth takes about as long as all before it, so past this share of its time a search starts none.
const LAST_START: f64 = 0.6;

/// A search's limits on time, running from when it was made.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    start: Instant,
    allowed: Duration,
    usual: Option<Duration>,
}

impl Clock {
    pub fn start(limits: Limits) -> Option<Clock> {
        let (allowed, usual) = (limits.time.unwrap_or(Duration::MAX), limits.usual_time);
        limits.time.or(usual).map(|_| Clock { start: Instant::now(), allowed, usual })
    }

    pub fn has_run_out(&self) -> bool {
        self.start.elapsed() >= self.allowed
    }

    /// Whether another depth would take a move past so many times the usual.
    pub fn is_time_to_move(&self, times: f64) -> bool {
        self.usual.is_some_and(|usual| {
            let deserved = (usual.as_secs_f64() * times).min(self.allowed.as_secs_f64());
            self.start.elapsed().as_secs_f64() >= LAST_START * deserved
        })
    }
}

/// How unsure a search is of its move, from one depth to the next.
#[derive(Default)]
pub(super) struct Doubt {
    /// The last best move, and the recent scores' mean in men.
    last: Option<(Move, f64)>,
    /// How often the best move has changed. Older changes count for less.
    changes: f64,
}

impl Doubt {
    /// Notes a depth's result, and gives how many times the usual time the move now deserves.
    pub fn after(&mut self, found: &Analysis) -> f64 {
        let men = found.score.men();
        let (best, mean) = self.last.unwrap_or((found.best, men));
        self.changes = 0.7 * self.changes + f64::from(best != found.best);
        self.last = Some((found.best, mean.midpoint(men)));
        let fall = (1.0 + 8.0 * (mean - men)).clamp(0.8, 2.0);
        (0.7 + self.changes) * fall
    }
}

#[cfg(test)]
mod tests {
    use kingme_rules::{Position, Rules};

    use super::*;
    use crate::Score;

    fn deserved(depths: [(usize, i32); 4]) -> f64 {
        let (moves, mut doubt) = (Position::start(Rules::Pool).legal_moves(), Doubt::default());
        depths.map(|(place, score)| {
            let (best, score) = (moves[place], Score::from_hundredths(score));
            doubt.after(&Analysis { best, score, pv: vec![best], depth: 1, nodes: 1 })
        })[3]
    }

    #[test]
    fn a_new_best_move_or_a_falling_score_deserves_more_time() {
        let steady = deserved([(0, 10); 4]);
        let changed_early = deserved([(0, 10), (1, 10), (1, 10), (1, 10)]);
        assert!(steady < 1.0 && steady < changed_early);
        assert!(changed_early < deserved([(0, 10), (0, 10), (0, 10), (1, 10)]));
        assert!(deserved([(0, 10), (0, 10), (0, 10), (0, -10)]) > 1.0);
        assert!(deserved([(0, 10), (0, 10), (0, 10), (0, 30)]) < steady);
    }
}
