use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use tokio::sync::{mpsc, oneshot};

use crate::error::ApiError;

pub(crate) type Reply<T> = oneshot::Sender<Result<T, ApiError>>;

/// The tasks that are running, each taking requests of type `R`.
pub(crate) struct Directory<K, R>(Arc<Mutex<HashMap<K, Handle<R>>>>);

/// The way to one task, which stays while anybody holds one.
// Unbounded, but each connection waits for one answer at a time, and connections are limited.
pub(crate) struct Handle<R> {
    inbox: mpsc::UnboundedSender<R>,
    why_closed: Arc<OnceLock<ApiError>>,
}

/// The task's end of its handles. Dropping it, in a panic too, lets the next visitor start afresh
/// from the disk.
pub(crate) struct Door<K: Eq + Hash, R> {
    pub(crate) inbox: mpsc::UnboundedReceiver<R>,
    directory: Directory<K, R>,
    key: K,
    why_closed: Arc<OnceLock<ApiError>>,
}

impl<K: Eq + Hash, R> Directory<K, R> {
    pub(crate) fn new() -> Directory<K, R> {
        Directory(Arc::default())
    }

    /// The task's handle, if it is running.
    pub(crate) fn find(&self, key: &K) -> Option<Handle<R>> {
        self.lock().get(key).cloned()
    }

    /// The task's handle. If it is not running, `start` is given the door and must run it.
    pub(crate) fn open(&self, key: K, start: impl FnOnce(Door<K, R>)) -> Handle<R>
    where
        K: Copy,
    {
        let mut handles = self.lock();
        if let Some(handle) = handles.get(&key) {
            return handle.clone();
        }
        let (sender, inbox) = mpsc::unbounded_channel();
        let handle = Handle { inbox: sender, why_closed: Arc::default() };
        handles.insert(key, handle.clone());
        drop(handles);
        start(Door {
            inbox,
            directory: Directory(self.0.clone()),
            key,
            why_closed: handle.why_closed.clone(),
        });
        handle
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<K, Handle<R>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<R> Clone for Handle<R> {
    fn clone(&self) -> Handle<R> {
        Handle { inbox: self.inbox.clone(), why_closed: self.why_closed.clone() }
    }
}

impl<R> Handle<R> {
    pub(crate) fn tell(&self, request: R) {
        let _ = self.inbox.send(request);
    }

    pub(crate) async fn ask<T>(&self, request: impl FnOnce(Reply<T>) -> R) -> Result<T, ApiError> {
        let (reply, answer) = oneshot::channel();
        self.tell(request(reply));
        tokio::select! {
            biased;
            Ok(answer) = answer => answer,
            () = self.inbox.closed() => Err(self.why_closed.get().cloned().unwrap_or(ApiError::Interrupted)),
        }
    }
}

impl<K: Eq + Hash, R> Door<K, R> {
    /// Ends the task. Whoever still asks is told this.
    pub(crate) fn close(self, why: ApiError) {
        let _ = self.why_closed.set(why);
    }

    /// New handles are made only under the directory's lock, so none can appear between look and close.
    pub(crate) fn close_if_unused(&mut self) -> bool {
        let mut handles = self.directory.lock();
        let unused = self.inbox.sender_strong_count() == 1 && self.inbox.is_empty();
        if unused {
            self.inbox.close();
            handles.remove(&self.key);
        }
        unused
    }
}

impl<K: Eq + Hash, R> Drop for Door<K, R> {
    fn drop(&mut self) {
        // If it was closed as unused, the entry may by now be a new task's.
        if !self.inbox.is_closed() {
            self.directory.lock().remove(&self.key);
        }
    }
}
