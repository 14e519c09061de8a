//! The network's sizes, and where each weight lies.
//!
//! Each input that is on adds its row of `WIDE` weights to a sum. The sum is clipped to 0..1, and
//! its halves are multiplied together, which lets a unit ask for two things at once. One of the
//! `HEADS`, chosen by the stage of the game, takes those products through `LANES` units to a score.
//!
//! The rows come first, and then the heads. In a split network each later head has rows of its own,
//! which follow. That takes more samples to train, and no more work to apply.

use std::ops::Range;

pub(crate) const INPUTS: usize = 128;
pub(crate) const WIDE: usize = 256;
pub(crate) const PRODUCTS: usize = WIDE / 2;
pub(crate) const HEADS: usize = 6;
pub(crate) const LANES: usize = 32;
/// A head's units are clipped to 0..this.
pub(crate) const CEILING: u8 = 8;

/// Weights come in blocks that vector instructions take whole.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(64))]
pub(crate) struct Block<T>(pub [T; LANES]);

pub(crate) const ROW: usize = WIDE / LANES;
/// A head has a block for each product, then its units' biases, then their weights in the score.
pub(crate) const BIASES: usize = PRODUCTS;
pub(crate) const OUTPUT: usize = PRODUCTS + 1;
pub(crate) const HEAD: usize = PRODUCTS + 2;
pub(crate) const ROWS: usize = INPUTS * ROW;
pub(crate) const BLOCKS: usize = ROWS + HEADS * HEAD;
pub(crate) const SPLIT_BLOCKS: usize = BLOCKS + (HEADS - 1) * ROWS;

/// Whether some network has this many weights.
pub(crate) fn fits(weights: usize) -> bool {
    [BLOCKS, SPLIT_BLOCKS].map(|blocks| blocks * LANES).contains(&weights)
}

/// Which set of rows feeds a head, in a network of so many blocks.
#[inline(always)]
pub(crate) fn set_of(head: usize, blocks: usize) -> usize {
    if blocks == BLOCKS { 0 } else { head }
}

/// The blocks of a set of rows.
#[inline(always)]
pub(crate) fn rows(set: usize) -> Range<usize> {
    let start = if set == 0 { 0 } else { BLOCKS + (set - 1) * ROWS };
    start..start + ROWS
}

/// The blocks of an input's row, within a set.
#[inline(always)]
pub(crate) fn row(input: usize) -> Range<usize> {
    input * ROW..(input + 1) * ROW
}

/// The blocks of a head.
#[inline(always)]
pub(crate) fn head(head: usize) -> Range<usize> {
    let start = ROWS + head * HEAD;
    start..start + HEAD
}

/// The divisor in [`expectation`](crate::expectation). A man up yields 0.76, or 88% of the points.
/// Unlike the usual logistic curve it needs only a square root, which every CPU rounds alike.
#[inline(always)]
pub(crate) fn spread(men: f32) -> f32 {
    (men * men + 0.85 * 0.85).sqrt()
}
