use kingme_rules::{Color, Position, SquareSet};

/// No man stands on its own crowning row, so those inputs are free to say other things.
const ALWAYS: u32 = 31;
const OPPOSITION: u32 = 30;

/// The score that each extra piece has before the network speaks, in hundredths of a man. It keeps
/// a capture worth making where the sides are too unequal for training to have seen.
const PIECE: i32 = 50;

/// The pieces as the side to move sees them: a bit for each square, with its back row lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub ours: u32,
    pub theirs: u32,
    pub kings: u32,
}

impl Board {
    #[inline(always)]
    pub fn of(position: &Position) -> Board {
        let us = position.turn();
        let kings = position.kings(Color::Black) | position.kings(Color::White);
        let [ours, theirs, kings] =
            [dense(position.pieces(us)), dense(position.pieces(!us)), dense(kings)];
        match us {
            Color::Black => Board { ours, theirs, kings },
            Color::White => Board {
                ours: ours.reverse_bits(),
                theirs: theirs.reverse_bits(),
                kings: kings.reverse_bits(),
            },
        }
    }

    /// A bit for each input that is on: our men, their men, our kings, their kings.
    #[inline(always)]
    pub fn inputs(self) -> u128 {
        // Who has the opposition decides many endings, and is a parity, which a network learns badly.
        let opposition = ((self.ours | self.theirs) & 0x0f0f_0f0f).count_ones() & 1;
        let first = self.ours & !self.kings | 1 << ALWAYS | opposition << OPPOSITION;
        u128::from(first)
            | u128::from(self.theirs & !self.kings) << 32
            | u128::from(self.ours & self.kings) << 64
            | u128::from(self.theirs & self.kings) << 96
    }

    /// The head for this stage of the game: three without a king, and three with.
    #[inline(always)]
    pub fn head(self) -> usize {
        let pieces = (self.ours | self.theirs).count_ones();
        let (first, few, many) = if self.kings == 0 { (0, 10, 16) } else { (3, 6, 10) };
        first + usize::from(pieces > few) + usize::from(pieces > many)
    }

    /// The part of the score that is not learned, in hundredths of a man.
    #[inline(always)]
    pub fn lead(self) -> i32 {
        PIECE * (self.ours.count_ones() as i32 - self.theirs.count_ones() as i32)
    }
}

/// A bitboard without its unused bits.
#[inline(always)]
fn dense(squares: SquareSet) -> u32 {
    let bits = squares.bits();
    (bits & 0xff | bits >> 1 & 0xff00 | bits >> 2 & 0xff_0000 | bits >> 3 & 0xff00_0000) as u32
}

/// The numbers of the bits that are set.
pub(crate) struct Ones(pub u128);

impl Iterator for Ones {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let first = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}
