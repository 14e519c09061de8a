use std::sync::{Mutex, MutexGuard, PoisonError};

use rusqlite::Connection;

use super::{Change, Database, Priority, Query, SchemaError, StoreError, Traces, schema};
use crate::platform::Task;

/// A database with no write-ahead log, which reads and writes in its caller's thread.
pub struct OneConnection(Mutex<Connection>);

impl OneConnection {
    /// Checks the schema, and brings it up to date.
    pub fn new(mut connection: Connection) -> Result<OneConnection, SchemaError> {
        schema::check(&connection)?;
        schema::upgrade(&mut connection)?;
        Ok(OneConnection(Mutex::new(connection)))
    }

    /// The connection itself.
    pub fn lock(&self) -> MutexGuard<'_, Connection> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Database for OneConnection {
    fn read(&self, query: Query, _: Priority) -> Task<'_, Result<(), StoreError>> {
        Box::pin(async { Ok(self.lock().transaction().map(|snapshot| query(&snapshot))?) })
    }

    /// No traces stay either way: deleted rows are written over, and the journal is emptied at each commit.
    fn write(&self, change: Change, _: Priority, _: Traces) -> Task<'_, Result<(), StoreError>> {
        Box::pin(async move {
            let mut connection = self.lock();
            let transaction = connection.transaction()?;
            change(&transaction)?;
            Ok(transaction.commit()?)
        })
    }
}
