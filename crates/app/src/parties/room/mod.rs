//! A party in memory.

mod commands;
mod games;
mod links;

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;

use kingme_party::{Actor, Refusal};
use links::DeviceKey;

use super::Parties;
use super::gathering::Gathering;
use super::protocol::{PartyCommand, PartySnapshot, PartyState, PartyYou};
use crate::error::ApiError;
use crate::id::{CommandKey, PartyId, TokenHash};
use crate::live::{Followers, Room, Sender};

pub(crate) struct PartyRoom {
    parties: Arc<Parties>,
    pub(super) gathering: Gathering,
    links: Vec<DeviceKey>,
    followers: Followers<PartySnapshot>,
}

impl Room for PartyRoom {
    type Id = PartyId;
    type Snapshot = PartySnapshot;
    type Command = PartyCommand;
    type Chore = Infallible;

    const CROWD: &str = "people are watching this party";

    fn followers(&mut self) -> &mut Followers<PartySnapshot> {
        &mut self.followers
    }

    fn is_watcher(&self, visitor: Option<TokenHash>) -> bool {
        self.gathering.devices.actor(visitor) == Actor::default()
    }

    fn look(&mut self, visitor: Option<TokenHash>) -> PartySnapshot {
        PartySnapshot::new(&self.gathering, visitor)
    }

    fn id_of(command: &PartyCommand) -> &str {
        &command.id
    }

    fn carried_out(&self) -> &HashSet<CommandKey> {
        &self.gathering.commands
    }

    async fn command(&mut self, sender: Sender, command: PartyCommand) -> Result<(), ApiError> {
        self.obey(&sender, command).await
    }

    fn may_leave(&mut self) -> bool {
        self.links.retain(DeviceKey::is_valid);
        self.links.is_empty()
    }
}

impl PartyRoom {
    pub(super) async fn load(parties: Arc<Parties>, id: PartyId) -> Result<PartyRoom, ApiError> {
        let gathering = parties.store.load_party(id).await?.ok_or(ApiError::NoSuchParty)?;
        Ok(PartyRoom { parties, gathering, links: Vec::new(), followers: Followers::new() })
    }

    pub(super) async fn delete(&mut self, visitor: TokenHash) -> Result<(), ApiError> {
        if visitor != self.gathering.devices.host {
            return Err(Refusal::HostOnly.into());
        }
        self.parties.store.delete_party(self.gathering.id).await?;
        self.nudge_games();
        Ok(())
    }

    /// Ends its games' rooms, and by its error its own.
    pub(super) fn give_way(&mut self) -> Result<(), ApiError> {
        self.gathering.games.values().for_each(|&game| self.parties.games.reload(game));
        Err(ApiError::Interrupted)
    }

    fn publish(&mut self) {
        let (gathering, party) = (&self.gathering, Arc::new(PartyState::new(&self.gathering)));
        self.followers.tell(|visitor| PartySnapshot {
            party: party.clone(),
            you: PartyYou::new(gathering, visitor),
        });
    }

    /// Has the rooms of the party's games look at their bouts again.
    fn nudge_games(&self) {
        self.gathering.games.values().for_each(|&game| self.parties.games.nudge(game));
    }
}
