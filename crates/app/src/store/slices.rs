//! Bulk work, a few milliseconds at a time, so that moves get in between.

use std::sync::Arc;
use std::time::Duration;

use rusqlite::Connection;
use web_time::Instant;

use super::{Store, StoreError};

/// Bulk work that failed. What was done before stands.
#[derive(Debug)]
pub(crate) struct CutShort<T> {
    pub(crate) done: Vec<T>,
    pub(crate) cause: StoreError,
}

impl Store {
    /// Reads something for each item. Each is read from one snapshot, but not all from the same.
    pub(crate) async fn read_each<I: Send + Sync + 'static, T: Send + 'static>(
        &self,
        items: Vec<I>,
        query: impl Fn(&Connection, &I) -> Result<T, StoreError> + Send + Sync + 'static,
    ) -> Result<Vec<T>, StoreError> {
        let (work, mut done) = (Arc::new((items, query)), Vec::new());
        while done.len() < work.0.len() {
            let (work, start, time) = (work.clone(), done.len(), self.0.slice());
            done.extend(
                self.read(move |db| slice(&work.0[start..], time, |it| work.1(db, it))).await?,
            );
        }
        Ok(done)
    }

    /// Makes a change for each item, in order. Each is made whole or not at all.
    pub(crate) async fn write_each<I: Send + Sync + 'static, T: Send + 'static>(
        &self,
        items: Vec<I>,
        change: impl Fn(&Connection, &I) -> rusqlite::Result<T> + Send + Sync + 'static,
    ) -> Result<Vec<T>, CutShort<T>> {
        let (work, mut done) = (Arc::new((items, change)), Vec::new());
        while done.len() < work.0.len() {
            let (work, start, time) = (work.clone(), done.len(), self.0.slice());
            match self.write(move |db| slice(&work.0[start..], time, |it| work.1(db, it))).await {
                Ok(results) => done.extend(results),
                Err(cause) => return Err(CutShort { done, cause }),
            }
        }
        Ok(done)
    }
}

/// Does the first item, and as many more as there is time for.
fn slice<I, T, E>(
    items: &[I],
    time: Duration,
    each: impl Fn(&I) -> Result<T, E>,
) -> Result<Vec<T>, E> {
    let began = Instant::now();
    let in_time =
        items.iter().enumerate().take_while(|&(index, _)| index == 0 || began.elapsed() < time);
    in_time.map(|(_, item)| each(item)).collect()
}
