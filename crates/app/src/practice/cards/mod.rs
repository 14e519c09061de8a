//! Cards: questions that a visitor got wrong, which come back until they are known.

mod routes;

use data_encoding::HEXLOWER;
use kingme_practice::{Answers, Question};
pub(super) use routes::routes;
#[cfg(test)]
pub(crate) use routes::{CardList, CardNote};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::question::QuestionView;
use crate::id::PersonId;
use crate::saved::Arrival;
use crate::store::{json, rows, run};

/// Past this, a known card makes room for a new one, or else the one that is due last.
const MOST_CARDS: u32 = 2_000;

/// A card, as the saved file has it too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Card {
    question: QuestionView,
    /// Each one's date in Unix milliseconds, and whether it was right.
    answers: Vec<(i64, bool)>,
}

impl Card {
    pub(super) fn new(question: &Question, answer: Option<(i64, bool)>) -> Card {
        Card { question: question.into(), answers: Vec::from_iter(answer) }
    }

    pub(crate) fn check(&self) -> Result<(), String> {
        self.question.read().map(drop).map_err(|error| error.to_string())
    }

    /// One position has one card of a kind, whichever wrong move was made there.
    fn id(&self) -> String {
        let key = match &self.question {
            QuestionView::Shot { id } => return id.clone(),
            QuestionView::Mistake { rules, fen, .. } => format!("{rules} {fen}"),
            QuestionView::Opening { rules, name, fen } => format!("{rules} {fen} {name}"),
        };
        HEXLOWER.encode(&Sha256::digest(key)[..8])
    }

    pub(crate) fn all(db: &Connection, owner: PersonId) -> rusqlite::Result<Vec<Card>> {
        Card::select(db, "ORDER BY id", [owner.0])
    }

    /// `rest` follows a condition on the owner, who is the first parameter. A damaged card is left out.
    fn select(
        db: &Connection,
        rest: &str,
        params: impl rusqlite::Params,
    ) -> rusqlite::Result<Vec<Card>> {
        let sql = format!("SELECT question, answers FROM cards WHERE owner = ? {rest}");
        let read = |(question, answers): (String, String)| {
            Some(Card {
                question: serde_json::from_str(&question).ok()?,
                answers: serde_json::from_str(&answers).ok()?,
            })
        };
        Ok(rows(db, &sql, params)?.into_iter().filter_map(read).collect())
    }

    fn stored(&self, db: &Connection, owner: PersonId) -> rusqlite::Result<Option<Card>> {
        Ok(Card::select(db, "AND id = ?", (owner.0, self.id()))?.pop())
    }

    /// Stores it, with any answers that the owner's card has had.
    pub(crate) fn add(&self, db: &Connection, owner: PersonId) -> rusqlite::Result<Arrival> {
        self.add_to(self.stored(db, owner)?, db, owner)
    }

    /// The same, where the owner's card has been read already.
    fn add_to(
        &self,
        old: Option<Card>,
        db: &Connection,
        owner: PersonId,
    ) -> rusqlite::Result<Arrival> {
        let arrival = self.put(old, db, owner)?;
        if arrival == Arrival::Added {
            Card::trim(db, owner)?;
        }
        Ok(arrival)
    }

    pub(crate) fn pass_on(db: &Connection, old: PersonId, heir: PersonId) -> rusqlite::Result<()> {
        Card::all(db, old)?
            .iter()
            .try_for_each(|card| card.put(card.stored(db, heir)?, db, heir).map(drop))?;
        Card::trim(db, heir)
    }

    fn trim(db: &Connection, owner: PersonId) -> rusqlite::Result<()> {
        const SQL: &str = "DELETE FROM cards WHERE owner = ?1 AND id IN
            (SELECT id FROM cards WHERE owner = ?1 ORDER BY due IS NULL, due LIMIT -1 OFFSET ?2)";
        run(db, SQL, (owner.0, MOST_CARDS))
    }

    fn put(
        &self,
        old: Option<Card>,
        db: &Connection,
        owner: PersonId,
    ) -> rusqlite::Result<Arrival> {
        let before = old.map(|card| card.answers);
        let answers = Answers::new(before.iter().flatten().chain(&self.answers).copied());
        if before.as_deref() == Some(answers.all()) {
            return Ok(Arrival::Known);
        }
        let row = (owner.0, self.id(), json(&self.question)?, json(&answers.all())?, answers.due());
        run(db, "REPLACE INTO cards VALUES (?, ?, ?, ?, ?)", row)?;
        Ok(before.map_or(Arrival::Added, |_| Arrival::Updated(self.id())))
    }

    /// Some that are due, the longest due first. Those that have never been answered come last.
    pub(super) fn due(
        db: &Connection,
        owner: PersonId,
        now: i64,
        most: u32,
    ) -> rusqlite::Result<Vec<QuestionView>> {
        let cards =
            Card::select(db, "AND due <= ? ORDER BY due = 0, due LIMIT ?", (owner.0, now, most))?;
        Ok(cards
            .into_iter()
            .filter(|card| card.check().is_ok())
            .map(|card| card.question)
            .collect())
    }

    pub(crate) fn forget(db: &Connection, owner: PersonId) -> rusqlite::Result<()> {
        run(db, "DELETE FROM cards WHERE owner = ?", [owner.0])
    }
}
