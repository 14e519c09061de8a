//! A game in a saved file.

use kingme_play::{Event, Game, Name, Settings};
use kingme_rules::{ByColor, Color};
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::duration;
use super::read::seat;
use crate::games::Seat;
use crate::id::PersonId;
use crate::saved::{Kinship, Saved, check_name_and_dates, ensure, kin};
use crate::store::{StoreError, damaged, json, rows, run, side_name};

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedGame {
    id: String,
    settings: Settings,
    founder: Color,
    tossed: bool,
    created: i64,
    updated: i64,
    /// Black's wins, White's, and the draws, in the match's earlier games.
    earlier: [u16; 3],
    rematch: Option<String>,
    seats: ByColor<Option<SavedSeat>>,
    finished: bool,
    /// Each with its time, by the uptime of the database that it was played in.
    events: Vec<(i64, Event)>,
    /// Whether another person has a seat in the stored game that this was read from.
    #[serde(skip)]
    is_shared: bool,
}

/// Another person's token is no part of a file, nor are their passes and limits.
#[derive(Serialize, Deserialize)]
struct SavedSeat {
    name: Option<Name>,
    own: bool,
}

impl Saved for SavedGame {
    const TABLE: &str = "games";
    const OWNED: &str =
        "party IS NULL AND EXISTS (SELECT 1 FROM seats WHERE game = key AND holder = ?1)";
    // An invitation that nobody has taken is no game yet. The latest come first, so that a rematch is
    // there by the time that the game before it is loaded.
    const ALL: &str = "SELECT id FROM games WHERE party IS NULL AND key IN (SELECT game FROM seats WHERE holder = ?)
        AND (settings -> '$.players.apart' IS NULL OR (SELECT count(*) FROM seats WHERE game = key) = 2)
        ORDER BY created DESC";

    fn read(db: &Connection, owner: PersonId, id: &str) -> Result<SavedGame, StoreError> {
        const SQL: &str =
            "SELECT key, coalesce(origin, id), settings, host = 'black', tossed, created, updated,
            black_wins, white_wins, draws, finished,
            (SELECT coalesce(next.origin, next.id) FROM games AS next WHERE next.id = games.rematch)
            FROM games WHERE id = ?";
        type Row = (i64, String, String, bool, bool, i64, i64, u16, u16, u16, bool, Option<String>);
        let (
            key,
            id,
            settings,
            black_founded,
            tossed,
            created,
            updated,
            black,
            white,
            draws,
            finished,
            rematch,
        ): Row = db.prepare_cached(SQL)?.query_row([id], |row| row.try_into())?;
        let mut settings: Settings = serde_json::from_str(&settings).map_err(damaged)?;
        let seats =
            ByColor { black: seat(db, key, Color::Black)?, white: seat(db, key, Color::White)? };
        let holders = || [&seats.black, &seats.white].into_iter().flatten().map(|seat| seat.holder);
        let events = rows::<(i64, String)>(
            db,
            "SELECT time, event FROM events WHERE game = ? ORDER BY version",
            [key],
        )?;
        // A game at one screen is its party's host's, whoever began it.
        let apart = settings.players.are_apart();
        // One that two people played before they were linked is a copy wherever it is loaded, like any other.
        let is_both = holders().filter(|&holder| holder == owner).count() == 2;
        let is_own = |seat: &Seat, side| {
            !apart || (seat.holder == owner && (!is_both || side == Color::Black))
        };
        let others = || {
            Color::ALL
                .into_iter()
                .filter(|&side| seats[side].as_ref().is_some_and(|it| !is_own(it, side)))
        };
        settings = others().fold(settings, Settings::keeping_secrets_of);
        let events = events.into_iter().map(|(time, event)| {
            let event = serde_json::from_str(&event).map_err(damaged)?;
            Ok((time, others().fold(event, Event::keeping_secrets_of)))
        });
        Ok(SavedGame {
            id,
            founder: if black_founded { Color::Black } else { Color::White },
            tossed,
            created,
            updated,
            earlier: [black, white, draws],
            rematch,
            seats: ByColor::from_fn(|color| {
                seats[color]
                    .as_ref()
                    .map(|seat| SavedSeat { name: seat.name.clone(), own: is_own(seat, color) })
            }),
            finished,
            events: events.collect::<Result<_, StoreError>>()?,
            is_shared: holders().any(|holder| holder != owner && holder != PersonId::NOBODY),
            settings,
        })
    }

