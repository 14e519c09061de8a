//! The party's games on screens.

use std::collections::HashMap;
use std::sync::Arc;

use kingme_party::{Bout, Party, Way};
use kingme_play::Game;
use kingme_rules::{ByColor, Color};

use super::PartyRoom;
use crate::client::Expense;
use crate::error::ApiError;
use crate::games::{Command, Entry, Games, Keeper, KeptGame, LiveGame, Seat, SeatedGame};
use crate::id::{GameId, PersonId};
use crate::live::Sender;
use crate::parties::gathering::Gathering;
use crate::parties::store::PartyEntry;
use crate::platform::Task;
use crate::store::StoreError;

pub(super) async fn load(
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
        command: Command,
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

impl PartyRoom {
    /// The game for the bout that has just begun, unless it is on the real board.
    pub(super) fn new_seated(
        &self,
        party: &Party,
        starter: &Sender,
    ) -> Result<Option<SeatedGame>, ApiError> {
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
    pub(super) fn seat_the_guests(&mut self) {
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

    pub(super) fn publish_games(&mut self, but: Option<GameId>) {
        for game in self.games.values_mut().flatten().filter(|game| Some(game.seated.id) != but) {
            KeptGame { live: game, company: Some(&self.gathering) }.publish();
        }
    }
}

fn phone(gathering: &Gathering, bout: &Bout, side: Color) -> Option<PersonId> {
    let phone = gathering.holders.phones.get(&bout.lineup.players[side]).copied();
    phone.filter(|_| bout.lineup.way == Way::TwoPhones)
}
