//! Deletions that can be undone. A *bin* owns the studies for some minutes, as a person would.

use jiff::{SignedDuration, Timestamp};
use rusqlite::Connection;

use super::{StudyStore, heirs};
use crate::id::{PersonId, StudyId};
use crate::saved::Thing;
use crate::store::{CutShort, StoreError, rows, run};

const KEPT_FOR: SignedDuration = SignedDuration::from_mins(10);

impl StudyStore {
    /// Moves those studies that are still this visitor's to a new bin. Gives that, and 1 for each of them.
    pub(crate) async fn throw_away(
        &self,
        owner: PersonId,
        keys: Vec<i64>,
    ) -> (PersonId, Result<Vec<usize>, CutShort<usize>>) {
        const SQL: &str = "UPDATE studies SET owner = ?1 WHERE key = ?2 AND owner = ?3 AND ?1 IN (SELECT id FROM bins)";
        let (bin, expires) = (PersonId::new(), (Timestamp::now() + KEPT_FOR).as_millisecond());
        let make = move |db: &Connection| {
            run(db, "INSERT INTO bins VALUES (?, ?, ?)", (bin.0, owner.0, expires))
        };
        let throw = move |db: &Connection, key: &i64| {
            db.prepare_cached(SQL)?.execute((bin.0, key, owner.0))
        };
        match self.0.write(make).await {
            Ok(()) => (bin, self.0.write_each(keys, throw).await),
            Err(cause) => (bin, Err(CutShort { done: Vec::new(), cause })),
        }
    }

    /// Gives 1 for each study that it gives back, or nothing if the bin is not this visitor's any more.
    pub(crate) async fn take_out(
        &self,
        bin: PersonId,
        owner: PersonId,
    ) -> Result<Option<Result<Vec<usize>, CutShort<usize>>>, StoreError> {
        // Its time begins again, so that it is not emptied meanwhile.
        const CLAIM: &str =
            "UPDATE bins SET expires = ?1 + ?2 WHERE id = ?3 AND owner = ?4 AND expires > ?1";
        let claim =
            (Timestamp::now().as_millisecond(), KEPT_FOR.as_millis() as i64, bin.0, owner.0);
        if self.0.write(move |db| db.execute(CLAIM, claim)).await? == 0 {
            return Ok(None);
        }
        let give_back = move |db: &Connection, id| heirs::pass_on(db, id, bin, owner);
        Ok(Some(self.each_in(bin, give_back).await?))
    }

    /// Deletes for good what is in a person's bins or, with no person, in those whose time is up.
    pub(crate) async fn empty_bins(&self, person: Option<PersonId>) -> Result<(), StoreError> {
        const SQL: &str = "SELECT id FROM bins WHERE coalesce(owner = ?, expires <= ?)";
        let which = (person.map(|person| person.0), Timestamp::now().as_millisecond());
        for (id,) in self.0.read(move |db| Ok(rows::<([u8; 32],)>(db, SQL, which)?)).await? {
            let bin = PersonId(id);
            self.each_in(bin, move |db, id| heirs::forget(db, id, bin))
                .await?
                .map_err(|cut_short| cut_short.cause)?;
            let remove = move |db: &Connection| {
                run(db, "DELETE FROM studies WHERE owner = ?", [id])?;
                run(db, "DELETE FROM bins WHERE id = ?", [id])
            };
            self.0.write(remove).await?;
        }
        Ok(())
    }

    async fn each_in(
        &self,
        bin: PersonId,
        change: impl Fn(&Connection, StudyId) -> rusqlite::Result<()> + Send + Sync + 'static,
    ) -> Result<Result<Vec<usize>, CutShort<usize>>, StoreError> {
        let things = self.0.read(move |db| Ok(heirs::things_of(db, bin)?)).await?;
        let ids = things
            .into_iter()
            .filter_map(|thing| if let Thing::Study(id) = thing { Some(id) } else { None });
        Ok(self.0.write_each(ids.collect(), move |db, &id| change(db, id).map(|()| 1)).await)
    }
}
