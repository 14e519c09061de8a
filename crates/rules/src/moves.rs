use std::fmt;

use crate::{Square, SquareSet};

/// A whole turn: a step, or a capture with all its jumps.
///
/// Two captures with the same start, end and captured pieces, both crowning or neither, are equal.
/// To write a move down, ask [`Position::route`](crate::Position::route) for the way it goes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u64);

// The captured squares fill the low 35 bits.
const FROM: u32 = 40;
const TO: u32 = 48;
const CROWNS: u32 = 56;

impl Move {
    /// Fills the unused places of a list.
    pub(crate) const BLANK: Move = Move(0);

    #[inline]
    pub(crate) fn new(from: Square, to: Square, captured: SquareSet, crowns: bool) -> Move {
        Move(
            captured.bits()
                | u64::from(from.bit()) << FROM
                | u64::from(to.bit()) << TO
                | u64::from(crowns) << CROWNS,
        )
    }

    /// Where the piece starts.
    #[inline]
    pub const fn from(self) -> Square {
        Square::from_bit((self.0 >> FROM) as u8)
    }

    /// Where the piece ends, which a capture can make the square it started on.
    #[inline]
    pub const fn to(self) -> Square {
        Square::from_bit((self.0 >> TO) as u8)
    }

    /// The squares of the pieces that it takes.
    #[inline]
    pub const fn captured(self) -> SquareSet {
        SquareSet::from_bits(self.0)
    }

    /// Whether it takes a piece.
    #[inline]
    pub const fn is_capture(self) -> bool {
        !self.captured().is_empty()
    }

    /// Whether it turns a man into a king.
    #[inline]
    pub const fn crowns(self) -> bool {
        self.0 >> CROWNS != 0
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from(), self.to())?;
        if self.is_capture() {
            write!(f, " taking {:?}", self.captured())?;
        }
        if self.crowns() {
            f.write_str(" crowning")?;
        }
        Ok(())
    }
}
