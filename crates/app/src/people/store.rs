//! The queries on devices and recovery phrases.

use data_encoding::BASE32_DNSSEC;
use jiff::Timestamp;
use kingme_play::Name;
use rusqlite::{Connection, params};

use super::protocol::{DeviceView, Me};
use crate::id::{PersonId, TokenHash};
use crate::store::{date, rows, run};

/// Devices, each with the person that it now is.
pub(super) type Entries = Vec<(TokenHash, PersonId)>;

/// What a device is called in addresses. It does not lead to its token.
pub(super) fn device_id(device: TokenHash) -> String {
    BASE32_DNSSEC.encode(&device.0[..10])
}

pub(super) fn all_devices(db: &Connection) -> rusqlite::Result<Entries> {
    let found = rows(db, "SELECT token, person FROM devices", [])?;
    Ok(found.into_iter().map(|(token, person)| (TokenHash(token), PersonId(person))).collect())
}

pub(super) fn devices_of(db: &Connection, person: PersonId) -> rusqlite::Result<Vec<TokenHash>> {
    let found = rows(db, "SELECT token FROM devices WHERE person = ?", [person.0])?;
    Ok(found.into_iter().map(|(token,)| TokenHash(token)).collect())
}

/// Has a device listed, so that it can be signed out. One that is listed keeps its name.
pub(super) fn enroll(
    db: &Connection,
    device: TokenHash,
    person: PersonId,
    name: Option<&Name>,
) -> rusqlite::Result<()> {
    const SQL: &str = "INSERT INTO devices VALUES (?1, ?2, ?3, ?4)
        ON CONFLICT DO UPDATE SET name = coalesce(name, ?3), linked = coalesce(linked, ?4)";
    run(
        db,
        SQL,
        params![device.0, person.0, name.map(Name::as_str), Timestamp::now().as_millisecond()],
    )
}

/// Makes each a new person, who has nothing.
pub(super) fn sign_out(db: &Connection, devices: &Entries) -> rusqlite::Result<()> {
    devices.iter().try_for_each(|(device, person)| {
        run(db, "REPLACE INTO devices VALUES (?, ?, NULL, NULL)", [device.0, person.0])
    })
}

/// From here on the database gives them nothing.
pub(super) fn depart(db: &Connection, person: PersonId) -> rusqlite::Result<()> {
    run(db, "REPLACE INTO departed VALUES (?)", [person.0])
}

/// Either one's phrase goes on working, until it is replaced.
pub(super) fn pass_on(db: &Connection, old: PersonId, heir: PersonId) -> rusqlite::Result<()> {
    run(db, "UPDATE devices SET person = ?2 WHERE person = ?1", [old.0, heir.0])?;
    run(db, "UPDATE recovery_phrases SET person = ?2 WHERE person = ?1", [old.0, heir.0])
}

/// It works at once, in case it is written down and never confirmed.
pub(super) fn add_phrase(
    db: &Connection,
    person: PersonId,
    hash: [u8; 32],
) -> rusqlite::Result<()> {
    run(db, "INSERT INTO recovery_phrases VALUES (?, ?, FALSE)", [hash, person.0])
}

/// Makes one of a person's phrases their only one, or says that it is not theirs.
pub(super) fn confirm_phrase(
    db: &Connection,
    person: PersonId,
    hash: [u8; 32],
) -> rusqlite::Result<bool> {
    let is_theirs = db.execute(
        "UPDATE recovery_phrases SET confirmed = TRUE WHERE person = ? AND hash = ?",
        [person.0, hash],
    )? > 0;
    run(
        db,
        "DELETE FROM recovery_phrases WHERE person = ? AND hash != ? AND ?",
        (person.0, hash, is_theirs),
    )?;
    Ok(is_theirs)
}

pub(super) fn forget_phrases(db: &Connection, person: PersonId) -> rusqlite::Result<()> {
    run(db, "DELETE FROM recovery_phrases WHERE person = ?", [person.0])
}

pub(super) fn person_with(db: &Connection, phrase: [u8; 32]) -> rusqlite::Result<Option<PersonId>> {
    Ok(rows(db, "SELECT person FROM recovery_phrases WHERE hash = ?", [phrase])?
        .pop()
        .map(|(person,)| PersonId(person)))
}

pub(super) fn describe(
    db: &Connection,
    person: PersonId,
    asker: TokenHash,
) -> rusqlite::Result<Me> {
    const DEVICES: &str =
        "SELECT token, name, linked FROM devices WHERE person = ? ORDER BY linked";
    const FACTS: &str = "SELECT EXISTS (SELECT 1 FROM recovery_phrases WHERE person = ?1 AND confirmed),
        EXISTS (SELECT 1 FROM seats WHERE holder = ?1) OR EXISTS (SELECT 1 FROM studies WHERE owner = ?1)
        OR EXISTS (SELECT 1 FROM parties WHERE host = ?1) OR EXISTS (SELECT 1 FROM solves WHERE owner = ?1)
        OR EXISTS (SELECT 1 FROM cards WHERE owner = ?1) OR EXISTS (SELECT 1 FROM club_people WHERE person = ?1)";
    let mut devices: Vec<([u8; 32], Option<String>, Option<i64>)> = rows(db, DEVICES, [person.0])?;
    if devices.is_empty() {
        devices.push((asker.0, None, None));
    }
    let view = |(token, name, linked): (_, _, Option<i64>)| DeviceView {
        id: device_id(TokenHash(token)),
        name,
        since: linked.and_then(|millis| date(millis).ok()).map(|date| date.to_string()),
        is_this: token == asker.0,
    };
    let (has_phrase, has_anything) = db.query_row(FACTS, [person.0], |row| row.try_into())?;
    Ok(Me { devices: devices.into_iter().map(view).collect(), has_phrase, has_anything })
}
