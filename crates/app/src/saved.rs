//! What the things in a saved file share: how one finds its earlier self, so that none is loaded twice.
//!
//! A thing keeps its *origin*, the id under which it was first made, wherever it is loaded. Of a
//! person's things with that origin, one may be the same, later or earlier. Only an earlier one is
//! changed, by going on as the file does. So loading never loses anything.

use std::fmt::Display;
use std::str::FromStr;

use rusqlite::Connection;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::id::{ClubId, GameId, PartyId, PersonId, StudyId};
use crate::store::{StoreError, rows};

/// A game, a party, a club or a study, as a file has it. Its JSON is a stored format.
pub(crate) trait Saved: Serialize + DeserializeOwned {
    /// Where it is stored, with the columns `id` and `origin`.
    const TABLE: &str;
    /// The SQL condition for a row of that table that is the visitor `?1`'s.
    const OWNED: &str;
    /// The query for the ids of all that a visitor saves, in order.
    const ALL: &str;

    fn read(db: &Connection, owner: PersonId, id: &str) -> Result<Self, StoreError>;

    /// Says what is wrong with it, unless it can be stored and opened again.
    fn check(&self) -> Result<(), String>;

    fn origin(&self) -> &str;

    /// Whether another person has a part in the stored thing that this was read from.
    fn is_shared(&self) -> bool {
        false
    }

    /// How it stands to one that is stored.
    fn kinship(&self, stored: &Self) -> Kinship;

    /// Stores it under an id that is free.
    fn insert(&self, db: &Connection, owner: PersonId, id: &str) -> rusqlite::Result<()>;

    /// Makes an earlier state of it, which is stored under this id, go on as it does. Says whether it
    /// may: as a rule, not if anybody else has a part in that.
    fn continue_from(
        &self,
        stored: &Self,
        db: &Connection,
        owner: PersonId,
        id: &str,
    ) -> rusqlite::Result<bool>;
}

/// How a thing in a file stands to one that is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kinship {
    Same,
    Earlier,
    Later,
    /// Each has something that the other lacks.
    Apart,
}

impl Kinship {
    pub(crate) fn of<T: PartialEq>(saved: &[T], stored: &[T]) -> Kinship {
        match (stored.starts_with(saved), saved.starts_with(stored)) {
            (true, true) => Kinship::Same,
            (true, false) => Kinship::Earlier,
            (false, true) => Kinship::Later,
            (false, false) => Kinship::Apart,
        }
    }

    /// For something that has two parts.
    pub(crate) fn and(self, other: Kinship) -> Kinship {
        match (self, other) {
            (Kinship::Same, either) | (either, Kinship::Same) => either,
            _ if self == other => self,
            _ => Kinship::Apart,
        }
    }
}

/// What loading did with one thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    Added,
    /// The one with this id has gone on.
    Updated(String),
    Known,
}

/// One of the things that a person can have very many of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Thing {
    Game(GameId),
    Party(PartyId),
    Club(ClubId),
    Study(StudyId),
}

impl Thing {
    /// Those whose ids a query finds for a person.
    pub(crate) fn all<Id: FromStr>(
        db: &Connection,
        sql: &str,
        person: PersonId,
        thing: fn(Id) -> Thing,
    ) -> rusqlite::Result<Vec<Thing>> {
        Ok(rows::<(String,)>(db, sql, [person.0])?
            .iter()
            .filter_map(|(id,)| id.parse().ok())
            .map(thing)
            .collect())
    }
}

/// The ids of those that have this origin.
pub(crate) fn kin<S: Saved>(
    db: &Connection,
    owner: PersonId,
    origin: &str,
) -> rusqlite::Result<Vec<String>> {
    // The inner query makes SQLite look by id, and not through all that the visitor has.
    let sql = format!(
        "WITH found AS MATERIALIZED (SELECT * FROM {} WHERE id = ?2 OR origin = ?2) SELECT id FROM found WHERE {}",
        S::TABLE,
        S::OWNED
    );
    Ok(rows::<(String,)>(db, &sql, (owner.0, origin))?.into_iter().map(|row| row.0).collect())
}

