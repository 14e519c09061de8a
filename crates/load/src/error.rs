use std::fmt::Display;
use std::io;
use std::path::PathBuf;

use crate::Load;

/// Why a load run has no figures.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum LoadError {
    #[error("a run has 1 to {} games, and lasts 1 to {} seconds", Load::GAMES.end(), Load::SECONDS.end())]
    OutOfRange,
    #[error("that many games need {needed} open files, and `ulimit -Hn` allows {allowed}")]
    TooFewFiles { needed: u64, allowed: u64 },
    #[error("the server failed under the load: {0}")]
    Server(String),
    #[error("cannot start the server: {0}")]
    Start(String),
    #[error("cannot use {}: {}", .0.display(), .1)]
    Folder(PathBuf, String),
    #[error("the run was interrupted")]
    Interrupted,
    #[error("the system refused the run: {0}")]
    System(#[from] io::Error),
}

impl LoadError {
    pub(super) fn server(cause: impl Display) -> LoadError {
        LoadError::Server(cause.to_string())
    }
}
