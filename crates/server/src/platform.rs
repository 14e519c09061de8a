//! The application's tasks and work, on this machine's threads.

use std::time::Duration;

use kingme_app::{ApiError, Order, Platform, Task, Work, carry_out};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::pool::Pool;

/// The connections and rooms that a shutdown waits for, and the word that it has begun.
#[derive(Clone, Default)]
pub(crate) struct Life {
    pub(crate) tasks: TaskTracker,
    pub(crate) stopping: CancellationToken,
}

pub(crate) struct Threads {
    pub(crate) life: Life,
    pub(crate) pool: Pool,
}

impl Platform for Threads {
    fn spawn(&self, task: Task<'static>) {
        self.life.tasks.spawn(task);
    }

    fn sleep(&self, time: Duration) -> Task<'static> {
        Box::pin(tokio::time::sleep(time))
    }

    fn stopping(&self) -> Task<'static> {
        Box::pin(self.life.stopping.clone().cancelled_owned())
    }

    fn block(&self, work: &mut dyn FnMut()) {
        tokio::task::block_in_place(work);
    }

    fn work(&self, work: Work) -> Task<'_, Result<(), ApiError>> {
        Box::pin(self.pool.work(work))
    }

    fn search(&self, order: Order) -> Task<'_, Result<String, ApiError>> {
        Box::pin(async move {
            let found = self
                .pool
                .search(order.lane, move |tables, stop| carry_out(&order, tables, stop))
                .await;
            found?.ok_or(ApiError::Interrupted)
        })
    }
}
