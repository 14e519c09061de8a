//! What becomes of a person's clubs when they are merged with another, or delete all that is theirs.

use jiff::Timestamp;
use kingme_club::{Event, Role};
use rusqlite::Connection;

use super::{SavedClub, store};
use crate::id::{ClubId, PersonId};
use crate::saved::{Thing, drop_double};
use crate::store::{json, run};

pub(crate) fn things_of(db: &Connection, person: PersonId) -> rusqlite::Result<Vec<Thing>> {
    Thing::all(db, "SELECT club FROM club_people WHERE person = ?", person, Thing::Club)
}

/// Where the two were different members of one club, the heir stays theirs, unless only the other directs.
pub(crate) fn pass_on(
    db: &Connection,
    id: ClubId,
    old: PersonId,
    heir: PersonId,
) -> rusqlite::Result<()> {
    let club = id.to_string();
    drop_double::<SavedClub>(db, &club, old, heir)?;
    [
        "DELETE FROM club_people WHERE club = ?1 AND person = ?2
            AND directs <= (SELECT directs FROM club_people WHERE club = ?1 AND person = ?3)",
        "UPDATE OR REPLACE club_people SET person = ?3 WHERE club = ?1 AND person = ?2",
    ]
    .into_iter()
    .try_for_each(|sql| run(db, sql, (&club, old.0, heir.0)))
}

/// A club that nobody else can open goes. Any other stays, without their name. If they were the only director who
/// could open it, the next such member on the list becomes one.
pub(crate) fn forget(db: &Connection, id: ClubId, person: PersonId) -> rusqlite::Result<()> {
    let id = &id.to_string();
    let (own, others): (Vec<_>, Vec<_>) =
        store::people(db, id)?.into_iter().partition(|it| it.1 == person);
    let Some(&(member, _)) = own.first() else { return Ok(()) };
    store::unseat(db, id, member)?;
    // What is damaged is left as it is.
    let Ok((club, _)) = store::load(db, id) else { return Ok(()) };
    let first =
        |role| others.iter().map(|it| it.0).find(|&it| club.books().role_of(it) == Some(role));
    let Some(next) = first(Role::Director).or(first(Role::Member)) else {
        return run(db, "DELETE FROM clubs WHERE id = ?", [id]);
    };
    for (number, mut change) in (0_i64..).zip(club.log().to_vec()) {
        if change.forget(member) {
            run(
                db,
                "UPDATE club_changes SET change = ? WHERE club = ? AND number = ?",
                (json(&change)?, id, number),
            )?;
        }
    }
    if first(Role::Director).is_some() {
        return Ok(());
    }
    let mut draft = club.draft_by_itself(Timestamp::now().as_millisecond());
    let step = draft.push(Event::Made(next, Role::Director)).and_then(|()| draft.finish());
    step.map_or(Ok(()), |step| store::append(db, id, club.log().len(), &[step.change], &step.books))
}
