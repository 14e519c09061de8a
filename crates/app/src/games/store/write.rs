use std::time::Duration;

use jiff::Timestamp;
use kingme_play::{Clock, Event, Game};
use kingme_rules::{ByColor, Color};
use rusqlite::{Connection, params};

use super::{GameStore, millis};
use crate::games::{Seat, SeatedGame};
use crate::id::{CommandKey, GameId};
use crate::store::{StoreError, json, run, side_name};

/// An event with what is stored beside it.
pub(crate) struct Entry {
    pub(crate) event: Event,
    pub(crate) time: Duration,
    pub(crate) command: Option<CommandKey>,
    /// The game that the event starts, if it agrees to a rematch.
    pub(crate) rematch: Option<SeatedGame>,
}

impl GameStore {
    pub(crate) async fn create(&self, seated: SeatedGame) -> Result<(), StoreError> {
        self.store.write(move |db| insert(db, &seated)).await
    }

    /// Stores the event that has made `game` what it now is.
    pub(crate) async fn append(
        &self,
        id: GameId,
        game: &Game,
        entry: Entry,
    ) -> Result<(), StoreError> {
        self.store.write(appending(id, game, entry)).await
    }

    pub(crate) async fn seat(
        &self,
        id: GameId,
        seats: ByColor<Option<Seat>>,
    ) -> Result<(), StoreError> {
        self.store.write(move |db| put_seats(db, id, &seats)).await
    }

    pub(crate) async fn delete(&self, id: GameId) -> Result<(), StoreError> {
        self.store
            .write(move |db| run(db, "DELETE FROM games WHERE id = ?", [id.to_string()]))
            .await
    }

    /// Notes the uptime. With no clock running nothing depends on it, and the disk is left alone.
    /// While the disk refuses this it refuses moves too, so the clocks stand still.
    pub(crate) async fn heartbeat(&self) -> Result<(), StoreError> {
        const SQL: &str = "UPDATE uptime SET time = ?1
            WHERE time < ?1 AND EXISTS (SELECT 1 FROM games WHERE clock_running)";
        let time = millis(self.now());
        let noted = self.store.write(move |db| run(db, SQL, [time])).await;
        self.uptime.set_running(noted.is_ok());
        noted
    }
}

pub(crate) fn appending(
    id: GameId,
    game: &Game,
    entry: Entry,
) -> impl Fn(&Connection) -> rusqlite::Result<()> + use<> {
    let (id, version) = (id.to_string(), game.version() as i64);
    let (finished, running) = (game.ending().is_some(), game.clock().and_then(Clock::running));
    move |db: &Connection| {
        let Entry { event, time, command, rematch } = &entry;
        run(
            db,
            "INSERT INTO events VALUES ((SELECT key FROM games WHERE id = ?), ?, ?, ?, ?)",
            params![id, version, millis(*time), json(event)?, command.map(|key| key.0)],
        )?;
        run(
            db,
            "UPDATE games SET updated = ?, finished = ?, clock_running = ? WHERE id = ?",
            params![Timestamp::now().as_millisecond(), finished, running.is_some(), id],
        )?;
        if let Some(next) = rematch {
            insert(db, next)?;
            run(db, "UPDATE games SET rematch = ? WHERE id = ?", params![next.id.to_string(), id])?;
        }
        run(db, "UPDATE uptime SET time = ?1 WHERE time < ?1", [millis(*time)])
    }
}

pub(crate) fn insert(db: &Connection, seated: &SeatedGame) -> rusqlite::Result<()> {
    run(
        db,
        "INSERT INTO games (id, settings, host, tossed, created, black_wins, white_wins, draws,
                            updated, finished, clock_running, party, bout)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?5, ?9, FALSE, ?10, ?11)",
        params![
            seated.id.to_string(),
            json(seated.game.settings())?,
            side_name(seated.founder),
            seated.tossed,
            seated.created.as_millisecond(),
            seated.earlier.wins.black,
            seated.earlier.wins.white,
            seated.earlier.draws,
            seated.game.ending().is_some(),
            seated.bout.map(|(party, _)| party.to_string()),
            seated.bout.map(|(_, index)| index as i64),
        ],
    )?;
    put_seats(db, seated.id, &seated.seats)
}

fn put_seats(db: &Connection, id: GameId, seats: &ByColor<Option<Seat>>) -> rusqlite::Result<()> {
    for color in Color::ALL {
        let Some(Seat { holder, name, transfer }) = &seats[color] else { continue };
        run(
            db,
            "INSERT OR REPLACE INTO seats VALUES ((SELECT key FROM games WHERE id = ?), ?, ?, ?, ?, ?)",
            params![
                id.to_string(),
                side_name(color),
                holder.0,
                name.as_ref().map(|name| name.as_str()),
                transfer.map(|transfer| transfer.key.0),
                transfer.map(|transfer| transfer.expires.as_millisecond()),
            ],
        )?;
    }
    Ok(())
}
