//! The database. All SQL is under this module.

mod backup;
mod folder;
mod library;
mod parties;
mod read;
mod schema;
mod studies;
#[cfg(test)]
mod tests;
mod write;
mod writer;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub use backup::backup;
use folder::Folder;
pub use folder::OpenError;
use kingme_rules::Color;
pub(crate) use parties::PartyEntry;
use rusqlite::{Connection, ErrorCode};
use tokio::sync::Mutex;
pub(crate) use write::Entry;
use writer::Writer;

use crate::uptime::Uptime;

/// The open database, with its folder locked against other servers.
// Fields drop in order: the writer closes last of the two, folding its log in, and then the lock goes.
pub(crate) struct Store {
    reader: Arc<Mutex<Connection>>,
    writer: Writer,
    uptime: Uptime,
    folder: Folder,
}

/// Why the database could not do something while serving. Visitors see this, so it names no path.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StoreError {
    #[error(
        "The server's disk is full, so that was not saved. The game is safe: try again once there is room"
    )]
    Full,
    #[error("The server could not use its database, so that was not saved: {0}")]
    Failed(String),
    #[error("The stored record of this is damaged: {0}")]
    Damaged(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        tracing::error!("database: {error}");
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => StoreError::Full,
            _ => StoreError::Failed(error.to_string()),
        }
    }
}

impl Store {
    pub(crate) fn open(path: &Path) -> Result<Store, OpenError> {
        let folder = Folder::lock(path)?;
        let file = folder::database(path);
        let failed = |error| OpenError::database(&file, error);
        let writer = schema::open_for_writing(&file)?;
        let time =
            writer.query_row("SELECT time FROM uptime", [], |row| row.get(0)).map_err(failed)?;
        Ok(Store {
            reader: Arc::new(Mutex::new(schema::open_for_reading(&file)?)),
            writer: Writer::start(writer).map_err(|error| OpenError::Folder(path.into(), error))?,
            uptime: Uptime::resume(duration(time)),
            folder,
        })
    }

    /// The time on which games' clocks run.
    pub(crate) fn now(&self) -> Duration {
        self.uptime.now()
    }

    /// Lets a second server on this folder say where the first one is.
    pub(crate) fn note_address(&self, url: &str) {
        self.folder.note_address(url);
    }

    /// Reads from one snapshot, without holding up the writer.
    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        // Queued here, or each of the games that a restart loads would wait on a thread of its own.
        let mut connection = self.reader.clone().lock_owned().await;
        let work = move || query(&*connection.transaction()?);
        let panicked = |_| Err(StoreError::Failed("a read was interrupted".into()));
        tokio::task::spawn_blocking(work).await.unwrap_or_else(panicked)
    }
}

fn side_name(color: Color) -> &'static str {
    match color {
        Color::Black => "black",
        Color::White => "white",
    }
}

fn millis(time: Duration) -> i64 {
    time.as_millis() as i64
}

fn duration(millis: i64) -> Duration {
    Duration::from_millis(millis.max(0) as u64)
}
