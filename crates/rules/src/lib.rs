//! The rules of five kinds of 8x8 checkers: legal moves, draws, notation and FEN.
//!
//! ```
//! use kingme_rules::{Line, Position, Rules};
//!
//! let mut line = Line::new(Position::start(Rules::Pool));
//! for text in ["11-15", "22-18"] {
//!     line.play(line.position().parse_move(text)?)?;
//! }
//! let refusal = line.position().parse_move("9-13").unwrap_err();
//! assert_eq!(refusal.to_string(), "You must capture: 15x22");
//! for mv in line.position().legal_moves() {
//!     println!("{} to {}", mv.from(), mv.to());
//! }
//! assert_eq!(line.outcome(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Position`] is always valid and knows its [`Rules`]. A [`Move`] is a whole turn, however many
//! jumps it has; a [`Route`] is a move together with the way it went. A [`Line`] is a game's
//! history, which the draw rules need.
//!
//! The `serde` feature serializes [`Rules`], [`Color`], [`ByColor`], [`ClubRules`] and [`MoveText`].
//! Store a position as its rules and its FEN.

mod capture;
mod color;
mod draw;
mod fen;
mod generate;
mod line;
mod move_error;
mod move_text;
mod moves;
mod notation;
mod outcome;
mod perft;
mod position;
mod route;
mod rules;
mod square;
mod square_set;
#[doc(hidden)]
pub mod text;

pub use color::{ByColor, Color};
pub use draw::{ClubRules, Count, DrawCounts, DrawRule};
pub use fen::FenError;
pub use line::Line;
pub use move_error::{Illegal, MoveError};
pub use move_text::MoveText;
pub use moves::{Move, MoveList, Moves};
pub use notation::{Notation, SquareError};
pub use outcome::{Defeat, Outcome};
pub use position::{Piece, Position, Setup, SetupError};
pub use route::{Jump, Route};
pub use rules::{Rules, UnknownRules};
pub use square::{Direction, Square};
pub use square_set::{SquareSet, Squares};
