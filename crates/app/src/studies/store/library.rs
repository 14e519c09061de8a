//! The studies of one visitor that a search finds.

use std::vec::IntoIter;

use kingme_rules::Position;
use rusqlite::params_from_iter;
use rusqlite::types::Value;

use super::StudyStore;
use crate::http::CHUNK_BYTES;
use crate::id::PersonId;
use crate::store::{CutShort, StoreError, damaged, date, rows};
use crate::studies::protocol::{
    Found, Heading, LibraryEntry, LibraryPage, LibrarySearch, ResultChoice,
};
use crate::studies::words::{fits, search_words};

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
    ) -> Result<LibraryPage, StoreError> {
        let (Condition { sql, values }, skip) =
            (Condition::new(owner, search), search.skip.unwrap_or(0));
        self.0.read(move |db| {
            let count = format!("SELECT count(*), coalesce(max(updated), 0), coalesce(max(key), 0) FROM studies WHERE {sql}");
            let (total, updated, key): (u32, _, _) = db.query_row(&count, params_from_iter(&values), |row| row.try_into())?;
            let mut select = db.prepare(&format!(
                "SELECT id, updated, rules, fen, plies, black, white, event, date, result FROM studies
                 WHERE {sql} ORDER BY updated DESC, key LIMIT {most} OFFSET {skip}"
            ))?;
            let rows = select.query_map(params_from_iter(&values), |row| row.try_into())?;
            let (studies, total) = (rows.map(|row| entry(row?)).collect::<Result<_, _>>()?, total as usize);
            Ok(LibraryPage { total, studies, found: Found { total, updated, key }.to_string() })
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

    /// A visitor's finished games that are no study yet, the latest first, with a player who has all of some words.
    pub(crate) async fn played_games(
        &self,
        owner: PersonId,
        player: Option<String>,
    ) -> Result<Vec<String>, StoreError> {
        const SQL: &str = "SELECT id, (SELECT coalesce(group_concat(name, char(10)), '') FROM seats WHERE game = games.key) FROM games
            WHERE key IN (SELECT game FROM seats WHERE holder = ?1 AND NOT unlisted) AND party IS NULL AND finished
              AND NOT EXISTS (SELECT 1 FROM studies INDEXED BY studies_by_game WHERE played = games.id AND owner = ?1)
            ORDER BY updated DESC, key DESC";
        let words = player.as_deref().map(search_words);
        let read = move |db: &rusqlite::Connection| {
            let is_found = |names: &str| {
                words.as_ref().is_none_or(|words| names.lines().any(|name| fits(words, name)))
            };
            Ok(rows::<(String, String)>(db, SQL, [owner.0])?
                .into_iter()
                .filter(|game| is_found(&game.1))
                .map(|game| game.0)
                .collect())
        };
        self.0.read(read).await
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
        let either = &["black_key", "white_key"][..];
        let (result, players) = match search.result {
            None => ("TRUE", either),
            Some(ResultChoice::FirstWon) => ("result = '1-0'", either),
            Some(ResultChoice::SecondWon) => ("result = '0-1'", either),
            Some(ResultChoice::Draw) => ("result = '1/2-1/2'", either),
            Some(ResultChoice::Unfinished) => ("result = '*'", either),
            Some(ResultChoice::Won) => {
                ("winner NOT NULL", &["iif(winner = 'black', black_key, white_key)"][..])
            }
            Some(ResultChoice::Lost) => {
                ("winner NOT NULL", &["iif(winner = 'black', white_key, black_key)"][..])
            }
        };
        condition.sql += &format!(" AND {result}");
        condition.require(players, search.player.as_deref());
        condition.require(&["event_key"], search.event.as_deref());
        if let Some(Found { updated, key, .. }) = search.found {
            condition.sql += &format!(" AND updated <= {updated} AND key <= {key}");
        }
        condition
    }

    /// One of the columns must have a word that begins with each word, in any order: "mar tinsley" finds "Tinsley, Marion".
    fn require(&mut self, columns: &[&str], words: Option<&str>) {
        let Some(words) = words.map(search_words) else { return };
        let mut alternatives = vec!["FALSE".to_owned()];
        // With no word it finds nothing, or a search for "?" could delete everything.
        for column in columns.iter().filter(|_| !words.is_empty()) {
            alternatives
                .push(vec![format!("instr(' ' || {column}, ?)"); words.len()].join(" AND "));
            self.values.extend(words.iter().map(|word| format!(" {word}").into()));
        }
        self.sql += &format!(" AND ({})", alternatives.join(" OR "));
    }
}

type Row = (String, i64, String, String, u32, String, String, String, String, String);

fn entry(row: Row) -> Result<LibraryEntry, StoreError> {
    let (id, updated, rules, fen, plies, black, white, event, day, result) = row;
    let last = Position::from_fen(rules.parse().map_err(damaged)?, &fen).map_err(damaged)?;
    let heading = Heading { black, white, event, date: day, result };
    Ok(LibraryEntry::new(id, heading, &last, plies, date(updated)?))
}
