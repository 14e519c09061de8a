//! Solved endings: the exact result and distance of every position with few pieces.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use kingme_rules::{Position, Rules};
//! use kingme_tablebase::{Build, Tablebase, Value};
//!
//! # let folder = tempfile::tempdir()?;
//! # let data_dir = folder.path();
//! Build::plan(data_dir, Rules::Pool, 3)?.run(&AtomicBool::new(false), |_| {})?;
//!
//! let tables = Tablebase::open(data_dir, Rules::Pool);
//! let position = Position::from_fen(Rules::Pool, "B:W13:B5")?;
//! assert_eq!(tables.probe(&position), Some(Value::Loss(2)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Build`] writes a file for each [`Material`], and a [`Tablebase`] reads them. A [`Value`]
//! ignores the draw rules; a [`Verdict`] says whether it stands under a game's counts. A program
//! that plays can leave both building and opening to a [`TableStore`].

mod build;
mod ending;
mod folder;
mod header;
mod huffman;
mod index;
mod material;
mod pack;
mod page;
mod placement;
mod problem;
mod prover;
mod store;
mod subsets;
mod table;
mod tablebase;
mod unpacked;
mod value;

pub use build::{Build, BuildError, Progress};
pub use material::{Force, MOST_PIECES, Material};
pub use problem::{Fault, Problem};
pub use prover::{Prover, Standing, Verdict};
pub use store::TableStore;
pub use tablebase::{Stats, Tablebase};
pub use value::Value;
