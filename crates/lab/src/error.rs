use std::error::Error;
use std::io;
use std::path::PathBuf;

/// Why a long job could not go on. What was finished is kept.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum WorkError {
    #[error("cannot read {0:?}")]
    Read(PathBuf, #[source] io::Error),
    #[error("cannot write {0:?}")]
    Write(PathBuf, #[source] io::Error),
    #[error("cannot use {0:?}")]
    File(PathBuf, #[source] Box<dyn Error + Send + Sync>),
    #[error(
        "{0:?} holds work that was begun with other settings: repeat those, or choose another path"
    )]
    OtherSettings(PathBuf),
    #[error("{0:?} holds other files: choose a new or empty folder")]
    NotEmpty(PathBuf),
    #[error("{0:?} holds no samples: make some with `kingme lab selfplay`")]
    NoSamples(PathBuf),
}
