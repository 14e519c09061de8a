//! The API of positions. The server keeps nothing: each request holds the whole play.

use std::num::NonZeroU8;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::{Extension, Json};
use kingme_engine::{Engine, Limits, TableStore};
use kingme_rules::Line;
use kingme_study::Review;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::answers::{Answer, link};
use super::extract::Body;
use crate::app::App;
use crate::error::ApiError;
use crate::guard::Client;
use crate::protocol::{AnalysisRequest, AnalysisView, JudgedMove, Link, Play, PositionView};

const LINES: NonZeroU8 = NonZeroU8::new(3).unwrap();
/// For each effort, its nodes and the megabytes of its table.
const EFFORTS: [(u64, u16); 4] = [(30_000, 1), (300_000, 2), (3_000_000, 16), (25_000_000, 16)];
const LONG_NODES: u64 = 1_000_000;

pub(super) fn routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(describe_position))
        .routes(routes!(analyse_position))
        .routes(routes!(judge_move))
        .routes(routes!(link_to_position))
}

/// Get a position's legal moves, its draw counts and its ending.
#[utoipa::path(post, path = "/api/positions", security(()), request_body = Play, responses((status = 200, body = PositionView, description = "The position")))]
async fn describe_position(Body(play): Body<Play>) -> Answer<PositionView> {
    Ok(Json(PositionView::new(&play.line()?)))
}

/// Get the best moves in a position, and what the endgame tables say of it.
#[utoipa::path(post, path = "/api/positions/analysis", security(()), request_body = AnalysisRequest, responses((status = 200, body = AnalysisView, description = "The analysis")))]
async fn analyse_position(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    Body(AnalysisRequest { play, effort }): Body<AnalysisRequest>,
) -> Answer<AnalysisView> {
    let line = play.unwrap_or_default().line()?;
    let effort = effort.unwrap_or(1).checked_sub(1).and_then(|it| EFFORTS.get(usize::from(it)));
    let &effort = effort.ok_or(ApiError::bad("An effort is a number from 1 to 4"))?;
    let _counted = app.throttle.search(client.0)?;
    let job = move |store: &TableStore, stop: &AtomicBool| analyse(&line, effort, store, stop);
    let is_long = effort.0 >= LONG_NODES;
    if is_long { app.searches.run_long(job).await } else { app.searches.run(job).await }.map(Json)
}

fn analyse(
    line: &Line,
    (nodes, table_mb): (u64, u16),
    store: &TableStore,
    stop: &AtomicBool,
) -> AnalysisView {
    let position = line.position();
    let (preparing, tables) = (store.prepare_for(position), store.tables_for(position));
    let verdict = tables.and_then(|tables| tables.judge(position, line.draw_counts()));
    let mut engine = Engine::with_table_mb(table_mb);
    engine.set_tablebases(store.clone());
    let limits = Limits::nodes(nodes);
    let found = engine.analyse(line, LINES, limits, stop, |_| {});
    AnalysisView::new(position, &found, verdict.filter(|_| position.winner().is_none()), preparing)
}

/// Have the last of some moves judged, as a review would.
#[utoipa::path(post, path = "/api/positions/judgement", security(()), request_body = Play, responses((status = 200, body = JudgedMove, description = "The judgement")))]
async fn judge_move(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    Body(play): Body<Play>,
) -> Answer<JudgedMove> {
    let mut line = play.line()?;
    let route = line.undo().ok_or(ApiError::bad("There is no move to judge"))?;
    let judge = move |tables: &TableStore, stop: &AtomicBool| {
        JudgedMove::new(line.position(), &route, &Review::judge(&line, &route, tables, stop))
    };
    app.search(client, judge).await.map(Json)
}

/// Get a link that opens a position on the analysis board.
#[utoipa::path(post, path = "/api/positions/link", security(()), request_body = Play, responses((status = 200, body = Link, description = "The link")))]
async fn link_to_position(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    Body(play): Body<Play>,
) -> Answer<Link> {
    let position = *play.line()?.position();
    let club = if play.club_rules == Some(false) { "&club_rules=false" } else { "" };
    // Not ending in the FEN, whose last comma or colon a messenger would leave out of the link.
    let path = format!("/analysis?fen={}&rules={}{club}", position.fen(), position.rules());
    Ok(link(&app, &headers, &path))
}
