//! A study in a saved file.

use std::sync::OnceLock;

use kingme_rules::Rules;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::insert;
use crate::id::PersonId;
use crate::saved::{Kinship, Saved, check_name_and_dates, ensure};
use crate::store::{StoreError, damaged, date, run};
use crate::studies::{Sheet, Source, read};

/// What an edit keeps of a study's history, in characters: about a thousand states.
pub(super) const LONGEST_HISTORY: u32 = 20_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedStudy {
    id: String,
    rules: Rules,
    version: u32,
    updated: i64,
    /// Its earlier states, as in the table.
    history: String,
    /// Of the game as it was imported, in hexadecimal.
    source: Option<String>,
    pdn: String,
    /// The played game that it was made of.
    played: Option<String>,
    /// Made by the check, so that the database does not wait while PDN is read.
    #[serde(skip)]
    sheet: OnceLock<Sheet>,
}

impl Saved for SavedStudy {
    const TABLE: &str = "studies";
    const OWNED: &str = "owner = ?1";
    const ALL: &str = "SELECT id FROM studies WHERE owner = ? ORDER BY key";

    fn read(db: &Connection, _: PersonId, id: &str) -> Result<SavedStudy, StoreError> {
        const SQL: &str = "SELECT coalesce(origin, id), rules, version, updated, history, nullif(hex(source), ''), pdn, played
            FROM studies WHERE id = ?";
        let (id, rules, version, updated, history, source, pdn, played): (
            _,
            String,
            _,
            _,
            _,
            _,
            _,
            _,
        ) = db.prepare_cached(SQL)?.query_row([id], |row| row.try_into())?;
        let rules = rules.parse().map_err(damaged)?;
        Ok(SavedStudy {
            id,
            rules,
            version,
            updated,
            history,
            source,
            pdn,
            played,
            sheet: OnceLock::new(),
        })
    }

    fn check(&self) -> Result<(), String> {
        check_name_and_dates(&self.id, &[self.updated])?;
        ensure(
            self.history.len() <= LONGEST_HISTORY as usize && self.version < i32::MAX as u32,
            "its history is too long",
        )?;
        let sheet = Sheet::new(&read(&self.pdn, self.rules)?).map_err(|cause| cause.to_string())?;
        self.sheet.get_or_init(|| sheet);
        Ok(())
    }

    fn origin(&self) -> &str {
        &self.id
    }

    fn kinship(&self, stored: &SavedStudy) -> Kinship {
        let is_sheet = self.sheet.get().is_some_and(|sheet| sheet.pdn == stored.pdn);
        if self.pdn == stored.pdn || is_sheet {
            Kinship::Same
        } else if stored.follows(self) {
            Kinship::Earlier
        } else if self.follows(stored) {
            Kinship::Later
        } else {
            Kinship::Apart
        }
    }

    fn insert(&self, db: &Connection, owner: PersonId, id: &str) -> rusqlite::Result<()> {
        let unchecked = || rusqlite::Error::InvalidQuery;
        let (sheet, updated) =
            (self.sheet.get().ok_or_else(unchecked)?, date(self.updated).map_err(|_| unchecked())?);
        insert(db, (id.parse().map_err(|_| unchecked())?, owner, None), sheet, updated)?;
        run(
            db,
            "UPDATE studies SET version = ?, history = ?, played = ? WHERE id = ?",
            params![self.version, self.history, self.played, id],
        )?;
        // Another study may stand for that import already.
        run(
            db,
            "UPDATE OR IGNORE studies SET source = ? WHERE id = ?",
            params![self.source().map(|it| it.0), id],
        )
    }

    fn continue_from(
        &self,
        _: &SavedStudy,
        db: &Connection,
        owner: PersonId,
        id: &str,
    ) -> rusqlite::Result<bool> {
        run(db, "DELETE FROM studies WHERE id = ?", [id])?;
        self.insert(db, owner, id)?;
        run(db, "UPDATE studies SET origin = nullif(?, id) WHERE id = ?", [&self.id, id])
            .map(|()| true)
    }
}

impl SavedStudy {
    /// Whether it is an import, never edited, of a game that this library has imported by itself.
    pub(crate) fn is_imported_already(
        &self,
        db: &Connection,
        owner: PersonId,
    ) -> rusqlite::Result<bool> {
        let Some(source) = self.source().filter(|_| self.version == 0) else { return Ok(false) };
        db.prepare_cached("SELECT 1 FROM studies WHERE owner = ? AND source = ?")?
            .exists((owner.0, source.0))
    }

    fn source(&self) -> Option<Source> {
        let bytes = data_encoding::HEXUPPER.decode(self.source.as_ref()?.as_bytes());
        bytes.ok()?.try_into().ok().map(Source)
    }

    fn follows(&self, earlier: &SavedStudy) -> bool {
        self.history.contains(&format!(" {}:{} ", earlier.version, earlier.updated))
    }
}
