//! A computer opponent for the five kinds of checkers in [`kingme_rules`].
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use kingme_engine::{Level, TableStore, choose};
//! use kingme_rules::{Line, Position, Rules};
//!
//! let mut line = Line::new(Position::start(Rules::Pool));
//! let (seed, no_tables, stop) = (7, TableStore::default(), AtomicBool::new(false));
//! while line.outcome().is_none() {
//!     let analysis = choose(&line, Level::default(), seed, &no_tables, &stop).unwrap();
//!     line.play_move(analysis.best).unwrap();
//! }
//! ```
//!
//! [`choose`] plays at a [`Level`], and needs no clock. An [`Engine`] searches at full strength
//! within [`Limits`]. Both give an [`Analysis`], and both know the draw rules from the line. With
//! a [`TableStore`] they play small endings perfectly. Pool and English have an opening [`Book`].

mod analysis;
mod bench;
mod book;
mod endgame;
mod engine;
mod evaluation;
mod glance;
mod heuristic;
mod key;
mod level;
mod limits;
mod node;
mod player;
mod score;
mod search;

pub use analysis::Analysis;
#[doc(hidden)]
pub use bench::Bench;
pub use book::Book;
#[doc(hidden)]
pub use book::{Ballot, DamagedBook, Exits};
pub use engine::Engine;
pub use evaluation::Evaluation;
/// What [`Network::from_bytes`] refuses.
///
/// ```
/// use kingme_engine::{FileError, Network};
///
/// assert_eq!(Network::from_bytes(b"[Event ...").err(), Some(FileError::Foreign));
/// assert_eq!(Network::from_bytes(b"KMN2, cut short").err(), Some(FileError::Damaged));
/// ```
pub use kingme_network::FileError;
/// The weights behind an [`Evaluation`].
///
/// ```
/// use kingme_engine::{Evaluation, Network};
/// use kingme_rules::Rules;
///
/// let built_in = Evaluation::Learned.network(Rules::Pool).unwrap();
/// assert!(Network::from_bytes(&built_in.to_bytes())? == *built_in);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub use kingme_network::Network;
pub use kingme_tablebase::TableStore;
pub use level::{Level, UnknownLevel};
pub use limits::Limits;
pub use player::choose;
#[doc(hidden)]
pub use player::hint;
pub use score::Score;
#[doc(hidden)]
pub use search::Margins;
