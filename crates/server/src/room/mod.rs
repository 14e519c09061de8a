//! Games in memory. Each has one task, its host, which takes requests one at a time. So a game needs
//! no lock, a visitor who hangs up cannot cut a change in half, and a panic ends one task alone.

mod audience;
mod computer;
mod host;
mod play;
mod seating;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(crate) use audience::Feed;
use kingme_play::Name;
use tokio::sync::{mpsc, oneshot};

use crate::app::App;
use crate::error::ApiError;
use crate::id::{GameId, Token, TokenHash};
use crate::protocol::{Command, Snapshot};
use crate::table::Table;

/// The games that are in memory.
#[derive(Default)]
pub(crate) struct Rooms(Mutex<HashMap<GameId, Room>>);

impl Rooms {
    fn lock(&self) -> MutexGuard<'_, HashMap<GameId, Room>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The way to a game's host. The game stays in memory while anybody holds one.
// Unbounded, but each connection waits for one answer at a time, and connections are limited.
#[derive(Clone)]
pub(crate) struct Room(mpsc::UnboundedSender<Request>);

type Reply<T> = oneshot::Sender<Result<T, ApiError>>;

enum Request {
    Look(Option<TokenHash>, Reply<Snapshot>),
    Copy(Reply<Table>),
    Command(TokenHash, IpAddr, Command, Reply<()>),
    Sit(TokenHash, Option<Name>, Reply<()>),
    OfferSeat(TokenHash, Reply<Token>),
    MoveSeat(TokenHash, TokenHash, Reply<()>),
    Delete(TokenHash, Reply<()>),
    Enter(Option<TokenHash>, Room, Reply<Feed>),
    /// A feed has been dropped.
    Leave,
    #[cfg(test)]
    Panic,
}

impl Room {
    /// The game's room, opened if need be. Whether there is such a game shows at the first request.
    pub(crate) fn open(app: &Arc<App>, id: GameId) -> Room {
        let mut rooms = app.rooms.lock();
        if let Some(room) = rooms.get(&id) {
            return room.clone();
        }
        let (sender, inbox) = mpsc::unbounded_channel();
        rooms.insert(id, Room(sender.clone()));
        drop(rooms);
        app.tasks.spawn(host::run(app.clone(), id, inbox));
        Room(sender)
    }

    pub(crate) async fn look(&self, visitor: Option<TokenHash>) -> Result<Snapshot, ApiError> {
        self.ask(|reply| Request::Look(visitor, reply)).await
    }

    /// A copy of the game, for work that must not hold up its players.
    pub(crate) async fn copy(&self) -> Result<Table, ApiError> {
        self.ask(Request::Copy).await
    }

    /// Returns `Ok` once the command's event is on the disk.
    pub(crate) async fn command(
        &self,
        from: TokenHash,
        ip: IpAddr,
        command: Command,
    ) -> Result<(), ApiError> {
        self.ask(|reply| Request::Command(from, ip, command, reply)).await
    }

    /// Takes the free seat.
    pub(crate) async fn sit(&self, visitor: TokenHash, name: Option<Name>) -> Result<(), ApiError> {
        self.ask(|reply| Request::Sit(visitor, name, reply)).await
    }

    /// Makes a key with which another device can take this visitor's place.
    pub(crate) async fn offer_seat(&self, visitor: TokenHash) -> Result<Token, ApiError> {
        self.ask(|reply| Request::OfferSeat(visitor, reply)).await
    }

    pub(crate) async fn move_seat(
        &self,
        visitor: TokenHash,
        key: TokenHash,
    ) -> Result<(), ApiError> {
        self.ask(|reply| Request::MoveSeat(visitor, key, reply)).await
    }

    pub(crate) async fn delete(&self, visitor: TokenHash) -> Result<(), ApiError> {
        self.ask(|reply| Request::Delete(visitor, reply)).await
    }

    /// Follows the game: its state now, and after every change.
    pub(crate) async fn enter(&self, visitor: Option<TokenHash>) -> Result<Feed, ApiError> {
        self.ask(|reply| Request::Enter(visitor, self.clone(), reply)).await
    }

    async fn ask<T>(&self, request: impl FnOnce(Reply<T>) -> Request) -> Result<T, ApiError> {
        let (reply, answer) = oneshot::channel();
        let _ = self.0.send(request(reply));
        answer.await.unwrap_or(Err(ApiError::Interrupted))
    }
}

impl Request {
    fn refuse(self, error: ApiError) {
        match self {
            Request::Look(_, reply) => drop(reply.send(Err(error))),
            Request::Copy(reply) => drop(reply.send(Err(error))),
            Request::OfferSeat(_, reply) => drop(reply.send(Err(error))),
            Request::Enter(.., reply) => drop(reply.send(Err(error))),
            Request::Command(.., reply)
            | Request::Sit(.., reply)
            | Request::MoveSeat(.., reply)
            | Request::Delete(_, reply) => drop(reply.send(Err(error))),
            _ => {}
        }
    }
}
