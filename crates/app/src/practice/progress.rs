//! What a visitor has solved.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::State;
use kingme_practice::{Drill, Puzzle, Step};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;

use crate::client::{Client, Expense, Visitor};
use crate::http::{Answer, Body, described};
use crate::id::PersonId;
use crate::saved::Arrival;
use crate::store::{Store, rows, run};

const ROWS_IN_A_KILOBYTE: usize = 16;

/// The exercises that have been solved, by their names in addresses. Its JSON is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    lesson: BTreeMap<String, Solves>,
    puzzles: BTreeMap<String, Solves>,
    drills: BTreeMap<String, Solves>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Solves {
    /// How many times.
    solved: u32,
    /// How many of those were with no hint, and no move taken back.
    unaided: u32,
}

pub(super) fn routes(store: Store) -> OpenApiRouter {
    OpenApiRouter::new().routes(described!(get_progress, add_progress)).with_state(store)
}

/// See what you have solved.
#[utoipa::path(get, path = "/api/progress", responses((status = 200, body = Progress, description = "Your progress")))]
async fn get_progress(State(store): State<Store>, Visitor(owner): Visitor) -> Answer<Progress> {
    Ok(Json(store.read(move |db| Ok(Progress::read(db, owner)?)).await?))
}

/// Record what you have solved.
///
/// Of each count the larger is kept, so sending the same again changes nothing. A name that is no
/// exercise's is passed over.
#[utoipa::path(post, path = "/api/progress", request_body = Progress, responses((status = 200, body = Progress, description = "All of your progress")))]
async fn add_progress(
    State(store): State<Store>,
    client: Client,
    Visitor(owner): Visitor,
    Body(more): Body<Progress>,
) -> Answer<Progress> {
    client.spend(Expense::Kilobytes(more.solves().count().div_ceil(ROWS_IN_A_KILOBYTE)))?;
    Ok(Json(
        store.write(move |db| more.add(db, owner).and_then(|_| Progress::read(db, owner))).await?,
    ))
}

impl Progress {
    pub(crate) fn read(db: &Connection, owner: PersonId) -> rusqlite::Result<Progress> {
        let course = |course: &str| -> rusqlite::Result<_> {
            let sql = "SELECT name, solved, unaided FROM solves WHERE owner = ? AND course = ?";
            let found = rows(db, sql, (owner.0, course))?.into_iter();
            Ok(found.map(|(name, solved, unaided)| (name, Solves { solved, unaided })).collect())
        };
        Ok(Progress {
            lesson: course("lesson")?,
            puzzles: course("puzzles")?,
            drills: course("drills")?,
        })
    }

    /// Adds it to what is stored, and says what became of each exercise.
    pub(crate) fn add(&self, db: &Connection, owner: PersonId) -> rusqlite::Result<Vec<Arrival>> {
        let add = |(course, name, Solves { solved, unaided }): (&str, &String, Solves)| {
            let sql =
                "SELECT solved, unaided FROM solves WHERE owner = ? AND course = ? AND name = ?";
            let before: Option<(u32, u32)> = rows(db, sql, (owner.0, course, name))?.pop();
            let (was_solved, was_unaided) = before.unwrap_or_default();
            let after = (solved.max(was_solved), unaided.min(solved).max(was_unaided));
            if before == Some(after) {
                return Ok(Arrival::Known);
            }
            run(
                db,
                "REPLACE INTO solves VALUES (?, ?, ?, ?, ?)",
                (owner.0, course, name, after.0, after.1),
            )?;
            Ok(before.map_or(Arrival::Added, |_| Arrival::Updated(name.clone())))
        };
        self.solves().map(add).collect()
    }

    pub(crate) fn forget(db: &Connection, owner: PersonId) -> rusqlite::Result<()> {
        run(db, "DELETE FROM solves WHERE owner = ?", [owner.0])
    }

    fn solves(&self) -> impl Iterator<Item = (&'static str, &String, Solves)> {
        let courses =
            [("lesson", &self.lesson), ("puzzles", &self.puzzles), ("drills", &self.drills)];
        let all = courses
            .into_iter()
            .flat_map(|(course, all)| all.iter().map(move |(name, &it)| (course, name, it)));
        all.filter(|&(course, name, it)| {
            it.solved > 0
                && match course {
                    "lesson" => Step::named(name).is_some(),
                    "drills" => Drill::named(name).is_some(),
                    _ => Puzzle::with_id(name).is_some(),
                }
        })
    }
}
