//! A club in a saved file: its whole log, and which member the director who saved it is.

use kingme_club::{Change, Club, MemberId, Role};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::store;
use crate::id::PersonId;
use crate::saved::{Kinship, Saved, check_name_and_dates, ensure};
use crate::store::{StoreError, damaged};

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedClub {
    id: String,
    own_member: MemberId,
    changes: Vec<Change>,
    /// Whether another person is a member of the stored club that this was read from.
    #[serde(skip)]
    is_shared: bool,
}

impl Saved for SavedClub {
    const TABLE: &str = "clubs";
    const OWNED: &str = "id IN (SELECT club FROM club_people WHERE person = ?1 AND directs)";
    const ALL: &str = "SELECT club FROM club_people WHERE person = ? AND directs";

    fn read(db: &Connection, owner: PersonId, id: &str) -> Result<SavedClub, StoreError> {
        let origin =
            db.query_row("SELECT coalesce(origin, id) FROM clubs WHERE id = ?", [id], |row| {
                row.get(0)
            })?;
        let people = store::people(db, id)?;
        let own = people.iter().find(|&&(_, person)| person == owner);
        Ok(SavedClub {
            id: origin,
            own_member: own.ok_or(damaged("its director has left"))?.0,
            changes: store::load(db, id)?.0.log().into(),
            is_shared: people.len() > 1,
        })
    }

    fn check(&self) -> Result<(), String> {
        check_name_and_dates(
            &self.id,
            &Vec::from_iter(self.changes.iter().map(|change| change.at)),
        )?;
        let club = self.club().map_err(|refusal| refusal.to_string())?;
        ensure(
            club.books().role_of(self.own_member) == Some(Role::Director),
            "you are no director of it",
        )
    }

    fn origin(&self) -> &str {
        &self.id
    }

    fn is_shared(&self) -> bool {
        self.is_shared
    }

    fn kinship(&self, stored: &SavedClub) -> Kinship {
        Kinship::of(&self.changes, &stored.changes)
    }

    fn insert(&self, db: &Connection, owner: PersonId, id: &str) -> rusqlite::Result<()> {
        store::insert(db, id, &self.checked_club()?, (self.own_member, owner))
    }

    /// A shared club goes on too, but only by changes that this director could make by hand.
    fn continue_from(
        &self,
        stored: &SavedClub,
        db: &Connection,
        owner: PersonId,
        id: &str,
    ) -> rusqlite::Result<bool> {
        let known = stored.changes.len();
        let is_own = |change: &Change| change.by.is_none_or(|by| by == stored.own_member);
        let is_same = self.own_member == stored.own_member;
        if stored.is_shared && !(is_same && self.changes[known..].iter().all(is_own)) {
            return Ok(false);
        }
        if !is_same {
            store::seat(db, id, self.own_member, owner)?;
        }
        store::append(db, id, known, &self.changes[known..], self.checked_club()?.books())
            .map(|()| true)
    }
}

impl SavedClub {
    fn club(&self) -> Result<Club, kingme_club::Refusal> {
        Club::from_log(self.changes.clone())
    }

    fn checked_club(&self) -> rusqlite::Result<Club> {
        self.club().map_err(|refusal| rusqlite::Error::ToSqlConversionFailure(refusal.into()))
    }
}
