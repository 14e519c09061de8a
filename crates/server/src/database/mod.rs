//! The database's files: one thread writes, and readers do not hold it up. Play has a reader of its own.

mod backup;
mod folder;
mod log;
mod open;
mod restore;
#[cfg(test)]
mod tests;
mod writer;

use std::fs::File;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub use backup::backup;
use folder::Folder;
pub use folder::OpenError;
use kingme_app::{Change, Database, Priority, Query, StoreError, Task, Traces};
use log::Log;
pub use restore::restore;
use rusqlite::Connection;
use tokio::sync::Mutex;
use writer::Writer;

/// The open database, with its folder locked against other servers.
// Fields drop in order: the writer closes after the readers, folding its log in, and then the lock goes.
pub(crate) struct Files {
    play_reader: Arc<Mutex<Connection>>,
    other_reader: Arc<Mutex<Connection>>,
    writer: Writer,
    folder: Folder,
}

impl Files {
    pub(crate) fn open(path: &Path) -> Result<Files, OpenError> {
        let folder = Folder::lock(path)?;
        let file = folder::database(path);
        let writer = open::for_writing(&file)?;
        let (copier, failed) =
            (open::for_writing(&file)?, |error| OpenError::Folder(path.into(), error));
        let log = File::options()
            .write(true)
            .open(&file)
            .and_then(|file| Log::start(copier, file))
            .map_err(failed)?;
        Ok(Files {
            play_reader: Arc::new(Mutex::new(open::for_reading(&file)?)),
            other_reader: Arc::new(Mutex::new(open::for_reading(&file)?)),
            writer: Writer::start(writer, log).map_err(failed)?,
            folder,
        })
    }

    /// Lets a second server on this folder say where the first one is.
    pub(crate) fn note_address(&self, url: &str) {
        self.folder.note_address(url);
    }
}

impl Database for Files {
    fn read(&self, query: Query, priority: Priority) -> Task<'_, Result<(), StoreError>> {
        let reader =
            if priority == Priority::Play { &self.play_reader } else { &self.other_reader };
        Box::pin(async {
            // Queued here, or each of the games that a restart loads would wait on a thread of its own.
            let mut connection = reader.clone().lock_owned().await;
            let work = move || Ok(connection.transaction().map(|snapshot| query(&snapshot))?);
            let panicked = |_| Err(StoreError::Failed("a read was interrupted".into()));
            tokio::task::spawn_blocking(work).await.unwrap_or_else(panicked)
        })
    }

    fn write(
        &self,
        change: Change,
        priority: Priority,
        traces: Traces,
    ) -> Task<'_, Result<(), StoreError>> {
        Box::pin(self.writer.write(change, priority, traces))
    }

    /// Longer slices share more of their pages, and so are quicker in all.
    fn slice(&self) -> Duration {
        Duration::from_millis(if self.writer.serves_play() { 1 } else { 25 })
    }
}
