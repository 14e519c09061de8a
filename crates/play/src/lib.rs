//! One game as a pure state machine, shared by the browser and the terminal.
//!
//! A tap or a key becomes a [`Command`]. [`Game::apply`] turns it into an [`Event`] or a
//! [`Refusal`]. Events are stored, then shown, and [`Game::replay`] rebuilds a game from them. Time
//! and randomness come from the caller.
//!
//! ```
//! use std::time::Duration;
//!
//! use kingme_play::{Action, Command, Game, Settings};
//! use kingme_rules::Color;
//!
//! let mut game = Game::new(Settings::default())?;
//! let command = Command { by: Color::Black, action: Action::Move("11-15".parse()?) };
//! game.apply(&command, Duration::ZERO)?;
//! assert_eq!(game.position().turn(), Color::White);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This crate is a part of the `kingme` program, and no library: any release may change it.

mod ballot;
mod challenge;
mod clock;
mod command;
mod computer;
mod decide;
mod ending;
mod event;
mod game;
mod glasses;
mod name;
mod own_drink;
mod phrase;
mod record;
mod refusal;
mod settings;
pub mod spreadsheet;

pub use ballot::draw_ballot;
pub use challenge::{Challenge, Odds};
pub use clock::{Clock, LONGEST_DRINK_PAUSE, TimeControl, TimeControlError};
pub use command::{Action, Command};
pub use ending::{Draw, Ending, Loss};
pub use event::{Event, Offer, Proposal};
pub use game::Game;
pub use kingme_drinks::Answer;
pub use kingme_pdn::Verdict;
pub use name::{Name, NameError};
pub use own_drink::{DrinkError, is_sound_drink, own_drink, read_drink};
pub use phrase::{Phrase, Remark};
pub use record::{Heading, Reckoning, RecordError};
pub use refusal::Refusal;
pub use settings::{DrawMode, Kind, Players, Settings};
