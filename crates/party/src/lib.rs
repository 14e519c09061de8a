//! A Shot Glass evening as a pure state machine: guests, a queue, and games with their ledgers.
//!
//! As in a game, a [`Command`] becomes [`Event`]s or a [`Refusal`], and the events rebuild the
//! [`Party`]. A game on a real board is told in taps. A game on a screen is a `kingme_play::Game`
//! whose moves [`Party::play`] turns into the same taps.
//!
//! This crate is a part of the `kingme` program, and no library: any release may change it.

mod bout;
mod calls;
mod command;
mod decide;
mod evening;
mod event;
mod export;
mod guest;
mod highlights;
mod house;
mod party;
mod queue;
mod refusal;
mod screen;

pub use bout::{Bout, Finish, Lineup, Way};
pub use calls::Calls;
pub use command::{Actor, Command, Edit};
pub use evening::Record;
pub use event::{Event, Response};
pub use guest::{Guest, GuestId, Presence};
pub use highlights::{Feat, Honor, Moment, Recap};
pub use house::{House, Rotation};
pub use party::Party;
pub use refusal::Refusal;
