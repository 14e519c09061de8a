//! The queries on a club's log and its people.

use jiff::Timestamp;
use kingme_club::{Books, Change, Club, MemberId, Role, TournamentId};
use rusqlite::Connection;

use crate::code::ClubCode;
use crate::id::{ClubId, PersonId, PublicId};
use crate::store::{StoreError, damaged, json, rows, run};

/// Stands for no member in particular: in a code and a challenge, for anybody.
pub(super) const ANYBODY: MemberId = MemberId(0);

/// Stores a new club, with the person who is one of its directors.
pub(crate) fn insert(
    db: &Connection,
    id: &str,
    club: &Club,
    (member, person): (MemberId, PersonId),
) -> rusqlite::Result<()> {
    let created = club.log().first().map_or(0, |change| change.at);
    run(db, "INSERT INTO clubs (id, created) VALUES (?, ?)", (id, created))?;
    seat(db, id, member, person)?;
    append(db, id, 0, club.log(), club.books())
}

/// Stores the changes that follow the first `known`, and have led to these books.
pub(super) fn append(
    db: &Connection,
    id: &str,
    known: usize,
    changes: &[Change],
    books: &Books,
) -> rusqlite::Result<()> {
    for (number, change) in (known as i64..).zip(changes) {
        run(db, "INSERT INTO club_changes VALUES (?, ?, ?)", (id, number, json(change)?))?;
    }
    note_directors(db, id, books)
}

/// When somebody ceases to be one, the codes that they may have made to claim a name cease to work.
pub(super) fn note_directors(db: &Connection, id: &str, books: &Books) -> rusqlite::Result<()> {
    for (member, directed) in
        rows::<(u32, bool)>(db, "SELECT member, directs FROM club_people WHERE club = ?", [id])?
    {
        let directs = books.role_of(MemberId(member)) == Some(Role::Director);
        if directs != directed {
            run(
                db,
                "UPDATE club_people SET directs = ? WHERE club = ? AND member = ?",
                (directs, id, member),
            )?;
            run(
                db,
                "DELETE FROM club_codes WHERE club = ? AND expires IS NOT NULL AND ?",
                (id, directed),
            )?;
        }
    }
    Ok(())
}

/// Makes a person that member, and nobody else.
pub(super) fn seat(
    db: &Connection,
    id: &str,
    member: MemberId,
    person: PersonId,
) -> rusqlite::Result<()> {
    run(db, "DELETE FROM club_codes WHERE club = ? AND member = ?", (id, member.0))?;
    run(db, "REPLACE INTO club_people VALUES (?, ?, ?, FALSE)", (id, member.0, person.0))
}

pub(super) fn unseat(db: &Connection, id: &str, member: MemberId) -> rusqlite::Result<()> {
    run(
        db,
        "DELETE FROM challenges WHERE club = ?1 AND ?2 IN (challenger, opponent)",
        (id, member.0),
    )?;
    run(db, "DELETE FROM club_people WHERE club = ? AND member = ?", (id, member.0))
}

/// The club, with the bytes of its log. One that is not there has no changes.
pub(crate) fn load(db: &Connection, id: &str) -> Result<(Club, usize), StoreError> {
    let stored = rows::<(String,)>(
        db,
        "SELECT change FROM club_changes WHERE club = ? ORDER BY number",
        [id],
    )?;
    let log = stored.iter().map(|(change,)| serde_json::from_str(change).map_err(damaged));
    let club = Club::from_log(log.collect::<Result<_, _>>()?).map_err(damaged)?;
    Ok((club, stored.iter().map(|(change,)| change.len() + 1).sum()))
}

/// In the order in which they came on the list.
pub(super) fn people(db: &Connection, id: &str) -> rusqlite::Result<Vec<(MemberId, PersonId)>> {
    let found =
        rows(db, "SELECT member, person FROM club_people WHERE club = ? ORDER BY member", [id])?;
    Ok(found.into_iter().map(|(member, person)| (MemberId(member), PersonId(person))).collect())
}

/// The latest first.
pub(super) fn clubs_of(
    db: &Connection,
    person: PersonId,
    most: u32,
) -> rusqlite::Result<Vec<ClubId>> {
    const SQL: &str = "SELECT id FROM club_people JOIN clubs ON id = club WHERE person = ? ORDER BY created DESC LIMIT ?";
    Ok(rows::<(String,)>(db, SQL, (person.0, most))?
        .iter()
        .filter_map(|(id,)| id.parse().ok())
        .collect())
}

/// The club that a code is for, and the member.
pub(super) fn invited_by(
    db: &Connection,
    code: ClubCode,
) -> rusqlite::Result<Option<(ClubId, MemberId)>> {
    const SQL: &str =
        "SELECT club, member FROM club_codes WHERE code = ? AND (expires IS NULL OR expires > ?)";
    let found =
        rows::<(String, u32)>(db, SQL, (code.to_string(), Timestamp::now().as_millisecond()))?
            .pop();
    Ok(found.and_then(|(club, member)| Some((club.parse().ok()?, MemberId(member)))))
}

pub(super) fn published(
    db: &Connection,
    id: PublicId,
) -> rusqlite::Result<Option<(ClubId, TournamentId)>> {
    const SQL: &str = "SELECT club, tournament FROM public_tournaments WHERE id = ?";
    let found = rows::<(String, u32)>(db, SQL, [id.to_string()])?.pop();
    Ok(found.and_then(|(club, tournament)| Some((club.parse().ok()?, TournamentId(tournament)))))
}
