//! What becomes of a person's games when they are merged with another, or delete all that is theirs.

use kingme_play::{Event, Settings};
use kingme_rules::Color;
use rusqlite::{Connection, params};

use super::SavedGame;
use crate::id::{GameId, PersonId};
use crate::saved::{Thing, drop_double};
use crate::store::{json, rows, run, side_name};

/// Every game in which a person has a seat, at parties too. Those that may be in play come last.
pub(crate) fn things_of(db: &Connection, person: PersonId) -> rusqlite::Result<Vec<Thing>> {
    const SQL: &str = "SELECT id FROM games WHERE key IN (SELECT game FROM seats WHERE holder = ?) ORDER BY updated";
    Thing::all(db, SQL, person, Thing::Game)
}

/// Those of their games between two devices that go on, outside parties.
pub(crate) fn going_on(db: &Connection, person: PersonId) -> rusqlite::Result<Vec<GameId>> {
    const SQL: &str = "SELECT id FROM games WHERE key IN (SELECT game FROM seats WHERE holder = ?)
        AND to_move IS NOT NULL AND party IS NULL";
    Ok(rows::<(String,)>(db, SQL, [person.0])?.iter().filter_map(|(id,)| id.parse().ok()).collect())
}

/// How many games two people have played against each other. Merged, they have both seats.
pub(crate) fn between(db: &Connection, one: PersonId, other: PersonId) -> rusqlite::Result<u32> {
    const SQL: &str = "SELECT count(*) FROM seats AS one JOIN seats AS other USING (game) JOIN games ON key = game
        WHERE one.holder = ? AND other.holder = ? AND party IS NULL";
    db.query_row(SQL, [one.0, other.0], |row| row.get(0))
}

/// Makes a person's transfer links useless, and gives the games that had one.
pub(crate) fn withdraw_transfers(
    db: &Connection,
    person: PersonId,
) -> rusqlite::Result<Vec<Thing>> {
    const SQL: &str = "UPDATE seats SET transfer = NULL, transfer_expires = NULL WHERE holder = ? AND transfer IS NOT NULL
        RETURNING (SELECT id FROM games WHERE key = game)";
    Thing::all(db, SQL, person, Thing::Game)
}

pub(crate) fn pass_on(
    db: &Connection,
    id: GameId,
    old: PersonId,
    heir: PersonId,
) -> rusqlite::Result<()> {
    const SQL: &str = "UPDATE seats SET holder = ?3 WHERE game = (SELECT key FROM games WHERE id = ?1) AND holder = ?2";
    drop_double::<SavedGame>(db, &id.to_string(), old, heir)?;
    run(db, SQL, (id.to_string(), old.0, heir.0))
}

/// A game that somebody else has a seat in stays, without the person's name, limit and passes.
pub(crate) fn forget(db: &Connection, id: GameId, person: PersonId) -> rusqlite::Result<()> {
    const HELD: &str =
        "SELECT key FROM games JOIN seats ON game = key WHERE id = ? AND holder = ? AND side = ?";
    const OWN: &str = "DELETE FROM games WHERE key = ?1 AND party IS NULL
        AND NOT EXISTS (SELECT 1 FROM seats WHERE game = ?1 AND holder NOT IN (?2, ?3, ?4))";
    const SEAT: &str = "UPDATE seats SET holder = ?, name = NULL, transfer = NULL, transfer_expires = NULL WHERE game = ? AND side = ?";
    for side in Color::ALL {
        let Some((key,)) =
            rows::<(i64,)>(db, HELD, (id.to_string(), person.0, side_name(side)))?.pop()
        else {
            continue;
        };
        run(db, OWN, (key, person.0, PersonId::NOBODY.0, PersonId::GONE.0))?;
        forget_secrets(db, key, side)?;
        run(db, SEAT, (PersonId::GONE.0, key, side_name(side)))?;
        run(db, "DELETE FROM summaries WHERE game = ?", [key])?;
    }
    Ok(())
}

/// What is damaged is left as it is.
fn forget_secrets(db: &Connection, key: i64, side: Color) -> rusqlite::Result<()> {
    if let Some((settings,)) =
        rows::<(String,)>(db, "SELECT settings FROM games WHERE key = ?", [key])?.pop()
        && let Ok(settings) = serde_json::from_str::<Settings>(&settings)
    {
        run(
            db,
            "UPDATE games SET settings = ? WHERE key = ?",
            params![json(&settings.keeping_secrets_of(side))?, key],
        )?;
    }
    for (version, event) in
        rows::<(i64, String)>(db, "SELECT version, event FROM events WHERE game = ?", [key])?
    {
        let Ok(told) = serde_json::from_str::<Event>(&event) else { continue };
        let kept = told.clone().keeping_secrets_of(side);
        if kept != told {
            run(
                db,
                "UPDATE events SET event = ? WHERE game = ? AND version = ?",
                params![json(&kept)?, key, version],
            )?;
        }
    }
    Ok(())
}
