//! A person's games, parties, clubs and studies, which change hands one at a time.

use rusqlite::Connection;

use crate::id::PersonId;
use crate::saved::Thing;
use crate::{clubs, games, parties, studies};

/// What may be in play comes last, and so is between two owners for the shortest time.
pub(super) fn of(db: &Connection, person: PersonId) -> rusqlite::Result<Vec<Thing>> {
    Ok([studies::heirs::things_of(db, person)?, with_rooms(db, person)?].concat())
}

/// A party comes before its games, which it needs whole to be told from its double.
pub(super) fn with_rooms(db: &Connection, person: PersonId) -> rusqlite::Result<Vec<Thing>> {
    Ok([
        clubs::heirs::things_of(db, person)?,
        parties::heirs::things_of(db, person)?,
        games::heirs::things_of(db, person)?,
    ]
    .concat())
}

pub(super) fn pass_on(
    db: &Connection,
    thing: Thing,
    old: PersonId,
    heir: PersonId,
) -> rusqlite::Result<()> {
    match thing {
        Thing::Game(id) => games::heirs::pass_on(db, id, old, heir),
        Thing::Party(id) => parties::heirs::pass_on(db, id, old, heir),
        Thing::Club(id) => clubs::heirs::pass_on(db, id, old, heir),
        Thing::Study(id) => studies::heirs::pass_on(db, id, old, heir),
    }
}

pub(super) fn forget(db: &Connection, thing: Thing, person: PersonId) -> rusqlite::Result<()> {
    match thing {
        Thing::Game(id) => games::heirs::forget(db, id, person),
        Thing::Party(id) => parties::heirs::forget(db, id, person),
        Thing::Club(id) => clubs::heirs::forget(db, id, person),
        Thing::Study(id) => studies::heirs::forget(db, id, person),
    }
}
