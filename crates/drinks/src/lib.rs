//! Who drinks what in Shot Glass Checkers. Everything is counted in halves of a glass, as integers.
//!
//! A [`Tally`] is what the rules make due. A [`Ledger`] keeps one, with what each player then did about it.
//!
//! ```
//! use kingme_drinks::{Tally, Variations};
//! use kingme_rules::{Color, Position};
//!
//! let variations = Variations::default();
//! let position = Position::from_fen(variations.rules(), "B:W18,30:B14")?;
//! let mut tally = Tally::new(variations, &position);
//! tally.record(&position, position.legal_moves()[0]);
//! assert_eq!(tally.due(Color::White).to_string(), "½ glass");
//! # Ok::<(), kingme_rules::FenError>(())
//! ```
//!
//! This crate is a part of the `kingme` program, and no library: any release may change it.

mod amount;
mod answer;
mod drink;
mod drinker;
mod forecast;
mod ledger;
mod leftovers;
mod measure;
mod pair;
mod pour;
mod serving;
mod tab;
mod tally;
mod tap;
mod variations;

pub use amount::Amount;
pub use answer::{Answer, NoSuchGlass};
pub use drink::Drink;
pub use drinker::{Drinker, Limit, LimitError};
pub use forecast::Forecast;
pub use ledger::{Account, Ledger};
pub use measure::{GlassSize, GlassSizeError, Measure, Standard};
pub use pair::{Pair, UnknownPair};
pub use pour::{Pour, Size};
pub use serving::{Glasses, Serving};
pub use tab::{Answers, Fate, Portion};
pub use tally::{Pieces, Tally};
pub use tap::{Impossible, Tap};
pub use variations::Variations;
