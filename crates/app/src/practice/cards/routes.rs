use std::str::FromStr;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use jiff::Timestamp;
use kingme_practice::Answers;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;

use super::{Card, QuestionView};
use crate::client::{Client, Expense, Visitor};
use crate::error::ApiError;
use crate::http::{Answer, Body, Id, Params, described};
use crate::saved::Arrival;
use crate::store::{Store, run};
use crate::views::{Side, board};

const PAGE: u32 = 24;

pub(in crate::practice) fn routes(store: Store) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(described!(list_cards, note_card))
        .routes(described!(delete_card))
        .with_state(store)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Selection {
    /// How many cards to leave out from the start.
    skip: Option<u32>,
}

/// A page of a visitor's cards: the soonest due first, and the known ones last.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CardList {
    total: u32,
    cards: Vec<ListedCard>,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedCard {
    id: String,
    question: QuestionView,
    rules: &'static str,
    /// Squares 1 to 32 as `b` and `w` men, `B` and `W` kings, and `.`.
    board: String,
    turn: Side,
    /// When it comes back, in RFC 3339: now, if it is due. Null once it is known.
    due: Option<String>,
    /// How many times it has been answered.
    answers: usize,
}

/// A question, and perhaps how it has just been answered.
#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct CardNote {
    question: QuestionView,
    /// Whether rightly, and without help.
    right: Option<bool>,
}

/// List your cards, 24 at a time.
#[utoipa::path(get, path = "/api/cards", params(Selection), responses((status = 200, body = CardList, description = "The cards")))]
async fn list_cards(
    State(store): State<Store>,
    Visitor(owner): Visitor,
    Params(Selection { skip }): Params<Selection>,
) -> Answer<CardList> {
    let list = move |db: &Connection| {
        let total =
            db.query_row("SELECT count(*) FROM cards WHERE owner = ?", [owner.0], |row| {
                row.get(0)
            })?;
        let page = (owner.0, PAGE, skip.unwrap_or(0));
        let cards = Card::select(db, "ORDER BY due IS NULL, due, id LIMIT ? OFFSET ?", page)?;
        Ok(CardList { total, cards: cards.into_iter().filter_map(ListedCard::new).collect() })
    };
    Ok(Json(store.read(list).await?))
}

/// Make a card, or record an answer to one.
///
/// A right answer makes no card. With no answer, a card that has had one counts as missed again. Of the answers within twelve hours only the first
/// counts, so sending the same again changes nothing.
#[utoipa::path(post, path = "/api/cards", request_body = CardNote, responses((status = 204, description = "Recorded")))]
async fn note_card(
    State(store): State<Store>,
    client: Client,
    Visitor(owner): Visitor,
    Body(CardNote { question, right }): Body<CardNote>,
) -> Result<StatusCode, ApiError> {
    let question = question.read()?;
    let now = Timestamp::now().as_millisecond();
    let card = Card::new(&question, right.map(|right| (now, right)));
    client.spend(Expense::Kilobytes(1))?;
    let note = move |db: &Connection| match card.stored(db, owner)? {
        None if right == Some(true) => Ok(Arrival::Known),
        Some(old) if right.is_none() && !old.answers.is_empty() => {
            Card::new(&question, Some((now, false))).add_to(Some(old), db, owner)
        }
        old => card.add_to(old, db, owner),
    };
    store.write(note).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Remove a card.
#[utoipa::path(delete, path = "/api/cards/{id}", responses((status = 204, description = "It is gone")))]
async fn delete_card(
    State(store): State<Store>,
    Visitor(owner): Visitor,
    Id(CardId(id)): Id<CardId>,
) -> Result<StatusCode, ApiError> {
    store
        .write(move |db| run(db, "DELETE FROM cards WHERE owner = ? AND id = ?", (owner.0, &id)))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

struct CardId(String);

impl FromStr for CardId {
    type Err = ApiError;

    fn from_str(id: &str) -> Result<CardId, ApiError> {
        Ok(CardId(id.into()))
    }
}

impl ListedCard {
    fn new(card: Card) -> Option<ListedCard> {
        let (position, answers) =
            (*card.question.read().ok()?.position(), Answers::new(card.answers.iter().copied()));
        let due = answers.due().and_then(|due| Timestamp::from_millisecond(due).ok());
        Some(ListedCard {
            id: card.id(),
            question: card.question,
            rules: position.rules().name(),
            board: board(&position),
            turn: position.turn().into(),
            due: due.map(|due| due.max(Timestamp::now()).to_string()),
            answers: answers.all().len(),
        })
    }
}
