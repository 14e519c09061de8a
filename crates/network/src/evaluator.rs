use std::fmt;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, i32x16, u16x32, u32x16};
use kingme_rules::{ByColor, Position};

use crate::Network;
use crate::inputs::{Board, Ones};
use crate::network::{HEAD_BITS, ROW_BITS};
use crate::shape::{self, BIASES, Block, CEILING, HEADS, LANES, OUTPUT, PRODUCTS, ROW};

/// A product is in units of 2^-12.
const PRODUCT_BITS: u32 = 12;

/// Applies a [`Network`]. It is quickest on a run of similar positions, as a search meets them.
#[derive(Clone)]
pub struct Evaluator {
    network: Network,
    /// By set of rows: for the last position that used it with that side to move.
    sums: [ByColor<Sum>; HEADS],
}

/// The sum of some inputs' rows.
#[derive(Clone, Default)]
struct Sum {
    inputs: u128,
    blocks: [Block<i16>; ROW],
}

impl Evaluator {
    /// An evaluator for this network.
    pub fn new(network: Network) -> Evaluator {
        Evaluator { network, sums: Default::default() }
    }

    /// What a position is worth to the side to move, in hundredths of a man. The network has not
    /// learned positions in which a capture is due.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        dispatch!(Level::new(), simd => self.evaluate_with(simd, position))
    }

    /// The same for the engine, which has chosen its instructions already.
    #[doc(hidden)]
    #[inline(always)]
    pub fn evaluate_with<S: Simd>(&mut self, simd: S, position: &Position) -> i32 {
        let (board, weights) = (Board::of(position), &*self.network.0);
        let set = shape::set_of(board.head(), weights.len());
        let rows = &weights[shape::rows(set)];
        let sum = self.sums[set][position.turn()].update(simd, rows, board.inputs());
        board.lead() + score(simd, &weights[shape::head(board.head())], &products(simd, &sum))
    }
}

impl Sum {
    /// Adds the rows of the inputs that have come on, and takes away those that have gone off.
    #[inline(always)]
    fn update<S: Simd>(&mut self, simd: S, rows: &[Block<i16>], now: u128) -> [i16x32<S>; ROW] {
        let mut sum = [i16x32::splat(simd, 0); ROW];
        for (part, block) in sum.iter_mut().zip(&self.blocks) {
            *part = load(simd, block);
        }
        // One loop for both, as it is the end of a loop that the CPU fails to foresee.
        for input in Ones(self.inputs ^ now) {
            let sign = i16x32::splat(simd, 2 * (now >> input & 1) as i16 - 1);
            for (part, block) in sum.iter_mut().zip(&rows[shape::row(input)]) {
                *part += load(simd, block) * sign;
            }
        }
        for (part, block) in sum.iter().zip(&mut self.blocks) {
            part.store_array(&mut block.0);
        }
        self.inputs = now;
        sum
    }
}

/// The products of the sum's clipped halves, two to a word.
#[inline(always)]
fn products<S: Simd>(simd: S, sum: &[i16x32<S>; ROW]) -> [u32; PRODUCTS / 2] {
    let mut pairs = [0; PRODUCTS / 2];
    for (i, pairs) in pairs.as_chunks_mut().0.iter_mut().enumerate() {
        let product = to_byte(simd, sum[i]) * to_byte(simd, sum[i + ROW / 2]);
        (product >> (u16::BITS - PRODUCT_BITS)).bitcast::<u32x16<S>>().store_array(pairs);
    }
    pairs
}

/// Clips to 0..1 in eight bits, so that a product fits in sixteen.
#[inline(always)]
fn to_byte<S: Simd>(simd: S, part: i16x32<S>) -> u16x32<S> {
    let bytes = part >> (ROW_BITS - u8::BITS);
    bytes.max(i16x32::splat(simd, 0)).min(i16x32::splat(simd, u8::MAX.into())).bitcast()
}

/// A head's verdict, in hundredths of a man.
#[inline(always)]
fn score<S: Simd>(simd: S, head: &[Block<i16>], pairs: &[u32; PRODUCTS / 2]) -> i32 {
    let (low, high) = load(simd, &head[BIASES]).widen();
    // Two totals for each half of the units, so that one addition need not wait for another.
    let floor = i32x16::splat(simd, 0);
    let mut totals = [low << PRODUCT_BITS, high << PRODUCT_BITS, floor, floor];
    for (pairs, weights) in pairs.as_chunks::<2>().0.iter().zip(head[..PRODUCTS].as_chunks::<4>().0)
    {
        for (i, total) in totals.iter_mut().enumerate() {
            let pair: i16x32<S> = u32x16::splat(simd, pairs[i / 2]).bitcast();
            *total += pair.pairwise_dot_product(load(simd, &weights[i]));
        }
    }
    let units = [totals[0] + totals[2], totals[1] + totals[3]];
    let ceiling = i32::from(CEILING) << HEAD_BITS;
    let (low, high) = load(simd, &head[OUTPUT]).widen();
    let low = (units[0] >> PRODUCT_BITS).max(floor).min(ceiling) * low;
    let high = (units[1] >> PRODUCT_BITS).max(floor).min(ceiling) * high;
    let men = i64::from((low + high).reduce_sum());
    ((100 * men + (1 << (2 * HEAD_BITS - 1))) >> (2 * HEAD_BITS)) as i32
}

#[inline(always)]
fn load<S: Simd>(simd: S, block: &Block<i16>) -> i16x32<S> {
    const { assert!(LANES == 32) };
    i16x32::load_array_ref(simd, &block.0)
}

impl fmt::Debug for Evaluator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Evaluator").finish_non_exhaustive()
    }
}
