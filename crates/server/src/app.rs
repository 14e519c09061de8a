use std::sync::Arc;

use kingme_engine::TableStore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::guard::{Site, Throttle};
use crate::limits::Kind;
use crate::party::Parties;
use crate::room::Rooms;
use crate::searches::Searches;
use crate::store::Store;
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
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        })
    }
}
