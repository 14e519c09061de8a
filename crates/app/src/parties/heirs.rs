//! What becomes of a person's parties when they are merged with another, or delete all that is theirs.

use kingme_party::{Event, GuestId};
use rusqlite::{Connection, params};

use super::SavedParty;
use crate::id::{PartyId, PersonId};
use crate::saved::{Thing, drop_double};
use crate::store::{json, rows, run};

/// Every party that a person hosts, has joined, or has a seat at.
pub(crate) fn things_of(db: &Connection, person: PersonId) -> rusqlite::Result<Vec<Thing>> {
    const SQL: &str = "SELECT id FROM parties WHERE host = ?1 UNION SELECT party FROM phones WHERE holder = ?1
        UNION SELECT party FROM games JOIN seats ON game = key WHERE holder = ?1 AND party IS NOT NULL";
    Thing::all(db, SQL, person, Thing::Party)
}

/// Where the two were different guests of one party, the heir stays theirs, and the other guest has no phone.
pub(crate) fn pass_on(
    db: &Connection,
    id: PartyId,
    old: PersonId,
    heir: PersonId,
) -> rusqlite::Result<()> {
    let party = id.to_string();
    drop_double::<SavedParty>(db, &party, old, heir)?;
    [
        "DELETE FROM phones WHERE party = ?1 AND holder = ?2 AND EXISTS (SELECT 1 FROM phones WHERE party = ?1 AND holder = ?3)",
        "UPDATE phones SET holder = ?3 WHERE party = ?1 AND holder = ?2",
        "UPDATE parties SET host = ?3 WHERE id = ?1 AND host = ?2",
    ]
    .into_iter()
    .try_for_each(|sql| run(db, sql, (&party, old.0, heir.0)))
}

/// Their own party goes. Another host's evening stays, without their name and their limit.
pub(crate) fn forget(db: &Connection, id: PartyId, person: PersonId) -> rusqlite::Result<()> {
    let party = id.to_string();
    run(db, "DELETE FROM parties WHERE id = ? AND host = ?", (&party, person.0))?;
    for (guest,) in rows::<(u32,)>(
        db,
        "DELETE FROM phones WHERE party = ? AND holder = ? RETURNING guest",
        (&party, person.0),
    )? {
        let stored = rows::<(i64, String)>(
            db,
            "SELECT version, event FROM party_events WHERE party = ? ORDER BY version",
            [&party],
        )?;
        let read = stored.iter().map_while(|(version, event)| {
            Some((*version, serde_json::from_str::<Event>(event).ok()?))
        });
        let (versions, events): (Vec<i64>, Vec<Event>) = read.unzip();
        for (index, event) in Event::forgetting(&events, GuestId(guest as usize)) {
            let row = params![json(&event)?, party, versions[index]];
            run(db, "UPDATE party_events SET event = ? WHERE party = ? AND version = ?", row)?;
        }
        // A seat on a shared screen may have had the name stored with it. The party gives each its name anyway.
        run(
            db,
            "UPDATE seats SET name = NULL WHERE game IN (SELECT key FROM games WHERE party = ?)",
            [&party],
        )?;
    }
    Ok(())
}
