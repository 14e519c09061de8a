use std::time::Duration;

use jiff::Timestamp;
use kingme_play::{Clock, Event, Game};
use kingme_rules::{ByColor, Color};
use rusqlite::{Connection, params};

use super::{GameStore, millis};
use crate::games::{Seat, SeatedGame};
use crate::id::{CommandKey, GameId, PersonId};
use crate::store::{StoreError, json, run, side_name};

/// An event with what is stored beside it.
pub(crate) struct Entry {
    pub(crate) event: Event,
    pub(crate) time: Duration,
    pub(crate) command: Option<CommandKey>,
    /// The game that the event starts, if it agrees to a rematch.
    pub(crate) rematch: Option<SeatedGame>,
    /// What the running clock was [given back](Game::allow) before it.
    pub(crate) allowance: Duration,
}

impl Entry {
    pub(crate) fn new(event: Event, time: Duration, command: Option<CommandKey>) -> Entry {
        Entry { event, time, command, rematch: None, allowance: Duration::ZERO }
    }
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

    /// With the event that starts its clock, if that has made `game` what it is.
    pub(crate) async fn seat(
        &self,
        id: GameId,
        seats: ByColor<Option<Seat>>,
        begun: Option<(&Game, Entry)>,
    ) -> Result<(), StoreError> {
        let begin = begun.map(|(game, entry)| appending(id, game, entry));
        self.store
            .write(move |db| {
                put_seats(db, id, &seats)
                    .and_then(|()| begin.iter().try_for_each(|begin| begin(db)))
            })
            .await
    }

    /// Takes a game off a person's list, or puts it back. Says whether they have a seat in it.
    pub(crate) async fn unlist(
        &self,
        id: GameId,
        person: PersonId,
        unlisted: bool,
    ) -> Result<bool, StoreError> {
        const SQL: &str = "UPDATE seats SET unlisted = ? WHERE holder = ? AND game = (SELECT key FROM games WHERE id = ?)";
        Ok(self
            .store
            .write(move |db| db.execute(SQL, params![unlisted, person.0, id.to_string()]))
            .await?
            > 0)
    }

    pub(crate) async fn delete(&self, id: GameId) -> Result<(), StoreError> {
        self.store
            .giving_way()
            .write(move |db| run(db, "DELETE FROM games WHERE id = ?", [id.to_string()]))
            .await
    }

    /// Notes the uptime. With no clock running nothing depends on it, and the disk is left alone. For games over days
    /// it may be so much `behind`. While the disk refuses this it refuses moves too, so the clocks stand still.
    pub(crate) async fn heartbeat(&self, behind: Duration) -> Result<(), StoreError> {
        const SQL: &str = "UPDATE uptime SET time = ?1
            WHERE time < ?1 AND EXISTS (SELECT 1 FROM games WHERE clock_running)
               OR time < ?1 - ?2 AND EXISTS (SELECT 1 FROM games WHERE deadline IS NOT NULL AND NOT clock_running)";
        let times = [self.now(), behind].map(millis);
        let noted = self.store.write(move |db| run(db, SQL, times)).await;
        self.uptime.set_running(noted.is_ok());
        noted
    }
}

pub(crate) fn appending(
    id: GameId,
    game: &Game,
    entry: Entry,
) -> impl Fn(&Connection) -> rusqlite::Result<()> + use<> {
    let standing = Standing::of(game);
    move |db: &Connection| {
        standing.append(db, id, &entry)?;
        if let Some(next) = &entry.rematch {
            insert_begun(db, next, entry.time)?;
            run(
                db,
                "UPDATE games SET rematch = ? WHERE id = ?",
                [next.id.to_string(), id.to_string()],
            )?;
        }
        run(db, "UPDATE uptime SET time = ?1 WHERE time < ?1", [millis(entry.time)])
    }
}

/// What follows from a game's events, and is stored for finding it.
#[derive(Clone, Copy)]
struct Standing {
    version: i64,
    finished: bool,
    /// A live one, which keeps its game in memory.
    clock_running: bool,
    deadline: Option<i64>,
    to_move: Option<&'static str>,
}

impl Standing {
    fn of(game: &Game) -> Standing {
        let (finished, deadline) =
            (game.ending().is_some(), game.clock().and_then(Clock::deadline));
        let waits = !finished && game.settings().players.are_apart();
        Standing {
            version: game.version() as i64,
            finished,
            clock_running: deadline.is_some() && game.days().is_none(),
            deadline: deadline.map(millis),
            to_move: waits.then(|| side_name(game.position().turn())),
        }
    }

    fn append(
        self,
        db: &Connection,
        id: GameId,
        Entry { event, time, command, allowance, .. }: &Entry,
    ) -> rusqlite::Result<()> {
        let Standing { version, finished, clock_running, deadline, to_move } = self;
        // Not by RETURNING, for which SQLite makes and drops a temporary table each time.
        let key: i64 = (db.prepare_cached("SELECT key FROM games WHERE id = ?")?)
            .query_row([id.to_string()], |row| row.get(0))?;
        run(
            db,
            "UPDATE games SET updated = ?, finished = ?, clock_running = ?, deadline = ?, to_move = ? WHERE key = ?",
            params![
                Timestamp::now().as_millisecond(),
                finished,
                clock_running,
                deadline,
                to_move,
                key
            ],
        )?;
        if matches!(event, Event::Moved(_) | Event::Began) {
            // Or it could be lost on time unseen.
            run(db, "UPDATE seats SET unlisted = FALSE WHERE game = ? AND unlisted", [key])?;
        }
        let row = params![
            key,
            version,
            millis(*time),
            json(event)?,
            command.map(|key| key.0),
            millis(*allowance)
        ];
        run(db, "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)", row)
    }
}

/// Stores a new game that has both of its players, and whose clock, if it has one, has begun at this time.
pub(crate) fn insert_begun(
    db: &Connection,
    seated: &SeatedGame,
    time: Duration,
) -> rusqlite::Result<()> {
    insert(db, seated)?;
    if seated.game.version() > 0 {
        Standing::of(&seated.game).append(db, seated.id, &Entry::new(Event::Began, time, None))?;
    }
    run(db, "UPDATE uptime SET time = ?1 WHERE time < ?1", [millis(time)])
}

pub(crate) fn insert(db: &Connection, seated: &SeatedGame) -> rusqlite::Result<()> {
    run(
        db,
        "INSERT INTO games (id, settings, host, tossed, created, black_wins, white_wins, draws,
                            updated, finished, clock_running, party, bout, to_move, club, tournament)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?5, ?9, FALSE, ?10, ?11, ?12, (SELECT id FROM clubs WHERE id = ?13), ?14)",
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
            Standing::of(&seated.game).to_move,
            seated.club.map(|at| at.club.to_string()),
            seated.club.and_then(|at| at.tournament),
        ],
    )?;
    put_seats(db, seated.id, &seated.seats)
}

fn put_seats(db: &Connection, id: GameId, seats: &ByColor<Option<Seat>>) -> rusqlite::Result<()> {
    for color in Color::ALL {
        let Some(Seat { holder, name, transfer }) = &seats[color] else { continue };
        run(
            db,
            "INSERT INTO seats VALUES ((SELECT key FROM games WHERE id = ?1), ?2, ?3, ?4, ?5, ?6, FALSE) ON CONFLICT DO UPDATE
             SET unlisted = unlisted AND holder = ?3, holder = ?3, name = ?4, transfer = ?5, transfer_expires = ?6",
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
