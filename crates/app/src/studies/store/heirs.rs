//! What becomes of a person's studies when they are merged with another, or delete all that is theirs.

use rusqlite::Connection;

use super::SavedStudy;
use crate::id::PersonId;
use crate::saved::drop_doubles;
use crate::store::run;

/// Of a game that both have imported, one that was never edited goes. If both were, both stay.
pub(crate) fn pass_on(db: &Connection, old: PersonId, heir: PersonId) -> rusqlite::Result<()> {
    const BOTH_HAVE: &str =
        "owner = ?1 AND source IN (SELECT source FROM studies WHERE owner = ?2)";
    drop_doubles::<SavedStudy>(db, old, heir)?;
    for pair in [[old.0, heir.0], [heir.0, old.0]] {
        db.execute(&format!("DELETE FROM studies WHERE version = 0 AND {BOTH_HAVE}"), pair)?;
    }
    db.execute(&format!("UPDATE studies SET source = NULL WHERE {BOTH_HAVE}"), [old.0, heir.0])?;
    run(db, "UPDATE studies SET owner = ?2 WHERE owner = ?1", [old.0, heir.0])
}

pub(crate) fn forget(db: &Connection, person: PersonId) -> rusqlite::Result<()> {
    run(db, "DELETE FROM studies WHERE owner = ?", [person.0])
}
