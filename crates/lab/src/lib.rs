//! Measurements of kingme: a [`Match`] between two players, and a [`Load`] on the server, which is
//! met only as its clients meet it.

mod load;
mod matches;

pub use load::{Load, LoadError, LoadReport};
pub use matches::{
    Match, MatchError, MatchReport, Pace, Pair, Player, PlayerError, Sprt, SprtError,
};
