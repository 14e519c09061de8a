//! The tables, and how an older database comes by them.

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

/// Add a step for each change, and a fixture of the new version. A released step never changes.
const STEPS: &[M<'static>] = &[
    M::up(include_str!("migrations/1.sql")),
    M::up(include_str!("migrations/2.sql")),
    M::up(include_str!("migrations/3.sql")),
    M::up(include_str!("migrations/4.sql")),
    M::up(include_str!("migrations/5.sql")),
    M::up(include_str!("migrations/6.sql")),
    M::up(include_str!("migrations/7.sql")),
    M::up(include_str!("migrations/8.sql")),
    M::up(include_str!("migrations/9.sql")),
    M::up(include_str!("migrations/10.sql")),
];
/// The latest version.
pub const VERSION: usize = STEPS.len();
/// "King" in ASCII, in the file's header.
const APPLICATION_ID: i32 = 0x4b69_6e67;

/// Why a database cannot be used.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each says what it is")]
pub enum SchemaError {
    #[error("it is another program's database")]
    Foreign,
    #[error(
        "it was written by a newer kingme (its schema is version {0}, and this one reads up to {VERSION})"
    )]
    Newer(usize),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Migration(rusqlite_migration::Error),
}

/// Refuses a newer kingme's database or another program's. It writes nothing.
pub fn check(connection: &Connection) -> Result<(), SchemaError> {
    let (application, version, tables): (i32, u32, u32) = connection.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    if application != APPLICATION_ID && tables > 0 {
        Err(SchemaError::Foreign)
    } else if version as usize > VERSION {
        Err(SchemaError::Newer(version as usize))
    } else {
        Ok(())
    }
}

/// Makes a connection that has passed [`check`] fit to write with, and brings its schema up to date.
pub fn upgrade(connection: &mut Connection) -> Result<(), SchemaError> {
    // With `synchronous = FULL`, a commit has reached the disk when it returns: on macOS, only with
    // `fullfsync`. With `secure_delete`, no old copy of a row outlives a party that is deleted.
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON",
    )?;
    // Not written again, so that a database opens on a full disk.
    if connection.pragma_query_value(None, "application_id", |row| row.get::<_, i32>(0))?
        != APPLICATION_ID
    {
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    }
    Migrations::from_slice(STEPS).to_latest(connection).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        error => SchemaError::Migration(error),
    })
}
