//! The studies of one visitor that a search finds.

use std::vec::IntoIter;

use kingme_rules::Position;
use rusqlite::params_from_iter;
use rusqlite::types::Value;

use super::StudyStore;
use crate::http::CHUNK_BYTES;
use crate::id::PersonId;
use crate::store::{CutShort, StoreError, damaged, date};
use crate::studies::protocol::{Heading, LibraryEntry, LibrarySearch, ResultChoice};
use crate::studies::search_key;

/// A search's further words are passed over: they could hardly narrow it.
const MOST_WORDS: usize = 8;

/// A `WHERE` clause. Nothing that a visitor typed is in its SQL.
struct Condition {
    sql: String,
    values: Vec<Value>,
}

impl StudyStore {
    /// How many studies a search finds, and some of them: the latest first, and a file's in its order.
    pub(crate) async fn search_library(
        &self,
        owner: PersonId,
        search: &LibrarySearch,
        most: u32,
    ) -> Result<(usize, Vec<LibraryEntry>), StoreError> {
        let (Condition { sql, values }, skip) =
            (Condition::new(owner, search), search.skip.unwrap_or(0));
        self.0.read(move |db| {
            let count = format!("SELECT count(*) FROM studies WHERE {sql}");
            let total: u32 = db.query_row(&count, params_from_iter(&values), |row| row.get(0))?;
            let mut select = db.prepare(&format!(
                "SELECT id, updated, rules, fen, plies, black, white, event, date, result FROM studies
                 WHERE {sql} ORDER BY updated DESC, key LIMIT {most} OFFSET {skip}"
            ))?;
            let rows = select.query_map(params_from_iter(&values), |row| row.try_into())?;
            Ok((total as usize, rows.map(|row| entry(row?)).collect::<Result<_, _>>()?))
        })
        .await
    }

    /// Where the studies that a search finds are, the oldest first.
    pub(crate) async fn keys_in_library(
        &self,
        owner: PersonId,
        search: &LibrarySearch,
    ) -> Result<Vec<i64>, StoreError> {
        let Condition { sql, values } = Condition::new(owner, search);
        self.0
            .read(move |db| {
                let mut select =
                    db.prepare(&format!("SELECT key FROM studies WHERE {sql} ORDER BY key"))?;
                let keys = select.query_map(params_from_iter(&values), |row| row.get(0))?;
                Ok(keys.collect::<Result<_, _>>()?)
            })
            .await
    }

    /// The next chunk of a file of those studies that are still there, and still this visitor's, with the keys that are left.
    pub(crate) async fn next_pdn(
        &self,
        owner: PersonId,
        mut keys: IntoIter<i64>,
    ) -> Result<Option<(Vec<u8>, IntoIter<i64>)>, StoreError> {
        self.0
            .read(move |db| {
                let mut select =
                    db.prepare_cached("SELECT pdn FROM studies WHERE key = ? AND owner = ?")?;
                let mut chunk = Vec::new();
                while chunk.len() < CHUNK_BYTES
                    && let Some(key) = keys.next()
                {
                    for pdn in select.query_map((key, owner.0), |row| row.get::<_, String>(0))? {
                        chunk.extend([pdn?.as_bytes(), b"\n"].concat());
                    }
                }
                Ok((!chunk.is_empty()).then_some((chunk, keys)))
            })
            .await
    }

    /// Deletes those studies that are still this visitor's. Gives 1 for each of them.
    pub(crate) async fn delete_at(
        &self,
        owner: PersonId,
        keys: Vec<i64>,
    ) -> Result<Vec<usize>, CutShort<usize>> {
        const SQL: &str = "DELETE FROM studies WHERE key = ? AND owner = ?";
        self.0
            .write_each(keys, move |db, key| db.prepare_cached(SQL)?.execute((key, owner.0)))
            .await
    }
}

impl Condition {
    fn new(owner: PersonId, search: &LibrarySearch) -> Condition {
        let mut condition =
            Condition { sql: "owner = ?".into(), values: vec![owner.0.to_vec().into()] };
        let either = "black_key || ' ' || white_key";
        let (result, player) = match search.result {
            None => ("TRUE", either),
            Some(ResultChoice::FirstWon) => ("result = '1-0'", either),
            Some(ResultChoice::SecondWon) => ("result = '0-1'", either),
            Some(ResultChoice::Draw) => ("result = '1/2-1/2'", either),
            Some(ResultChoice::Unfinished) => ("result = '*'", either),
            Some(ResultChoice::Won) => {
                ("winner NOT NULL", "iif(winner = 'black', black_key, white_key)")
            }
            Some(ResultChoice::Lost) => {
                ("winner NOT NULL", "iif(winner = 'black', white_key, black_key)")
            }
        };
        condition.sql += &format!(" AND {result}");
        condition.require(player, search.player.as_deref());
        condition.require("event_key", search.event.as_deref());
        condition
    }

    /// Each word must be somewhere in a column, in any order: "marion tinsley" finds "Tinsley, Marion".
    fn require(&mut self, column: &str, words: Option<&str>) {
        let Some(words) = words.map(search_key) else { return };
        // Or a search for "?" would find, and could delete, everything.
        if words.trim().is_empty() {
            self.sql += " AND FALSE";
        }
        for word in words.split_whitespace().take(MOST_WORDS) {
            self.sql += &format!(" AND instr({column}, ?)");
            self.values.push(word.to_owned().into());
        }
    }
}

type Row = (String, i64, String, String, u32, String, String, String, String, String);

fn entry(row: Row) -> Result<LibraryEntry, StoreError> {
    let (id, updated, rules, fen, plies, black, white, event, day, result) = row;
    let last = Position::from_fen(rules.parse().map_err(damaged)?, &fen).map_err(damaged)?;
    let heading = Heading { black, white, event, date: day, result };
    Ok(LibraryEntry::new(id, heading, &last, plies, date(updated)?))
}
