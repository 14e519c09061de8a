//! Shots to find.

mod collection;
mod grade;
mod play;

use std::fmt;

pub use grade::Grade;
use kingme_rules::{Color, Position, Route};
use kingme_study::Shot;

/// Two positions with no more squares than this that differ are the same problem.
const NEAR: u32 = 6;

/// A position in which the side to move wins by a shot. It prints as its line in a collection: the
/// FEN, a tab, and the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    start: Position,
    shot: Shot,
}

impl Puzzle {
    /// The puzzle that a line of legal play solves, if that begins with a sacrifice and is a shot.
    pub fn new(start: Position, play: &[Route]) -> Option<Puzzle> {
        let shot = Shot::along(&start, play).filter(|_| !start.must_capture())?;
        Some(Puzzle { start, shot })
    }

    /// Its name in addresses. That follows from its position, and so outlasts changes to a collection.
    pub fn id(&self) -> String {
        format!("{}-{:08x}", self.start.rules(), crc32fast::hash(self.start.fen().as_bytes()))
    }

    /// The position.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Both sides' moves, up to the player's last capture.
    pub fn solution(&self) -> &[Route] {
        &self.shot.play
    }

    /// How hard it is.
    pub fn grade(&self) -> Grade {
        Grade::of(self.solution())
    }

    /// Orders puzzles from easy to hard: by their length, and then by how much there is to look at.
    pub fn difficulty(&self) -> impl Ord + use<> {
        let pieces = self.start.piece_count() as usize;
        (self.solution().len(), pieces + self.start.legal_moves().len())
    }

    /// Whether solving one gives the other away: they have nearly the same position, or the same
    /// first three moves, from whichever side they are seen.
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
        let squares = self.solution().iter().take(3).flat_map(Route::squares);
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
