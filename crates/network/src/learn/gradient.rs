//! One sample's way through the network, and its error's way back.

use std::array;

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::Sample;
use super::model::Model;
use crate::inputs::Ones;
use crate::shape::{self, BIASES, Block, CEILING, HEADS, LANES, OUTPUT, PRODUCTS, ROW, spread};

/// The blocks in half a row.
const HALF: usize = ROW / 2;

/// A block in registers.
#[derive(Clone, Copy)]
struct Lanes<S: Simd>([f32x16<S>; 2]);

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    fn load(simd: S, block: &Block<f32>) -> Self {
        Lanes([f32x16::from_slice(simd, &block.0[..16]), f32x16::from_slice(simd, &block.0[16..])])
    }

    #[inline(always)]
    fn splat(simd: S, value: f32) -> Self {
        Lanes([f32x16::splat(simd, value); 2])
    }

    #[inline(always)]
    fn block(self) -> Block<f32> {
        let mut block = Block::default();
        self.0[0].store_slice(&mut block.0[..16]);
        self.0[1].store_slice(&mut block.0[16..]);
        block
    }

    #[inline(always)]
    fn plus(self, Lanes([low, high]): Self) -> Self {
        Lanes([self.0[0] + low, self.0[1] + high])
    }

    #[inline(always)]
    fn times(self, Lanes([low, high]): Self) -> Self {
        Lanes([self.0[0] * low, self.0[1] * high])
    }

    #[inline(always)]
    fn scaled(self, factor: f32) -> Self {
        Lanes([self.0[0] * factor, self.0[1] * factor])
    }

    #[inline(always)]
    fn clipped(self, ceiling: f32) -> Self {
        Lanes([self.0[0].max(0.0).min(ceiling), self.0[1].max(0.0).min(ceiling)])
    }

    /// Zero in the lanes in which `unit` is clipped, as no change gets through there.
    #[inline(always)]
    fn through(mut self, unit: Self, ceiling: f32) -> Self {
        for (half, unit) in self.0.iter_mut().zip(unit.0) {
            let zero = f32x16::splat(unit.simd, 0.0);
            *half = (unit.simd_gt(0.0) & unit.simd_lt(ceiling)).select(*half, zero);
        }
        self
    }

    #[inline(always)]
    fn add_to(self, block: &mut Block<f32>) {
        *block = self.plus(Lanes::load(self.0[0].simd, block)).block();
    }
}

/// For each head and unit, its weights for the products: the order in which errors travel back.
pub(super) struct Transposed(Vec<[Block<f32>; HALF]>);

impl Transposed {
    pub fn of(model: &Model) -> Transposed {
        let unit = |index: usize| {
            let (head, unit) = (&model.0[shape::head(index / LANES)], index % LANES);
            array::from_fn(|block| Block(array::from_fn(|i| head[block * LANES + i].0[unit])))
        };
        Transposed((0..HEADS * LANES).map(unit).collect())
    }
}

/// What each layer made of a sample.
pub(super) struct Pass<S: Simd> {
    sample: Sample,
    sum: [Lanes<S>; ROW],
    products: [Block<f32>; HALF],
    units: Lanes<S>,
    pub men: f32,
}

impl<S: Simd> Pass<S> {
    #[inline(always)]
    pub fn forward(simd: S, model: &Model, sample: Sample) -> Self {
        let (mut sum, rows) = ([Lanes::splat(simd, 0.0); ROW], &model.0[model.rows_for(&sample)]);
        for input in Ones(sample.board.inputs()) {
            for (part, block) in sum.iter_mut().zip(&rows[shape::row(input)]) {
                *part = part.plus(Lanes::load(simd, block));
            }
        }
        let head = &model.0[shape::head(sample.board.head())];
        let mut products = [Block::default(); HALF];
        // Separate totals, so that one addition need not wait for another.
        let mut totals = [Lanes::splat(simd, 0.0); 4];
        for (i, products) in products.iter_mut().enumerate() {
            *products = sum[i].clipped(1.0).times(sum[i + HALF].clipped(1.0)).block();
            let weights = head[i * LANES..][..LANES].as_chunks::<4>().0;
            for (products, weights) in products.0.as_chunks::<4>().0.iter().zip(weights) {
                for (k, total) in totals.iter_mut().enumerate() {
                    *total = total.plus(Lanes::load(simd, &weights[k]).scaled(products[k]));
                }
            }
        }
        let [a, b, c, d] = totals;
        let units = a.plus(b).plus(c.plus(d)).plus(Lanes::load(simd, &head[BIASES]));
        let [low, high] = units.clipped(CEILING.into()).times(Lanes::load(simd, &head[OUTPUT])).0;
        let learned: f32 = (low + high).to_array().iter().sum();
        Pass { sample, sum, products, units, men: learned + sample.board.lead() as f32 / 100.0 }
    }

    /// How far the expectation is from the sample's.
    #[inline(always)]
    pub fn error(&self) -> f32 {
        self.men / spread(self.men) - self.sample.target
    }

    /// Adds the gradient of the cross-entropy between the expectation and the sample's.
    #[inline(always)]
    pub fn backward(&self, simd: S, model: &Model, transposed: &Transposed, gradient: &mut Model) {
        let (slope, index) = (self.error() / spread(self.men), self.sample.board.head());
        let output = Lanes::load(simd, &model.0[shape::head(index)][OUTPUT]);
        let units = output.scaled(slope).through(self.units, CEILING.into());

        let head = &mut gradient.0[shape::head(index)];
        self.units.clipped(CEILING.into()).scaled(slope).add_to(&mut head[OUTPUT]);
        units.add_to(&mut head[BIASES]);
        for (products, blocks) in self.products.iter().zip(head[..PRODUCTS].chunks_mut(LANES)) {
            for (&product, block) in products.0.iter().zip(blocks) {
                units.scaled(product).add_to(block);
            }
        }

        let mut products = [Lanes::splat(simd, 0.0); HALF];
        for (&unit, weights) in units.block().0.iter().zip(&transposed.0[index * LANES..]) {
            for (product, block) in products.iter_mut().zip(weights) {
                *product = product.plus(Lanes::load(simd, block).scaled(unit));
            }
        }
        let mut sum = self.sum;
        for (i, part) in sum.iter_mut().enumerate() {
            let partner = self.sum[(i + HALF) % ROW].clipped(1.0);
            *part = products[i % HALF].times(partner).through(*part, 1.0);
        }
        let rows = &mut gradient.0[model.rows_for(&self.sample)];
        for input in Ones(self.sample.board.inputs()) {
            for (part, block) in sum.iter().zip(&mut rows[shape::row(input)]) {
                part.add_to(block);
            }
        }
    }
}
