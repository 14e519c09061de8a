//! The database's files: one thread writes, and readers do not hold it up.

mod backup;
mod folder;
mod open;
#[cfg(test)]
mod tests;
mod writer;

use std::path::Path;
use std::sync::Arc;

pub use backup::backup;
use folder::Folder;
pub use folder::OpenError;
use kingme_app::{Change, Database, Query, StoreError, Task, Traces};
use rusqlite::Connection;
use tokio::sync::Mutex;
use writer::Writer;

/// The open database, with its folder locked against other servers.
// Fields drop in order: the writer closes last of the two, folding its log in, and then the lock goes.
pub(crate) struct Files {
    reader: Arc<Mutex<Connection>>,
    writer: Writer,
    folder: Folder,
}

impl Files {
    pub(crate) fn open(path: &Path) -> Result<Files, OpenError> {
        let folder = Folder::lock(path)?;
        let file = folder::database(path);
        let writer = open::for_writing(&file)?;
        Ok(Files {
            reader: Arc::new(Mutex::new(open::for_reading(&file)?)),
            writer: Writer::start(writer).map_err(|error| OpenError::Folder(path.into(), error))?,
            folder,
        })
    }

    /// Lets a second server on this folder say where the first one is.
    pub(crate) fn note_address(&self, url: &str) {
        self.folder.note_address(url);
    }
}

impl Database for Files {
    fn read(&self, query: Query) -> Task<'_, Result<(), StoreError>> {
        Box::pin(async {
            // Queued here, or each of the games that a restart loads would wait on a thread of its own.
            let mut connection = self.reader.clone().lock_owned().await;
            let work = move || Ok(connection.transaction().map(|snapshot| query(&snapshot))?);
            let panicked = |_| Err(StoreError::Failed("a read was interrupted".into()));
            tokio::task::spawn_blocking(work).await.unwrap_or_else(panicked)
        })
    }

    fn write(&self, change: Change, traces: Traces) -> Task<'_, Result<(), StoreError>> {
        Box::pin(self.writer.write(change, traces == Traces::None))
    }
}
