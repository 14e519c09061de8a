//! Shots to find.

mod collection;
mod fit;
mod grade;
mod play;

use std::fmt;

pub use grade::Grade;
use kingme_rules::{Color, Position, Route, Rules};
use kingme_study::{Shot, Theme};

use crate::attempt::replay;

/// Two positions with no more squares than this that differ are the same problem.
const NEAR: u32 = 6;

/// A position in which the side to move wins by a shot. It prints as its line in a collection: the
/// FEN, a tab, and the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    id: String,
    start: Position,
    shot: Shot,
}

impl Puzzle {
    /// The puzzle that a line of legal play solves, if that begins with a sacrifice and is a shot.
    pub fn new(start: Position, play: &[Route]) -> Option<Puzzle> {
        let shot = Shot::along(&start, play).filter(|_| !start.must_capture())?;
        let id = format!("{}-{:08x}", start.rules(), crc32fast::hash(start.fen().as_bytes()));
        Some(Puzzle { id, start, shot })
    }

    /// Reads a line of a collection.
    pub fn read(rules: Rules, line: &str) -> Option<Puzzle> {
        let (fen, solution) = line.split_once('\t')?;
        let start = Position::from_fen(rules, fen).ok()?;
        Puzzle::new(
            start,
            replay(start, &Vec::from_iter(solution.split_whitespace())).ok()?.routes(),
        )
    }

    /// Its name in addresses. That follows from its position, and so outlasts changes to a collection.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The position.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Both sides' moves, up to the player's last capture.
    pub fn solution(&self) -> &[Route] {
        &self.shot.play
    }

    /// The patterns that it shows.
    pub fn themes(&self) -> impl Iterator<Item = Theme> {
        Theme::ALL.into_iter().filter(|&theme| self.shows(theme))
    }

    /// Whether this is one of them.
    pub fn shows(&self, theme: Theme) -> bool {
        theme.is_in(&self.start, &self.shot)
    }

    /// Whether solving one gives the other away: they have nearly the same position, or the same
    /// first five plies, from whichever side they are seen.
    pub fn resembles(&self, other: &Puzzle) -> bool {
        let (this, that) = (self.as_black(), other.as_black());
        let differing = |side| {
            (this.pieces(side) | that.pieces(side)) - (this.pieces(side) & that.pieces(side))
        };
        (differing(Color::Black) | differing(Color::White)).len() <= NEAR
            || self.opening().eq(other.opening())
    }

    fn as_black(&self) -> Position {
        if self.start.turn() == Color::Black { self.start } else { self.start.turned() }
    }

    /// The squares of the first moves, as if Black made them.
    fn opening(&self) -> impl Iterator<Item = u8> {
        let squares = self.solution().iter().take(5).flat_map(Route::squares);
        let is_black = self.start.turn() == Color::Black;
        squares.map(move |square| if is_black { square } else { square.turned() }.number())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let solution: Vec<String> = self.solution().iter().map(Route::to_string).collect();
        write!(f, "{}\t{}", self.start.fen(), solution.join(" "))
    }
}
