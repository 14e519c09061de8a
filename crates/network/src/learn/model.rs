use std::ops::Range;

use rand::{Rng, RngExt};

use super::Sample;
use crate::Network;
use crate::network::{HEAD_BITS, ROW_BITS};
use crate::shape::{self, BIASES, BLOCKS, Block, HEAD, HEADS, LANES, PRODUCTS, ROWS, SPLIT_BLOCKS};

/// Weights within this cannot overflow the integers of a [`Network`].
pub(super) const LARGEST_WEIGHT: f32 = 1.98;
/// A trained network's integers are rounded to multiples of this. They compress a quarter better, for a few Elo.
const GRAIN: f32 = 4.0;

/// A number for each weight: the weights themselves, or their gradient, or its averages.
#[derive(Clone, PartialEq)]
pub(super) struct Model(pub Vec<Block<f32>>);

impl Model {
    pub fn zero(blocks: usize) -> Model {
        Model(vec![Block::default(); blocks])
    }

    /// Gives each head its own copy of the rows, unless it has one.
    pub fn split(&mut self) {
        while self.0.len() < SPLIT_BLOCKS {
            self.0.extend_from_within(shape::rows(0));
        }
    }

    /// The blocks of the rows that feed a sample's head.
    #[inline(always)]
    pub fn rows_for(&self, sample: &Sample) -> Range<usize> {
        shape::rows(shape::set_of(sample.board.head(), self.0.len()))
    }

    /// Small weights, leaning to the positive where a unit could otherwise start dead.
    pub fn random(rng: &mut impl Rng) -> Model {
        let mut model = Model::zero(BLOCKS);
        for (index, block) in model.0.iter_mut().enumerate() {
            let range = match index.checked_sub(ROWS).map(|index| index % HEAD) {
                None => -0.10..0.14,
                Some(BIASES) => 0.0..0.2,
                Some(_) => -0.15..0.15,
            };
            block.0.fill_with(|| rng.random_range(range.clone()));
        }
        model
    }

    pub fn values(&self) -> impl Iterator<Item = f32> {
        self.0.iter().flat_map(|block| block.0)
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.0.iter_mut().flat_map(|block| &mut block.0)
    }

    pub fn from_network(network: &Network) -> Model {
        let mut model = Model::zero(network.0.len());
        for (value, (place, scale)) in model.values_mut().zip(places()) {
            *value = f32::from(network.0[place / LANES].0[place % LANES]) / scale;
        }
        model
    }

    pub fn to_network(&self) -> Network {
        let mut blocks = vec![Block::<i16>::default(); self.0.len()];
        for (value, (place, scale)) in self.values().zip(places()) {
            blocks[place / LANES].0[place % LANES] =
                ((value * scale / GRAIN).round_ties_even() * GRAIN) as i16;
        }
        Network(blocks.into())
    }
}

/// For each weight in turn, its place in a [`Network`] and the integer that stands for 1 there.
fn places() -> impl Iterator<Item = (usize, f32)> {
    let in_row = |place| (place, (1 << ROW_BITS) as f32);
    let heads = (0..HEADS).flat_map(|head| {
        (0..HEAD * LANES).map(move |index| {
            let (block, lane) = (index / LANES, index % LANES);
            let interleaved = (block / 2 * LANES + lane) * 2 + block % 2;
            let place = if block < PRODUCTS { interleaved } else { index };
            (shape::head(head).start * LANES + place, (1 << HEAD_BITS) as f32)
        })
    });
    (0..ROWS * LANES).map(in_row).chain(heads).chain((BLOCKS * LANES..).map(in_row))
}
