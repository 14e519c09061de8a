//! The database: in the browser's files, or where it has none, in memory.

use std::sync::Arc;
use std::time::Duration;

use js_sys::{Function, Uint8Array};
use kingme_app::{Change, Database, OneConnection, Priority, Query, StoreError, Task, Traces};
use rusqlite::{Connection, MAIN_DB};
use send_wrapper::SendWrapper;
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_vfs::sahpool::{OpfsSAHPoolCfgBuilder, install};
use wasm_bindgen::prelude::*;

use crate::platform::give_way;

/// A database in memory is copied whole at each change, so it is held to 4 MiB.
const SMALL: &str = "PRAGMA page_size = 1024; PRAGMA max_page_count = 4096";

/// An open database.
#[wasm_bindgen]
pub struct Storage(pub(crate) Arc<dyn Database>);

#[wasm_bindgen]
impl Storage {
    /// In a folder of the origin's private file system, which no other worker may have open.
    #[wasm_bindgen(js_name = inFiles)]
    pub async fn in_files(folder: String) -> Result<Storage, JsError> {
        // The database and its journal. Temporary files are in memory.
        let pool = OpfsSAHPoolCfgBuilder::new().directory(&folder).initial_capacity(2).build();
        install::<WasmOsCallback>(&pool, true).await?;
        let connection = Connection::open("kingme.db")?;
        // The journal keeps its file, since a full disk could refuse it a new one.
        connection.execute_batch("PRAGMA journal_mode = TRUNCATE")?;
        Ok(Storage(Arc::new(OneThread { database: OneConnection::new(connection)?, keep: None })))
    }

    /// In memory, from an earlier `image` if that can be used. Each change gives `keep` a new one.
    #[wasm_bindgen(js_name = inMemory)]
    pub fn in_memory(image: &[u8], keep: Function) -> Result<Storage, JsError> {
        let database = from_image(image).or_else(|_| from_image(&[]))?;
        Ok(Storage(Arc::new(OneThread { database, keep: Some(SendWrapper::new(keep)) })))
    }
}

fn from_image(image: &[u8]) -> Result<OneConnection, JsError> {
    let mut connection = Connection::open_in_memory()?;
    if !image.is_empty() {
        connection.deserialize_read_exact(MAIN_DB, image, image.len(), false)?;
    }
    connection.execute_batch(SMALL)?;
    Ok(OneConnection::new(connection)?)
}

struct OneThread {
    database: OneConnection,
    /// For a database in memory.
    keep: Option<SendWrapper<Function>>,
}

impl Database for OneThread {
    fn read(&self, query: Query, priority: Priority) -> Task<'_, Result<(), StoreError>> {
        Box::pin(async move {
            turn(priority).await;
            self.database.read(query, priority).await
        })
    }

    fn write(
        &self,
        change: Change,
        priority: Priority,
        traces: Traces,
    ) -> Task<'_, Result<(), StoreError>> {
        Box::pin(async move {
            turn(priority).await;
            let before = self.database.lock().total_changes();
            self.database.write(change, priority, traces).await?;
            let mut connection = self.database.lock();
            if let Some(keep) = self.keep.as_ref().filter(|_| connection.total_changes() != before)
            {
                let image = Uint8Array::from(&*connection.serialize(MAIN_DB)?);
                let _ = keep.call1(&JsValue::NULL, &image);
            }
            Ok(())
        })
    }

    /// Giving way and committing take a browser about ten milliseconds.
    fn slice(&self) -> Duration {
        Duration::from_millis(30)
    }
}

async fn turn(priority: Priority) {
    if priority == Priority::Other {
        give_way().await;
    }
}
