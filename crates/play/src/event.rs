use kingme_rules::{Color, MoveText};
use serde::{Deserialize, Serialize};

use crate::Answer;

/// Something that happened in a game. Its JSON is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// The side to move played this full route.
    Moved(MoveText),
    /// A side drank or passed what was in front of it.
    Answered(Color, Answer),
    /// The game went back to where it stood after this many plies.
    WentBackTo(usize),
    /// A side made an offer.
    Offered(Offer),
    /// The open offer was turned down.
    Declined,
    /// This side resigned.
    Resigned(Color),
    /// The side to move ran out of time.
    TimeRanOut,
    /// This side left, and its opponent claimed the game.
    Left(Color),
    /// The players agreed to a draw.
    DrawAgreed,
    /// A draw rule that applied was claimed.
    DrawClaimed,
    /// The players will play again. The caller starts that game.
    RematchAgreed,
}

/// A side's offer, waiting for the other's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// The side that made it.
    pub by: Color,
    /// What it proposes.
    pub proposal: Proposal,
}

/// What can be offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    /// A draw. It lapses when the other side moves.
    Draw,
    /// Taking back the offering side's last move. It lapses at the next move.
    Takeback,
    /// Another game with the sides exchanged.
    Rematch,
}
