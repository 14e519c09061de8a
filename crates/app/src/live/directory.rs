//! The rooms that are open, and the task of each.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use tokio::sync::mpsc;

use super::handle::Request;
use super::{Mailbox, Room};
use crate::Bounds;
use crate::error::ApiError;
use crate::platform::Runtime;

const BRIEF: Duration = Duration::from_millis(250);

/// How long a room that has to be loaded stays in memory once nobody uses it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stay {
    /// In case they come back.
    Usual,
    /// It is opened for one job, perhaps along with thousands of others.
    Brief,
}

pub(crate) struct Directory<R: Room> {
    runtime: Runtime,
    bounds: Bounds,
    mailboxes: Mutex<HashMap<R::Id, Mailbox<R>>>,
}

/// The task's end of its mailbox. Dropping it, in a panic too, lets the next visitor start afresh
/// from the disk.
struct Reception<R: Room> {
    inbox: mpsc::UnboundedReceiver<Request<R>>,
    directory: Arc<Directory<R>>,
    id: R::Id,
}

impl<R: Room> Directory<R> {
    pub(crate) fn new(runtime: &Runtime, bounds: Bounds) -> Arc<Directory<R>> {
        Arc::new(Directory { runtime: runtime.clone(), bounds, mailboxes: Mutex::default() })
    }

    /// The way to a room, if it is open.
    pub(crate) fn find(&self, id: R::Id) -> Option<Mailbox<R>> {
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
        stay: Stay,
        load: impl FnOnce() -> Loading,
    ) -> Mailbox<R>
    where
        Loading: Future<Output = Result<R, ApiError>> + Send + 'static,
    {
        let mut mailboxes = self.lock();
        if let Some(mailbox) = mailboxes.get(&id) {
            return mailbox.clone();
        }
        let ((sender, inbox), why_closed) = (mpsc::unbounded_channel(), Arc::new(OnceLock::new()));
        let mailbox = Mailbox::new(sender, why_closed.clone(), self.bounds.watchers);
        mailboxes.insert(id, mailbox.clone());
        drop(mailboxes);
        let (mut reception, loading) = (Reception { inbox, directory: self.clone(), id }, load());
        self.runtime.spawn(async move {
            let why = match loading.await {
                Ok(room) => reception.serve(room, stay).await,
                Err(error) => error,
            };
            let _ = why_closed.set(why);
            drop(reception);
        });
        mailbox
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<R::Id, Mailbox<R>>> {
        self.mailboxes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<R: Room> Reception<R> {
    /// Serves until the room closes, and returns what latecomers are told.
    async fn serve(&mut self, mut room: R, stay: Stay) -> ApiError {
        let (runtime, usual) = (self.directory.runtime.clone(), self.directory.bounds.idle);
        let idle = if stay == Stay::Brief { usual.min(BRIEF) } else { usual };
        let mut stopping = runtime.stopping();
        loop {
            tokio::select! {
                // A move that has arrived in time comes before the end on time.
                biased;
                () = &mut stopping => return ApiError::Interrupted,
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
            }
        }
    }

    /// A mailbox is copied only under the directory's lock, so none can appear between look and close.
    fn close_if_unused(&mut self) -> bool {
        let mut mailboxes = self.directory.lock();
        let unused = self.inbox.sender_strong_count() == 1 && self.inbox.is_empty();
        if unused {
            self.inbox.close();
            mailboxes.remove(&self.id);
        }
        unused
    }
}

impl<R: Room> Drop for Reception<R> {
    fn drop(&mut self) {
        // If it was closed as unused, the entry may by now be a new task's.
        if !self.inbox.is_closed() {
            self.directory.lock().remove(&self.id);
        }
    }
}
