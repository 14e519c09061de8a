use kingme_drinks::{Drink, Limit};
use kingme_rules::{Color, MoveText};
use serde::{Deserialize, Serialize};

use crate::{Answer, Phrase};

/// Something that happened in a game. Its JSON is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// Both players of a game over days were seated, and its first move began to be timed.
    Began,
    /// A side said something to the other.
    Said(Color, Phrase),
    /// The side to move played this full route.
    Moved(MoveText),
    /// A side drank or passed what was in front of it.
    Answered(Color, Answer),
    /// A drink was answered at the game's party, which alone knows how.
    AnsweredAtParty,
    /// A side chose its limit, and perhaps a drink.
    Chose {
        /// The side.
        side: Color,
        /// With none, it keeps the drink that it had.
        drink: Option<Drink>,
        /// With none, it has no limit.
        limit: Option<Limit>,
        /// Whether the drink went into its glasses on the board, for all to see.
        refills: bool,
    },
    /// The game went back to where it stood after so many plies.
    TookBack {
        /// How many are left.
        plies: usize,
        /// Whether the answers to the others' drinks went too. Otherwise they stand.
        erases_answers: bool,
    },
    /// The same as databases of version 3 have it, which [wrote off](kingme_drinks::Answers::WrittenOff) the answers.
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

impl Event {
    /// The event as those may know it who are not the player of `side`.
    #[must_use]
    pub fn keeping_secrets_of(self, side: Color) -> Event {
        match self {
            Event::Answered(by, _) if by == side => Event::Answered(by, Answer::Done),
            Event::Chose { side: by, drink, refills, .. } if by == side => {
                Event::Chose { side, drink: drink.filter(|_| refills), limit: None, refills }
            }
            other => other,
        }
    }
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
