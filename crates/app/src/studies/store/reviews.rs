//! Reviews, finished or not. A line always gets the same one, so any study's will do for it.

use kingme_rules::Line;
use kingme_study::Review;
use rusqlite::{OptionalExtension, params};
use sha2::{Digest, Sha256};

use super::StudyStore;
use crate::id::StudyId;
use crate::store::{StoreError, json, run};
use crate::views::Play;

impl StudyStore {
    /// A line's review, as far as it has got.
    pub(crate) async fn review_of(&self, line: Line) -> Result<Review, StoreError> {
        const SQL: &str =
            "SELECT findings FROM reviews WHERE line = ? ORDER BY judged DESC LIMIT 1";
        let key = key_of(&line)?;
        let found = self.0.read(move |db| {
            Ok(db.prepare_cached(SQL)?.query_row([key], |row| row.get(0)).optional()?)
        });
        // What cannot be read is found again.
        let findings =
            found.await?.and_then(|findings: String| serde_json::from_str(&findings).ok());
        Ok(Review::resume(line, &findings.unwrap_or_default()))
    }

    /// It lasts as long as the study does, or until another line of it is reviewed.
    pub(crate) async fn keep_review(&self, id: StudyId, review: &Review) -> Result<(), StoreError> {
        const SQL: &str = "INSERT INTO reviews SELECT key, ?, ?, ? FROM studies WHERE id = ?
            ON CONFLICT DO UPDATE SET (line, judged, findings) = (excluded.line, excluded.judged, excluded.findings)
            WHERE line != excluded.line OR judged < excluded.judged";
        let (line, judged, findings) =
            (key_of(review.line())?, review.moves().len() as i64, json(&review.findings())?);
        self.0.write(move |db| run(db, SQL, params![line, judged, findings, id.to_string()])).await
    }
}

fn key_of(line: &Line) -> rusqlite::Result<[u8; 32]> {
    Ok(Sha256::digest(json(&Play::of(line))?).into())
}
