//! A room's mailbox.

use std::sync::{Arc, OnceLock};

use tokio::sync::{mpsc, oneshot};

use super::{Feed, Room, Sender};
use crate::client::Client;
use crate::error::ApiError;
use crate::id::{CommandKey, TokenHash};
use crate::platform::Task;

type Outcome<'a, T> = Task<'a, Result<T, ApiError>>;

/// Something to do in a room. If it fails, the room closes with that error.
pub(super) type Request<R> = Box<dyn for<'a> FnOnce(&'a mut R) -> Outcome<'a, ()> + Send>;

/// The way to one room, which stays open while anybody holds one.
// Unbounded, but each connection waits for one answer at a time, and connections are limited.
pub(crate) struct Handle<R> {
    inbox: mpsc::UnboundedSender<Request<R>>,
    why_closed: Arc<OnceLock<ApiError>>,
    most_watchers: usize,
}

impl<R> Clone for Handle<R> {
    fn clone(&self) -> Handle<R> {
        Handle { inbox: self.inbox.clone(), why_closed: self.why_closed.clone(), ..*self }
    }
}

impl<R: Room> Handle<R> {
    pub(super) fn new(
        inbox: mpsc::UnboundedSender<Request<R>>,
        why_closed: Arc<OnceLock<ApiError>>,
        most_watchers: usize,
    ) -> Handle<R> {
        Handle { inbox, why_closed, most_watchers }
    }

    /// Has something done without waiting for it. If it fails, the room closes with that error.
    pub(crate) fn tell(
        &self,
        request: impl for<'a> FnOnce(&'a mut R) -> Outcome<'a, ()> + Send + 'static,
    ) {
        let _ = self.inbox.send(Box::new(request));
    }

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

    pub(crate) async fn look(&self, visitor: Option<TokenHash>) -> Result<R::Snapshot, ApiError> {
        self.get(move |room| Ok(room.look(visitor))).await
    }

    /// Returns `Ok` once the command is on the disk. Sent again, it is carried out once.
    pub(crate) async fn command(
        &self,
        client: &Client,
        command: R::Command,
    ) -> Result<(), ApiError> {
        let visitor = client.visitor()?;
        let sender = Sender {
            visitor,
            key: CommandKey::new(visitor, R::id_of(&command)),
            client: client.clone(),
        };
        self.ask(|room| {
            Box::pin(async {
                if room.carried_out().contains(&sender.key) {
                    return Ok(());
                }
                room.command(sender, command).await
            })
        })
        .await
    }

    /// Follows the room: its state now, and after every change.
    pub(crate) async fn enter(
        &self,
        visitor: Option<TokenHash>,
    ) -> Result<Feed<R::Snapshot>, ApiError> {
        let handle = self.clone();
        self.get(move |room| {
            // Only watchers are limited, so they cannot shut a player out.
            let followers: Vec<_> = room.followers().visitors().collect();
            let watchers = followers.into_iter().filter(|&other| room.is_watcher(other)).count();
            if room.is_watcher(visitor) && watchers >= handle.most_watchers {
                return Err(ApiError::TooMany(R::CROWD));
            }
            let feed = room.followers().admit(visitor, move || handle.see_off());
            let first = room.look(visitor);
            room.followers().greet(first);
            room.followers_changed(&[]);
            Ok(feed)
        })
        .await
    }

    fn see_off(&self) {
        self.tell(|room| {
            let gone = room.followers().see_off();
            room.followers_changed(&gone);
            Box::pin(async { Ok(()) })
        });
    }

    async fn ask_then<T: Send + 'static>(
        &self,
        closing: Option<ApiError>,
        request: impl for<'a> FnOnce(&'a mut R) -> Outcome<'a, T> + Send + 'static,
    ) -> Result<T, ApiError> {
        let (reply, answer) = oneshot::channel();
        self.tell(|room| {
            Box::pin(async {
                let result = request(room).await;
                let closing = closing.filter(|_| result.is_ok());
                let _ = reply.send(result);
                closing.map_or(Ok(()), Err)
            })
        });
        tokio::select! {
            biased;
            Ok(answer) = answer => answer,
            () = self.inbox.closed() => Err(self.why_closed.get().cloned().unwrap_or(ApiError::Interrupted)),
        }
    }
}
