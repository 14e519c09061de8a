//! Merging two people, signing devices out, and deleting a person. Each goes to the database, then to the rooms in
//! memory, which load again, and last to the register, which ends the devices' sockets.

use std::collections::HashSet;

use kingme_play::Name;
use rusqlite::Connection;

use super::{Codes, People, store, things};
use crate::client::Client;
use crate::error::ApiError;
use crate::id::{PersonId, TokenHash};
use crate::practice::{Card, Progress};
use crate::saved::Thing;
use crate::store::CutShort;
use crate::studies::StudyStore;
use crate::{games, parties, studies};

const UPLOADING: ApiError =
    ApiError::NotNow("A file is still being loaded: try again when that is done");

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
        let facts = move |db: &Connection| {
            Ok((games::heirs::between(db, old, heir)?, things::with_rooms(db, heir)?))
        };
        let (against_each_other, before) = self.store.read(facts).await?;
        let last = move |db: &Connection| {
            store::enroll(db, device, old, name.as_ref())?;
            let devices = store::devices_of(db, old)?;
            Progress::read(db, old)?.add(db, heir)?;
            Card::pass_on(db, old, heir)?;
            studies::heirs::pass_on_bins(db, old, heir)?;
            store::pass_on(db, old, heir).map(|()| devices)
        };
        let devices = self
            .dissolve(
                old,
                "were moved",
                move |db, thing| things::pass_on(db, thing, old, heir),
                last,
            )
            .await?;
        // Of the heir's, doubles may have gone.
        if let Ok(after) = self
            .store
            .read(move |db| Ok(HashSet::<Thing>::from_iter(things::with_rooms(db, heir)?)))
            .await
        {
            self.reload(before.into_iter().filter(|thing| !after.contains(thing)));
        }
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
        let (person, asker) = (client.visitor()?, client.device()?);
        let facts = move |db: &Connection| {
            Ok((store::devices_of(db, person)?, store::describe(db, person, asker)?))
        };
        let (devices, me) = self.store.read(facts).await?;
        let is_meant = |device: &TokenHash| store::device_id(*device) == id;
        let device =
            devices.iter().copied().chain([asker]).find(is_meant).ok_or(ApiError::NoSuchDevice)?;
        if devices.len() < 2 && !me.has_phrase {
            return Err(ApiError::NotNow(
                "This is your only device, and you have no recovery phrase: all would be lost",
            ));
        }
        let entries = vec![(device, PersonId::new())];
        let stored = entries.clone();
        // It may have kept a link that moves a seat, or a place at a party. Those are in the party's room.
        let sign_out = move |db: &Connection| {
            store::sign_out(db, &stored)?;
            Ok([
                games::heirs::withdraw_transfers(db, person)?,
                parties::heirs::things_of(db, person)?,
            ]
            .concat())
        };
        self.reload(self.store.write(sign_out).await?);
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
                parties::heirs::things_of(db, person)?,
                games::heirs::going_on(db, person)?,
                store::devices_of(db, person)?,
            ))
        };
        let (parties, going_on, devices) = self.store.read(facts).await?;
        // Nobody is kept waiting for one who has gone. A refusal means that nobody was.
        for game in going_on {
            let _ = self.parties.games().resign(game, client).await;
        }
        for party in parties {
            if let Thing::Party(id) = party {
                let _ = self.parties.leave(id, client).await;
            }
        }
        StudyStore(self.store.clone()).empty_bins(Some(person)).await?;
        let entries = Vec::from_iter(
            devices.into_iter().chain([asker]).map(|device| (device, PersonId::new())),
        );
        let stored = entries.clone();
        let last = move |db: &Connection| {
            store::forget_phrases(db, person)?;
            store::sign_out(db, &stored)
        };
        self.dissolve(
            person,
            "were deleted",
            move |db, thing| things::forget(db, thing, person),
            last,
        )
        .await?;
        codes.withdraw(person);
        self.register.enter(entries);
        Ok(self.store.erase(|_| Ok(())).await?)
    }

    /// Does something with each of a person's things, in slices. The `last` change ends the person, and is one with doing
    /// it for whatever they have gained meanwhile. Until then they are as before, with fewer things, and can ask again.
    async fn dissolve<T: Send + 'static>(
        &self,
        person: PersonId,
        what: &str,
        each: impl Fn(&Connection, Thing) -> rusqlite::Result<()> + Copy + Send + Sync + 'static,
        last: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, ApiError> {
        let all = self.store.read(move |db| Ok(things::of(db, person)?)).await?;
        let finish = move |db: &Connection| {
            let gained = things::of(db, person)?;
            gained.iter().try_for_each(|&thing| each(db, thing))?;
            let result = last(db)?;
            Progress::forget(db, person)?;
            Card::forget(db, person)?;
            store::depart(db, person).map(|()| (gained, result))
        };
        let finished =
            match self.store.write_each(all.clone(), move |db, &thing| each(db, thing)).await {
                Ok(done) => {
                    self.store.write(finish).await.map_err(|cause| CutShort { done, cause })
                }
                Err(cut_short) => Err(cut_short),
            };
        let what = format!("of {} games, parties, clubs and studies {what}", all.len());
        self.reload(all);
        let (gained, result) = finished
            .map_err(|CutShort { done, cause }| ApiError::from(cause).after(done.len(), what))?;
        self.reload(gained);
        Ok(result)
    }

    fn reload(&self, things: impl IntoIterator<Item = Thing>) {
        for thing in things {
            match thing {
                Thing::Game(id) => self.parties.games().reload(id),
                Thing::Party(id) => self.parties.reload(id),
                Thing::Club(id) => self.clubs.reload(id),
                Thing::Study(_) => {}
            }
        }
    }
}
