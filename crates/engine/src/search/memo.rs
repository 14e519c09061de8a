//! Evaluations that one thread has made already. They answer about half of its questions.

use fearless_simd::Simd;

use super::memory::prefetch;
use crate::key::Key;

/// More would not stay in a core's own cache.
const MOST_ENTRIES: u64 = 1 << 15;
const WORTH_BITS: u32 = 24;

/// Each entry is the high bits of a key, above a worth.
pub(super) struct Memo(Vec<u64>);

impl Memo {
    /// One for a search of so many nodes, if that is known.
    pub fn new(nodes: Option<u64>) -> Memo {
        let entries = nodes.map_or(MOST_ENTRIES, |nodes| nodes.min(MOST_ENTRIES));
        Memo(vec![0; entries.next_power_of_two() as usize])
    }

    #[inline(always)]
    pub fn prefetch(&self, simd: impl Simd, key: Key) {
        prefetch(simd, &self.0[self.place(key)]);
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<i32> {
        let entry = self.0[self.place(key)];
        let spare = u64::BITS - WORTH_BITS;
        ((entry ^ key.0) >> WORTH_BITS == 0).then_some(((entry << spare) as i64 >> spare) as i32)
    }

    #[inline(always)]
    pub fn put(&mut self, key: Key, worth: i32) {
        let (place, low) = (self.place(key), (1 << WORTH_BITS) - 1);
        self.0[place] = key.0 & !low | worth as u64 & low;
    }

    #[inline(always)]
    fn place(&self, key: Key) -> usize {
        key.0 as usize & (self.0.len() - 1)
    }
}
