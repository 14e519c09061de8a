use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use kingme_app::{ApiError, Lane};
use kingme_tablebase::TableStore;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

/// How far below play a thread's priority is.
const USUAL_NICENESS: i32 = 10;
const GREATEST_NICENESS: i32 = 19;

/// The threads that compute. Each kind of job has a lane of its own, and waits for no other kind.
#[derive(Debug)]
pub(crate) struct Pool {
    /// The searches that may run, or wait in the short lane.
    jobs: Semaphore,
    slices: Arc<Semaphore>,
    short: Arc<Semaphore>,
    long: Arc<Semaphore>,
    /// Only searches ask for them, so a build that one starts has its low priority.
    tables: TableStore,
}

struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Pool {
    pub(crate) fn new(most_jobs: usize, tables: TableStore) -> Pool {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        // Where threads have priorities, the system shares out what is left over. Elsewhere a core must be kept free.
        let long = if cfg!(target_os = "linux") { 4 * cores } else { cores.max(2) - 1 };
        let long = long.min(most_jobs.div_ceil(2));
        let [slices, short, long] =
            [cores, cores, long].map(|width| Arc::new(Semaphore::new(width)));
        Pool { jobs: Semaphore::new(most_jobs), slices, short, long, tables }
    }

    /// Does some milliseconds of work.
    pub(crate) async fn work(&self, work: impl FnOnce() + Send + 'static) -> Result<(), ApiError> {
        on_a_thread(enter(&self.slices).await?, USUAL_NICENESS, work).await
    }

    /// Dropping the future stops the search.
    pub(crate) async fn search<T: Send + 'static>(
        &self,
        lane: Lane,
        search: impl FnOnce(&TableStore, &AtomicBool) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let job = || self.jobs.try_acquire().map_err(|_| ApiError::EngineBusy);
        // Long searches that wait are no jobs yet, or they could shut the computer's moves out.
        let (_job, place, niceness) = match lane {
            Lane::Short => (job()?, enter(&self.short).await?, USUAL_NICENESS),
            Lane::Long => {
                let place = enter(&self.long).await?;
                (job()?, place, GREATEST_NICENESS)
            }
        };
        let (stop, tables) = (Arc::new(AtomicBool::new(false)), self.tables.clone());
        let _stopper = StopOnDrop(stop.clone());
        let search = move || {
            let found = search(&tables, &stop);
            tables.new_troubles().iter().for_each(|trouble| tracing::warn!("{trouble}"));
            found
        };
        on_a_thread(place, niceness, search).await
    }
}

async fn enter(lane: &Arc<Semaphore>) -> Result<OwnedSemaphorePermit, ApiError> {
    lane.clone().acquire_owned().await.map_err(|_| ApiError::EngineBusy)
}

async fn on_a_thread<T: Send + 'static>(
    place: OwnedSemaphorePermit,
    niceness: i32,
    job: impl FnOnce() -> T + Send + 'static,
) -> Result<T, ApiError> {
    let (done, result) = oneshot::channel();
    let job = move || {
        give_way(niceness);
        let _ = done.send(job());
        drop(place);
    };
    thread::Builder::new().name("work".into()).spawn(job).map_err(|_| ApiError::EngineBusy)?;
    result.await.map_err(|_| ApiError::Interrupted)
}

/// On Linux a thread has a priority of its own. Elsewhere the system's time slices have to do.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn give_way(niceness: i32) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(Some(rustix::thread::gettid()), niceness);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn until_stopped(_: &TableStore, stop: &AtomicBool) {
        while !stop.load(Ordering::Relaxed) {
            thread::yield_now();
        }
    }

    #[tokio::test]
    async fn a_full_pool_refuses_and_a_dropped_search_stops() {
        let pool = Pool::new(1, TableStore::default());
        let (stopped, has_stopped) = oneshot::channel();
        let endless = pool.search(Lane::Short, |tables, stop| {
            until_stopped(tables, stop);
            stopped.send(())
        });
        tokio::select! {
            biased;
            _ = endless => panic!("the search ended unasked"),
            second = pool.search(Lane::Short, |_, _| ()) => assert!(matches!(second, Err(ApiError::EngineBusy))),
        }
        has_stopped.await.unwrap();
        assert_eq!(pool.search(Lane::Short, |_, _| 7).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn no_lane_waits_for_a_full_one() {
        let one = || Arc::new(Semaphore::new(1));
        let pool = Pool { short: one(), long: one(), ..Pool::new(2, TableStore::default()) };
        let others = async {
            pool.search(Lane::Short, |_, _| ()).await.unwrap();
            tokio::select! {
                biased;
                _ = pool.search(Lane::Short, until_stopped) => panic!("the search ended unasked"),
                pasted = pool.work(|| ()) => pasted.unwrap(),
            }
        };
        tokio::select! {
            biased;
            _ = pool.search(Lane::Long, until_stopped) => panic!("the search ended unasked"),
            _ = pool.search(Lane::Long, until_stopped) => panic!("the search ended unasked"),
            () = others => {}
        }
    }
}
