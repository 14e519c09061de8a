//! Canonical Huffman codes: symbols are numbered from the shortest code to the longest, and each
//! takes the next free code, so their lengths say everything.

use std::array;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const LONGEST: usize = 32;
const HINT_BITS: usize = 10;

/// The code lengths that suit symbols which occur this often.
pub fn lengths(counts: &[u64]) -> Vec<u8> {
    // A code of 33 bits needs weights that differ by far more than 2^20.
    let least = (counts.iter().sum::<u64>() >> 20) + 1;
    let mut trees: BinaryHeap<_> =
        counts.iter().zip(0..).map(|(&count, node)| Reverse((count.max(least), node))).collect();
    let mut parents = vec![None; counts.len()];
    while let (Some(Reverse(left)), Some(Reverse(right))) = (trees.pop(), trees.pop()) {
        let parent = parents.len();
        parents.push(None);
        (parents[left.1], parents[right.1]) = (Some(parent), Some(parent));
        trees.push(Reverse((left.0 + right.0, parent)));
    }
    let depth = |leaf: usize| std::iter::successors(parents[leaf], |&node| parents[node]).count();
    (0..counts.len()).map(|leaf| depth(leaf).max(1) as u8).collect()
}

/// Codes are compared at the top of a 32-bit window, where the longer are the greater.
pub struct Code {
    /// By length: where the codes that are no longer end.
    ends: [u64; LONGEST + 1],
    /// By length: the first symbol.
    firsts: [usize; LONGEST + 1],
    /// By a window's first bits: the least length that its code can have.
    hints: [u8; 1 << HINT_BITS],
}

impl Code {
    /// The code with these rising lengths, if there is one.
    pub fn new(lengths: &[u8]) -> Option<Code> {
        let (mut ends, mut firsts) = ([0; LONGEST + 1], [0; LONGEST + 1]);
        let mut symbols = 0;
        for len in 1..=LONGEST {
            let count = lengths[symbols..].iter().take_while(|&&l| usize::from(l) == len).count();
            ends[len] = ends[len - 1] + ((count as u64) << (LONGEST - len));
            firsts[len] = symbols;
            symbols += count;
        }
        let hints = array::from_fn(|start| {
            ends.partition_point(|&end| end <= (start as u64) << (LONGEST - HINT_BITS)) as u8
        });
        (symbols == lengths.len() && ends[LONGEST] <= 1 << LONGEST).then_some(Code {
            ends,
            firsts,
            hints,
        })
    }

    /// The bits of a symbol whose code has this length.
    pub fn encode(&self, symbol: usize, len: usize) -> u64 {
        (self.ends[len - 1] >> (LONGEST - len)) + (symbol - self.firsts[len]) as u64
    }

    /// The symbol with which the window starts, and the length of its code.
    #[inline]
    pub fn decode(&self, window: u32) -> Option<(usize, usize)> {
        let mut len = usize::from(self.hints[window as usize >> (LONGEST - HINT_BITS)]);
        let window = u64::from(window);
        while window >= *self.ends.get(len)? {
            len += 1;
        }
        let nth = (window - self.ends[len - 1]) >> (LONGEST - len);
        Some((self.firsts[len] + nth as usize, len))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_lopsided_counts_still_get_codes_that_decode() {
        let counts: Vec<u64> = (0..50).map(|power| 1 << power).collect();
        let mut lengths = lengths(&counts);
        lengths.sort_unstable();
        let code = Code::new(&lengths).unwrap();
        for (symbol, len) in lengths.into_iter().map(usize::from).enumerate() {
            let window = code.encode(symbol, len) << (LONGEST - len);
            assert_eq!(code.decode(window as u32), Some((symbol, len)));
        }
    }

    #[test]
    fn impossible_lengths_and_unused_codes_are_refused() {
        for lengths in [&[1, 1, 1][..], &[2, 1], &[0], &[33]] {
            assert!(Code::new(lengths).is_none(), "{lengths:?}");
        }
        assert_eq!(Code::new(&[1]).unwrap().decode(u32::MAX), None);
    }
}
