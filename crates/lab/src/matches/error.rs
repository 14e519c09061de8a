use std::io;

use kingme_hub::Fault;

/// Why a match has no figures.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// This engine failed before its first game.
    #[error("the engine {0} {1}")]
    Engine(String, Fault),
    /// The caller's own function failed.
    #[error(transparent)]
    Watch(io::Error),
    /// There was no thread to be had.
    #[error("the system refused the match: {0}")]
    System(io::Error),
}
