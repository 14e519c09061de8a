//! The games' queries.

pub(crate) mod heirs;
mod lists;
mod read;
mod saved;
mod summaries;
mod trails;
mod write;

use std::time::Duration;

pub(crate) use saved::SavedGame;
pub(crate) use write::{Entry, appending, insert, insert_begun};

use super::uptime::Uptime;
use crate::store::{Store, StoreError};

pub(crate) struct GameStore {
    store: Store,
    uptime: Uptime,
}

impl GameStore {
    pub(crate) async fn open(store: Store) -> Result<GameStore, StoreError> {
        let time = store
            .read(|db| Ok(db.query_row("SELECT time FROM uptime", [], |row| row.get(0))?))
            .await?;
        Ok(GameStore { store, uptime: Uptime::resume(duration(time)) })
    }

    /// The time on which games' clocks run.
    pub(crate) fn now(&self) -> Duration {
        self.uptime.now()
    }
}

fn millis(time: Duration) -> i64 {
    time.as_millis() as i64
}

fn duration(millis: i64) -> Duration {
    Duration::from_millis(millis.max(0) as u64)
}
