//! The database's files: one thread writes, and readers do not hold it up. Play has a reader of its own.

mod backup;
mod folder;
mod open;
mod restore;
#[cfg(test)]
mod tests;
mod writer;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

pub use backup::backup;
use folder::Folder;
pub use folder::OpenError;
use kingme_app::{Change, Database, Priority, Query, StoreError, Task, Traces};
pub use restore::restore;
use rusqlite::Connection;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep};
use writer::Writer;

/// The log cannot begin again while anybody, such as a backup, reads an older state. Past this size, only play adds to it.
const LONGEST_LOG: u64 = 32 << 20;
const LONGEST_WAIT_FOR_READERS: Duration = Duration::from_secs(60);

/// The open database, with its folder locked against other servers.
// Fields drop in order: the writer closes after the readers, folding its log in, and then the lock goes.
pub(crate) struct Files {
    play_reader: Arc<Mutex<Connection>>,
    other_reader: Arc<Mutex<Connection>>,
    log: PathBuf,
    writer: Writer,
    folder: Folder,
}

impl Files {
    pub(crate) fn open(path: &Path) -> Result<Files, OpenError> {
        let folder = Folder::lock(path)?;
        let file = folder::database(path);
        let writer = open::for_writing(&file)?;
        Ok(Files {
            play_reader: Arc::new(Mutex::new(open::for_reading(&file)?)),
            other_reader: Arc::new(Mutex::new(open::for_reading(&file)?)),
            log: folder::log(path),
            writer: Writer::start(writer).map_err(|error| OpenError::Folder(path.into(), error))?,
            folder,
        })
    }

    /// Lets a second server on this folder say where the first one is.
    pub(crate) fn note_address(&self, url: &str) {
        self.folder.note_address(url);
    }

    async fn wait_for_a_short_log(&self) -> Result<(), StoreError> {
        let (is_long, began) =
            (|| fs::metadata(&self.log).is_ok_and(|log| log.len() > LONGEST_LOG), Instant::now());
        while is_long() {
            if began.elapsed() > LONGEST_WAIT_FOR_READERS {
                return Err(StoreError::Failed(
                    "another program has been reading it for a minute".into(),
                ));
            }
            self.writer.write(Box::new(|_| Ok(())), Priority::Other, Traces::None).await?;
            sleep(Duration::from_millis(50)).await;
        }
        Ok(())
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
        Box::pin(async move {
            if priority == Priority::Other {
                self.wait_for_a_short_log().await?;
            }
            self.writer.write(change, priority, traces).await
        })
    }
}
