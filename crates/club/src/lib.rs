//! A club as a pure state machine: its members, its tournaments and its ratings.
//!
//! A [`Club`] is a log of [`Change`]s, and the [`Books`] that follow from those which have not been undone. A change
//! is made in a [`Draft`], stored by the caller, and only then taken in. Standings and [`Ratings`] are never stored:
//! they are worked out from the results. Dates are Unix milliseconds, and come from the caller.
//!
//! This crate is a part of the `kingme` program, and no library: any release may change it.

mod books;
mod club;
mod draft;
mod event;
mod export;
mod game;
mod history;
mod pairing;
mod rating;
mod refusal;
mod roster;
mod standings;
mod tournament;

pub use books::{Books, Member, MemberId, Notice, Role};
pub use club::{Club, Step};
pub use draft::Draft;
pub use event::{Change, Deed, Event};
pub use game::{Fixture, Game, Moves, Outcome, Slot};
pub use history::Told;
pub use pairing::berger_table;
pub use rating::{Rating, Ratings};
pub use refusal::Refusal;
pub use roster::{Roster, RosterError};
pub use standings::{Row, TieBreak, Withdrawal};
pub use tournament::{Division, Format, MatchLength, Scoring, Tournament, TournamentId};
