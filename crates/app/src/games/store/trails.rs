//! How a visitor's own games went from a position. A finished game's trail is stored when it is first needed.

use kingme_rules::Rules;
use rusqlite::Connection;

use super::GameStore;
use super::read::load;
use crate::id::PersonId;
use crate::store::{StoreError, damaged, rows, run, side_name};
use crate::trail::{Census, Trail};

/// So many trails are made for one request, the latest games' first.
const MOST_AT_ONCE: u32 = 200;
/// The finished games in which `?1` had one side only.
const OWN: &str = "FROM seats AS own JOIN games ON key = own.game LEFT JOIN trails
        ON trails.game = key AND trails.updated = games.updated
    WHERE holder = ?1 AND finished AND party IS NULL AND NOT unlisted
        AND NOT EXISTS (SELECT 1 FROM seats WHERE game = key AND holder = ?1 AND side != own.side)";

/// A game's key and date, then its rules, its winner and its trail.
type Row = (i64, i64, &'static str, Option<&'static str>, Vec<u8>);

impl GameStore {
    /// Counts for the visitor, on whichever side they were.
    pub(crate) async fn census(
        &self,
        visitor: PersonId,
        rules: Rules,
        mut census: Census,
    ) -> Result<Census, StoreError> {
        let store = self.store.giving_way();
        let lacking = format!(
            "SELECT id, key, games.updated {OWN} AND trail IS NULL ORDER BY games.updated DESC LIMIT ?2"
        );
        let lacking =
            store.read(move |db| Ok(rows(db, &lacking, (visitor.0, MOST_AT_ONCE))?)).await?;
        let new = store.read_each(lacking, make).await?;
        // On a full disk, the explorer has the games that it had.
        let _ = store.write_each(new, keep).await;

        let all = format!("SELECT trail, winner = side, winner IS NULL {OWN} AND rules = ?2");
        let count = move |db: &Connection| {
            for (trail, won, is_drawn) in
                rows::<(Vec<u8>, _, _)>(db, &all, (visitor.0, rules.name()))?
            {
                census.count(&trail, won, is_drawn);
            }
            Ok(census)
        };
        store.read(count).await
    }
}

/// A damaged game gets an empty trail, so that it is not read again.
fn make(db: &Connection, &(ref id, key, updated): &(String, i64, i64)) -> Result<Row, StoreError> {
    let Ok(Some(seated)) = load(db, id.parse().map_err(damaged)?) else {
        return Ok((key, updated, "", None, Vec::new()));
    };
    let (game, line) = (&seated.game, seated.game.line());
    let winner = game.ending().and_then(|ending| ending.loser()).map(|loser| side_name(!loser));
    Ok((key, updated, line.position().rules().name(), winner, Trail::of(line.positions()).0))
}

fn keep(db: &Connection, (key, updated, rules, winner, trail): &Row) -> rusqlite::Result<()> {
    const SQL: &str =
        "REPLACE INTO trails SELECT key, updated, ?, ?, ? FROM games WHERE key = ? AND updated = ?";
    run(db, SQL, (rules, winner, trail, key, updated))
}
