use std::time::Duration;

use kingme_rules::{ByColor, Color};
use serde::{Deserialize, Serialize};

/// The longest that the clocks stand still for a drink.
pub const LONGEST_DRINK_PAUSE: Duration = Duration::from_secs(60);

/// In a live game each side's first move is untimed, so that nobody loses time before they have seen the board.
const UNTIMED_PLIES: usize = 2;

const DAY: Duration = Duration::from_secs(24 * 3600);

/// How long the sides have to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl(Pace);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
enum Pace {
    Live { seconds: u32, increment: u32 },
    OverDays { days: u8 },
}

/// A time control outside the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum TimeControlError {
    #[error("A clock has from 1 second to 180 minutes, and adds at most 180 seconds a turn")]
    Live,
    #[error("A game over days has 1, 3 or 7 days a move")]
    OverDays,
}

impl TimeControl {
    /// The days that a move can be given.
    pub const DAYS: [u8; 3] = [1, 3, 7];

    /// So many seconds for the game, and so many more for each turn.
    pub fn new(seconds: u32, increment: u32) -> Result<TimeControl, TimeControlError> {
        TimeControl(Pace::Live { seconds, increment }).checked()
    }

    /// So many days for each move, the first too. None are saved up.
    pub fn over_days(days: u8) -> Result<TimeControl, TimeControlError> {
        TimeControl(Pace::OverDays { days }).checked()
    }

    /// The days for each move, unless the game is live.
    pub fn days(self) -> Option<u8> {
        match self.0 {
            Pace::Live { .. } => None,
            Pace::OverDays { days } => Some(days),
        }
    }

    /// Each side's time at the start.
    pub fn initial(self) -> Duration {
        match self.0 {
            Pace::Live { seconds, .. } => Duration::from_secs(seconds.into()),
            Pace::OverDays { days } => DAY * days.into(),
        }
    }

    /// What every turn adds.
    pub fn increment(self) -> Duration {
        match self.0 {
            Pace::Live { increment, .. } => Duration::from_secs(increment.into()),
            Pace::OverDays { .. } => Duration::ZERO,
        }
    }

    pub(crate) fn checked(self) -> Result<TimeControl, TimeControlError> {
        match self.0 {
            Pace::Live { seconds: 1..=10_800, increment: ..=180 } => Ok(self),
            Pace::Live { .. } => Err(TimeControlError::Live),
            Pace::OverDays { days } if TimeControl::DAYS.contains(&days) => Ok(self),
            Pace::OverDays { .. } => Err(TimeControlError::OverDays),
        }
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
        if self.control.days().is_some() {
            return self.start(!mover, now);
        }
        if self.running.is_some() {
            self.left[mover] = self.left(mover, now) + self.control.increment();
        }
        self.start(!mover, if drink_due { now.saturating_add(LONGEST_DRINK_PAUSE) } else { now });
    }

    pub(crate) fn allow(&mut self, time: Duration) {
        if let Some((_, since)) = &mut self.running {
            *since = since.saturating_add(time);
        }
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

    pub(crate) fn start(&mut self, side: Color, since: Duration) {
        let is_timed = self.control.days().is_some() || self.earlier.len() >= UNTIMED_PLIES;
        self.running = is_timed.then_some((side, since));
    }
}
