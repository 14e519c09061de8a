use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

/// Why a data folder or a backup cannot be used. Nothing has been changed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// The folder cannot be made or written to.
    #[error("cannot write to the folder {}: {}", .0.display(), .1)]
    Folder(PathBuf, io::Error),
    /// Another server has the folder, perhaps at this address.
    #[error(
        "another kingme server is using the folder {}{}: use that one, stop it, or choose another --data-dir",
        .0.display(),
        .1.as_ref().map(|url| format!(", at {url}")).unwrap_or_default()
    )]
    InUse(PathBuf, Option<String>),
    /// The database has a schema version that this program does not know.
    #[error(
        "{} was written by a newer kingme (its schema is version {}, and this one reads up to {}): upgrade kingme",
        .0.display(), .1, kingme_app::schema::VERSION
    )]
    Newer(PathBuf, usize),
    /// The file cannot be read or written as kingme's database.
    #[error("cannot use {}: {}", .0.display(), .1)]
    Database(PathBuf, String),
}

impl OpenError {
    pub(super) fn database(file: &Path, cause: impl Display) -> OpenError {
        OpenError::Database(file.into(), cause.to_string())
    }
}

pub(super) fn database(folder: &Path) -> PathBuf {
    folder.join("kingme.db")
}

/// It has the latest changes while a server runs, and after a crash.
pub(super) fn log(folder: &Path) -> PathBuf {
    folder.join("kingme.db-wal")
}

/// A data folder that this process alone may serve. The system frees the lock however the process ends.
pub(super) struct Folder {
    _lock: File,
    address_file: PathBuf,
}

impl Folder {
    pub(super) fn lock(path: &Path) -> Result<Folder, OpenError> {
        let unusable = |error| OpenError::Folder(path.into(), error);
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(path).map_err(unusable)?;
        // An old lock file can be writable in a folder that is not, and SQLite's own error is obscure.
        tempfile::tempfile_in(path).map_err(unusable)?;

        // Windows cannot lock a file that is open only for appending.
        let lock =
            File::options().create(true).write(true).truncate(false).open(path.join("kingme.lock"));
        let lock = lock.map_err(unusable)?;
        let address_file = path.join("kingme.address");
        match lock.try_lock() {
            Ok(()) => Ok(Folder { _lock: lock, address_file }),
            Err(TryLockError::Error(error)) => Err(unusable(error)),
            Err(TryLockError::WouldBlock) => {
                let address = fs::read_to_string(address_file).ok().filter(|url| !url.is_empty());
                Err(OpenError::InUse(
                    path.into(),
                    address.map(|url| url.escape_debug().to_string()),
                ))
            }
        }
    }

    pub(super) fn note_address(&self, url: &str) {
        let _ = fs::write(&self.address_file, url);
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.address_file);
    }
}
