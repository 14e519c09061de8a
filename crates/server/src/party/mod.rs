//! Parties in memory, each kept by one task.
//!
//! A party's games on screens have rooms like any other, but store their events through the party,
//! so that a move and its drinks reach the disk together. A game's room may wait for its party. A
//! party never waits for a room.

mod commands;
mod games;
mod keeper;
mod links;

use std::net::IpAddr;
use std::sync::Arc;

pub(crate) use games::BoutState;
use kingme_party::GuestId;
use kingme_play::Game;

use crate::app::App;
use crate::error::ApiError;
use crate::gathering::Gathering;
use crate::id::{PartyId, Token, TokenHash};
use crate::live::{Directory, Feed, Handle, Reply};
use crate::protocol::{PartyCommand, PartySnapshot};
use crate::store::Entry;

pub(crate) type Parties = Directory<PartyId, Request>;

/// The way to a party's keeper.
#[derive(Clone)]
pub(crate) struct PartyRoom(Handle<Request>);

pub(crate) enum Request {
    Look(Option<TokenHash>, Reply<PartySnapshot>),
    Copy(Reply<Gathering>),
    Command(TokenHash, IpAddr, PartyCommand, Reply<()>),
    OfferLink(TokenHash, Option<GuestId>, Reply<Token>),
    UseLink(TokenHash, TokenHash, Reply<()>),
    Delete(TokenHash, Reply<()>),
    Bout(usize, Reply<BoutState>),
    Follow(usize, Box<(Game, Entry)>, Reply<()>),
    Enter(Option<TokenHash>, PartyRoom, Reply<Feed>),
    Leave,
}

impl PartyRoom {
    /// Whether there is such a party shows at the first request.
    pub(crate) fn open(app: &Arc<App>, id: PartyId) -> PartyRoom {
        PartyRoom(
            app.parties.open(id, |door| drop(app.tasks.spawn(keeper::run(app.clone(), id, door)))),
        )
    }

    pub(crate) async fn look(&self, visitor: Option<TokenHash>) -> Result<PartySnapshot, ApiError> {
        self.0.ask(|reply| Request::Look(visitor, reply)).await
    }

    pub(crate) async fn copy(&self) -> Result<Gathering, ApiError> {
        self.0.ask(Request::Copy).await
    }

    /// Returns `Ok` once the command's events are on the disk.
    pub(crate) async fn command(
        &self,
        from: TokenHash,
        ip: IpAddr,
        command: PartyCommand,
    ) -> Result<(), ApiError> {
        self.0.ask(|reply| Request::Command(from, ip, command, reply)).await
    }

    /// Makes a key with which a device becomes a guest's phone, or with no guest the host's.
    pub(crate) async fn offer_link(
        &self,
        visitor: TokenHash,
        guest: Option<GuestId>,
    ) -> Result<Token, ApiError> {
        self.0.ask(|reply| Request::OfferLink(visitor, guest, reply)).await
    }

    pub(crate) async fn use_link(
        &self,
        visitor: TokenHash,
        key: TokenHash,
    ) -> Result<(), ApiError> {
        self.0.ask(|reply| Request::UseLink(visitor, key, reply)).await
    }

    pub(crate) async fn delete(&self, visitor: TokenHash) -> Result<(), ApiError> {
        self.0.ask(|reply| Request::Delete(visitor, reply)).await
    }

    /// What a game's room must know of its bout.
    pub(crate) async fn bout(&self, index: usize) -> Result<BoutState, ApiError> {
        self.0.ask(|reply| Request::Bout(index, reply)).await
    }

    /// Stores the event that has made a bout's `game` what it now is, with what it means for the party.
    pub(crate) async fn follow(
        &self,
        index: usize,
        game: Game,
        entry: Entry,
    ) -> Result<(), ApiError> {
        self.0.ask(|reply| Request::Follow(index, Box::new((game, entry)), reply)).await
    }

    /// Follows the party: its state now, and after every change.
    pub(crate) async fn enter(&self, visitor: Option<TokenHash>) -> Result<Feed, ApiError> {
        self.0.ask(|reply| Request::Enter(visitor, self.clone(), reply)).await
    }
}
