//! The three-ply openings, of which tournament players draw one by lot.

use std::collections::HashSet;

use kingme_rules::{Line, Position, Rules};

use super::Book;
use crate::Score;

/// A side that is this many men behind in the book is taken to be lost. It is just above the worst
/// of the openings that English tournaments allow.
const LOST: f64 = 0.35;

/// An opening.
#[derive(Clone, Debug)]
pub struct Ballot {
    /// Its plies, from the start.
    pub line: Line,
    /// What it is worth to the side that moved first.
    pub score: Score,
}

impl Ballot {
    /// How many plies each has.
    pub const PLIES: usize = 3;

    /// One line to each position that so many plies can reach.
    pub fn lines(rules: Rules) -> Vec<Line> {
        let longer = |line: Line| {
            line.position().routes().into_iter().map(move |route| {
                let mut line = line.clone();
                line.play(route).expect("it is legal");
                line
            })
        };
        let mut lines = vec![Line::new(Position::start(rules))];
        for _ in 0..Ballot::PLIES {
            lines = lines.into_iter().flat_map(longer).collect();
        }
        let mut seen = HashSet::new();
        lines.retain(|line| seen.insert(*line.position()));
        lines
    }

    /// Whether neither side is lost.
    pub fn is_sound(&self) -> bool {
        self.score.men().abs() < LOST
    }
}

impl Book {
    #[doc(hidden)]
    pub fn ballots(&self) -> Vec<Ballot> {
        let ballot = |line: Line| Some(Ballot { score: -self.value(line.position())?, line });
        Ballot::lines(self.rules).into_iter().filter_map(ballot).collect()
    }
}
