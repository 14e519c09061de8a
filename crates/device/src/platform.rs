//! The application's tasks and searches, in a worker. There is one thread, so nothing is ever sent to another.

use std::time::Duration;

use js_sys::Promise;
use kingme_app::{ApiError, Lane, Order, Platform, Task, Work};
use send_wrapper::SendWrapper;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen]
extern "C" {
    /// The workers that search, from `web/searches.js`.
    #[derive(Clone)]
    pub type Searches;

    #[wasm_bindgen(method)]
    fn start(this: &Searches, order: &str, is_long: bool, tables: Option<&str>) -> Promise;

    #[wasm_bindgen(method)]
    fn stop(this: &Searches, search: &Promise);
}

pub(crate) struct Worker(pub(crate) SendWrapper<Searches>);

struct StopOnDrop(Searches, Promise);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop(&self.1);
    }
}

/// Lets the worker hear the messages that have come, such as a move.
pub(crate) fn give_way() -> impl Future<Output = ()> + Send {
    SendWrapper::new(gloo_timers::future::sleep(Duration::ZERO))
}

impl Platform for Worker {
    fn spawn(&self, task: Task<'static>) {
        spawn_local(task);
    }

    fn sleep(&self, time: Duration) -> Task<'static> {
        // A browser takes a longer wait for none.
        let longest = Duration::from_millis(i32::MAX as u64);
        Box::pin(SendWrapper::new(gloo_timers::future::sleep(time.min(longest))))
    }

    fn work(&self, work: Work) -> Task<'_, Result<(), ApiError>> {
        Box::pin(async {
            give_way().await;
            work();
            Ok(())
        })
    }

    fn search(&self, order: Order) -> Task<'_, Result<String, ApiError>> {
        Box::pin(SendWrapper::new(async move {
            let text = serde_json::to_string(&order).map_err(|_| ApiError::Interrupted)?;
            let search = self.0.start(&text, order.lane == Lane::Long, order.tables.as_deref());
            let _stopper = StopOnDrop((*self.0).clone(), search.clone());
            JsFuture::from(search)
                .await
                .ok()
                .and_then(|answer| answer.as_string())
                .ok_or(ApiError::Interrupted)
        }))
    }
}
