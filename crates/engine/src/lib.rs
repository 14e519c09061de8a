//! A computer opponent for the five kinds of checkers in [`kingme_rules`].
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use kingme_engine::{Level, choose};
//! use kingme_rules::{Line, Position, Rules};
//!
//! let mut line = Line::new(Position::start(Rules::Pool));
//! let (seed, stop) = (7, AtomicBool::new(false));
//! while line.outcome().is_none() {
//!     let analysis = choose(&line, Level::default(), seed, &stop).unwrap();
//!     line.play(line.position().route(analysis.best).unwrap()).unwrap();
//! }
//! ```
//!
//! [`choose`] plays at a [`Level`], and needs no clock. An [`Engine`] searches at full strength
//! within [`Limits`]. Both give an [`Analysis`], and both know the draw rules from the line.

mod analysis;
mod budget;
mod clock;
mod engine;
mod evaluation;
mod key;
mod kings;
mod level;
mod limits;
mod men;
mod node;
mod ordering;
mod player;
mod score;
mod search;
mod sight;
mod table;
mod window;

pub use analysis::Analysis;
pub use engine::Engine;
pub use level::{Level, UnknownLevel};
pub use limits::Limits;
pub use player::choose;
pub use score::Score;
