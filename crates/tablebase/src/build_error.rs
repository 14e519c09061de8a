use std::io;
use std::path::PathBuf;

use crate::{MOST_PIECES, Problem};

/// Why a [`Build`](crate::Build) did not finish.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// There are no tables of this many pieces.
    #[error("tables have from 2 to {MOST_PIECES} pieces, not {0}")]
    Pieces(u32),
    /// The stop flag was set.
    #[error("the build was stopped")]
    Stopped,
    /// This file or folder cannot be written.
    #[error("cannot write {}", .0.display())]
    Write(PathBuf, #[source] io::Error),
    /// A smaller table was damaged or removed during the build.
    #[error(transparent)]
    Table(#[from] Problem),
    /// The system would start no threads.
    #[error("cannot start the build's threads")]
    Threads(#[source] io::Error),
}
