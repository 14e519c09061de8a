//! The small neural network with which kingme's engine judges a position.
//!
//! A [`Network`] is a set of integer weights, and an [`Evaluator`] applies it. With the `learn`
//! feature, a `Learner` makes one from `Sample`s. Most programs want `kingme-engine`, which has
//! trained networks built in.
//!
//! This crate is a part of the `kingme` program, and no library: any release may change it.

mod evaluator;
mod inputs;
#[cfg(feature = "learn")]
mod learn;
mod network;
mod seal;
mod shape;

pub use evaluator::Evaluator;
#[cfg(feature = "learn")]
pub use learn::{Learner, Sample};
pub use network::Network;
pub use seal::FileError;
#[cfg(feature = "learn")]
pub use seal::fingerprint;

/// What a lead of this many men is expected to yield, from -1 for a sure loss to 1 for a sure win.
///
/// Training reads the network's output through this curve, which is what puts scores in men.
pub fn expectation(men: f32) -> f32 {
    men / shape::spread(men)
}
