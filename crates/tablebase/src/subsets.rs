//! Numbers the ways to choose squares, in colexicographic order: by the highest square, then by
//! the next highest, and so on.

use kingme_rules::SquareSet;

const PASCAL: [[u32; 8]; 33] = {
    let mut rows = [[1, 0, 0, 0, 0, 0, 0, 0]; 33];
    let mut n = 1;
    while n < rows.len() {
        let mut k = 1;
        while k < rows[n].len() {
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    rows
};

/// The ways to choose `k` of `n` squares.
#[inline]
pub fn choose(n: u32, k: u32) -> usize {
    PASCAL[n as usize][k as usize] as usize
}

/// The place of `chosen` among the subsets of `open` that have its size.
#[inline]
pub fn rank(chosen: SquareSet, open: SquareSet) -> usize {
    let below = |square| (open.bits() & (SquareSet::from(square).bits() - 1)).count_ones();
    chosen.iter().zip(1..).map(|(square, nth)| choose(below(square), nth)).sum()
}

/// Visits the subsets of `open` that have `len` squares, in the order of their [`rank`].
#[inline]
pub fn each_subset(open: SquareSet, len: u32, mut visit: impl FnMut(SquareSet)) {
    extend(SquareSet::EMPTY, open, len, &mut visit);
}

fn extend(chosen: SquareSet, open: SquareSet, more: u32, visit: &mut impl FnMut(SquareSet)) {
    if more == 0 {
        return visit(chosen);
    }
    let mut below = SquareSet::EMPTY;
    for highest in open {
        extend(chosen | highest.into(), below, more - 1, visit);
        below |= highest.into();
    }
}
