//! Game records in Portable Draughts Notation, for all five rule sets.
//!
//! ```
//! use kingme_pdn::Record;
//!
//! let record = Record::read(b"[GameType \"21\"] 1. 11-15 22-18 2. 15x22 {forced} *")?;
//! assert_eq!(record.line().routes().len(), 3);
//! assert_eq!(record.comment(3), Some("forced"));
//! assert!(record.to_string().ends_with("1. 11-15 22-18 2. 15x22 {forced} *\n"));
//! # Ok::<(), kingme_pdn::PdnError>(())
//! ```
//!
//! Reading goes from bytes to text, to tokens, to a sheet of tags and written moves, and only then
//! meets the rules. A [`Record`] therefore holds legal moves only.

mod encoding;
mod error;
mod game_type;
mod read;
mod record;
mod sheet;
mod tags;
mod text;
mod token;
mod verdict;
mod write;

pub use error::{Cause, PdnError};
pub use record::Record;
pub use tags::{TagNameError, Tags};
pub use verdict::Verdict;
