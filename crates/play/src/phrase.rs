use kingme_rules::Color;
use serde::{Deserialize, Serialize};

/// What a player can say to an opponent at another device. There is no free chat. Its JSON is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each is its text")]
pub enum Phrase {
    GoodLuck,
    NiceShot,
    BackSoon,
    Thanks,
    GoodGame,
}

impl Phrase {
    /// Every one, in the order of a game.
    pub const ALL: [Phrase; 5] =
        [Phrase::GoodLuck, Phrase::NiceShot, Phrase::BackSoon, Phrase::Thanks, Phrase::GoodGame];

    /// Its words.
    pub const fn text(self) -> &'static str {
        match self {
            Phrase::GoodLuck => "Good luck",
            Phrase::NiceShot => "Nice shot",
            Phrase::BackSoon => "Back soon",
            Phrase::Thanks => "Thanks",
            Phrase::GoodGame => "Good game",
        }
    }
}

/// A phrase that was said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remark {
    /// Who said it.
    pub by: Color,
    /// What.
    pub phrase: Phrase,
    /// The game's version once it was said.
    pub version: usize,
}
