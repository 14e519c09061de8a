//! A party's task: loads the party, serves it, and leaves when nobody needs it.

use std::sync::Arc;

use tokio::time::sleep;

use super::links::Link;
use super::{PartyRoom, Request};
use crate::app::App;
use crate::error::ApiError;
use crate::gathering::Gathering;
use crate::id::{PartyId, TokenHash};
use crate::limits::Kind;
use crate::live::{Door, Feed, Followers};
use crate::protocol::{PartySnapshot, PartyState, PartyYou, ServerMessage};
use crate::room::Room;

pub(super) struct Keeper {
    pub(super) app: Arc<App>,
    pub(super) gathering: Gathering,
    pub(super) links: Vec<Link>,
    followers: Followers,
}

pub(super) async fn run(app: Arc<App>, id: PartyId, mut door: Door<PartyId, Request>) {
    let why = match app.store.load_party(id).await {
        Ok(Some(gathering)) => {
            let followers = Followers::default();
            Keeper { app, gathering, links: Vec::new(), followers }.serve(&mut door).await
        }
        Ok(None) => ApiError::NoSuchParty,
        Err(error) => error.into(),
    };
    door.close(why);
}

impl Keeper {
    /// Serves until the party closes, and returns what latecomers are told.
    async fn serve(mut self, door: &mut Door<PartyId, Request>) -> ApiError {
        loop {
            tokio::select! {
                Some(request) = door.inbox.recv() => {
                    if let Some(why) = self.handle(request).await {
                        return why;
                    }
                }
                () = sleep(self.app.limits.seconds(Kind::IdleSeconds)) => {
                    self.links.retain(Link::is_valid);
                    if self.links.is_empty() && door.close_if_unused() {
                        return ApiError::Interrupted;
                    }
                }
                () = self.app.stopping.cancelled() => return ApiError::Interrupted,
            }
        }
    }

    /// Returns an error if the party is to close with it.
    async fn handle(&mut self, request: Request) -> Option<ApiError> {
        match request {
            Request::Look(visitor, reply) => {
                drop(reply.send(Ok(PartySnapshot::new(&self.gathering, visitor))));
            }
            Request::Copy(reply) => drop(reply.send(Ok(self.gathering.clone()))),
            Request::Command(from, ip, command, reply) => {
                drop(reply.send(self.command(from, ip, command).await));
            }
            Request::OfferLink(visitor, guest, reply) => {
                drop(reply.send(self.offer_link(visitor, guest)));
            }
            Request::UseLink(visitor, key, reply) => {
                drop(reply.send(self.use_link(visitor, key).await));
            }
            Request::Delete(visitor, reply) => {
                let deleted = self.delete(visitor).await;
                let closing = deleted.is_ok().then_some(ApiError::NoSuchParty);
                drop(reply.send(deleted));
                return closing;
            }
            Request::Bout(index, reply) => drop(reply.send(self.bout(index))),
            Request::Follow(index, change, reply) => {
                drop(reply.send(self.follow(index, change.0, change.1).await));
            }
            Request::Enter(visitor, room, reply) => drop(reply.send(self.admit(visitor, room))),
            Request::Leave => drop(self.followers.see_off()),
        }
        None
    }

    fn admit(&mut self, visitor: Option<TokenHash>, room: PartyRoom) -> Result<Feed, ApiError> {
        let is_watcher =
            |visitor| self.gathering.devices.actor(visitor) == kingme_party::Actor::default();
        if !self.followers.have_room_for(visitor, is_watcher, &self.app.limits) {
            return Err(ApiError::TooMany("people are watching this party"));
        }
        let feed = self.followers.admit(visitor, room.0, || Request::Leave);
        self.followers.greet(ServerMessage::Party(PartySnapshot::new(&self.gathering, visitor)));
        Ok(feed)
    }

    pub(super) fn publish(&mut self) {
        let (gathering, party) = (&self.gathering, Arc::new(PartyState::new(&self.gathering)));
        self.followers.tell(|visitor| {
            ServerMessage::Party(PartySnapshot {
                party: party.clone(),
                you: PartyYou::new(gathering, visitor),
            })
        });
    }

    /// Has the rooms of the party's games look at their bouts again.
    pub(super) fn nudge_games(&self) {
        self.gathering.games.values().for_each(|&game| Room::nudge(&self.app, game));
    }

    async fn delete(&mut self, visitor: TokenHash) -> Result<(), ApiError> {
        if visitor != self.gathering.devices.host {
            return Err(kingme_party::Refusal::HostOnly.into());
        }
        self.app.store.delete_party(self.gathering.id).await?;
        self.nudge_games();
        Ok(())
    }
}
