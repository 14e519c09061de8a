//! Games in memory, each kept by one task: its host.

mod audience;
mod computer;
mod host;
mod party;
mod play;
mod seating;
#[cfg(test)]
mod tests;

use std::net::IpAddr;
use std::sync::Arc;

use kingme_play::Name;

use crate::app::App;
use crate::error::ApiError;
use crate::id::{GameId, Token, TokenHash};
use crate::live::{Directory, Feed, Handle, Reply};
use crate::protocol::{Command, Snapshot};
use crate::table::Table;

pub(crate) type Rooms = Directory<GameId, Request>;

/// The way to a game's host.
#[derive(Clone)]
pub(crate) struct Room(Handle<Request>);

pub(crate) enum Request {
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
    /// The game's party has changed.
    Nudge,
    /// At its party, one device has taken the place of another.
    HandOver(TokenHash, TokenHash),
    #[cfg(test)]
    Panic,
}

impl Room {
    /// The game's room, opened if need be. Whether there is such a game shows at the first request.
    pub(crate) fn open(app: &Arc<App>, id: GameId) -> Room {
        Room(app.rooms.open(id, |door| drop(app.tasks.spawn(host::run(app.clone(), id, door)))))
    }

    /// Gives one device's seats to another.
    pub(crate) fn hand_over(&self, old: TokenHash, new: TokenHash) {
        self.0.tell(Request::HandOver(old, new));
    }

    /// Has a game look at its party again, if it is in memory.
    pub(crate) fn nudge(app: &App, id: GameId) {
        if let Some(room) = app.rooms.find(&id) {
            room.tell(Request::Nudge);
        }
    }

    pub(crate) async fn look(&self, visitor: Option<TokenHash>) -> Result<Snapshot, ApiError> {
        self.0.ask(|reply| Request::Look(visitor, reply)).await
    }

    /// A copy of the game, for work that must not hold up its players.
    pub(crate) async fn copy(&self) -> Result<Table, ApiError> {
        self.0.ask(Request::Copy).await
    }

    /// Returns `Ok` once the command's event is on the disk.
    pub(crate) async fn command(
        &self,
        from: TokenHash,
        ip: IpAddr,
        command: Command,
    ) -> Result<(), ApiError> {
        self.0.ask(|reply| Request::Command(from, ip, command, reply)).await
    }

    /// Takes the free seat.
    pub(crate) async fn sit(&self, visitor: TokenHash, name: Option<Name>) -> Result<(), ApiError> {
        self.0.ask(|reply| Request::Sit(visitor, name, reply)).await
    }

    /// Makes a key with which another device can take this visitor's place.
    pub(crate) async fn offer_seat(&self, visitor: TokenHash) -> Result<Token, ApiError> {
        self.0.ask(|reply| Request::OfferSeat(visitor, reply)).await
    }

    pub(crate) async fn move_seat(
        &self,
        visitor: TokenHash,
        key: TokenHash,
    ) -> Result<(), ApiError> {
        self.0.ask(|reply| Request::MoveSeat(visitor, key, reply)).await
    }

    pub(crate) async fn delete(&self, visitor: TokenHash) -> Result<(), ApiError> {
        self.0.ask(|reply| Request::Delete(visitor, reply)).await
    }

    /// Follows the game: its state now, and after every change.
    pub(crate) async fn enter(&self, visitor: Option<TokenHash>) -> Result<Feed, ApiError> {
        self.0.ask(|reply| Request::Enter(visitor, self.clone(), reply)).await
    }
}
