//! How a library's games went from a position.

use kingme_rules::{Color, Rules};
use rusqlite::Connection;

use super::StudyStore;
use crate::id::PersonId;
use crate::store::{StoreError, side_name};
use crate::trail::Census;

impl StudyStore {
    /// Counts for `side`. A study of a game that has a trail of its own is left to that.
    pub(crate) async fn census(
        &self,
        owner: PersonId,
        (rules, side): (Rules, Color),
        mut census: Census,
    ) -> Result<Census, StoreError> {
        const SQL: &str =
            "SELECT trail, winner = ?, result = '1/2-1/2' FROM studies INDEXED BY studies_by_rules
            WHERE owner = ? AND rules = ? AND trail NOT NULL
                AND (played IS NULL OR NOT EXISTS (SELECT 1 FROM games JOIN trails ON game = games.key WHERE games.id = played))";
        let count = move |db: &Connection| {
            let mut select = db.prepare_cached(SQL)?;
            let mut rows = select.query((side_name(side), owner.0, rules.name()))?;
            while let Some(row) = rows.next()? {
                census.count(
                    row.get_ref(0)?.as_blob().unwrap_or_default(),
                    row.get(1)?,
                    row.get(2)?,
                );
            }
            Ok(census)
        };
        self.0.read(count).await
    }
}
