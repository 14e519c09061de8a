//! A party in memory, with its games.

use std::collections::{HashMap, HashSet};
use std::convert::Infallible;
use std::sync::Arc;

use kingme_party::{Actor, Bout, Command, Finish, GuestId, Party, Refusal, Way};
use kingme_play::Game;
use kingme_rules::{ByColor, Color};

use super::Parties;
use super::gathering::Gathering;
use super::protocol::{PartyCommand, PartySnapshot};
use super::store::PartyEntry;
use crate::client::Expense;
use crate::code::PartyCode;
use crate::error::ApiError;
use crate::games::{self, Entry, Games, Keeper, KeptGame, LiveGame, Seat, SeatedGame};
use crate::id::{CommandKey, GameId, PartyId, PersonId, Token, TokenHash, Transfer};
use crate::live::{Followers, Live, Room, Sender};
use crate::platform::Task;
use crate::store::StoreError;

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
        let games = load_games(&parties.games, &gathering).await?;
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

    /// A command is checked, then stored, and only then shown.
    async fn carry_out(&mut self, sender: Sender, sent: PartyCommand) -> Result<(), ApiError> {
        let (from, code) = (sender.visitor, sent.action.code());
        let command = sent.action.read()?;
        if self.is_stale(&command, sender.device, sent.version) {
            return Err(ApiError::Stale);
        }
        let (joins, starts) =
            (matches!(command, Command::Join(..)), matches!(command, Command::Start(_)));
        if joins {
            self.check_code(&sender, code.as_deref())?;
        }
        let mut party = self.gathering.party.clone();
        let events = party.apply(self.gathering.actor(Some(from)), command)?;
        let holders = joins.then(|| {
            let mut holders = self.gathering.holders.clone();
            holders.phones.insert(GuestId(party.guests().len() - 1), from);
            holders
        });
        let begun = if starts { self.new_seated(&party, &sender)? } else { None };
        let entry = PartyEntry {
            events,
            sender: Some(sender.device),
            command: Some(sender.key),
            holders,
            begun,
            played: None,
        };
        self.commit(party, entry).await?;
        self.publish(None);
        Ok(())
    }

    /// Three quick taps from one thumb are three glasses. The same tap from two thumbs is one, so a
    /// command is stale only if another device has changed the game since. Two quick undos are a slip.
    fn is_stale(&self, command: &Command, from: TokenHash, seen: usize) -> bool {
        let party = &self.gathering.party;
        let mut steps = self.gathering.last_steps.iter();
        let has_moved_on = seen > party.version()
            || steps.any(|(&device, &version)| device != from && version > seen);
        let is_on_screen = party.running().is_some_and(|bout| bout.lineup.way != Way::RealBoard);
        match command {
            Command::End(Finish::Abandoned) if is_on_screen => party.has_begun_a_game_since(seen),
            Command::Call(..) => party.has_begun_a_game_since(seen),
            Command::Undo { .. } => has_moved_on || party.has_undone_since(seen),
            Command::Tap { .. } | Command::End(_) | Command::Answer(..) | Command::Reopen(_) => {
                has_moved_on
            }
            _ => false,
        }
    }

    /// The code by which guests come in, made if need be, and whether joining needs it. A party's id lets
    /// anybody watch, and join until the code is first replaced.
    pub(super) async fn code(
        &mut self,
        visitor: Option<PersonId>,
    ) -> Result<(PartyCode, bool), ApiError> {
        let (party, actor) = (&self.gathering.party, self.gathering.actor(visitor));
        let is_needed = party.codes_replaced() > 0;
        if is_needed && !actor.host && party.welcome_guest(actor).is_none() {
            return Err(ApiError::Forbidden("Ask the host for the party's code"));
        }
        loop {
            if let Some(code) = self.gathering.code {
                return Ok((code, is_needed));
            }
            let code = PartyCode::new();
            if self.parties.store.party_with(code).await?.is_none() {
                self.parties.store.set_code(self.gathering.id, code).await?;
                self.gathering.code = Some(code);
            }
        }
    }

    fn check_code(&self, newcomer: &Sender, given: Option<&str>) -> Result<(), ApiError> {
        let gathering = &self.gathering;
        if gathering.party.codes_replaced() == 0 || newcomer.visitor == gathering.holders.host {
            return Ok(());
        }
        let replaced =
            ApiError::Forbidden("The host has changed the party's code: ask them for the new one");
        let is_right = Some(given.ok_or(replaced.clone())?.parse()?) == gathering.code;
        newcomer.client.spend(Expense::Guess { is_right })?;
        is_right.then_some(()).ok_or(replaced)
    }

    pub(super) fn offer_link(
        &mut self,
        visitor: PersonId,
        guest: Option<GuestId>,
    ) -> Result<Token, ApiError> {
        let by = self.gathering.holders.actor(Some(visitor));
        if !guest.map_or(by.host, |guest| by.speaks_for(guest)) {
            return Err(Refusal::HostOnly.into());
        }
        guest.map(|guest| self.gathering.party.guest(guest)).transpose()?;
        let (key, transfer) = Transfer::new();
        self.links.retain(|link| link.guest != guest);
        self.links.push(DeviceKey { guest, transfer });
        Ok(key)
    }

    pub(super) async fn use_link(
        &mut self,
        visitor: PersonId,
        key: TokenHash,
    ) -> Result<(), ApiError> {
        let found = self
            .links
            .iter()
            .position(|link| link.transfer.opens_with(key))
            .ok_or(Transfer::SPENT)?;
        let mut holders = self.gathering.holders.clone();
        let replaced = match (self.links[found].guest, holders.actor(Some(visitor)).guest) {
            (None, _) => Some(std::mem::replace(&mut holders.host, visitor)),
            (Some(guest), Some(own)) if guest != own => {
                return Err(ApiError::NotNow("This phone is another guest's already"));
            }
            (Some(guest), _) => holders.phones.insert(guest, visitor),
        };
        let entry = PartyEntry { holders: Some(holders), ..PartyEntry::default() };
        self.commit(self.gathering.party.clone(), entry).await?;
        self.links.remove(found);
        self.publish(None);
        match replaced.zip(self.shared_screen_game().filter(|&game| self.keeps(game).is_ok())) {
            Some((old, game)) => self.kept(game).hand_over(old, visitor).await,
            None => Ok(()),
        }
    }

    fn shared_screen_game(&self) -> Option<GameId> {
        let (index, bout) = self.gathering.party.bouts().iter().enumerate().next_back()?;
        self.gathering.games.get(&index).copied().filter(|_| bout.lineup.way == Way::OneScreen)
    }

    /// The game for the bout that has just begun, unless it is on the real board.
    fn new_seated(&self, party: &Party, starter: &Sender) -> Result<Option<SeatedGame>, ApiError> {
        let Some((bout, settings)) =
            party.bouts().last().and_then(|bout| Some((bout, bout.settings()?)))
        else {
            return Ok(None);
        };
        let seat = |side: Color| {
            let holder = if bout.lineup.way == Way::OneScreen {
                Some(starter.visitor)
            } else {
                phone(&self.gathering, bout, side)
            };
            holder
                .map(|holder| Some(Seat::new(holder, None)))
                .ok_or(ApiError::NotNow("Both players need a phone for that"))
        };
        let seats = ByColor { black: seat(Color::Black)?, white: seat(Color::White)? };
        starter.client.spend(Expense::Game)?;
        let seated = SeatedGame::new(
            Game::at_a_party(settings).map_err(ApiError::bad)?,
            seats,
            Color::Black,
            bout.lineup.tossed,
        );
        Ok(Some(SeatedGame { bout: Some((self.gathering.id, party.bouts().len() - 1)), ..seated }))
    }

    /// Seats have the guests' names, and on two phones go with the guests' phones.
    fn seat_the_guests(&mut self) {
        let party = &self.gathering.party;
        for LiveGame { seated, .. } in self.games.values_mut().flatten() {
            let Some(bout) = seated.bout.and_then(|(_, index)| party.bouts().get(index)) else {
                continue;
            };
            for side in Color::ALL {
                let Some(seat) = &mut seated.seats[side] else { continue };
                seat.name =
                    party.guest(bout.lineup.players[side]).ok().map(|guest| guest.name.clone());
                seat.holder = phone(&self.gathering, bout, side).unwrap_or(seat.holder);
            }
        }
    }

    fn publish_games(&mut self, but: Option<GameId>) {
        for game in self.games.values_mut().flatten().filter(|game| Some(game.seated.id) != but) {
            KeptGame { live: game, company: Some(&self.gathering) }.publish();
        }
    }
}

