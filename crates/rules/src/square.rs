use std::fmt;

use crate::Color;

/// One of the 32 dark squares, numbered as in PDN.
///
/// Rows and columns count from the top left of a diagram with Black at the top:
///
/// ```text
///     1     2     3     4
///  5     6     7     8
///     9    10    11    12
/// ..
/// 29    30    31    32
/// ```
///
/// ```
/// use kingme_rules::Square;
///
/// let square = Square::new(11).unwrap();
/// assert_eq!((square.row(), square.column()), (2, 5));
/// assert_eq!(square.turned().number(), 22);
/// assert_eq!(Square::at(0, 0), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square with this number, if it is from 1 to 32.
    pub const fn new(number: u8) -> Option<Square> {
        match number {
            1..=32 => Some(Square::from_index(number - 1)),
            _ => None,
        }
    }

    /// The square at this place, if that is on the board and dark.
    pub const fn at(row: u8, column: u8) -> Option<Square> {
        if row < 8 && column < 8 && (row + column) % 2 == 1 {
            Some(Square::from_index(row * 4 + column / 2))
        } else {
            None
        }
    }

    /// Its number, from 1 to 32.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 - self.0 / 9 + 1
    }

    /// From 0 (Black's back row) to 7.
    #[inline]
    pub const fn row(self) -> u8 {
        (self.number() - 1) / 4
    }

    /// From 0 (White's left) to 7.
    #[inline]
    pub const fn column(self) -> u8 {
        (self.number() - 1) % 4 * 2 + (1 - self.row() % 2)
    }

    /// The square that stands here when the board is turned round.
    #[must_use]
    pub const fn turned(self) -> Square {
        Square(34 - self.0)
    }

    /// The direction and distance to another square on one of this square's diagonals.
    pub(crate) fn toward(self, other: Square) -> Option<(Direction, u8)> {
        let distance = self.row().abs_diff(other.row());
        let direction = match (other.row() > self.row(), other.column() > self.column()) {
            (true, true) => Direction::DownRight,
            (true, false) => Direction::DownLeft,
            (false, true) => Direction::UpRight,
            (false, false) => Direction::UpLeft,
        };
        (distance > 0 && distance == self.column().abs_diff(other.column()))
            .then_some((direction, distance))
    }

    /// The square from which a step in this direction leads here. There must be one.
    #[inline]
    pub(crate) const fn behind(self, direction: Direction) -> Square {
        Square(self.0.wrapping_sub(direction as u8) % 64)
    }

    /// The square between this one and another that is two steps along a diagonal.
    #[inline]
    pub(crate) const fn midway(self, other: Square) -> Square {
        Square((self.0 + other.0) / 2)
    }

    const fn from_index(index: u8) -> Square {
        Square(index + index / 8)
    }

    #[inline]
    pub(crate) const fn from_bit(bit: u8) -> Square {
        Square(bit)
    }

    #[inline]
    pub(crate) const fn bit(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A diagonal direction, on a diagram with Black at the top. Do not rely on `as u8`: the values may change.
///
/// ```
/// use kingme_rules::{Color, Direction, SquareSet};
///
/// let steps = Direction::forward(Color::Black).map(|way| SquareSet::of(&[10]).step(way));
/// assert_eq!(steps, [SquareSet::of(&[14]), SquareSet::of(&[15])]);
/// ```
// Each value is the left rotation that takes a `SquareSet` one step that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Direction {
    /// From 10 to 14.
    DownLeft = 4,
    /// From 10 to 15.
    DownRight = 5,
    /// From 10 to 6.
    UpLeft = 59,
    /// From 10 to 7.
    UpRight = 60,
}

impl Direction {
    /// All four.
    pub const ALL: [Direction; 4] =
        [Direction::UpLeft, Direction::UpRight, Direction::DownLeft, Direction::DownRight];

    /// The two directions in which a man of this side steps.
    #[inline]
    pub const fn forward(color: Color) -> [Direction; 2] {
        match color {
            Color::Black => [Direction::DownLeft, Direction::DownRight],
            Color::White => [Direction::UpLeft, Direction::UpRight],
        }
    }

    /// The way back.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Direction {
        match self {
            Direction::DownLeft => Direction::UpRight,
            Direction::DownRight => Direction::UpLeft,
            Direction::UpLeft => Direction::DownRight,
            Direction::UpRight => Direction::DownLeft,
        }
    }
}
