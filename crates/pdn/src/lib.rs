//! Game records in Portable Draughts Notation, for all five rule sets.
//!
//! ```
//! use kingme_pdn::{Annotation, NodeId, Reader};
//! use kingme_rules::Rules;
//!
//! let file = "[GameType \"21\"] 1. 11-15 22-18 2. 15x22 {forced} *";
//! let mut record = Reader::new(file.as_bytes()).next().unwrap()??.record;
//! assert_eq!((record.rules(), record.line().routes().len()), (Rules::English, 3));
//!
//! let tree = record.tree_mut();
//! let route = tree[NodeId::START].position().parse_move("9-13")?;
//! let edinburgh = tree.play(NodeId::START, route)?;
//! tree.notes_mut(edinburgh)?.annotations.push(Annotation::DUBIOUS);
//! assert!(record.to_string().ends_with("1. 11-15 (1. 9-13?!) 1... 22-18 2. 15x22 {forced} *\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Reader`] streams a file of many games and finds the rules of each. [`Record::read`] takes a
//! file of one. A [`Record`] holds a [`Tree`] of legal moves only, and prints as PDN.

mod error;
mod game_type;
mod input;
mod meaning;
mod notes;
mod reader;
mod record;
mod syntax;
mod tags;
mod text;
mod tree;
mod verdict;
mod warning;
mod write;

pub use error::{BadMove, Cause, PdnError, Place};
pub use input::{Encoding, UnknownEncoding};
pub use meaning::{Basis, Evidence};
pub use notes::{Annotation, Comment, NotAnAnnotation, Notes};
pub use reader::{BadGame, Import, Reader};
pub use record::Record;
pub use tags::{TagNameError, Tags};
pub use tree::{EditError, Node, NodeId, Tree};
pub use verdict::Verdict;
pub use warning::Warning;
