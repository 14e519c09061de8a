//! Keeps the write-ahead log short. Left to itself, SQLite has the writer copy all of it to the database at once, which
//! under load holds every move up for tens of milliseconds.

use std::fs::File;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rusqlite::Connection;

/// From here on the log is copied in the background.
const USUAL_PAGES: i64 = 2000;
/// The log begins again only once all is copied, and so the writer copies the last few itself.
const FEW_PAGES: i64 = 200;
/// At this length SQLite has the writer do it after all. The file is cut back to about as much.
pub(super) const SETTINGS: &str =
    "PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 20000000";
const USUAL_WAIT_FOR_LOCKS: Duration = Duration::from_secs(5);

pub(super) struct Log {
    nudges: SyncSender<()>,
    copier: JoinHandle<File>,
    /// Whether it still holds pages from before something was erased.
    has_traces: bool,
    is_behind: bool,
    can_copy: Arc<AtomicBool>,
}

impl Log {
    pub(super) fn start(copier: Connection, database: File) -> io::Result<Log> {
        let (nudges, nudged) = mpsc::sync_channel(0);
        let can_copy = Arc::new(AtomicBool::new(true));
        let could_copy = can_copy.clone();
        let copy = move || {
            for () in nudged {
                could_copy.store(checkpoint(&copier, "PASSIVE").is_ok(), Ordering::Relaxed);
                // SQLite would leave the wait for the disk to whoever copies the last page.
                let _ = database.sync_data();
            }
            database
        };
        Ok(Log {
            nudges,
            copier: thread::Builder::new().name("log".into()).spawn(copy)?,
            has_traces: false,
            is_behind: false,
            can_copy,
        })
    }

    /// After each commit. If a reader, such as a backup, is in the way, the heartbeat brings the next try.
    pub(super) fn tend(&mut self, writer: &Connection, has_erased: bool) {
        self.has_traces = (self.has_traces || has_erased) && empty(writer) != Ok(true);
        let (_, pages, copied) = checkpoint(writer, "NOOP").unwrap_or_default();
        self.is_behind = pages >= USUAL_PAGES && pages - copied > FEW_PAGES;
        if self.is_behind {
            let _ = self.nudges.try_send(());
        } else if pages >= USUAL_PAGES {
            let _ = checkpoint(writer, "PASSIVE");
        }
    }

    /// Whether to add nothing but play for now. Where the disk is full there is nothing to wait for.
    pub(super) fn is_behind(&self) -> bool {
        self.is_behind && self.can_copy.load(Ordering::Relaxed)
    }

    /// The writer closes last, and so folds the log in. To close the file before that would let go of SQLite's locks.
    pub(super) fn close(self, writer: Connection) {
        drop(self.nudges);
        let _database = self.copier.join();
        drop(writer);
    }
}

/// Says whether it could. It never waits, since every move would wait with it.
fn empty(writer: &Connection) -> rusqlite::Result<bool> {
    writer.busy_timeout(Duration::ZERO)?;
    let tried = checkpoint(writer, "TRUNCATE");
    writer.busy_timeout(USUAL_WAIT_FOR_LOCKS)?;
    tried.map(|(was_busy, ..)| !was_busy)
}

/// Whether another connection was in the way, the pages in the log, and how many of them are copied.
fn checkpoint(connection: &Connection, mode: &str) -> rusqlite::Result<(bool, i64, i64)> {
    connection.query_row(&format!("PRAGMA wal_checkpoint({mode})"), [], |row| row.try_into())
}
