//! People: linking their devices, bringing them back by a phrase, and deleting all that is theirs.

mod changes;
mod codes;
mod phrase;
pub(crate) mod protocol;
mod routes;
mod store;
mod things;

use std::sync::Arc;

use codes::Codes;
pub(crate) use routes::routes;
use tokio::sync::{Mutex, oneshot};

use crate::clubs::Clubs;
use crate::error::ApiError;
use crate::parties::Parties;
use crate::platform::{Runtime, Task};
use crate::register::Register;
use crate::store::{Store, StoreError};

pub(crate) struct People {
    pub(crate) register: Arc<Register>,
    runtime: Runtime,
    store: Store,
    /// For the rooms of what changes hands.
    parties: Arc<Parties>,
    clubs: Arc<Clubs>,
    /// Its lock is held through every change to who is who.
    codes: Mutex<Codes>,
}

impl People {
    pub(crate) async fn open(
        runtime: &Runtime,
        store: &Store,
        parties: Arc<Parties>,
        clubs: Arc<Clubs>,
    ) -> Result<Arc<People>, StoreError> {
        let register = Arc::new(Register::default());
        register.enter(store.read(|db| Ok(store::all_devices(db)?)).await?);
        Ok(Arc::new(People {
            register,
            runtime: runtime.clone(),
            store: store.clone(),
            parties,
            clubs,
            codes: Mutex::default(),
        }))
    }

    /// Makes one change at a time, and to its end even if its sender hangs up: the database and the register must agree.
    async fn change<T: Send + 'static>(
        self: Arc<People>,
        change: impl for<'a> FnOnce(&'a People, &'a mut Codes) -> Task<'a, Result<T, ApiError>>
        + Send
        + 'static,
    ) -> Result<T, ApiError> {
        let (done, result) = oneshot::channel();
        self.runtime.clone().spawn(async move {
            let mut codes = self.codes.lock().await;
            let _ = done.send(change(&self, &mut codes).await);
        });
        result.await.unwrap_or(Err(ApiError::Interrupted))
    }
}
