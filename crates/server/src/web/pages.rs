//! The HTML pages. They hold the fixed parts, and their scripts fill in the games from the API.

use askama::Template;
use axum::http::{StatusCode, Uri};
use axum::response::{Html, IntoResponse, Response};
use kingme_drinks::{Drink, GlassSize, Pair};
use kingme_engine::Level;
use kingme_pdn::Reader;
use kingme_play::{LONGEST_DRINK_PAUSE, Name};
use kingme_print::{Paper, SquareSize};
use kingme_rules::Rules;

use super::diagram::Diagram;
use super::extract::Params;
use crate::error::ApiError;
use crate::party::PartyRoom;
use crate::protocol::{DrinkView, Play};
use crate::room::Room;
use crate::study::Stored;

/// A position in an address. Messengers add parameters of their own, so others are passed over.
#[derive(serde::Deserialize)]
pub(super) struct Spot {
    rules: Option<String>,
    fen: Option<String>,
}

#[derive(Template)]
#[template(path = "home.html")]
struct HomePage;

#[derive(Template)]
#[template(path = "rules.html")]
struct RulesPage;

#[derive(Template)]
#[template(path = "library.html")]
struct LibraryPage;

#[derive(Template)]
#[template(path = "study.html")]
struct StudyPage;

#[derive(Template)]
#[template(path = "game.html")]
struct GamePage {
    title: &'static str,
}

#[derive(Template)]
#[template(path = "party.html")]
struct PartyPage;

#[derive(Template)]
#[template(path = "tv.html")]
struct TvPage;

#[derive(Template)]
#[template(path = "print.html")]
struct PrintPage;

#[derive(Template)]
#[template(path = "problem.html")]
struct ProblemPage {
    message: String,
}

pub(super) async fn home() -> Response {
    render(&HomePage)
}

pub(super) async fn rules() -> Response {
    render(&RulesPage)
}

pub(super) async fn library() -> Response {
    render(&LibraryPage)
}

pub(super) async fn study(stored: Result<Stored, ApiError>) -> Response {
    stored.map_or_else(|error| problem(&error), |_| render(&StudyPage))
}

/// The same page with a position from its address, which is saved as a study at the first edit.
pub(super) async fn analysis(play: Result<Params<Spot>, ApiError>) -> Response {
    let line =
        play.and_then(|Params(Spot { rules, fen })| Play { rules, fen, ..Play::default() }.line());
    line.map_or_else(|error| problem(&error), |_| render(&StudyPage))
}

/// Looking takes no seat, so a link preview does no harm.
pub(super) async fn game(room: Result<Room, ApiError>) -> Response {
    match async { room?.copy().await }.await {
        Ok(table) => render(&GamePage { title: table.game.settings().kind.title() }),
        Err(error) => problem(&error),
    }
}

pub(super) async fn party(room: Result<PartyRoom, ApiError>) -> Response {
    at_party(room, PartyPage).await
}

pub(super) async fn tv(room: Result<PartyRoom, ApiError>) -> Response {
    at_party(room, TvPage).await
}

pub(super) async fn print() -> Response {
    render(&PrintPage)
}

async fn at_party(room: Result<PartyRoom, ApiError>, page: impl Template) -> Response {
    async { room?.look(None).await }.await.map_or_else(|error| problem(&error), |_| render(&page))
}

pub(super) async fn not_found(uri: Uri) -> Response {
    if uri.path().starts_with("/api/") {
        return ApiError::NoSuchPage.into_response();
    }
    problem(&ApiError::NoSuchPage)
}

pub(super) fn problem(error: &ApiError) -> Response {
    (error.class().0, render(&ProblemPage { message: error.to_string() })).into_response()
}

pub(super) fn render(page: &impl Template) -> Response {
    match page.render() {
        Ok(html) => Html(html).into_response(),
        Err(error) => {
            tracing::error!("cannot render a page: {error}");
            StatusCode::INTERNAL_SERVER_ERROR.into_response()
        }
    }
}

fn drink_json(drink: &Drink) -> String {
    serde_json::json!(DrinkView::from(drink)).to_string()
}

/// A preset's drinks in the form that games have them in.
fn drinks_json(pair: Pair) -> String {
    let drinks = pair.drinks();
    let (black, white) = (DrinkView::from(&drinks.black), DrinkView::from(&drinks.white));
    serde_json::json!({ "black": black, "white": white }).to_string()
}
