//! The pages' addresses. The application is asked whether what one names exists.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, Request, State};
use axum::http::{Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use kingme_app::{ApiError, Caller};
use kingme_pages::{Page, Preview};
use serde::{Deserialize, Serialize};
use tower::ServiceExt;

use crate::preview::Shared;

/// The state is the application's router.
pub(crate) fn routes() -> Router<Router> {
    let fixed = |page: Page<'static>| get(async move || render(page));
    Router::new()
        .route("/", fixed(Page::Home))
        .route("/rules", fixed(Page::Rules))
        .route("/study", fixed(Page::Library))
        .route("/study/{id}", get(study))
        .route("/analysis", get(analysis))
        .route("/practice", fixed(Page::Practice))
        .route("/practice/today", fixed(Page::Today))
        .route("/practice/mistakes", fixed(Page::Mistakes))
        .route("/practice/cards", fixed(Page::Cards))
        .route("/practice/openings", fixed(Page::Openings))
        .route("/practice/{kind}/{name}", get(exercise))
        .route("/game/{id}", get(game))
        .route("/game/{id}/board.png", get(board_picture))
        .route("/me", fixed(Page::Me))
        .route("/party/{id}", get(party))
        .route("/party/{id}/tv", get(party))
        .route("/clubs", fixed(Page::Clubs))
        .route("/club/{id}", fixed(Page::Club))
        .route("/results/{id}", get(results))
        .route("/print", fixed(Page::Print))
}

/// A position in an address. Messengers add parameters of their own, so others are passed over.
#[derive(Serialize, Deserialize)]
struct Spot {
    rules: Option<String>,
    fen: Option<String>,
}

/// A refusal, as a page.
pub(crate) struct Problem(ApiError);

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.0.class().0, render(Page::Problem(&self.0.to_string()))).into_response()
    }
}

type Shown = Result<Response, Problem>;

async fn study(State(app): State<Router>, request: Request) -> Shown {
    ask_about(app, request, "studies", "/link").await?;
    Ok(render(Page::Study))
}

async fn analysis(
    State(app): State<Router>,
    Extension(client): Extension<Arc<dyn Caller>>,
    spot: Result<Query<Spot>, QueryRejection>,
) -> Shown {
    let Query(spot) = spot.map_err(|error| Problem(ApiError::bad(error)))?;
    let request = Request::builder().method(Method::POST).uri("/api/positions").extension(client);
    ask(app, request.body(serde_json::json!(spot).to_string().into())).await?;
    Ok(render(Page::Study))
}

async fn exercise(path: Result<Path<(String, String)>, PathRejection>) -> Shown {
    let page = path.ok().and_then(|Path((kind, name))| Page::exercise(&kind, &name));
    page.map(render).ok_or(Problem(ApiError::NoSuchExercise))
}

/// Looking takes no seat, so a link preview does no harm.
async fn game(
    State(app): State<Router>,
    Extension(caller): Extension<Arc<dyn Caller>>,
    request: Request,
) -> Shown {
    let game = shared_game(app, request).await?;
    // With the version, so that a messenger's cache does not show an old board.
    let (picture, _) =
        caller.address_of(&format!("/game/{}/board.png?version={}", game.id, game.version));
    let preview =
        Preview { title: &game.headline(), description: &game.description(), picture: &picture };
    Ok(render(Page::Game { title: &game.title, preview: Some(preview) }))
}

async fn board_picture(State(app): State<Router>, request: Request) -> Shown {
    let game = shared_game(app, request).await?;
    let png = tokio::task::spawn_blocking(move || game.picture()).await.ok().flatten();
    Ok(([(header::CONTENT_TYPE, "image/png")], png.ok_or(Problem(ApiError::Interrupted))?)
        .into_response())
}

async fn shared_game(app: Router, request: Request) -> Result<Shared, Problem> {
    let snapshot =
        to_bytes(ask_about(app, request, "games", "").await?.into_body(), usize::MAX).await;
    Shared::read(&snapshot.unwrap_or_default()).ok_or(Problem(ApiError::Interrupted))
}

async fn party(State(app): State<Router>, request: Request) -> Shown {
    let page = if request.uri().path().ends_with("/tv") { Page::Tv } else { Page::Party };
    ask_about(app, request, "parties", "").await?;
    Ok(render(page))
}

async fn results(State(app): State<Router>, request: Request) -> Shown {
    ask_about(app, request, "clubs/public", "").await?;
    Ok(render(Page::Results))
}

/// Shows the application's refusal as a page, where a person may have gone to the address.
pub(crate) async fn explain(request: Request, next: Next) -> Shown {
    let path = request.uri().path();
    let is_for_programs = path.starts_with("/api/") || path == "/diagram.svg";
    let response = next.run(request).await;
    if is_for_programs { Ok(response) } else { unless_refused(response) }
}

/// Gets `/api/{things}/{id}{rest}`, with the id that is second in a page's path.
async fn ask_about(app: Router, page: Request, things: &str, rest: &str) -> Shown {
    let id = page.uri().path().split('/').nth(2).unwrap_or_default();
    let client =
        page.extensions().get::<Arc<dyn Caller>>().ok_or(Problem(ApiError::Interrupted))?;
    ask(
        app,
        Request::get(format!("/api/{things}/{id}{rest}"))
            .extension(client.clone())
            .body(Body::empty()),
    )
    .await
}

async fn ask(app: Router, request: axum::http::Result<Request>) -> Shown {
    let Ok(response) = app.oneshot(request.map_err(|_| Problem(ApiError::NoSuchPage))?).await;
    unless_refused(response)
}

fn unless_refused(mut response: Response) -> Shown {
    response.extensions_mut().remove().map_or(Ok(response), |refusal| Err(Problem(refusal)))
}

fn render(page: Page) -> Response {
    match page.render() {
        Ok(html) => Html(html).into_response(),
        Err(error) => {
            tracing::error!("cannot render a page: {error}");
            StatusCode::INTERNAL_SERVER_ERROR.into_response()
        }
    }
}
