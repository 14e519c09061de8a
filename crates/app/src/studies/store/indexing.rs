//! The columns that follow from the PDN, for studies that an older kingme stored.

use rusqlite::Connection;

use super::StudyStore;
use crate::http::CHUNK_BYTES;
use crate::store::{StoreError, run, side_name};
use crate::studies::{Sheet, search_key};

impl StudyStore {
    /// The next few: each one's id, version, rules and PDN.
    pub(crate) async fn not_indexed(
        &self,
    ) -> Result<Vec<(String, u32, String, String)>, StoreError> {
        const SQL: &str = "SELECT id, version, rules, pdn FROM studies WHERE trail IS NULL";
        let read = |db: &Connection| {
            let (mut found, mut bytes) = (Vec::<(String, u32, String, String)>::new(), 0);
            for row in db.prepare_cached(SQL)?.query_map([], |row| row.try_into())? {
                found.push(row?);
                bytes += found[found.len() - 1].3.len();
                if bytes >= CHUNK_BYTES {
                    break;
                }
            }
            Ok(found)
        };
        self.0.read(read).await
    }

    /// Their PDN and their dates stay. One that is damaged has no sheet, and keeps its columns.
    pub(crate) async fn index(
        &self,
        sheets: Vec<(String, u32, Option<Sheet>)>,
    ) -> Result<(), StoreError> {
        const SQL: &str = "UPDATE studies SET (trail, identity, black, white, result, winner, black_key, white_key, event_key)
            = (?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ? AND version = ?";
        let index = |db: &Connection, (id, version, sheet): &(String, u32, Option<Sheet>)| {
            let Some(Sheet { trail, identity, heading, winner, .. }) = sheet else {
                return run(
                    db,
                    "UPDATE studies SET identity = coalesce(identity, 0), trail = x'' WHERE id = ?",
                    [id],
                );
            };
            let [black, white, event] =
                [&heading.black, &heading.white, &heading.event].map(|text| search_key(text));
            run(
                db,
                SQL,
                (
                    &trail.0,
                    identity,
                    &heading.black,
                    &heading.white,
                    &heading.result,
                    winner.map(side_name),
                    black,
                    white,
                    event,
                    id,
                    version,
                ),
            )
        };
        self.0.write_each(sheets, index).await.map(drop).map_err(|cut_short| cut_short.cause)
    }
}
