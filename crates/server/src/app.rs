use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use kingme_engine::TableStore;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::error::ApiError;
use crate::guard::{Client, Site, Throttle};
use crate::limits::Kind;
use crate::party::Parties;
use crate::room::Rooms;
use crate::searches::Searches;
use crate::store::Store;
use crate::study::Reviews;
use crate::{Config, Limits};

/// What every request and every room shares.
pub(crate) struct App {
    pub(crate) site: Site,
    pub(crate) limits: Limits,
    pub(crate) throttle: Throttle,
    pub(crate) store: Store,
    pub(crate) searches: Searches,
    pub(crate) rooms: Rooms,
    pub(crate) parties: Parties,
    pub(crate) reviews: Reviews,
    /// Large files are held in memory, so only a few come in at once.
    pub(crate) large_uploads: Semaphore,
    pub(crate) stopping: CancellationToken,
    /// The connections and rooms that a shutdown waits for.
    pub(crate) tasks: TaskTracker,
}

impl App {
    pub(crate) fn new(config: &Config, port: u16, store: Store) -> Arc<App> {
        Arc::new(App {
            site: Site::new(config, port),
            limits: config.limits,
            throttle: Throttle::new(config),
            store,
            searches: Searches::new(
                config.limits.count(Kind::EngineJobs),
                TableStore::building(&config.data_dir),
            ),
            rooms: Rooms::new(),
            parties: Parties::new(),
            reviews: Reviews::default(),
            large_uploads: Semaphore::new(4),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        })
    }

    /// Runs a search that a visitor has asked for, within their address's share of the engine.
    pub(crate) async fn search<T: Send + 'static>(
        &self,
        Client(ip): Client,
        search: impl FnOnce(&TableStore, &AtomicBool) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let _counted = self.throttle.search(ip)?;
        self.searches.run(search).await
    }
}