    fn check(&self) -> Result<(), String> {
        self.check_play()?;
        ensure(self.seats().any(|(_, seat)| seat.own), "no seat in it is yours")
    }

    fn origin(&self) -> &str {
        &self.id
    }

    fn is_shared(&self) -> bool {
        self.is_shared
    }

    fn kinship(&self, stored: &SavedGame) -> Kinship {
        // Not their times, which go by each database's own uptime.
        let [saved_events, stored_events] =
            [self, stored].map(|game| Vec::from_iter(game.events.iter().map(|it| &it.1)));
        if self.settings == stored.settings {
            Kinship::of(&saved_events, &stored_events)
        } else {
            Kinship::Apart
        }
    }

    fn insert(&self, db: &Connection, owner: PersonId, id: &str) -> rusqlite::Result<()> {
        let [black, white, draws] = self.earlier;
        run(
            db,
            "INSERT INTO games (id, settings, host, tossed, created, black_wins, white_wins, draws,
                                updated, finished, clock_running)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, FALSE, FALSE)",
            params![
                id,
                json(&self.settings)?,
                side_name(self.founder),
                self.tossed,
                self.created,
                black,
                white,
                draws
            ],
        )?;
        for (color, SavedSeat { name, own }) in self.seats() {
            let holder = if *own { owner } else { PersonId::NOBODY };
            run(
                db,
                "INSERT INTO seats VALUES ((SELECT key FROM games WHERE id = ?), ?, ?, ?, NULL, NULL, FALSE)",
                params![id, side_name(color), holder.0, name.as_ref().map(Name::as_str)],
            )?;
        }
        self.append(db, owner, id, 0)
    }

    fn continue_from(
        &self,
        stored: &SavedGame,
        db: &Connection,
        owner: PersonId,
        id: &str,
    ) -> rusqlite::Result<bool> {
        if stored.is_shared {
            return Ok(false);
        }
        self.append(db, owner, id, stored.events.len()).map(|()| true)
    }
}

impl SavedGame {
    /// All but whose it is: a party's host may have no seat in its games.
    pub(crate) fn check_play(&self) -> Result<(), String> {
        check_name_and_dates(&self.id, &[self.created, self.updated])?;
        let events = self.events.iter().map(|(time, event)| (duration(*time), event));
        let game = Game::from_events(self.settings.clone(), events)?;
        ensure(game.ending().is_some() == self.finished, "its result is not that of its moves")?;
        let is_seated =
            |color| self.seats[color].is_some() != self.settings.players.computer(color).is_some();
        ensure(Color::ALL.into_iter().all(is_seated), "its seats are not those of its players")?;
        let own = self.seats().filter(|(_, seat)| seat.own).count();
        let is_own_enough =
            if self.settings.players.are_apart() { own < 2 } else { own == self.seats().count() };
        ensure(is_own_enough, "its seats are not those of its players")
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    fn seats(&self) -> impl Iterator<Item = (Color, &SavedSeat)> {
        Color::ALL.into_iter().filter_map(|color| Some((color, self.seats[color].as_ref()?)))
    }

    /// Stores the events after the first `known`.
    fn append(
        &self,
        db: &Connection,
        owner: PersonId,
        id: &str,
        known: usize,
    ) -> rusqlite::Result<()> {
        for (version, (time, event)) in (1_i64..).zip(&self.events).skip(known) {
            run(
                db,
                "INSERT INTO events VALUES ((SELECT key FROM games WHERE id = ?), ?, ?, ?, NULL, 0)",
                params![id, version, time, json(event)?],
            )?;
        }
        let rematches =
            self.rematch.as_ref().map(|origin| kin::<SavedGame>(db, owner, origin)).transpose()?;
        run(
            db,
            "UPDATE games SET updated = ?, finished = ?, rematch = ? WHERE id = ?",
            params![self.updated, self.finished, rematches.unwrap_or_default().pop(), id],
        )
    }
}
