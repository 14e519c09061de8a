use std::collections::{HashMap, HashSet};

use kingme_party::{Event, GuestId, Party};
use kingme_play::Game;
use rusqlite::{Connection, OptionalExtension, params};

use super::gathering::{Gathering, Holders};
use crate::code::PartyCode;
use crate::games::{Entry, SeatedGame, appending, insert};
use crate::id::{CommandKey, GameId, PartyId, PersonId, TokenHash};
use crate::store::{Store, StoreError, damaged, date, json, rows, run};

const MOST_LISTED: u32 = 24;

/// One change to a party.
#[derive(Default)]
pub(crate) struct PartyEntry {
    pub(crate) events: Vec<Event>,
    pub(crate) sender: Option<TokenHash>,
    /// A command to one of its games is known there.
    pub(crate) command: Option<CommandKey>,
    /// The holders, if they have changed.
    pub(crate) holders: Option<Holders>,
    /// The game on a screen that it starts.
    pub(crate) begun: Option<SeatedGame>,
    /// The event that it comes from, with the game that this has made.
    pub(crate) played: Option<(GameId, Game, Entry)>,
}

pub(crate) struct PartyStore(pub(crate) Store);

impl PartyStore {
    pub(crate) async fn create_party(&self, gathering: &Gathering) -> Result<(), StoreError> {
        let row = (
            gathering.id.to_string(),
            gathering.holders.host.0,
            gathering.created.as_millisecond(),
        );
        self.0
            .write(move |db| {
                run(db, "INSERT INTO parties (id, host, created) VALUES (?, ?, ?)", row.clone())
            })
            .await
    }

    /// Stores the change that has brought a party to `version`.
    pub(crate) async fn append_to_party(
        &self,
        id: PartyId,
        version: usize,
        mut entry: PartyEntry,
    ) -> Result<(), StoreError> {
        let played = entry.played.take().map(|(id, game, entry)| appending(id, &game, entry));
        let change = move |db: &Connection| {
            put_events(db, id, version, &entry)?;
            if entry.events.contains(&Event::CodeReplaced) {
                run(db, "UPDATE parties SET code = NULL WHERE id = ?", [id.to_string()])?;
            }
            entry.holders.iter().try_for_each(|holders| put_holders(db, id, holders))?;
            entry.begun.iter().try_for_each(|seated| insert(db, seated))?;
            played.iter().try_for_each(|append| append(db))
        };
        self.0.write(change).await
    }

    pub(super) async fn set_code(&self, id: PartyId, code: PartyCode) -> Result<(), StoreError> {
        let row = [code.to_string(), id.to_string()];
        self.0
            .write(move |db| run(db, "UPDATE parties SET code = ? WHERE id = ?", row.clone()))
            .await
    }

    pub(super) async fn party_with(&self, code: PartyCode) -> Result<Option<PartyId>, StoreError> {
        const SQL: &str = "SELECT id FROM parties WHERE code = ?";
        let found =
            self.0.read(move |db| Ok(rows::<(String,)>(db, SQL, [code.to_string()])?)).await?;
        found.first().map(|(id,)| id.parse().map_err(damaged)).transpose()
    }

    /// Deletes a party and its games, and leaves no trace of them in the database's files.
    pub(crate) async fn delete_party(&self, id: PartyId) -> Result<(), StoreError> {
        self.0
            .giving_way()
            .erase(move |db| run(db, "DELETE FROM parties WHERE id = ?", [id.to_string()]))
            .await
    }

    pub(crate) async fn load_party(&self, id: PartyId) -> Result<Option<Gathering>, StoreError> {
        self.0.read(move |db| load(db, id)).await
    }

    /// The latest parties that a visitor hosts or has joined.
    pub(crate) async fn parties_of(&self, visitor: PersonId) -> Result<Vec<Gathering>, StoreError> {
        const SQL: &str = "SELECT id FROM parties WHERE host = ?1 OR id IN (SELECT party FROM phones WHERE holder = ?1)
            ORDER BY created DESC LIMIT ?2";
        let store = self.0.giving_way();
        let ids =
            store.read(move |db| Ok(rows::<(String,)>(db, SQL, (visitor.0, MOST_LISTED))?)).await?;
        let loaded = store
            .read_each(ids, |db, (id,)| Ok(id.parse().map_err(damaged).and_then(|id| load(db, id))))
            .await?;
        Ok(loaded
            .into_iter()
            .filter_map(|party| party.inspect_err(|error| tracing::error!("{error}")).ok()?)
            .collect())
    }
}

fn put_events(
    db: &Connection,
    id: PartyId,
    last_version: usize,
    PartyEntry { events, sender, command, .. }: &PartyEntry,
) -> rusqlite::Result<()> {
    for (event, version) in events.iter().zip(last_version + 1 - events.len()..) {
        let (sender, key) = (sender.map(|sender| sender.0), command.map(|key| key.0));
        let row = params![id.to_string(), version as i64, json(event)?, sender, key];
        run(db, "INSERT INTO party_events VALUES (?, ?, ?, ?, ?)", row)?;
    }
    Ok(())
}

fn put_holders(db: &Connection, id: PartyId, holders: &Holders) -> rusqlite::Result<()> {
    run(db, "UPDATE parties SET host = ? WHERE id = ?", params![holders.host.0, id.to_string()])?;
    holders.phones.iter().try_for_each(|(guest, phone)| {
        run(
            db,
            "INSERT OR REPLACE INTO phones VALUES (?, ?, ?)",
            params![id.to_string(), guest.0 as i64, phone.0],
        )
    })
}

fn load(db: &Connection, id: PartyId) -> Result<Option<Gathering>, StoreError> {
    let mut select = db.prepare_cached("SELECT host, created, code FROM parties WHERE id = ?")?;
    let row: Option<([u8; 32], i64, Option<String>)> =
        select.query_row([id.to_string()], |row| row.try_into()).optional()?;
    let Some((host, created, code)) = row else { return Ok(None) };
    let (created, code) =
        (date(created)?, code.map(|code| code.parse()).transpose().map_err(damaged)?);
    let (mut party, mut commands) = (Party::default(), HashSet::new());
    let mut last_steps = HashMap::new();
    let events: Vec<(String, Option<[u8; 32]>, Option<i64>)> = rows(
        db,
        "SELECT event, sender, command FROM party_events WHERE party = ? ORDER BY version",
        [id.to_string()],
    )?;
    for (event, sender, command) in events {
        let event: Event = serde_json::from_str(&event).map_err(damaged)?;
        party.replay(&event).map_err(damaged)?;
        last_steps.extend(
            sender.filter(|_| event.is_step()).map(|sender| (TokenHash(sender), party.version())),
        );
        commands.extend(command.map(CommandKey));
    }
    let phones: Vec<(u32, [u8; 32])> =
        rows(db, "SELECT guest, holder FROM phones WHERE party = ?", [id.to_string()])?;
    let phones = phones
        .into_iter()
        .map(|(guest, holder)| (GuestId(guest as usize), PersonId(holder)))
        .collect();
    let mut games = HashMap::new();
    for (bout, game) in
        rows::<(u32, String)>(db, "SELECT bout, id FROM games WHERE party = ?", [id.to_string()])?
    {
        games.insert(bout as usize, game.parse().map_err(damaged)?);
    }
    let holders = Holders { host: PersonId(host), phones };
    Ok(Some(Gathering { id, party, holders, created, code, games, commands, last_steps }))
}
