//! The way to the database. Each feature has its own queries.

pub mod schema;
mod single;
mod slices;

use std::fmt::Display;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use jiff::Timestamp;
use kingme_rules::Color;
use rusqlite::{Connection, ErrorCode, Params, Row, ffi};
pub use schema::SchemaError;
use serde::Serialize;
pub use single::OneConnection;
pub(crate) use slices::CutShort;
use tokio::sync::oneshot;

use crate::platform::Task;

/// Something that reads.
pub type Query = Box<dyn FnOnce(&Connection) + Send>;

/// Something that writes. It may be made again if a commit fails.
pub type Change = Box<dyn Fn(&Connection) -> rusqlite::Result<()> + Send>;

/// Who waits for whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// A game or a party is being played.
    Play,
    /// Anything else. It gives way to play, and comes in [slices](Database::slice).
    Other,
}

/// What may stay behind of the rows that a change deletes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Traces {
    /// Whatever does.
    Any,
    /// Nothing, in any of the database's files.
    None,
}

/// A platform's SQLite.
pub trait Database: Send + Sync {
    /// Reads from one snapshot.
    fn read(&self, query: Query, priority: Priority) -> Task<'_, Result<(), StoreError>>;

    /// Makes a change, whole or not at all. It is on the disk when this gives `Ok`.
    fn write(
        &self,
        change: Change,
        priority: Priority,
        traces: Traces,
    ) -> Task<'_, Result<(), StoreError>>;

    /// How long bulk work may keep the database to itself just now, not counting its commit.
    fn slice(&self) -> Duration {
        Duration::from_millis(1)
    }
}

/// Why the database could not do something. Visitors see this, so it names no path.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each says what it is")]
pub enum StoreError {
    #[error(
        "The storage is full, so that was not saved. Everything from before is safe: try again once there is room"
    )]
    Full,
    #[error("kingme could not use its database, so that was not saved: {0}")]
    Failed(String),
    #[error("The stored record of this is damaged: {0}")]
    Damaged(String),
    #[error("A device was linked or deleted just then, so that was not saved: try again")]
    Departed,
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        // The triggers on `departed` are the only ones.
        if error.sqlite_error().is_some_and(|it| it.extended_code == ffi::SQLITE_CONSTRAINT_TRIGGER)
        {
            return StoreError::Departed;
        }
        tracing::error!("database: {error}");
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => StoreError::Full,
            _ => StoreError::Failed(error.to_string()),
        }
    }
}

/// The database, with types on what comes out.
#[derive(Clone)]
pub(crate) struct Store(Arc<dyn Database>, Priority);

impl Store {
    pub(crate) fn new(database: Arc<dyn Database>) -> Store {
        Store(database, Priority::Play)
    }

    /// The same database, for all that is not play.
    pub(crate) fn giving_way(&self) -> Store {
        Store(self.0.clone(), Priority::Other)
    }

    pub(crate) async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (found, result) = oneshot::channel();
        self.0.read(Box::new(|db| drop(found.send(query(db)))), self.1).await?;
        result.await.unwrap_or_else(|_| Err(StoreError::Failed("a read was interrupted".into())))
    }

    pub(crate) async fn write<T: Send + 'static>(
        &self,
        change: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (made, results) = mpsc::channel();
        let change = move |db: &Connection| change(db).map(|result| drop(made.send(result)));
        self.0.write(Box::new(change), self.1, Traces::Any).await?;
        // Of a change that was made again, the last result is the one that stands.
        results
            .try_iter()
            .last()
            .ok_or_else(|| StoreError::Failed("a write was interrupted".into()))
    }

    /// Deletes so that no file keeps a copy.
    pub(crate) async fn erase(
        &self,
        change: impl Fn(&Connection) -> rusqlite::Result<()> + Send + 'static,
    ) -> Result<(), StoreError> {
        self.0.write(Box::new(change), self.1, Traces::None).await
    }
}

pub(crate) fn rows<T>(db: &Connection, sql: &str, params: impl Params) -> rusqlite::Result<Vec<T>>
where
    T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
{
    db.prepare_cached(sql)?.query_map(params, |row| row.try_into())?.collect()
}

pub(crate) fn run(db: &Connection, sql: &str, params: impl Params) -> rusqlite::Result<()> {
    db.prepare_cached(sql)?.execute(params).map(drop)
}

pub(crate) fn json(value: &impl Serialize) -> rusqlite::Result<String> {
    serde_json::to_string(value)
        .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
}

pub(crate) fn date(millis: i64) -> Result<Timestamp, StoreError> {
    Timestamp::from_millisecond(millis).map_err(damaged)
}

pub(crate) fn damaged(cause: impl Display) -> StoreError {
    StoreError::Damaged(cause.to_string())
}

pub(crate) fn side_name(color: Color) -> &'static str {
    match color {
        Color::Black => "black",
        Color::White => "white",
    }
}
