use std::io;
use std::path::PathBuf;

use kingme_play::{RecordError, Refusal};

use crate::wording::shown;

/// Why a game cannot begin or go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The terminal, or a stream, failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// This file gave no game.
    #[error("cannot resume {}: {}", shown(.0), .1)]
    Resume(PathBuf, FileFault),
    /// The game could not be written to this file.
    #[error("cannot save to {}: {}", shown(.0), .1)]
    Save(PathBuf, FileFault),
    /// The game refused the computer's command, as it does once it is too long.
    #[error("the computer cannot go on: {0}")]
    Computer(Refusal),
}

/// What is wrong with a file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum FileFault {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Record(Box<RecordError>),
    #[error("it is not an ordinary file; name one with --save")]
    NotAFile,
    #[error("it is read-only; name another file with --save")]
    ReadOnly,
    #[error("it already holds something else; go on with that by --resume, or name another file")]
    Taken,
    #[error("another program has changed it, so it is left alone")]
    Changed,
}
