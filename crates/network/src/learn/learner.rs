use std::fmt;

use fearless_simd::{Level, Simd, dispatch};
use rand::Rng;
use rayon::prelude::*;

use super::Sample;
use super::gradient::{Pass, Transposed};
use super::model::{LARGEST_WEIGHT, Model};
use crate::seal::{seal, unseal};
use crate::shape::{self, Block, LANES};
use crate::{FileError, Network};

const KIND: &[u8; 4] = b"KML1";

/// A batch is cut into this many parts however many cores there are, so that its sum is the same.
const PARTS: usize = 4;

// The optimizer is AdamW.
const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.999;
const DECAY: f32 = 0.02;
/// Added to each gradient, so that an unused weight's averages never become subnormal, and slow.
const TRACE: f32 = 1e-12;

/// A network in training.
#[derive(Clone)]
pub struct Learner {
    weights: Model,
    /// The running means of the gradient, and of its square.
    means: [Model; 2],
    gradients: [Model; PARTS],
    /// The best instructions that this CPU has.
    pub(super) level: Level,
}

impl Learner {
    /// One that knows nothing yet.
    pub fn random(rng: &mut impl Rng) -> Learner {
        Learner::with_weights(Model::random(rng))
    }

    /// One that goes on from a trained network.
    pub fn from_network(network: &Network) -> Learner {
        Learner::with_weights(Model::from_network(network))
    }

    /// One that goes on from these weights with separate ones for each stage of the game. That lets
    /// it learn more, from ten million samples or so.
    #[must_use]
    pub fn split(mut self) -> Learner {
        self.weights.split();
        Learner::with_weights(self.weights)
    }

    fn with_weights(weights: Model) -> Learner {
        let zero = |()| Model::zero(weights.0.len());
        let (means, gradients) = ([(); 2].map(zero), [(); PARTS].map(zero));
        Learner { weights, means, gradients, level: Level::new() }
    }

    /// What it has learned so far.
    pub fn network(&self) -> Network {
        self.weights.to_network()
    }

    /// Takes each weight halfway to that of a network of the same size. That keeps what the other
    /// learned from other games, and evens out the luck of both.
    pub fn blend(&mut self, other: &Network) {
        let (own, other) = (Model::from_network(&self.network()), Model::from_network(other));
        for (weight, (own, other)) in
            self.weights.values_mut().zip(own.values().zip(other.values()))
        {
            *weight = own.midpoint(other);
        }
    }

    /// Moves each weight by about `rate`, to fit a batch better. Start with small rates, until the
    /// running means have had a few hundred batches to settle.
    pub fn learn(&mut self, batch: &[Sample], rate: f32) {
        let (weights, level) = (&self.weights, self.level);
        // Samples that use the same rows go together, to keep those in the cache.
        let mut batch = batch.to_vec();
        batch.sort_by_cached_key(|sample| weights.rows_for(sample).start);
        let (transposed, size) = (Transposed::of(weights), batch.len().div_ceil(PARTS).max(1));
        self.gradients.par_iter_mut().zip(batch.par_chunks(size)).for_each(|(gradient, part)| {
            dispatch!(level, simd => add_gradient(simd, weights, &transposed, part, gradient));
        });
        dispatch!(level, _ => self.step(rate));
    }

    /// Uses up the gradients.
    #[inline(always)]
    fn step(&mut self, rate: f32) {
        let [means, squares] = &mut self.means;
        for index in 0..self.weights.0.len() {
            let mut total = [TRACE; LANES];
            for gradient in &mut self.gradients {
                let Block(part) = std::mem::take(&mut gradient.0[index]);
                total.iter_mut().zip(part).for_each(|(total, part)| *total += part);
            }
            let (mut weight, mut mean, mut square) =
                (self.weights.0[index].0, means.0[index].0, squares.0[index].0);
            for (i, slope) in total.into_iter().enumerate() {
                mean[i] += (1.0 - MOMENTUM) * (slope - mean[i]);
                square[i] += (1.0 - SMOOTHING) * (slope * slope - square[i]);
                let change = mean[i] / (square[i].sqrt() + 1e-4) + DECAY * weight[i];
                weight[i] = (weight[i] - rate * change).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            }
            (self.weights.0[index].0, means.0[index].0, squares.0[index].0) =
                (weight, mean, square);
        }
    }

    /// The root of the mean squared distance between its expectations and those of some samples.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        let total = dispatch!(self.level, simd => squared_error(simd, &self.weights, samples));
        (total / samples.len().max(1) as f64).sqrt()
    }

    /// Its whole state, from which [`from_bytes`](Learner::from_bytes) goes on exactly as it would.
    pub fn to_bytes(&self) -> Vec<u8> {
        let models = [&self.weights].into_iter().chain(&self.means);
        seal(KIND, models.flat_map(Model::values).flat_map(f32::to_le_bytes))
    }

    /// Reads what [`to_bytes`](Learner::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Learner, FileError> {
        let (values, _) = unseal(KIND, bytes)?.as_chunks();
        if !values.len().is_multiple_of(3) || !shape::fits(values.len() / 3) {
            return Err(FileError::Damaged);
        }
        let mut learner = Learner::with_weights(Model::zero(values.len() / 3 / LANES));
        let models = [&mut learner.weights].into_iter().chain(&mut learner.means);
        for (value, &bytes) in models.flat_map(Model::values_mut).zip(values) {
            *value = f32::from_le_bytes(bytes);
        }
        Ok(learner)
    }
}

#[inline(always)]
fn add_gradient<S: Simd>(
    simd: S,
    weights: &Model,
    transposed: &Transposed,
    samples: &[Sample],
    gradient: &mut Model,
) {
    for &sample in samples {
        Pass::forward(simd, weights, sample).backward(simd, weights, transposed, gradient);
    }
}

#[inline(always)]
fn squared_error<S: Simd>(simd: S, weights: &Model, samples: &[Sample]) -> f64 {
    let mut total = 0.0;
    for &sample in samples {
        let error = f64::from(Pass::forward(simd, weights, sample).error());
        total += error * error;
    }
    total
}

impl fmt::Debug for Learner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Learner").finish_non_exhaustive()
    }
}
