use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use kingme_app::{Change, Priority, StoreError, Traces};
use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use super::log::Log;

const LARGEST_BATCH: usize = 1000;
/// A live clock that runs is stored more often than this.
const LONGEST_LULL: Duration = Duration::from_secs(5);
const LOOK_AT_THE_LOG_EVERY: Duration = Duration::from_millis(2);
/// The log cannot be copied past the state that a reader, such as a backup, is looking at.
const LONGEST_WAIT_FOR_READERS: Duration = Duration::from_secs(60);
const BEING_READ: &str = "another program has been reading it for a minute";

struct Job {
    change: Change,
    priority: Priority,
    traces: Traces,
    done: oneshot::Sender<Result<(), StoreError>>,
}

/// The one thread that writes. Changes that arrive together share a commit, and so one wait for the
/// disk: the busier the server, the less each move costs. Other work gets one change in between.
pub(super) struct Writer(Option<(mpsc::Sender<Job>, JoinHandle<()>)>, LastPlay);

/// When play last changed anything.
type LastPlay = Arc<Mutex<Option<Instant>>>;

impl Writer {
    pub(super) fn start(connection: Connection, log: Log) -> io::Result<Writer> {
        let ((jobs, inbox), last_play) = (mpsc::channel(), LastPlay::default());
        let noted = last_play.clone();
        let thread = thread::Builder::new()
            .name("database".into())
            .spawn(move || serve(connection, log, &inbox, &noted))?;
        Ok(Writer(Some((jobs, thread)), last_play))
    }

    pub(super) fn serves_play(&self) -> bool {
        self.1.lock().is_ok_and(|last| last.is_some_and(|last| last.elapsed() < LONGEST_LULL))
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

fn serve(
    mut connection: Connection,
    mut log: Log,
    inbox: &mpsc::Receiver<Job>,
    last_play: &LastPlay,
) {
    let (mut others, mut waiting_since) = (VecDeque::<Job>::new(), Instant::now());
    loop {
        let first = match (others.is_empty(), log.is_behind()) {
            (true, _) => match inbox.recv() {
                Ok(job) => Some(job),
                Err(_) => return log.close(connection),
            },
            (false, true) => inbox.recv_timeout(LOOK_AT_THE_LOG_EVERY).ok(),
            (false, false) => None,
        };
        let arrived = first.into_iter().chain(inbox.try_iter().take(LARGEST_BATCH));
        let (play, other): (Vec<_>, Vec<_>) =
            arrived.partition(|job| job.priority == Priority::Play);
        if others.is_empty() || !log.is_behind() {
            waiting_since = Instant::now();
        }
        others.extend(other);
        let before = connection.total_changes();
        carry_out(&mut connection, play, &mut log);
        if connection.total_changes() != before
            && let Ok(mut last) = last_play.lock()
        {
            *last = Some(Instant::now());
        }

        if !log.is_behind() {
            carry_out(&mut connection, Vec::from_iter(others.pop_front()), &mut log);
        } else if waiting_since.elapsed() < LONGEST_WAIT_FOR_READERS {
            others.retain(|job| !job.done.is_closed());
        } else {
            for job in others.drain(..) {
                let _ = job.done.send(Err(StoreError::Failed(BEING_READ.into())));
            }
        }
    }
}

fn carry_out(connection: &mut Connection, batch: Vec<Job>, log: &mut Log) {
    if batch.is_empty() {
        return log.tend(connection, false);
    }
    let results = match commit(connection, batch.iter()) {
        // One bad change must not fail the others, so each goes alone.
        Err(_) if batch.len() > 1 => {
            batch.iter().map(|job| commit(connection, [job].into_iter())).collect()
        }
        together => vec![together; batch.len()],
    };
    log.tend(connection, batch.iter().any(|job| job.traces == Traces::None));
    for (job, result) in batch.into_iter().zip(results) {
        let _ = job.done.send(result);
    }
}

fn commit<'a>(
    connection: &mut Connection,
    mut jobs: impl Iterator<Item = &'a Job>,
) -> Result<(), StoreError> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    jobs.try_for_each(|job| (job.change)(&transaction))?;
    Ok(transaction.commit()?)
}
