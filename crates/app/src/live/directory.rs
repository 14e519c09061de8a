//! The rooms that are open, and the task of each.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use tokio::sync::mpsc;

use super::handle::Request;
use super::{Handle, Room};
use crate::Bounds;
use crate::error::ApiError;
use crate::platform::Runtime;

pub(crate) struct Directory<R: Room> {
    runtime: Runtime,
    bounds: Bounds,
    handles: Mutex<HashMap<R::Id, Handle<R>>>,
}

/// The task's end of its handles. Dropping it, in a panic too, lets the next visitor start afresh
/// from the disk.
struct Door<R: Room> {
    inbox: mpsc::UnboundedReceiver<Request<R>>,
    directory: Arc<Directory<R>>,
    id: R::Id,
}

impl<R: Room> Directory<R> {
    pub(crate) fn new(runtime: &Runtime, bounds: Bounds) -> Arc<Directory<R>> {
        Arc::new(Directory { runtime: runtime.clone(), bounds, handles: Mutex::default() })
    }

    /// The way to a room, if it is open.
    pub(crate) fn find(&self, id: R::Id) -> Option<Handle<R>> {
        self.lock().get(&id).cloned()
    }

    /// Ends a room, if it is open. Its followers connect again, and so have it loaded afresh.
    pub(crate) fn close(&self, id: R::Id) {
        if let Some(room) = self.find(id) {
            room.tell(|_| Box::pin(async { Err(ApiError::Interrupted) }));
        }
    }

    /// The way to a room, which is loaded if need be. If that fails, the first request says why.
    pub(crate) fn open<Loading>(
        self: &Arc<Self>,
        id: R::Id,
        load: impl FnOnce() -> Loading,
    ) -> Handle<R>
    where
        Loading: Future<Output = Result<R, ApiError>> + Send + 'static,
    {
        let mut handles = self.lock();
        if let Some(handle) = handles.get(&id) {
            return handle.clone();
        }
        let ((sender, inbox), why_closed) = (mpsc::unbounded_channel(), Arc::new(OnceLock::new()));
        let handle = Handle::new(sender, why_closed.clone(), self.bounds.watchers);
        handles.insert(id, handle.clone());
        drop(handles);
        let (mut door, loading) = (Door { inbox, directory: self.clone(), id }, load());
        self.runtime.spawn(async move {
            let why = match loading.await {
                Ok(room) => door.serve(room).await,
                Err(error) => error,
            };
            let _ = why_closed.set(why);
            drop(door);
        });
        handle
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<R::Id, Handle<R>>> {
        self.handles.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<R: Room> Door<R> {
    /// Serves until the room closes, and returns what latecomers are told.
    async fn serve(&mut self, mut room: R) -> ApiError {
        let (runtime, idle) = (self.directory.runtime.clone(), self.directory.bounds.idle);
        let mut stopping = runtime.stopping();
        loop {
            tokio::select! {
                Some(request) = self.inbox.recv() => {
                    if let Err(why) = request(&mut room).await {
                        return why;
                    }
                }
                chore = room.next_chore() => room.do_chore(chore).await,
                () = runtime.sleep(idle) => {
                    if room.may_leave() && self.close_if_unused() {
                        return ApiError::Interrupted;
                    }
                }
                () = &mut stopping => return ApiError::Interrupted,
            }
        }
    }

    /// New handles are made only under the directory's lock, so none can appear between look and close.
    fn close_if_unused(&mut self) -> bool {
        let mut handles = self.directory.lock();
        let unused = self.inbox.sender_strong_count() == 1 && self.inbox.is_empty();
        if unused {
            self.inbox.close();
            handles.remove(&self.id);
        }
        unused
    }
}

impl<R: Room> Drop for Door<R> {
    fn drop(&mut self) {
        // If it was closed as unused, the entry may by now be a new task's.
        if !self.inbox.is_closed() {
            self.directory.lock().remove(&self.id);
        }
    }
}
