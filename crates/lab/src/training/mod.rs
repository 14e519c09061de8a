//! How the networks are made: [`SelfPlay`] writes samples, and [`Training`] fits a network to them.
//! `docs/training.md` has the method.

mod game;
mod self_play;
mod train;

pub use self_play::SelfPlay;
pub use train::{Training, TrainingProgress};