pub(crate) fn load<S: Saved>(
    saved: &S,
    db: &Connection,
    owner: PersonId,
) -> rusqlite::Result<Arrival> {
    meet_kin(saved, db, owner)?.map_or_else(|| add(saved, db, owner).map(|_| Arrival::Added), Ok)
}

/// Loads something as far as that adds no new thing. Gives `None` if it is one.
pub(crate) fn meet_kin<S: Saved>(
    saved: &S,
    db: &Connection,
    owner: PersonId,
) -> rusqlite::Result<Option<Arrival>> {
    // One that is damaged is no kin, so the file's comes in beside it.
    let read = |id: String| {
        S::read(db, owner, &id).ok().map(|stored| (saved.kinship(&stored), stored, id))
    };
    let kin: Vec<_> = kin::<S>(db, owner, saved.origin())?.into_iter().filter_map(read).collect();
    if kin.iter().any(|(kinship, ..)| matches!(kinship, Kinship::Same | Kinship::Earlier)) {
        return Ok(Some(Arrival::Known));
    }
    for (kinship, stored, id) in kin {
        if kinship == Kinship::Later && saved.continue_from(&stored, db, owner, &id)? {
            return Ok(Some(Arrival::Updated(id)));
        }
    }
    Ok(None)
}

/// Stores something under its first id if that is free, so that its address stays. Gives the id.
pub(crate) fn add<S: Saved>(
    saved: &S,
    db: &Connection,
    owner: PersonId,
) -> rusqlite::Result<String> {
    let (table, origin) = (S::TABLE, saved.origin());
    if !db.prepare_cached(&format!("SELECT 1 FROM {table} WHERE id = ?"))?.exists([origin])? {
        return saved.insert(db, owner, origin).map(|()| origin.into());
    }
    let id = GameId::new().to_string();
    saved.insert(db, owner, &id)?;
    db.prepare_cached(&format!("UPDATE {table} SET origin = ? WHERE id = ?"))?
        .execute([origin, &id])?;
    Ok(id)
}

/// Before a thing goes to an heir who has it too, from a saved file: deletes the one that adds nothing.
pub(crate) fn drop_double<S: Saved>(
    db: &Connection,
    id: &str,
    old: PersonId,
    heir: PersonId,
) -> rusqlite::Result<()> {
    let table = S::TABLE;
    let sql = format!("SELECT coalesce(origin, id) FROM {table} WHERE id = ?2 AND {}", S::OWNED);
    let Some((origin,)) = rows::<(String,)>(db, &sql, (old.0, id))?.pop() else { return Ok(()) };
    for other_id in kin::<S>(db, heir, &origin)?.iter().filter(|other| *other != id) {
        let (Ok(own), Ok(other)) = (S::read(db, old, id), S::read(db, heir, other_id)) else {
            continue;
        };
        let spare = match own.kinship(&other) {
            // Links lead to the original.
            Kinship::Same if id == origin && !other.is_shared() => other_id,
            Kinship::Same | Kinship::Earlier if !own.is_shared() => id,
            Kinship::Same | Kinship::Later if !other.is_shared() => other_id,
            _ => continue,
        };
        db.execute(&format!("DELETE FROM {table} WHERE id = ?"), [spare])?;
        if spare == id {
            break;
        }
    }
    Ok(())
}

pub(crate) fn ensure(holds: bool, otherwise: impl Display) -> Result<(), String> {
    holds.then_some(()).ok_or_else(|| otherwise.to_string())
}

/// Checks an id and some dates, which every kind has.
pub(crate) fn check_name_and_dates(origin: &str, dates: &[i64]) -> Result<(), String> {
    ensure(origin.parse::<GameId>().is_ok_and(|id| id.to_string() == origin), "its id is not one")?;
    ensure(dates.iter().all(|&date| crate::store::date(date).is_ok()), "its date is not one")
}
