use std::io;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use kingme_app::{Change, StoreError};
use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

const LARGEST_BATCH: usize = 1000;
const USUAL_WAIT_FOR_LOCKS: Duration = Duration::from_secs(5);

struct Job {
    change: Change,
    empty_the_log: bool,
    done: oneshot::Sender<Result<(), StoreError>>,
}

/// The one thread that writes. Changes that arrive together share a commit, and so one wait for the
/// disk: the busier the server, the less each move costs.
pub(super) struct Writer(Option<(mpsc::Sender<Job>, JoinHandle<()>)>);

impl Writer {
    pub(super) fn start(mut connection: Connection) -> io::Result<Writer> {
        let (jobs, inbox) = mpsc::channel::<Job>();
        let thread = thread::Builder::new().name("database".into()).spawn(move || {
            let mut log_is_owed = false;
            while let Ok(first) = inbox.recv() {
                let batch: Vec<Job> =
                    [first].into_iter().chain(inbox.try_iter().take(LARGEST_BATCH)).collect();
                let together = commit(&mut connection, batch.iter().map(|job| &job.change));
                for Job { change, empty_the_log, done } in batch {
                    // One bad change must not fail the others, so after a failure each goes alone.
                    let result = if together.is_ok() {
                        Ok(())
                    } else {
                        commit(&mut connection, [&change].into_iter())
                    };
                    // A reader, such as a backup, can be in the way. The heartbeat brings the next try.
                    log_is_owed =
                        (log_is_owed || empty_the_log) && truncate_log(&connection) != Ok(true);
                    let _ = done.send(result.map_err(Into::into));
                }
            }
        })?;
        Ok(Writer(Some((jobs, thread))))
    }

    /// Makes a change, whole or not at all. It is on the disk when this returns `Ok`.
    /// After a change that deletes, the log still holds the old pages unless it is emptied.
    pub(super) async fn write(
        &self,
        change: Change,
        empty_the_log: bool,
    ) -> Result<(), StoreError> {
        let (done, result) = oneshot::channel();
        if let Some((jobs, _)) = &self.0 {
            let _ = jobs.send(Job { change, empty_the_log, done });
        }
        result.await.unwrap_or_else(|_| Err(StoreError::Failed("its writer has stopped".into())))
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.0.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}

/// Says whether it could. It never waits, since every move would wait with it.
fn truncate_log(connection: &Connection) -> rusqlite::Result<bool> {
    connection.busy_timeout(Duration::ZERO)?;
    let busy =
        connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
    connection.busy_timeout(USUAL_WAIT_FOR_LOCKS)?;
    Ok(!busy?)
}

fn commit<'a>(
    connection: &mut Connection,
    mut changes: impl Iterator<Item = &'a Change>,
) -> rusqlite::Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    changes.try_for_each(|change| change(&transaction))?;
    transaction.commit()
}
