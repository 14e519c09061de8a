use kingme_rules::{Color, UnknownRules};

use crate::message::{Flaw, Message, excerpt};

/// What is wrong with a line that the engine was sent. It becomes an `error` line.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Complaint {
    #[error(transparent)]
    Flaw(#[from] Flaw),
    #[error("the field {0} is missing")]
    Missing(&'static str),
    #[error("{key} must be {expected}, not '{}'", excerpt(.found, 40))]
    Value { key: &'static str, expected: String, found: String },
    #[error(transparent)]
    Variant(#[from] UnknownRules),
    #[error(transparent)]
    Evaluation(std::io::Error),
    #[error("no game has that position: a side has over 12 pieces, or a man on its crowning row")]
    Setup,
    #[error("move {}, '{}', is not legal", .0, excerpt(.1, 40))]
    Move(usize, String),
    #[error("there is not enough memory for hash={wanted}: the table stays at {kept} megabytes")]
    NoMemory { wanted: u16, kept: u16 },
    #[error("there is no position to search: the last one was refused")]
    NoPosition,
    #[error("the game is over: {0} has no legal move")]
    GameOver(Color),
}

impl Complaint {
    pub fn value(key: &'static str, expected: impl Into<String>, found: &str) -> Complaint {
        Complaint::Value { key, expected: expected.into(), found: found.into() }
    }

    pub fn message(&self) -> Message {
        Message::new("error").with("message", self)
    }
}
