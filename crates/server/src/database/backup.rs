use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::{OpenError, folder, open};

/// Where a database's header says that it has a write-ahead log, and what says that it has none.
const NO_LOG: (u64, [u8; 2]) = (18, [1, 1]);

/// Copies the database of a data folder to a new file, whether or not a server is using it.
///
/// The copy is of one moment, and has a name only once it is whole. An existing file is never replaced.
pub fn backup(data_dir: &Path, target: &Path) -> Result<(), OpenError> {
    let source = folder::database(data_dir);
    if !source.exists() {
        return Err(OpenError::database(&source, "there is no database there yet"));
    }
    let is_free = || match target.symlink_metadata() {
        Ok(_) => Err(OpenError::database(target, "it exists, and a backup replaces nothing")),
        Err(_) => Ok(()),
    };
    is_free()?;
    let copy = draft(&open::for_reading(&source)?, target)?;
    is_free()?;
    copy.commit().map_err(|error| OpenError::database(target, error))
}

/// A whole copy, which becomes `target` if it is committed.
pub(super) fn draft(source: &Connection, target: &Path) -> Result<AtomicWriteFile, OpenError> {
    let parent =
        target.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut options = AtomicWriteFile::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut draft = options
        .open(target)
        .map_err(|error| OpenError::Folder(parent.into(), error.kind().into()))?;
    let copied = snapshot(source, parent).and_then(|mut snapshot| {
        io::copy(&mut snapshot, draft.as_file_mut())?;
        draft.seek(SeekFrom::Start(NO_LOG.0))?;
        draft.write_all(&NO_LOG.1)?;
        draft.sync_all()
    });
    copied.map(|()| draft).map_err(|error| OpenError::database(target, error))
}

/// SQLite opens a file only by its name, which is taken away before anything is written. Windows refuses that until the end.
fn snapshot(source: &Connection, folder: &Path) -> io::Result<File> {
    let (file, name) = tempfile::NamedTempFile::new_in(folder)?.into_parts();
    let copy = || {
        let mut copy = Connection::open(&name)?;
        let _ = std::fs::remove_file(&name);
        copy.execute_batch(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA locking_mode = EXCLUSIVE",
        )?;
        Backup::new(source, &mut copy)?.step(-1)
    };
    match copy().map_err(io::Error::other)? {
        StepResult::Done => Ok(file),
        _ => Err(io::Error::other("the database is locked")),
    }
}
