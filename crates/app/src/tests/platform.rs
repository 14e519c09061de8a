use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use kingme_engine::TableStore;

use crate::client::Client;
use crate::id::PersonId;
use crate::{ApiError, Caller, Expense, Order, Permit, Platform, Task, TokenHash, Work, carry_out};

/// Does everything on the test's own thread.
pub(crate) struct Plain;

impl Platform for Plain {
    fn spawn(&self, task: Task<'static>) {
        tokio::spawn(task);
    }

    fn sleep(&self, time: Duration) -> Task<'static> {
        Box::pin(tokio::time::sleep(time))
    }

    fn work(&self, work: Work) -> Task<'_, Result<(), ApiError>> {
        work();
        Box::pin(async { Ok(()) })
    }

    fn search(&self, order: Order) -> Task<'_, Result<String, ApiError>> {
        let found = carry_out(&order, &TableStore::default(), &AtomicBool::new(false));
        Box::pin(async { found.ok_or(ApiError::Interrupted) })
    }
}

/// A visitor with no limits.
pub(crate) fn client(visitor: PersonId) -> Client {
    Client { caller: Arc::new(TokenHash(visitor.0)), register: Arc::default() }
}

impl Caller for TokenHash {
    fn device(&self) -> Option<TokenHash> {
        Some(*self)
    }

    fn address_of(&self, path: &str) -> (String, bool) {
        (path.into(), false)
    }

    fn spend(&self, _: Expense) -> Result<Permit, ApiError> {
        Ok(Box::new(()))
    }
}
