//! The terminal game. It holds no rules: keys, clicks and lines become commands to a
//! [`Game`](kingme_play::Game).
//!
//! A [`Sitting`] is a game and the file that it is saved in. It is played on the [`full_screen`], or
//! as [`plain`] text.
//!
//! ```
//! use kingme_play::{Game, Heading, Settings};
//! use kingme_tui::Sitting;
//!
//! let sitting = Sitting::new(Game::new(Settings::default())?, Heading::default());
//! let (mut output, mut errors) = (Vec::new(), Vec::new());
//! let refused = kingme_tui::plain(sitting, &b"11-15\n"[..], &mut output, &mut errors)?;
//! assert_eq!(refused, 0);
//! assert!(String::from_utf8(output)?.contains("Black plays 11-15"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This crate is a part of the `kingme` program, and no library: any release may change it.

mod error;
mod plain;
mod request;
mod save_file;
mod screen;
mod sitting;
mod wording;

pub use error::{Error, FileFault};
pub use plain::plain;
pub use screen::{Colors, full_screen};
pub use sitting::Sitting;
