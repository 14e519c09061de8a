use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::backup::draft;
use super::{Folder, OpenError, folder, open};

/// Makes a backup the database of a data folder that no server is using. Gives the folder in which the
/// database that was there is kept, if there was one.
pub fn restore(data_dir: &Path, file: &Path) -> Result<Option<PathBuf>, OpenError> {
    if fs::metadata(file).map_err(|error| OpenError::database(file, error))?.is_dir() {
        return Err(OpenError::database(file, "it is a folder"));
    }
    let source = open::for_reading(file)?;
    check(&source).map_err(|fault| OpenError::database(file, fault))?;

    let _lock = Folder::lock(data_dir)?;
    let database = folder::database(data_dir);
    let restored = draft(&source, &database)?;
    drop(source);
    let unwritable = |error| OpenError::Folder(data_dir.into(), error);
    let kept = database.exists().then(|| keep(data_dir)).transpose().map_err(unwritable)?;
    // A log that was left would be read as the new database's.
    if folder::log(data_dir).exists() {
        fs::remove_file(folder::log(data_dir)).map_err(unwritable)?;
    }
    restored.commit().map_err(unwritable)?;
    Ok(kept)
}

fn check(backup: &Connection) -> Result<(), String> {
    const SQL: &str =
        "SELECT (SELECT count(*) FROM sqlite_schema), (SELECT * FROM pragma_integrity_check LIMIT 1),
        (SELECT count(*) FROM pragma_foreign_key_check)";
    let found = backup.query_row(SQL, [], |row| <(u32, String, u32)>::try_from(row));
    match found.map_err(|error| format!("it is damaged ({error})"))? {
        (0, ..) => Err("it is empty".into()),
        (_, verdict, _) if verdict != "ok" => {
            Err(format!("it is damaged ({})", verdict.escape_debug()))
        }
        (.., 1..) => Err("it is damaged (parts of it are missing)".into()),
        _ => Ok(()),
    }
}

/// Byte for byte, since it may be too damaged to be read.
fn keep(data_dir: &Path) -> io::Result<PathBuf> {
    // Closing a sound one folds its log in, so that it is whole by itself should this be cut short.
    let _ = Connection::open(folder::database(data_dir))
        .and_then(|db| db.execute_batch("PRAGMA wal_checkpoint"));
    let kept = tempfile::Builder::new().prefix("replaced-").tempdir_in(data_dir)?;
    for file in [folder::database, folder::log] {
        if file(data_dir).exists() {
            let mut copy = File::create(file(kept.path()))?;
            io::copy(&mut File::open(file(data_dir))?, &mut copy)?;
            copy.sync_all()?;
        }
    }
    Ok(kept.keep())
}
