use std::collections::VecDeque;
use std::io;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use kingme_app::{Change, Priority, StoreError, Traces};
use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

const LARGEST_BATCH: usize = 1000;
const USUAL_WAIT_FOR_LOCKS: Duration = Duration::from_secs(5);

struct Job {
    change: Change,
    priority: Priority,
    traces: Traces,
    done: oneshot::Sender<Result<(), StoreError>>,
}

/// The one thread that writes. Changes that arrive together share a commit, and so one wait for the
/// disk: the busier the server, the less each move costs. Other work gets one change in between.
pub(super) struct Writer(Option<(mpsc::Sender<Job>, JoinHandle<()>)>);

impl Writer {
    pub(super) fn start(connection: Connection) -> io::Result<Writer> {
        let (jobs, inbox) = mpsc::channel();
        let thread = thread::Builder::new()
            .name("database".into())
            .spawn(move || serve(connection, &inbox))?;
        Ok(Writer(Some((jobs, thread))))
    }

    /// Makes a change, whole or not at all. It is on the disk when this returns `Ok`.
    pub(super) async fn write(
        &self,
        change: Change,
        priority: Priority,
        traces: Traces,
    ) -> Result<(), StoreError> {
        let (done, result) = oneshot::channel();
        if let Some((jobs, _)) = &self.0 {
            let _ = jobs.send(Job { change, priority, traces, done });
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

fn serve(mut connection: Connection, inbox: &mpsc::Receiver<Job>) {
    let (mut others, mut log_is_owed) = (VecDeque::new(), false);
    loop {
        let first = if others.is_empty() { inbox.recv().ok() } else { None };
        if first.is_none() && others.is_empty() {
            return;
        }
        let arrived = first.into_iter().chain(inbox.try_iter().take(LARGEST_BATCH));
        let (play, other): (Vec<_>, Vec<_>) =
            arrived.partition(|job| job.priority == Priority::Play);
        others.extend(other);
        for batch in [play, Vec::from_iter(others.pop_front())] {
            carry_out(&mut connection, batch, &mut log_is_owed);
        }
    }
}

/// After a change that deletes, the log holds the old pages until it is emptied.
fn carry_out(connection: &mut Connection, batch: Vec<Job>, log_is_owed: &mut bool) {
    if batch.is_empty() {
        return;
    }
    let results = match commit(connection, batch.iter()) {
        // One bad change must not fail the others, so each goes alone.
        Err(_) if batch.len() > 1 => {
            batch.iter().map(|job| commit(connection, [job].into_iter())).collect()
        }
        together => vec![together; batch.len()],
    };
    // A reader, such as a backup, can be in the way. The heartbeat brings the next try.
    *log_is_owed |= batch.iter().any(|job| job.traces == Traces::None);
    *log_is_owed = *log_is_owed && truncate_log(connection) != Ok(true);
    for (job, result) in batch.into_iter().zip(results) {
        let _ = job.done.send(result);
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
    mut jobs: impl Iterator<Item = &'a Job>,
) -> Result<(), StoreError> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    jobs.try_for_each(|job| (job.change)(&transaction))?;
    Ok(transaction.commit()?)
}
