//! The studies' queries: here of one study at a time.

mod bins;
pub(crate) mod heirs;
mod import;
mod indexing;
mod library;
mod reviews;
mod saved;
mod trails;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, ToSql, named_params};

pub(crate) use saved::SavedStudy;

use super::{Sheet, Source, Stored, search_key};
use crate::id::{PersonId, StudyId};
use crate::store::{Store, StoreError, damaged, run, side_name};

pub(crate) struct StudyStore(pub(crate) Store);

impl StudyStore {
    pub(crate) async fn load_study(&self, id: StudyId) -> Result<Option<Stored>, StoreError> {
        const SQL: &str = "SELECT owner, version, rules, pdn, source NOT NULL FROM studies WHERE id = ? AND owner NOT IN (SELECT id FROM bins)";
        self.0
            .read(move |db| {
                let row: Option<([u8; 32], u32, String, String, bool)> = db
                    .prepare_cached(SQL)?
                    .query_row([id.to_string()], |row| row.try_into())
                    .optional()?;
                let Some((owner, version, rules, pdn, is_imported)) = row else { return Ok(None) };
                let rules = rules.parse().map_err(damaged)?;
                Ok(Some(Stored { id, owner: PersonId(owner), version, rules, pdn, is_imported }))
            })
            .await
    }

    pub(crate) async fn create_study(
        &self,
        id: StudyId,
        owner: PersonId,
        sheet: Sheet,
    ) -> Result<(), StoreError> {
        let now = Timestamp::now();
        self.0.write(move |db| insert(db, (id, owner, None), &sheet, now).map(drop)).await
    }

    /// Stores an edit of the study as it was at `version`. Says whether no other edit came first.
    /// With another main line it is no longer the game that was imported, which can then come in again.
    pub(crate) async fn revise_study(
        &self,
        id: StudyId,
        version: u32,
        sheet: Sheet,
    ) -> Result<bool, StoreError> {
        const SQL: &str =
            "UPDATE studies SET version = version + 1, updated = :updated, rules = :rules,
            history = substr(history || ' ' || version || ':' || updated || ' ', -:kept),
            source = iif(plies = :plies AND (fen = :fen OR rules != :rules), source, NULL), identity = :identity, trail = :trail,
            black = :black, white = :white, event = :event, date = :date, result = :result,
            plies = :plies, fen = :fen, winner = :winner, black_key = :black_key,
            white_key = :white_key, event_key = :event_key, pdn = :pdn
            WHERE id = :id AND version = :version";
        let revise = move |db: &Connection| {
            let which = named_params! { ":id": id.to_string(), ":version": version, ":kept": saved::LONGEST_HISTORY };
            put(db, SQL, which, &sheet, Timestamp::now())
        };
        Ok(self.0.write(revise).await? == 1)
    }

    pub(crate) async fn delete_study(&self, id: StudyId) -> Result<(), StoreError> {
        self.0.write(move |db| run(db, "DELETE FROM studies WHERE id = ?", [id.to_string()])).await
    }
}

fn insert(
    db: &Connection,
    (id, owner, source): (StudyId, PersonId, Option<Source>),
    sheet: &Sheet,
    now: Timestamp,
) -> rusqlite::Result<usize> {
    const SQL: &str = "INSERT INTO studies VALUES (NULL, :id, :owner, :source, 0, :updated, :rules,
        :black, :white, :event, :date, :result, :plies, :fen, :winner, :black_key, :white_key,
        :event_key, :pdn, NULL, '', :identity, NULL, :trail) ON CONFLICT (owner, source) DO NOTHING";
    let source = source.map(|source| source.0);
    put(
        db,
        SQL,
        named_params! { ":id": id.to_string(), ":owner": owner.0, ":source": source },
        sheet,
        now,
    )
}

/// Runs a statement that has a parameter for each of a sheet's columns, and those in `which`.
fn put(
    db: &Connection,
    sql: &str,
    which: &[(&str, &dyn ToSql)],
    Sheet { pdn, heading, last, plies, winner, identity, trail, .. }: &Sheet,
    now: Timestamp,
) -> rusqlite::Result<usize> {
    let columns = named_params! {
        ":updated": now.as_millisecond(),
        ":rules": last.rules().name(),
        ":black": heading.black,
        ":white": heading.white,
        ":event": heading.event,
        ":date": heading.date,
        ":result": heading.result,
        ":plies": plies,
        ":fen": last.fen(),
        ":winner": winner.map(side_name),
        ":black_key": search_key(&heading.black),
        ":white_key": search_key(&heading.white),
        ":event_key": search_key(&heading.event),
        ":pdn": pdn,
        ":identity": identity,
        ":trail": trail.0,
    };
    db.prepare_cached(sql)?.execute([which, columns].concat().as_slice())
}
