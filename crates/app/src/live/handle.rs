//! A room's mailbox.

use std::sync::{Arc, OnceLock};

use tokio::sync::{mpsc, oneshot};
use web_time::Instant;

use super::{Feed, Live, Room, Sender};
use crate::client::Client;
use crate::error::ApiError;
use crate::id::{CommandKey, PersonId};
use crate::platform::Task;

type Outcome<'a, T> = Task<'a, Result<T, ApiError>>;

/// Something to do in a room. If it fails, the room closes with that error.
pub(super) type Request<R> = Box<dyn for<'a> FnOnce(&'a mut R) -> Outcome<'a, ()> + Send>;

/// The way to one room, which stays open while anybody holds one.
// Unbounded, but each connection waits for one answer at a time, and connections are limited.
pub(crate) struct Mailbox<R> {
    inbox: mpsc::UnboundedSender<Request<R>>,
    why_closed: Arc<OnceLock<ApiError>>,
    most_watchers: usize,
}

/// The way to one game, party or club, whatever kind of room it is in. It holds that room's mailbox.
pub(crate) struct Handle<R: Live + ?Sized> {
    part: R::Part,
    post: Arc<dyn Fn(Request<R>) + Send + Sync>,
    /// Is ready once the room has closed, with what latecomers are told.
    closed: Arc<dyn Fn() -> Task<'static, ApiError> + Send + Sync>,
    most_watchers: usize,
}

impl<R> Clone for Mailbox<R> {
    fn clone(&self) -> Mailbox<R> {
        Mailbox { inbox: self.inbox.clone(), why_closed: self.why_closed.clone(), ..*self }
    }
}

impl<R: Live + ?Sized> Clone for Handle<R> {
    fn clone(&self) -> Handle<R> {
        Handle { post: self.post.clone(), closed: self.closed.clone(), ..*self }
    }
}

impl<R: Room> Mailbox<R> {
    pub(super) fn new(
        inbox: mpsc::UnboundedSender<Request<R>>,
        why_closed: Arc<OnceLock<ApiError>>,
        most_watchers: usize,
    ) -> Mailbox<R> {
        Mailbox { inbox, why_closed, most_watchers }
    }

    /// Has something done without waiting for it. If it fails, the room closes with that error.
    pub(crate) fn tell(
        &self,
        request: impl for<'a> FnOnce(&'a mut R) -> Outcome<'a, ()> + Send + 'static,
    ) {
        let _ = self.inbox.send(Box::new(request));
    }

    /// The way to a part of the room, which `view` takes as what holds such parts.
    pub(crate) fn to<T: Live + ?Sized + 'static>(
        self,
        part: T::Part,
        view: fn(&mut R) -> &mut T,
    ) -> Handle<T> {
        let (most_watchers, watched) = (self.most_watchers, self.clone());
        let post = move |request: Request<T>| self.tell(move |room| request(view(room)));
        let closed = move || -> Task<'static, ApiError> {
            let Mailbox { inbox, why_closed, .. } = watched.clone();
            Box::pin(async move {
                inbox.closed().await;
                why_closed.get().cloned().unwrap_or(ApiError::Interrupted)
            })
        };
        Handle { part, post: Arc::new(post), closed: Arc::new(closed), most_watchers }
    }
}

impl<R: Live + ?Sized + 'static> Handle<R> {
    pub(crate) async fn ask<T: Send + 'static>(
        &self,
        request: impl for<'a> FnOnce(&'a mut R) -> Outcome<'a, T> + Send + 'static,
    ) -> Result<T, ApiError> {
        self.ask_then(None, request).await
    }

    /// The same for a request that waits for nothing.
    pub(crate) async fn get<T: Send + 'static>(
        &self,
        request: impl FnOnce(&mut R) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        self.ask(|room| Box::pin(async { request(room) })).await
    }

    /// The same for a request after which the room is no more. Latecomers are told that it is `gone`.
    pub(crate) async fn ask_last(
        &self,
        gone: ApiError,
        request: impl for<'a> FnOnce(&'a mut R) -> Outcome<'a, ()> + Send + 'static,
    ) -> Result<(), ApiError> {
        self.ask_then(Some(gone), request).await
    }

    pub(crate) async fn look(&self, visitor: Option<PersonId>) -> Result<R::Snapshot, ApiError> {
        let part = self.part;
        self.get(move |room| room.admits(part, visitor).map(|()| room.look(part, visitor))).await
    }

    /// Returns `Ok` once the command is on the disk. Sent again, it is carried out once.
    pub(crate) async fn command(
        &self,
        client: &Client,
        command: R::Command,
    ) -> Result<(), ApiError> {
        let (visitor, device) = (client.visitor()?, client.device()?);
        let key = CommandKey::new(device, R::id_of(&command));
        let sender =
            Sender { visitor, device, key, client: client.clone(), arrived: Instant::now() };
        let part = self.part;
        self.ask(move |room| {
            if room.carried_out(part).contains(&sender.key) {
                return Box::pin(async { Ok(()) });
            }
            room.command(part, sender, command)
        })
        .await
    }

    /// Follows it: its state now, and after every change.
    pub(crate) async fn enter(
        &self,
        visitor: Option<PersonId>,
    ) -> Result<Feed<R::Snapshot>, ApiError> {
        let (handle, part) = (self.clone(), self.part);
        self.get(move |room| {
            room.admits(part, visitor)?;
            // Only watchers are limited, so they cannot shut a player out.
            let followers: Vec<_> = room.followers(part).visitors().collect();
            let watchers = followers.into_iter().filter(|&it| room.is_watcher(part, it)).count();
            if room.is_watcher(part, visitor) && watchers >= handle.most_watchers {
                return Err(ApiError::TooMany(R::CROWD));
            }
            let feed = room.followers(part).admit(visitor, move || handle.see_off());
            let first = room.look(part, visitor);
            room.followers(part).greet(first);
            room.followers_changed(part, &[]);
            Ok(feed)
        })
        .await
    }

    fn see_off(&self) {
        let part = self.part;
        (self.post)(Box::new(move |room| {
            let gone = room.followers(part).see_off();
            room.followers_changed(part, &gone);
            Box::pin(async { Ok(()) })
        }));
    }

    async fn ask_then<T: Send + 'static>(
        &self,
        closing: Option<ApiError>,
        request: impl for<'a> FnOnce(&'a mut R) -> Outcome<'a, T> + Send + 'static,
    ) -> Result<T, ApiError> {
        let ((reply, answer), part) = (oneshot::channel(), self.part);
        (self.post)(Box::new(move |room| {
            Box::pin(async move {
                let result = match room.has(part) {
                    Ok(()) => request(room).await,
                    Err(missing) => Err(missing),
                };
                let closing = closing.filter(|_| result.is_ok());
                let _ = reply.send(result);
                closing.map_or(Ok(()), Err)
            })
        }));
        tokio::select! {
            biased;
            Ok(answer) = answer => answer,
            why = (self.closed)() => Err(why),
        }
    }
}
