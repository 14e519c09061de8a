//! A Shot Glass evening as a pure state machine: guests, a queue, games, and one tally.
//!
//! As in a game, a [`Command`] becomes [`Event`]s or a [`Refusal`], and the events rebuild the
//! [`Party`]. A game on a real board is told in taps. A game on a screen is a `kingme_play::Game`
//! whose events [`Party::follow`] turns into the same taps.
//!
//! This crate is a part of the `kingme` program, and no library: any release may change it.

mod bout;
mod command;
mod decide;
mod evening;
mod event;
mod export;
mod guest;
mod house;
mod party;
mod queue;
mod refusal;
mod screen;
mod tab;

pub use bout::{Bout, Finish, Lineup, Way};
pub use command::{Actor, Command};
pub use evening::{Evening, Record};
pub use event::Event;
pub use guest::{Guest, GuestId, Limit, LimitError};
pub use house::{House, Rotation};
pub use party::Party;
pub use refusal::Refusal;
pub use tab::{Response, Tab};
