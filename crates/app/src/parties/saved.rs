//! A party in a saved file. It is its host's: it holds what only they may see.

use std::collections::BTreeMap;

use kingme_party::{Event, Party};
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use crate::games::SavedGame;
use crate::id::PersonId;
use crate::saved::{Kinship, Saved, add, check_name_and_dates, ensure};
use crate::store::{StoreError, damaged, json, rows, run};

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedParty {
    id: String,
    created: i64,
    /// The guest that the host is.
    own_guest: Option<u32>,
    events: Vec<Event>,
    /// Those that were played on a screen, by their bout's index.
    games: BTreeMap<u32, SavedGame>,
    /// Whether another person's phone is at the stored party that this was read from.
    #[serde(skip)]
    is_shared: bool,
}

impl Saved for SavedParty {
    const TABLE: &str = "parties";
    const OWNED: &str = "host = ?1";
    const ALL: &str = "SELECT id FROM parties WHERE host = ? ORDER BY created";

    fn read(db: &Connection, owner: PersonId, id: &str) -> Result<SavedParty, StoreError> {
        let mut select =
            db.prepare_cached("SELECT coalesce(origin, id), created FROM parties WHERE id = ?")?;
        let (origin, created) = select.query_row([id], |row| row.try_into())?;
        let phones: Vec<(u32, [u8; 32])> =
            rows(db, "SELECT guest, holder FROM phones WHERE party = ?", [id])?;
        let events: Vec<(String,)> =
            rows(db, "SELECT event FROM party_events WHERE party = ? ORDER BY version", [id])?;
        let games: Vec<(u32, String)> =
            rows(db, "SELECT bout, id FROM games WHERE party = ?", [id])?;
        let game = |(bout, id): (u32, String)| Ok((bout, SavedGame::read(db, owner, &id)?));
        Ok(SavedParty {
            id: origin,
            created,
            own_guest: phones.iter().find(|phone| phone.1 == owner.0).map(|phone| phone.0),
            events: events
                .iter()
                .map(|(event,)| serde_json::from_str(event).map_err(damaged))
                .collect::<Result<_, _>>()?,
            games: games.into_iter().map(game).collect::<Result<_, StoreError>>()?,
            is_shared: phones.iter().any(|phone| phone.1 != owner.0),
        })
    }

    fn check(&self) -> Result<(), String> {
        check_name_and_dates(&self.id, &[self.created])?;
        let party = Party::from_events(&self.events)?;
        ensure(
            self.own_guest.is_none_or(|guest| (guest as usize) < party.guests().len()),
            "its host is no guest of it",
        )?;
        let expected =
            (0..).zip(party.bouts()).filter_map(|(index, bout)| Some((index, bout.settings()?)));
        let found = self.games.iter().map(|(&index, game)| (index, game.settings().clone()));
        ensure(found.eq(expected), "its games are not those that it began")?;
        self.games.values().try_for_each(SavedGame::check_play)
    }

    fn origin(&self) -> &str {
        &self.id
    }

    fn is_shared(&self) -> bool {
        self.is_shared
    }

    /// Two different quiet moves are the same event to a party, so its games count too.
    fn kinship(&self, stored: &SavedParty) -> Kinship {
        let games = self
            .games
            .iter()
            .filter_map(|(bout, game)| Some(game.kinship(stored.games.get(bout)?)));
        games.fold(Kinship::of(&self.events, &stored.events), Kinship::and)
    }

    fn insert(&self, db: &Connection, owner: PersonId, id: &str) -> rusqlite::Result<()> {
        run(
            db,
            "INSERT INTO parties (id, host, created) VALUES (?, ?, ?)",
            params![id, owner.0, self.created],
        )?;
        self.append(db, owner, id, 0)
    }

    fn continue_from(
        &self,
        stored: &SavedParty,
        db: &Connection,
        owner: PersonId,
        id: &str,
    ) -> rusqlite::Result<bool> {
        if stored.is_shared {
            return Ok(false);
        }
        run(db, "DELETE FROM games WHERE party = ?", [id])?;
        run(db, "DELETE FROM phones WHERE party = ?", [id])?;
        self.append(db, owner, id, stored.events.len()).map(|()| true)
    }
}

impl SavedParty {
    /// Stores the events after the first `known`, and all of the games.
    fn append(
        &self,
        db: &Connection,
        owner: PersonId,
        id: &str,
        known: usize,
    ) -> rusqlite::Result<()> {
        for (version, event) in (1_i64..).zip(&self.events).skip(known) {
            run(
                db,
                "INSERT INTO party_events VALUES (?, ?, ?, NULL, NULL)",
                params![id, version, json(event)?],
            )?;
        }
        if let Some(guest) = self.own_guest {
            run(db, "INSERT INTO phones VALUES (?, ?, ?)", params![id, guest, owner.0])?;
        }
        self.games.iter().try_for_each(|(bout, game)| {
            run(
                db,
                "UPDATE games SET party = ?, bout = ? WHERE id = ?",
                params![id, bout, add(game, db, owner)?],
            )
        })
    }
}
