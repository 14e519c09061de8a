use std::time::Duration;

use kingme_rules::{ByColor, Color};
use serde::{Deserialize, Serialize};

/// The longest that the clocks stand still for a drink.
pub const LONGEST_DRINK_PAUSE: Duration = Duration::from_secs(60);

/// Each side's first move is untimed, so that nobody loses time before they have seen the board.
const UNTIMED_PLIES: usize = 2;

/// Each side's time for the game, and what every turn adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    seconds: u32,
    increment: u32,
}

/// A time control outside the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A clock has from 1 second to 180 minutes, and adds at most 180 seconds a turn")]
pub struct TimeControlError;

impl TimeControl {
    /// So many seconds for the game, and so many more for each turn.
    pub fn new(seconds: u32, increment: u32) -> Result<TimeControl, TimeControlError> {
        let valid = (1..=180 * 60).contains(&seconds) && increment <= 180;
        valid.then_some(TimeControl { seconds, increment }).ok_or(TimeControlError)
    }

    /// Each side's time at the start.
    pub fn initial(self) -> Duration {
        Duration::from_secs(self.seconds.into())
    }

    /// What every turn adds.
    pub fn increment(self) -> Duration {
        Duration::from_secs(self.increment.into())
    }
}

/// Both sides' clocks. Moments are measured from any origin that the caller keeps to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    control: TimeControl,
    left: ByColor<Duration>,
    /// What `left` was when each earlier turn began, for takebacks.
    earlier: Vec<ByColor<Duration>>,
    /// Whose time runs, and from when. A drink puts that moment in the future.
    running: Option<(Color, Duration)>,
}

impl Clock {
    pub(crate) fn new(control: TimeControl) -> Clock {
        let left = ByColor::from_fn(|_| control.initial());
        Clock { control, left, earlier: Vec::new(), running: None }
    }

    /// The time control.
    pub fn control(&self) -> TimeControl {
        self.control
    }

    /// A side's time at a moment.
    pub fn left(&self, color: Color, now: Duration) -> Duration {
        match self.running {
            Some((side, since)) if side == color => {
                self.left[color].saturating_sub(now.saturating_sub(since))
            }
            _ => self.left[color],
        }
    }

    /// Whose time runs, and from what moment. That is still to come while a drink is due.
    pub fn running(&self) -> Option<(Color, Duration)> {
        self.running
    }

    /// The moment at which the running side's time is up.
    pub fn deadline(&self) -> Option<Duration> {
        self.running.map(|(side, since)| since.saturating_add(self.left[side]))
    }

    pub(crate) fn end_turn(&mut self, mover: Color, now: Duration, drink_due: bool) {
        self.earlier.push(self.left);
        if self.running.is_some() {
            self.left[mover] = self.left(mover, now) + self.control.increment();
        }
        self.start(!mover, if drink_due { now.saturating_add(LONGEST_DRINK_PAUSE) } else { now });
    }

    pub(crate) fn end_pause(&mut self, now: Duration) {
        if let Some((_, since)) = &mut self.running {
            *since = now.min(*since);
        }
    }

    pub(crate) fn go_back_to(&mut self, plies: usize, turn: Color, now: Duration) {
        self.left = self.earlier[plies];
        self.earlier.truncate(plies);
        self.start(turn, now);
    }

    pub(crate) fn stop(&mut self, now: Duration) {
        self.left = ByColor::from_fn(|color| self.left(color, now));
        self.running = None;
    }

    fn start(&mut self, side: Color, since: Duration) {
        self.running = (self.earlier.len() >= UNTIMED_PLIES).then_some((side, since));
    }
}
