use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use kingme_rules::Line;
use kingme_study::Review;

/// The plies that all the kept reviews may have together: some hundreds of games, in a few megabytes.
const MOST_PLIES: usize = 30_000;

/// The latest reviews, finished or not. They are not stored: a line always gets the same one again.
#[derive(Default)]
pub(crate) struct Reviews(Mutex<VecDeque<Review>>);

impl Reviews {
    /// A line's review, as far as it has got.
    pub(crate) fn of(&self, line: Line) -> Review {
        let known = self.lock().iter().find(|review| *review.line() == line).cloned();
        known.unwrap_or_else(|| Review::new(line))
    }

    pub(crate) fn keep(&self, review: Review) {
        let mut kept = self.lock();
        let is_same = |other: &Review| other.line() == review.line();
        if kept.iter().any(|other| is_same(other) && other.moves().len() > review.moves().len()) {
            return;
        }
        kept.retain(|other| !is_same(other));
        kept.push_front(review);
        let mut plies = 0;
        kept.retain(|review| {
            plies += review.line().positions().len();
            plies <= MOST_PLIES
        });
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<Review>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
