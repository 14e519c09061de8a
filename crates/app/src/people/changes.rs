//! Merging two people, signing devices out, and deleting a person. Each goes to the database, then to the rooms in
//! memory, which load again, and last to the register, which ends the devices' sockets.

use std::collections::HashSet;

use kingme_play::Name;
use rusqlite::Connection;

use super::{Codes, People, store};
use crate::client::Client;
use crate::error::ApiError;
use crate::id::{GameId, PartyId, PersonId, TokenHash};
use crate::practice::Progress;
use crate::{games, parties, studies};

const UPLOADING: ApiError =
    ApiError::NotNow("A file is still being loaded: try again when that is done");

/// The rooms in which a person has a part.
struct Rooms(Vec<GameId>, Vec<PartyId>);

impl Rooms {
    fn of(db: &Connection, person: PersonId) -> rusqlite::Result<Rooms> {
        Ok(Rooms(games::heirs::held_by(db, person)?, parties::heirs::joined_by(db, person)?))
    }

    /// Those of them that are no more.
    fn without(self, left: &Rooms) -> Rooms {
        let games = HashSet::<&GameId>::from_iter(&left.0);
        Rooms(
            self.0.into_iter().filter(|id| !games.contains(id)).collect(),
            self.1.into_iter().filter(|id| !left.1.contains(id)).collect(),
        )
    }
}

impl People {
    /// Makes a device the heir's, with all else that its person has. Gives the number of games that the two had played
    /// against each other.
    pub(super) async fn merge(
        &self,
        codes: &mut Codes,
        device: TokenHash,
        name: Option<Name>,
        heir: PersonId,
    ) -> Result<u32, ApiError> {
        let old = self.register.person(device);
        if old == heir {
            return Ok(0);
        }
        if self.register.is_uploading(old) {
            return Err(UPLOADING);
        }
        let merge = move |db: &Connection| {
            let (moved, before) = (Rooms::of(db, old)?, Rooms::of(db, heir)?);
            store::enroll(db, device, old, name.as_ref())?;
            let devices = store::devices_of(db, old)?;
            parties::heirs::pass_on(db, old, heir)?;
            let against_each_other = games::heirs::pass_on(db, old, heir)?;
            studies::heirs::pass_on(db, old, heir)?;
            Progress::read(db, old)?.add(db, heir)?;
            Progress::forget(db, old)?;
            store::pass_on(db, old, heir)?;
            Ok(([moved, before.without(&Rooms::of(db, heir)?)], devices, against_each_other))
        };
        let (rooms, devices, against_each_other) = self.store.write(merge).await?;
        rooms.into_iter().for_each(|rooms| self.reload(rooms));
        codes.withdraw(old);
        self.register.enter(devices.into_iter().map(|device| (device, heir)));
        Ok(against_each_other)
    }

    pub(super) async fn sign_out(
        &self,
        codes: &mut Codes,
        client: &Client,
        id: &str,
    ) -> Result<(), ApiError> {
        let person = client.visitor()?;
        let facts = move |db: &Connection| {
            Ok((store::devices_of(db, person)?, store::describe(db, person, TokenHash(person.0))?))
        };
        let (devices, me) = self.store.read(facts).await?;
        let is_meant = |device: &TokenHash| store::device_id(*device) == id;
        let device = devices
            .iter()
            .copied()
            .chain([client.device()?])
            .find(is_meant)
            .ok_or(ApiError::NoSuchDevice)?;
        if devices.len() < 2 && !me.has_phrase {
            return Err(ApiError::NotNow(
                "This is your only device, and you have no recovery phrase: all would be lost",
            ));
        }
        let entries = vec![(device, PersonId::new())];
        let stored = entries.clone();
        self.store.write(move |db| store::sign_out(db, &stored)).await?;
        codes.withdraw(person);
        self.register.enter(entries);
        Ok(())
    }

    pub(super) async fn delete(&self, codes: &mut Codes, client: &Client) -> Result<(), ApiError> {
        let (person, asker) = (client.visitor()?, client.device()?);
        if self.register.is_uploading(person) {
            return Err(UPLOADING);
        }
        let facts = move |db: &Connection| {
            Ok((
                Rooms::of(db, person)?,
                games::heirs::going_on(db, person)?,
                store::devices_of(db, person)?,
            ))
        };
        let (rooms, going_on, devices) = self.store.read(facts).await?;
        // Nobody is kept waiting for one who has gone. A refusal means that nobody was.
        for game in going_on {
            let _ = self.parties.games().resign(game, client).await;
        }
        for &party in &rooms.1 {
            let _ = self.parties.leave(party, client).await;
        }
        let entries = Vec::from_iter(
            devices.into_iter().chain([asker]).map(|device| (device, PersonId::new())),
        );
        let stored = entries.clone();
        let forget = move |db: &Connection| {
            parties::heirs::forget(db, person)?;
            games::heirs::forget(db, person)?;
            studies::heirs::forget(db, person)?;
            Progress::forget(db, person)?;
            store::set_phrase(db, person, None)?;
            store::sign_out(db, &stored)
        };
        self.store.erase(forget).await?;
        self.reload(rooms);
        codes.withdraw(person);
        self.register.enter(entries);
        Ok(())
    }

    fn reload(&self, Rooms(games, parties): Rooms) {
        games.into_iter().for_each(|id| self.parties.games().reload(id));
        parties.into_iter().for_each(|id| self.parties.reload(id));
    }
}
