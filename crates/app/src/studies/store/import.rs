//! Games on their way into a library.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::Timestamp;
use rusqlite::Connection;

use super::{StudyStore, insert};
use crate::id::{GameId, PersonId, StudyId};
use crate::store::{CutShort, StoreError, damaged, rows, run};
use crate::studies::{Sheet, Source};

/// So many studies of one game are compared with a new text of it.
const MOST_TWINS: usize = 8;

/// What a library has of a game.
#[derive(PartialEq)]
enum Held {
    Nothing,
    /// This very text, now or when it was imported.
    It,
    WithOtherNotes,
}

impl StudyStore {
    /// Of some games, those that a library lacks, and those that it has only with other notes.
    pub(crate) async fn not_imported(
        &self,
        owner: PersonId,
        sheets: Vec<Sheet>,
    ) -> Result<(Vec<Sheet>, Vec<Sheet>), StoreError> {
        const ALL: &str = "SELECT identity, key FROM studies INDEXED BY studies_by_owner WHERE owner = ? AND identity NOT NULL";
        let mut by_identity = HashMap::<i64, Vec<i64>>::new();
        for (identity, key) in
            self.0.read(move |db| Ok(rows::<(i64, i64)>(db, ALL, [owner.0])?)).await?
        {
            by_identity.entry(identity).or_default().push(key);
        }
        let facts = Vec::from_iter(sheets.iter().map(|sheet| {
            (
                sheet.source,
                by_identity
                    .get(&sheet.identity)
                    .map(|keys| keys[keys.len().saturating_sub(MOST_TWINS)..].to_vec()),
            )
        }));
        let held = self
            .0
            .read_each(facts, move |db, (source, twins)| {
                Ok(held(db, owner, *source, twins.as_deref())?)
            })
            .await?;
        let (mut new, mut differing) = (Vec::new(), Vec::new());
        for (sheet, held) in sheets.into_iter().zip(held) {
            match held {
                Held::Nothing => new.push(sheet),
                Held::WithOtherNotes => differing.push(sheet),
                Held::It => {}
            }
        }
        Ok((new, differing))
    }

    /// Adds the games that the visitor has not imported before. Gives 1 for each of those.
    pub(crate) async fn import(
        &self,
        owner: PersonId,
        sheets: Vec<Sheet>,
    ) -> Result<Vec<usize>, CutShort<usize>> {
        // One date for all, so that they are listed in the file's order.
        let now = Timestamp::now();
        // In order, neighbors share a page of their index.
        let mut ids = Vec::from_iter(sheets.iter().map(|_| StudyId::new()));
        ids.sort_by_cached_key(StudyId::to_string);
        let studies = Arc::new(Vec::from_iter(ids.into_iter().zip(sheets)));
        let add_from = |start: usize| {
            let studies = studies.clone();
            self.0.write_each((start..studies.len()).collect(), move |db, &index| {
                let (id, sheet) = &studies[index];
                insert(db, (*id, owner, Some(sheet.source)), sheet, now)
            })
        };
        match add_from(0).await {
            // They may have deleted some to make room, and those wait for an undo.
            Err(CutShort { done, cause: StoreError::Full }) => {
                let _ = self.empty_bins(Some(owner)).await;
                match add_from(done.len()).await {
                    Ok(more) => Ok([done, more].concat()),
                    Err(more) => Err(CutShort { done: [done, more.done].concat(), ..more }),
                }
            }
            added => added,
        }
    }

    /// A visitor's study of a game: the one that its import has made, or else any.
    pub(crate) async fn study_of(
        &self,
        owner: PersonId,
        (source, identity): (Source, i64),
    ) -> Result<Option<StudyId>, StoreError> {
        const SQL: &str = "SELECT id FROM studies WHERE owner = ?1 AND source = ?2
            UNION ALL SELECT id FROM studies INDEXED BY studies_by_owner WHERE owner = ?1 AND identity = ?3 LIMIT 1";
        let found = self
            .0
            .read(move |db| Ok(rows::<(String,)>(db, SQL, (owner.0, source.0, identity))?))
            .await?;
        found.first().map(|(id,)| id.parse().map_err(damaged)).transpose()
    }

    /// The library then lists the study in the game's place.
    pub(crate) async fn note_played(&self, id: StudyId, game: GameId) -> Result<(), StoreError> {
        const SQL: &str = "UPDATE studies SET played = ?1 WHERE id = ?2 AND played IS NOT ?1";
        self.0.write(move |db| run(db, SQL, [game.to_string(), id.to_string()])).await
    }
}

fn held(
    db: &Connection,
    owner: PersonId,
    source: Source,
    twins: Option<&[i64]>,
) -> rusqlite::Result<Held> {
    if db
        .prepare_cached("SELECT 1 FROM studies WHERE owner = ? AND source = ?")?
        .exists([owner.0, source.0])?
    {
        return Ok(Held::It);
    }
    let Some(twins) = twins else { return Ok(Held::Nothing) };
    for key in twins {
        if rows::<(String,)>(db, "SELECT pdn FROM studies WHERE key = ?", [key])?
            .iter()
            .any(|(pdn,)| Source::of(pdn).0 == source.0)
        {
            return Ok(Held::It);
        }
    }
    Ok(Held::WithOtherNotes)
}
