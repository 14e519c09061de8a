//! What becomes of a person's studies when they are merged with another, or delete all that is theirs.

use rusqlite::Connection;

use super::SavedStudy;
use crate::id::{PersonId, StudyId};
use crate::saved::{Saved, Thing, drop_double};
use crate::store::run;

pub(crate) fn things_of(db: &Connection, person: PersonId) -> rusqlite::Result<Vec<Thing>> {
    Thing::all(db, SavedStudy::ALL, person, Thing::Study)
}

/// Of a game that both have imported, one that was never edited goes. If both were, both stay.
pub(crate) fn pass_on(
    db: &Connection,
    id: StudyId,
    old: PersonId,
    heir: PersonId,
) -> rusqlite::Result<()> {
    let id = id.to_string();
    drop_double::<SavedStudy>(db, &id, old, heir)?;
    [
        "DELETE FROM studies AS own WHERE id = ?1 AND owner = ?2 AND version = 0
         AND EXISTS (SELECT 1 FROM studies WHERE owner = ?3 AND source = own.source)",
        "DELETE FROM studies WHERE owner = ?3 AND version = 0 AND source = (SELECT source FROM studies WHERE id = ?1 AND owner = ?2)",
        "UPDATE studies AS own SET owner = ?3, source = iif(EXISTS (SELECT 1 FROM studies WHERE owner = ?3 AND source = own.source), NULL, source)
         WHERE id = ?1 AND owner = ?2",
    ]
    .into_iter()
    .try_for_each(|sql| run(db, sql, (&id, old.0, heir.0)))
}

pub(crate) fn forget(db: &Connection, id: StudyId, person: PersonId) -> rusqlite::Result<()> {
    run(db, "DELETE FROM studies WHERE id = ? AND owner = ?", (id.to_string(), person.0))
}

/// What they have just deleted can still be brought back.
pub(crate) fn pass_on_bins(db: &Connection, old: PersonId, heir: PersonId) -> rusqlite::Result<()> {
    run(db, "UPDATE bins SET owner = ? WHERE owner = ?", (heir.0, old.0))
}
