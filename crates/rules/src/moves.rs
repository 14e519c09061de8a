use std::fmt;
use std::ops::{Deref, DerefMut};

use crate::{Square, SquareSet};

// In a move, the captured squares fill the low 35 bits.
const FROM: u32 = 40;
const TO: u32 = 48;
const CROWNS: u32 = 56;

/// The moves that a list holds without allocating.
const INLINE: usize = 32;

/// A whole turn: a step, or a capture with all its jumps.
///
/// Two captures with the same start, end and captured pieces, both crowning or neither, are equal.
/// To write a move down, ask [`Position::route`](crate::Position::route) for the way it goes.
///
/// ```
/// use kingme_rules::{Position, Rules, SquareSet};
///
/// let mv = Position::from_fen(Rules::Pool, "W:W18:B7,15")?.legal_moves()[0];
/// assert_eq!((mv.from().number(), mv.to().number()), (18, 2));
/// assert_eq!(mv.captured(), SquareSet::of(&[7, 15]));
/// assert!(mv.crowns());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u64);

impl Move {
    /// Fills the unused places of a list.
    const BLANK: Move = Move(0);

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

/// A position's legal moves. It is used as a slice.
///
/// ```
/// use kingme_rules::{Position, Rules};
///
/// let moves = Position::start(Rules::Pool).legal_moves();
/// assert_eq!(moves.len(), 7);
/// assert!(moves.iter().all(|mv| !mv.is_capture()));
/// ```
#[derive(Clone)]
pub struct MoveList {
    len: usize,
    inline: [Move; INLINE],
    /// All the moves, once there are too many for `inline`, as there can be with flying kings.
    spilled: Vec<Move>,
}

impl MoveList {
    #[inline(always)]
    pub(crate) fn push(&mut self, mv: Move) {
        let len = self.len;
        match self.inline.get_mut(len) {
            Some(slot) => *slot = mv,
            None => self.spill(mv),
        }
        self.len = len + 1;
    }

    #[cold]
    fn spill(&mut self, mv: Move) {
        if self.len == INLINE {
            self.spilled.clear();
            self.spilled.extend(self.inline);
        }
        self.spilled.push(mv);
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }
}

impl Default for MoveList {
    #[inline(always)]
    fn default() -> MoveList {
        MoveList { len: 0, inline: [Move::BLANK; INLINE], spilled: Vec::new() }
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline(always)]
    fn deref(&self) -> &[Move] {
        self.inline.get(..self.len).unwrap_or(&self.spilled)
    }
}

impl DerefMut for MoveList {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Move] {
        self.inline.get_mut(..self.len).unwrap_or(&mut self.spilled)
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    #[inline(always)]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The moves of a [`MoveList`], by value.
///
/// ```
/// use kingme_rules::{Moves, Position, Rules, SquareSet};
///
/// let moves: Moves = Position::start(Rules::Pool).legal_moves().into_iter();
/// let movers: SquareSet = moves.map(|mv| mv.from()).collect();
/// assert_eq!(movers, SquareSet::of(&[9, 10, 11, 12]));
/// ```
#[derive(Clone, Debug)]
pub struct Moves(MoveList, usize);

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = Moves;

    fn into_iter(self) -> Moves {
        Moves(self, 0)
    }
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let mv = *self.0.get(self.1)?;
        self.1 += 1;
        Some(mv)
    }
}

impl PartialEq for MoveList {
    fn eq(&self, other: &MoveList) -> bool {
        **self == **other
    }
}

impl Eq for MoveList {}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use crate::{MoveList, Position, Rules};

    #[test]
    fn a_list_spills_and_can_be_used_again() {
        let mut moves = MoveList::default();
        for (fen, len) in [
            ("W:WK1,K2,K3,K4,K29,K30,K31,K32:B", 54),
            ("W:W29:B", 1),
            ("W:WK1,K2,K3,K4,K12,K20,K28:B", 43),
        ] {
            let position = Position::from_fen(Rules::Pool, fen).unwrap();
            position.list_moves(&mut moves);
            assert_eq!(moves.len(), len);
            assert_eq!(moves, position.legal_moves());
            assert!(position.legal_moves().into_iter().eq(moves.iter().copied()));
        }
    }
}
