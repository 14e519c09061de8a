//! A party in memory, with its games.

mod commands;
mod door;
mod games;
mod links;

use std::collections::{HashMap, HashSet};
use std::convert::Infallible;
use std::sync::Arc;

use kingme_party::{Actor, Party, Refusal};
use links::DeviceKey;

use super::Parties;
use super::gathering::Gathering;
use super::protocol::{PartyCommand, PartySnapshot};
use super::store::PartyEntry;
use crate::error::ApiError;
use crate::games::LiveGame;
use crate::id::{CommandKey, GameId, PartyId, PersonId};
use crate::live::{Followers, Live, Room, Sender};
use crate::platform::Task;

pub(crate) struct PartyRoom {
    parties: Arc<Parties>,
    pub(super) gathering: Gathering,
    /// One that is damaged says so, and the party goes on without it.
    games: HashMap<GameId, Result<LiveGame, ApiError>>,
    links: Vec<DeviceKey>,
    followers: Followers<PartySnapshot>,
}

impl Room for PartyRoom {
    type Id = PartyId;
    type Chore = Infallible;

    fn may_leave(&mut self) -> bool {
        self.links.retain(DeviceKey::is_valid);
        self.links.is_empty()
    }
}

impl Live for PartyRoom {
    type Part = ();
    type Snapshot = PartySnapshot;
    type Command = PartyCommand;

    const CROWD: &str = "people are watching this party";

    fn followers(&mut self, (): ()) -> &mut Followers<PartySnapshot> {
        &mut self.followers
    }

    fn is_watcher(&mut self, (): (), visitor: Option<PersonId>) -> bool {
        self.gathering.actor(visitor) == Actor::default()
    }

    fn look(&mut self, (): (), visitor: Option<PersonId>) -> PartySnapshot {
        PartySnapshot::new(&self.gathering, visitor)
    }

    fn id_of(command: &PartyCommand) -> &str {
        &command.id
    }

    fn carried_out(&mut self, (): ()) -> &HashSet<CommandKey> {
        &self.gathering.commands
    }

    fn command(
        &mut self,
        (): (),
        sender: Sender,
        command: PartyCommand,
    ) -> Task<'_, Result<(), ApiError>> {
        Box::pin(self.carry_out(sender, command))
    }
}

impl PartyRoom {
    pub(super) async fn load(parties: Arc<Parties>, id: PartyId) -> Result<PartyRoom, ApiError> {
        let gathering = parties.store.load_party(id).await?.ok_or(ApiError::NoSuchParty)?;
        let games = games::load(&parties.games, &gathering).await?;
        let mut room =
            PartyRoom { parties, gathering, games, links: Vec::new(), followers: Followers::new() };
        room.seat_the_guests();
        Ok(room)
    }

    pub(super) async fn delete(&mut self, visitor: PersonId) -> Result<(), ApiError> {
        if visitor != self.gathering.holders.host {
            return Err(Refusal::HostOnly.into());
        }
        Ok(self.parties.store.delete_party(self.gathering.id).await?)
    }

    /// Stores a change, and takes it in. If the disk refuses, the room stays as it was.
    async fn commit(&mut self, party: Party, entry: PartyEntry) -> Result<(), ApiError> {
        let versions = entry.events.iter().zip(self.gathering.party.version() + 1..);
        let last_step =
            versions.filter(|(event, _)| event.is_step()).map(|(_, version)| version).last();
        let PartyEntry { sender, command, .. } = entry;
        let (holders, begun) = (entry.holders.clone(), entry.begun.clone());
        self.parties.store.append_to_party(self.gathering.id, party.version(), entry).await?;

        let gathering = &mut self.gathering;
        if party.codes_replaced() != gathering.party.codes_replaced() {
            gathering.code = None;
        }
        if let Some(holders) = holders {
            gathering.holders = holders;
        }
        if let Some(seated) = begun {
            gathering.games.insert(party.bouts().len() - 1, seated.id);
            self.games.insert(seated.id, Ok(LiveGame::new(self.parties.games.clone(), seated)));
        }
        gathering.commands.extend(command);
        gathering.last_steps.extend(sender.zip(last_step));
        gathering.party = party;
        self.seat_the_guests();
        Ok(())
    }

    /// Tells all who follow the party or its games, but for a game that has told its own.
    fn publish(&mut self, but: Option<GameId>) {
        let (gathering, mut public) = (&self.gathering, None);
        self.followers.tell(|visitor| {
            let snapshot = || PartySnapshot::new(gathering, visitor);
            if gathering.actor(visitor) == Actor::default() {
                public.get_or_insert_with(snapshot).clone()
            } else {
                snapshot()
            }
        });
        self.publish_games(but);
    }
}
