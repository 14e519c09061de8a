//! Finds where a game was lost, and says why.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use kingme_engine::TableStore;
//! use kingme_pdn::Record;
//! use kingme_study::Review;
//!
//! let mut record = Record::read(b"[GameType \"21\"] 1. 11-15 24-19 2. 15x24 28x19 3. 12-16 *")?;
//! let mut review = Review::new(record.line());
//! while !review.is_complete() {
//!     review.advance(&TableStore::default(), &AtomicBool::new(false));
//! }
//! let mistake = review.moves()[4].mistake.as_ref().unwrap();
//! assert_eq!(mistake.reason, "gives away a man: 19x12");
//!
//! review.annotate(&mut record)?;
//! assert!(record.to_string().contains("3. 12-16??"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Review`] judges a line a move at a time. A [`Mistake`] is marked by the winning chances that it
//! loses, and its reason is drawn from the engine's line, in which a [`Shot`] is the commonest find.
//!
//! This crate is a part of the `kingme` program, and no library: any release may change it.

mod annotate;
mod departure;
mod material;
mod mistake;
mod outlook;
mod praise;
mod reason;
mod review;
mod shot;
mod slip;
mod theme;

pub use annotate::{remove_review, split_comment};
pub use departure::Departure;
pub use material::lead;
pub use mistake::{Mistake, Severity};
pub use outlook::{Outlook, chances};
pub use reason::Cause;
pub use review::{DEEPER_NODES, Findings, Review, ReviewedMove};
pub use shot::Shot;
pub use slip::Slip;
pub use theme::Theme;
