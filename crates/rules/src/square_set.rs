use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub};

use crate::{Color, Direction, Square};

/// A set of squares, held as a bitboard.
///
/// ```
/// use kingme_rules::{Color, Position, Rules, SquareSet};
///
/// let black = Position::start(Rules::Pool).pieces(Color::Black);
/// assert_eq!(black & SquareSet::LONG_DIAGONAL, SquareSet::of(&[4, 8, 11]));
/// assert_eq!((!black).len(), 20);
/// ```
// An unused bit follows every second row. Each diagonal step is then one shift, and a step off the
// edge lands on an unused bit.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(u64);

impl SquareSet {
    /// No square.
    pub const EMPTY: SquareSet = SquareSet(0);
    /// All 32 squares.
    pub const ALL: SquareSet = SquareSet(0xff | 0xff << 9 | 0xff << 18 | 0xff << 27);
    /// The eight squares from one single corner to the other.
    pub const LONG_DIAGONAL: SquareSet = SquareSet::of(&[4, 8, 11, 15, 18, 22, 25, 29]);

    /// The set of the squares with these numbers. Numbers off the board are left out.
    pub const fn of(mut numbers: &[u8]) -> SquareSet {
        let mut bits = 0;
        while let [number, rest @ ..] = numbers {
            if let Some(square) = Square::new(*number) {
                bits |= 1 << square.bit();
            }
            numbers = rest;
        }
        SquareSet(bits)
    }

    /// The row on which this side's men are crowned.
    #[inline]
    pub const fn crowning_row(color: Color) -> SquareSet {
        match color {
            Color::Black => const { SquareSet::of(&[29, 30, 31, 32]) },
            Color::White => const { SquareSet::of(&[1, 2, 3, 4]) },
        }
    }

    /// Whether the square is in the set.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.bit() & 1 == 1
    }

    /// Whether the set has no square.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set has two squares or more.
    #[inline]
    pub(crate) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The number of squares.
    #[inline]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The square with the lowest number.
    #[inline]
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square::from_bit(self.0.trailing_zeros() as u8)) }
    }

    /// Its squares, in ascending order.
    #[inline]
    pub const fn iter(self) -> Squares {
        Squares(self.0)
    }

    /// The set if the condition holds, and otherwise none, with no branch.
    #[inline(always)]
    pub(crate) fn only_if(self, condition: bool) -> SquareSet {
        std::hint::select_unpredictable(condition, self, SquareSet::EMPTY)
    }

    /// Every square moved one step. Those that leave the board are dropped.
    #[inline]
    #[must_use]
    pub const fn step(self, direction: Direction) -> SquareSet {
        SquareSet(self.0.rotate_left(direction as u32) & SquareSet::ALL.0)
    }

    /// The squares reached by one or more steps in a direction, while they stay within `open`.
    #[inline(always)]
    #[must_use]
    pub fn slide(self, direction: Direction, open: SquareSet) -> SquareSet {
        self.ray(direction, open) & open
    }

    /// The squares of a [`slide`](SquareSet::slide), and those that stop it.
    #[inline(always)]
    pub(crate) fn ray(self, direction: Direction, open: SquareSet) -> SquareSet {
        // A Kogge-Stone fill: strides of 1, 2 and 4 cross the board with no branch.
        let (mut reached, mut open) = (self.0, open.0);
        for stride in [1, 2, 4] {
            let rotation = stride * direction as u32;
            reached |= reached.rotate_left(rotation) & open;
            open &= open.rotate_left(rotation);
        }
        SquareSet(reached).step(direction)
    }

    /// The set as it stands when the board is turned round.
    #[inline]
    #[must_use]
    pub const fn turned(self) -> SquareSet {
        SquareSet(self.0.reverse_bits() >> 29)
    }

    /// The bitboard: square `n` is bit `(n - 1) + (n - 1) / 8`, so 35 bits hold the board.
    #[doc(hidden)]
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    #[inline]
    pub(crate) const fn from_bits(bits: u64) -> SquareSet {
        SquareSet(bits & SquareSet::ALL.0)
    }
}

impl From<Square> for SquareSet {
    #[inline]
    fn from(square: Square) -> SquareSet {
        SquareSet(1 << square.bit())
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> SquareSet {
        squares.into_iter().fold(SquareSet::EMPTY, |set, square| set | square.into())
    }
}

/// The squares of a [`SquareSet`], in ascending order.
///
/// ```
/// use kingme_rules::{Square, SquareSet, Squares};
///
/// let squares: Squares = SquareSet::of(&[22, 4, 11]).iter();
/// assert_eq!(Vec::from_iter(squares.map(Square::number)), [4, 11, 22]);
/// ```
#[derive(Clone, Debug)]
pub struct Squares(u64);

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = SquareSet(self.0).first()?;
        self.0 &= self.0 - 1;
        Some(square)
    }
}

impl BitAnd for SquareSet {
    type Output = SquareSet;

    #[inline]
    fn bitand(self, other: SquareSet) -> SquareSet {
        SquareSet(self.0 & other.0)
    }
}

impl BitOr for SquareSet {
    type Output = SquareSet;

    #[inline]
    fn bitor(self, other: SquareSet) -> SquareSet {
        SquareSet(self.0 | other.0)
    }
}

impl BitOrAssign for SquareSet {
    #[inline]
    fn bitor_assign(&mut self, other: SquareSet) {
        self.0 |= other.0;
    }
}

impl Sub for SquareSet {
    type Output = SquareSet;

    #[inline]
    fn sub(self, other: SquareSet) -> SquareSet {
        SquareSet(self.0 & !other.0)
    }
}

impl Not for SquareSet {
    type Output = SquareSet;

    #[inline]
    fn not(self) -> SquareSet {
        SquareSet::ALL - self
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
