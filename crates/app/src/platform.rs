//! What the application asks of whatever it runs on.

use std::future::pending;
use std::ops::ControlFlow;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;
use web_time::Instant;

use crate::error::ApiError;
use crate::search::{Order, Search};

/// A future that a platform gives or is given.
pub type Task<'a, T = ()> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

/// Something to compute in some milliseconds.
pub type Work = Box<dyn FnOnce() + Send>;

/// Longer work comes in slices of this length. So all who have some take turns, and it stops with its request.
const SLICE: Duration = Duration::from_millis(20);

/// How long a search may take. Long ones must leave room for short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lane {
    /// Somebody is waiting to move.
    Short,
    /// Seconds, or more.
    Long,
}

/// The server, or a browser's worker.
pub trait Platform: Send + Sync {
    /// Runs a task to its end.
    fn spawn(&self, task: Task<'static>);

    /// Waits.
    fn sleep(&self, time: Duration) -> Task<'static>;

    /// Is ready once tasks should end, which is never where nobody is warned of the end.
    fn stopping(&self) -> Task<'static> {
        Box::pin(pending())
    }

    /// Does some milliseconds of work here and now, after handing on whatever would wait for it.
    fn block(&self, work: &mut dyn FnMut()) {
        work();
    }

    /// Does some work once all that was waiting has had its turn. No search is in its way.
    fn work(&self, work: Work) -> Task<'_, Result<(), ApiError>>;

    /// Has [`carry_out`](crate::carry_out) called where it holds up nothing else, and gives its answer.
    /// Dropping the future stops the search.
    fn search(&self, order: Order) -> Task<'_, Result<String, ApiError>>;
}

/// The platform, with types on what goes in and comes out.
#[derive(Clone)]
pub(crate) struct Runtime(Arc<dyn Platform>);

impl Runtime {
    pub(crate) fn new(platform: Arc<dyn Platform>) -> Runtime {
        Runtime(platform)
    }

    pub(crate) fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.0.spawn(Box::pin(task));
    }

    pub(crate) fn sleep(&self, time: Duration) -> Task<'static> {
        self.0.sleep(time)
    }

    pub(crate) fn stopping(&self) -> Task<'static> {
        self.0.stopping()
    }

    pub(crate) fn block<T>(&self, work: impl FnOnce() -> T) -> T {
        let (mut work, mut done) = (Some(work), None);
        self.0.block(&mut || done = work.take().map(|work| work()));
        done.expect("a platform calls the work once")
    }

    pub(crate) async fn work<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let (done, result) = oneshot::channel();
        self.0.work(Box::new(|| drop(done.send(work())))).await?;
        result.await.map_err(|_| ApiError::Interrupted)
    }

    /// Takes a job step by step to its end.
    pub(crate) async fn work_through<Job: Send + 'static>(
        &self,
        mut job: Job,
        step: fn(&mut Job) -> Result<ControlFlow<()>, ApiError>,
    ) -> Result<Job, ApiError> {
        loop {
            let slice = self.work(move || {
                let began = Instant::now();
                while step(&mut job)?.is_continue() {
                    if began.elapsed() >= SLICE {
                        return Ok(ControlFlow::Continue(job));
                    }
                }
                Ok::<_, ApiError>(ControlFlow::Break(job))
            });
            match slice.await?? {
                ControlFlow::Continue(unfinished) => job = unfinished,
                ControlFlow::Break(finished) => return Ok(finished),
            }
        }
    }

    pub(crate) async fn search<S: Search>(&self, search: &S) -> Result<S::Found, ApiError> {
        let answer = self.0.search(Order::of(search)?).await?;
        serde_json::from_str(&answer).map_err(|_| ApiError::Interrupted)
    }
}
