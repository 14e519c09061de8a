use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use kingme_app::ApiError;
use kingme_tablebase::TableStore;
use tokio::sync::{Semaphore, oneshot};

/// A bounded pool for the engine: one search a core at a time, and a queue of limited length.
#[derive(Debug)]
pub(crate) struct Searches {
    jobs: Semaphore,
    cores: Arc<Semaphore>,
    /// One fewer, so that long jobs leave a core to the computer's moves.
    long_lanes: Semaphore,
    /// Only searches ask for them, so a build that one starts has its low priority.
    tables: TableStore,
}

struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Searches {
    pub(crate) fn new(most_jobs: usize, tables: TableStore) -> Searches {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Searches {
            jobs: Semaphore::new(most_jobs),
            cores: Arc::new(Semaphore::new(cores)),
            long_lanes: Semaphore::new(cores.max(2) - 1),
            tables,
        }
    }

    /// The same as [`run`](Searches::run), for a job that may take seconds.
    pub(crate) async fn run_long<T: Send + 'static>(
        &self,
        job: impl FnOnce(&TableStore, &AtomicBool) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let _lane = self.long_lanes.acquire().await.map_err(|_| ApiError::EngineBusy)?;
        self.run(job).await
    }

    /// Runs a search on a thread of its own. Dropping the future stops the search.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        search: impl FnOnce(&TableStore, &AtomicBool) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let _job = self.jobs.try_acquire().map_err(|_| ApiError::EngineBusy)?;
        let core = self.cores.clone().acquire_owned().await.map_err(|_| ApiError::EngineBusy)?;
        let stop = Arc::new(AtomicBool::new(false));
        let _stopper = StopOnDrop(stop.clone());
        let (done, result) = oneshot::channel();
        let tables = self.tables.clone();
        let work = move || {
            give_way_to_people();
            let _ = done.send(search(&tables, &stop));
            tables.new_troubles().iter().for_each(|trouble| tracing::warn!("{trouble}"));
            drop(core);
        };
        thread::Builder::new()
            .name("search".into())
            .spawn(work)
            .map_err(|_| ApiError::EngineBusy)?;
        result.await.map_err(|_| ApiError::Interrupted)
    }
}

/// On Linux a thread has a priority of its own. Elsewhere the system's time slices have to do.
fn give_way_to_people() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(Some(rustix::thread::gettid()), 10);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_full_pool_refuses_and_a_dropped_search_stops() {
        let searches = Searches::new(1, TableStore::default());
        let (stopped, has_stopped) = oneshot::channel();
        let endless = searches.run(|_, stop| {
            while !stop.load(Ordering::Relaxed) {
                thread::yield_now();
            }
            stopped.send(())
        });
        tokio::select! {
            biased;
            _ = endless => panic!("the search ended unasked"),
            second = searches.run(|_, _| ()) => assert!(matches!(second, Err(ApiError::EngineBusy))),
        }
        has_stopped.await.unwrap();
        assert_eq!(searches.run(|_, _| 7).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn long_jobs_leave_a_core_to_the_others() {
        let cores = Arc::new(Semaphore::new(2));
        let searches = Searches {
            cores,
            long_lanes: Semaphore::new(1),
            ..Searches::new(9, TableStore::default())
        };
        let endless = || {
            searches.run_long(|_, stop| {
                while !stop.load(Ordering::Relaxed) {
                    thread::yield_now();
                }
            })
        };
        tokio::select! {
            biased;
            _ = endless() => panic!("the job ended unasked"),
            _ = endless() => panic!("the job ended unasked"),
            quick = searches.run(|_, _| 7) => assert_eq!(quick.unwrap(), 7),
        }
    }
}
