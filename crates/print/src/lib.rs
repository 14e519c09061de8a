//! A true-to-scale Shot Glass Checkers board and its rules card, as a PDF.
//!
//! ```
//! use kingme_print::{Paper, Printout};
//!
//! let printout = Printout { square: "67,5".parse()?, paper: Paper::A3, ..Printout::default() };
//! assert!(printout.pdf().starts_with(b"%PDF"));
//! # Ok::<(), kingme_print::SquareSizeError>(())
//! ```
//!
//! Inside, every length is in millimetres, from the top left corner of a page or of the squares.
//!
//! This crate is a part of the `kingme` program, and no library: any release may change it.

mod art;
mod board;
mod canvas;
mod caption;
mod card;
mod column;
mod document;
mod font;
mod guide;
mod leaf;
mod palette;
mod paper;
mod printout;
mod rect;
mod sheet;
mod square_size;
mod tiling;

pub use paper::{Paper, UnknownPaper};
pub use printout::Printout;
pub use square_size::{SquareSize, SquareSizeError};
