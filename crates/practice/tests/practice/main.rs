//! The exercises, played as a page plays them.

mod cards;
mod drills;
mod lesson;
mod openings;
mod puzzles;

use kingme_practice::{Attempt, Stage};
use kingme_rules::Route;

/// The moves of an attempt, and then one more.
fn with(attempt: &Attempt, next: &Route) -> Vec<String> {
    attempt.line.routes().iter().chain([next]).map(Route::to_string).collect()
}

/// Plays every hint, to the end of the exercise.
fn follow_hints(play: impl Fn(&[String]) -> Attempt) -> Attempt {
    let mut attempt = play(&[]);
    while let Stage::Playing { hint, .. } = &attempt.stage {
        attempt = play(&with(&attempt, hint));
    }
    attempt
}
