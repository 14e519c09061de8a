use kingme_rules::{Color, Position};

/// A 64-bit hash with no random state, so that a search repeats exactly.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Key(pub u64);

impl Key {
    /// Any start will do, so long as it is not zero: these are digits of pi.
    pub const START: Key = Key(0x243f_6a88_85a3_08d3);

    /// Stirs in a word: multiplies by the golden ratio and folds the product, so that each bit
    /// changes all the others.
    #[inline(always)]
    pub fn with(self, word: u64) -> Key {
        let product = u128::from(self.0 ^ word) * 0x9e37_79b9_7f4a_7c15;
        Key(product as u64 ^ (product >> 64) as u64)
    }

    /// Stirs in the pieces and the side to move.
    #[inline(always)]
    pub fn with_position(self, position: &Position) -> Key {
        // Three bitboards of 35 bits and the turn fit in two words.
        let kings = (position.kings(Color::Black) | position.kings(Color::White)).bits();
        let turn = position.turn() as u64;
        self.with(position.pieces(Color::Black).bits() | kings << 35)
            .with(position.pieces(Color::White).bits() | (kings >> 29) << 35 | turn << 63)
    }
}
