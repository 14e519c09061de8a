use std::hash::{Hash, Hasher};

/// A 64-bit hash with no random state, so that a search repeats exactly.
#[derive(Clone, Copy)]
pub(crate) struct Key(pub u64);

impl Key {
    #[inline]
    pub fn of(value: impl Hash) -> Key {
        // Any start will do, so long as it is not zero: these are digits of pi.
        let mut key = Key(0x243f_6a88_85a3_08d3);
        value.hash(&mut key);
        key
    }
}

impl Hasher for Key {
    /// Multiplies by the golden ratio and folds the product, so that each bit stirs all the others.
    #[inline]
    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word) * 0x9e37_79b9_7f4a_7c15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    /// Enum variants arrive here, and must hash alike whatever the size of a pointer.
    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u64(byte.into());
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
