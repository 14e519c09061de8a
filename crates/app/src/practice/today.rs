//! What a visitor should practice next.

use std::collections::HashMap;

use axum::Json;
use axum::extract::State;
use jiff::Timestamp;
use kingme_practice::{Grade, Puzzle};
use kingme_rules::Rules;
use kingme_study::Theme;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;

use super::cards::Card;
use super::question::QuestionView;
use crate::client::Visitor;
use crate::error::ApiError;
use crate::http::{Answer, Params, described};
use crate::id::{PersonId, random_seed};
use crate::store::{Store, rows};

/// About five minutes.
const QUESTIONS: usize = 8;
/// However many are due. The rest wait, and are not counted up.
const MOST_CARDS: u32 = 5;

pub(super) fn routes(store: Store) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(described!(get_today))
        .routes(described!(next_shot))
        .with_state(store)
}

/// One day's practice.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Today {
    /// Some of the cards that are due.
    cards: Vec<QuestionView>,
    /// New shots that fit your record, in the game that you practice most.
    shots: Vec<QuestionView>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Wish {
    /// `pool` (the default) or `english`.
    rules: Option<String>,
    /// Only shots of this grade or theme.
    kind: Option<String>,
}

/// How far a visitor is with some shots.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Shots {
    /// The id of one that you have not tried, and that fits your record.
    next: Option<&'static str>,
    tried: usize,
    total: usize,
}

/// Get a day's practice. Each request draws its shots afresh.
#[utoipa::path(get, path = "/api/today", responses((status = 200, body = Today, description = "The questions")))]
async fn get_today(State(store): State<Store>, Visitor(owner): Visitor) -> Answer<Today> {
    Ok(Json(store.read(move |db| Ok(Standing::read(db, owner)?)).await?.into()))
}

/// What a day's practice is chosen from. The choosing takes longer than the reading, and so holds no connection.
pub(crate) struct Standing {
    due: Vec<QuestionView>,
    record: HashMap<String, bool>,
    rules: Rules,
}

impl Standing {
    pub(crate) fn read(db: &Connection, owner: PersonId) -> rusqlite::Result<Standing> {
        let due = Card::due(db, owner, Timestamp::now().as_millisecond(), MOST_CARDS)?;
        Ok(Standing { due, record: record(db, owner)?, rules: usual_rules(db, owner)? })
    }
}

impl From<Standing> for Today {
    fn from(Standing { due, record, rules }: Standing) -> Today {
        let shots =
            Puzzle::fitting(rules, |it| record.get(it.id()).copied(), |_, _| true, random_seed());
        let shots = shots
            .into_iter()
            .take(QUESTIONS - due.len())
            .map(|it| QuestionView::Shot { id: it.id().into() });
        Today { shots: shots.collect(), cards: due }
    }
}

/// Get the next shot for you.
#[utoipa::path(get, path = "/api/shots", params(Wish), responses((status = 200, body = Shots, description = "The shot")))]
async fn next_shot(
    State(store): State<Store>,
    Visitor(owner): Visitor,
    Params(Wish { rules, kind }): Params<Wish>,
) -> Answer<Shots> {
    let rules = rules.map_or(Ok(Rules::Pool), |it| it.parse()).map_err(ApiError::bad)?;
    let grade = Grade::ALL.into_iter().find(|it| Some(it.name()) == kind.as_deref());
    let theme = Theme::ALL.into_iter().find(|it| Some(it.names().0) == kind.as_deref());
    if kind.is_some() && grade.is_none() && theme.is_none() {
        return Err(ApiError::bad("That `kind` is no grade and no theme"));
    }
    let is_wanted = |own: Grade, puzzle: &Puzzle| {
        grade.is_none_or(|it| it == own) && theme.is_none_or(|it| puzzle.shows(it))
    };
    let record = store.read(move |db| Ok(record(db, owner)?)).await?;
    let wanted =
        Vec::from_iter(Puzzle::graded(rules).filter(|&(grade, puzzle)| is_wanted(grade, puzzle)));
    let next = Puzzle::fitting(rules, |it| record.get(it.id()).copied(), is_wanted, random_seed());
    Ok(Json(Shots {
        next: next.first().map(|it| it.id()),
        tried: wanted.iter().filter(|(_, it)| record.contains_key(it.id())).count(),
        total: wanted.len(),
    }))
}

/// Each shot that they have tried, and whether they solved it without help. One that became a card, they did not.
fn record(db: &Connection, owner: PersonId) -> rusqlite::Result<HashMap<String, bool>> {
    const SQL: &str = "SELECT name, min(is_right) FROM (
        SELECT name, unaided > 0 AS is_right FROM solves WHERE owner = ?1 AND course = 'puzzles'
        UNION ALL SELECT id, FALSE FROM cards WHERE owner = ?1) GROUP BY name";
    Ok(rows(db, SQL, [owner.0])?.into_iter().collect())
}

fn usual_rules(db: &Connection, owner: PersonId) -> rusqlite::Result<Rules> {
    const SQL: &str = "SELECT coalesce(avg(name LIKE 'english%') > 0.5, FALSE) FROM (
        SELECT name FROM solves WHERE owner = ?1 AND course = 'puzzles'
        UNION ALL SELECT coalesce(question ->> 'rules', id) FROM cards WHERE owner = ?1)";
    let is_english = db.query_row(SQL, [owner.0], |row| row.get(0))?;
    Ok(if is_english { Rules::English } else { Rules::Pool })
}
