use std::io;

use kingme_rules::Rules;

/// Why an engine gave no usable answer. It prints as what the engine did: "gave no answer in time".
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The system could not run its program.
    #[error("cannot be started: {0}")]
    Start(io::Error),
    /// It lists its variants, and these rules are not among them.
    #[error("does not play {0}")]
    Variant(Rules),
    /// It declares no parameter of this name.
    #[error("has no parameter called {0}")]
    Param(String),
    /// It answered its settings with this error.
    #[error("refused its settings: {0}")]
    Refused(String),
    /// Its output closed.
    #[error("ended without an answer")]
    Dead,
    /// Its time ran out.
    #[error("gave no answer in time")]
    Late,
    /// It said `done` and named no move.
    #[error("gave no move")]
    NoMove,
    /// It named this, which is no legal move.
    #[error("played {0}, which is not legal")]
    Illegal(String),
    /// The caller's stop flag was set, which is no fault of the engine's.
    #[error("was stopped")]
    Stopped,
}
