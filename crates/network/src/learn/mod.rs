//! Training, in floating point. Sums are taken in a fixed order and no multiply is fused with an
//! add, so the weights come out the same whatever the CPU and its number of cores.

mod gradient;
mod learner;
mod model;
mod sample;
#[cfg(test)]
mod tests;

pub use learner::Learner;
pub use sample::Sample;
