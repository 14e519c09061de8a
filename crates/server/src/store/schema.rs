//! Opens the database file, and brings its schema up to date.

use std::path::Path;

use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::OpenError;

/// Add a step for each change, and a fixture of the new version. A released step never changes.
const STEPS: &[M<'static>] = &[
    M::up(include_str!("migrations/1.sql")),
    M::up(include_str!("migrations/2.sql")),
    M::up(include_str!("migrations/3.sql")),
];
pub(super) const VERSION: usize = STEPS.len();
/// "King" in ASCII, in the file's header.
const APPLICATION_ID: i32 = 0x4b69_6e67;

pub(super) fn open_for_writing(file: &Path) -> Result<Connection, OpenError> {
    let failed = |error| OpenError::database(file, error);
    let mut connection = Connection::open(file).map_err(failed)?;
    // Before any read, which would leave read-only side files to trip the next start.
    if connection.is_readonly(rusqlite::MAIN_DB).map_err(failed)? {
        return Err(OpenError::database(file, "it is read-only"));
    }
    check(&connection, file)?;
    // With `synchronous = FULL`, a commit has reached the disk when it returns. With
    // `secure_delete`, no old copy of a row outlives a party that is deleted.
    connection
        .execute_batch(&format!(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
             PRAGMA secure_delete = ON; PRAGMA application_id = {APPLICATION_ID};"
        ))
        .map_err(failed)?;
    Migrations::from_slice(STEPS).to_latest(&mut connection).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => failed(err),
        error => OpenError::database(file, error),
    })?;
    Ok(connection)
}

pub(super) fn open_for_reading(file: &Path) -> Result<Connection, OpenError> {
    let connection = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)
        .map_err(|error| OpenError::database(file, error))?;
    check(&connection, file)?;
    Ok(connection)
}

/// Refuses, before anything is written, a newer kingme's database or another program's.
fn check(connection: &Connection, file: &Path) -> Result<(), OpenError> {
    let (application, version, tables): (i32, u32, u32) = connection
        .query_row(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
             FROM pragma_application_id, pragma_user_version",
            [],
            |row| row.try_into(),
        )
        .map_err(|error| OpenError::database(file, error))?;
    if application != APPLICATION_ID && tables > 0 {
        Err(OpenError::database(file, "it is another program's database"))
    } else if version as usize > VERSION {
        Err(OpenError::Newer(file.into(), version as usize))
    } else {
        Ok(())
    }
}