/// A one-time link that makes a device a guest's phone, or the host's. It is kept in memory only.
struct DeviceKey {
    /// With none, it hands over the host's part.
    guest: Option<GuestId>,
    transfer: Transfer,
}

impl DeviceKey {
    fn is_valid(&self) -> bool {
        !self.transfer.has_expired()
    }
}

async fn load_games(
    games: &Arc<Games>,
    gathering: &Gathering,
) -> Result<HashMap<GameId, Result<LiveGame, ApiError>>, ApiError> {
    let mut loaded = HashMap::new();
    for &id in gathering.games.values() {
        let seated = match games.store.load(id).await {
            Err(damage @ StoreError::Damaged(_)) => Err(damage.into()),
            read => read?.ok_or(ApiError::NoSuchGame),
        };
        loaded.insert(id, seated.map(|seated| LiveGame::new(games.clone(), seated)));
    }
    Ok(loaded)
}

impl Keeper for PartyRoom {
    fn keeps(&self, id: GameId) -> Result<(), ApiError> {
        self.games.get(&id).ok_or(ApiError::NoSuchGame)?.as_ref().map(drop).map_err(Clone::clone)
    }

    fn kept(&mut self, id: GameId) -> KeptGame<'_> {
        let game = self.games.get_mut(&id).and_then(|game| game.as_mut().ok());
        KeptGame { live: game.expect("it keeps this game"), company: Some(&self.gathering) }
    }

    fn obey(
        &mut self,
        id: GameId,
        sender: Sender,
        command: games::Command,
    ) -> Task<'_, Result<(), ApiError>> {
        Box::pin(async move {
            let (mut party, time) = (self.gathering.party.clone(), self.parties.games.store.now());
            let mut kept = self.kept(id);
            let command = kept.read(&sender, &command)?;
            let (_, bout) = kept.live.seated.bout.ok_or(ApiError::NoSuchGame)?;
            let (game, event, events) = party.play(bout, &kept.live.seated.game, &command)?;
            let played = (id, game.clone(), Entry::new(event, time, Some(sender.key)));
            let entry = PartyEntry {
                events,
                sender: Some(sender.device),
                played: Some(played),
                ..PartyEntry::default()
            };
            self.commit(party, entry).await?;
            self.kept(id).advance(game, Some(sender.key));
            self.publish(Some(id));
            Ok(())
        })
    }
}

fn phone(gathering: &Gathering, bout: &Bout, side: Color) -> Option<PersonId> {
    let phone = gathering.holders.phones.get(&bout.lineup.players[side]).copied();
    phone.filter(|_| bout.lineup.way == Way::TwoPhones)
}
