use kingme_rules::{Color, Move, Position};
use serde::{Deserialize, Serialize};

/// Something that happens to one of a side's glasses. A game on a real board is told in these alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tap {
    /// One of its men is captured.
    GlassTaken(Color),
    /// One of its kings is captured.
    KingTaken(Color),
    /// One of its men is crowned.
    Crowned(Color),
}

impl Tap {
    /// What a legal move of `before` does.
    pub fn of_move(before: &Position, mv: Move) -> Vec<Tap> {
        let (mover, owner) = (before.turn(), !before.turn());
        let taken = mv.captured().iter().map(|square| {
            if before.kings(owner).contains(square) {
                Tap::KingTaken(owner)
            } else {
                Tap::GlassTaken(owner)
            }
        });
        taken.chain(mv.crowns().then_some(Tap::Crowned(mover))).collect()
    }

    /// The player to whom it can make something due.
    pub fn drinker(self) -> Color {
        match self {
            Tap::GlassTaken(owner) | Tap::KingTaken(owner) => owner,
            Tap::Crowned(owner) => !owner,
        }
    }
}

/// Why a tap cannot have happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
#[non_exhaustive]
pub enum Impossible {
    #[error("That side has no glass left")]
    NoGlass,
    #[error("That side has only kings left")]
    NoMan,
    #[error("That side has no king: one must be crowned first")]
    NoKing,
    #[error("The other side has no glass left to capture with")]
    NoCapturer,
}
