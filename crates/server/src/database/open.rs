use std::path::Path;

use kingme_app::{SchemaError, schema};
use rusqlite::{Connection, OpenFlags};

use super::{OpenError, log};

/// Also brings its schema up to date.
pub(super) fn for_writing(file: &Path) -> Result<Connection, OpenError> {
    let failed = |error| OpenError::database(file, error);
    let mut connection = Connection::open(file).map_err(failed)?;
    // Before any read, which would leave read-only side files to trip the next start.
    if connection.is_readonly(rusqlite::MAIN_DB).map_err(failed)? {
        return Err(OpenError::database(file, "it is read-only"));
    }
    schema::check(&connection).map_err(|error| refusal(file, error))?;
    // The cache holds the pages that 8,000 games in play are written to.
    connection
        .execute_batch("PRAGMA journal_mode = WAL; PRAGMA cache_size = -32000")
        .map_err(failed)?;
    connection.execute_batch(log::SETTINGS).map_err(failed)?;
    schema::upgrade(&mut connection).map_err(|error| refusal(file, error))?;
    Ok(connection)
}

pub(super) fn for_reading(file: &Path) -> Result<Connection, OpenError> {
    let connection = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)
        .map_err(|error| OpenError::database(file, error))?;
    schema::check(&connection).map_err(|error| refusal(file, error))?;
    Ok(connection)
}

fn refusal(file: &Path, error: SchemaError) -> OpenError {
    match error {
        SchemaError::Newer(version) => OpenError::Newer(file.into(), version),
        error => OpenError::database(file, error),
    }
}
