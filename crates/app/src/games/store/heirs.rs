//! What becomes of a person's games when they are merged with another, or delete all that is theirs.

use kingme_play::{Event, Settings};
use kingme_rules::Color;
use rusqlite::{Connection, params};

use super::SavedGame;
use crate::id::{GameId, PersonId};
use crate::saved::drop_doubles;
use crate::store::{json, rows, run, side_name};

/// Every game in which a person has a seat, at parties too.
pub(crate) fn held_by(db: &Connection, person: PersonId) -> rusqlite::Result<Vec<GameId>> {
    ids(db, "SELECT id FROM games WHERE key IN (SELECT game FROM seats WHERE holder = ?)", person)
}

/// Those of their games between two devices that go on, outside parties.
pub(crate) fn going_on(db: &Connection, person: PersonId) -> rusqlite::Result<Vec<GameId>> {
    const SQL: &str = "SELECT id FROM games WHERE key IN (SELECT game FROM seats WHERE holder = ?)
        AND to_move IS NOT NULL AND party IS NULL";
    ids(db, SQL, person)
}

/// Gives the number of games that the two had played against each other. Those stay, with both seats the heir's.
pub(crate) fn pass_on(db: &Connection, old: PersonId, heir: PersonId) -> rusqlite::Result<u32> {
    const SHARED: &str = "SELECT count(*) FROM seats AS one JOIN seats AS other USING (game) JOIN games ON key = game
        WHERE one.holder = ? AND other.holder = ? AND party IS NULL";
    let against_each_other = db.query_row(SHARED, [old.0, heir.0], |row| row.get(0))?;
    drop_doubles::<SavedGame>(db, old, heir)?;
    run(db, "UPDATE seats SET holder = ?2 WHERE holder = ?1", [old.0, heir.0])?;
    Ok(against_each_other)
}

/// A game that somebody else has a seat in stays, without the person's name, limit and passes.
pub(crate) fn forget(db: &Connection, person: PersonId) -> rusqlite::Result<()> {
    const OWN: &str = "DELETE FROM games WHERE party IS NULL AND key IN (SELECT game FROM seats WHERE holder = ?1)
        AND NOT EXISTS (SELECT 1 FROM seats WHERE game = key AND holder NOT IN (?1, ?2, ?3))";
    run(db, OWN, [person.0, PersonId::NOBODY.0, PersonId::GONE.0])?;
    for side in Color::ALL {
        const SHARED: &str = "SELECT key, settings FROM games JOIN seats ON game = key WHERE holder = ? AND side = ?";
        for (key, settings) in
            rows::<(i64, String)>(db, SHARED, params![person.0, side_name(side)])?
        {
            forget_secrets(db, key, &settings, side)?;
        }
    }
    const SEATS: &str = "UPDATE seats SET holder = ?2, name = NULL, transfer = NULL, transfer_expires = NULL WHERE holder = ?1";
    run(db, SEATS, [person.0, PersonId::GONE.0])
}

/// What is damaged is left as it is.
fn forget_secrets(db: &Connection, key: i64, settings: &str, side: Color) -> rusqlite::Result<()> {
    if let Ok(settings) = serde_json::from_str::<Settings>(settings) {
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

fn ids(db: &Connection, sql: &str, person: PersonId) -> rusqlite::Result<Vec<GameId>> {
    Ok(rows::<(String,)>(db, sql, [person.0])?.iter().filter_map(|(id,)| id.parse().ok()).collect())
}
