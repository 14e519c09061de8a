//! The API of positions. Nothing is kept: each request holds the whole play.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use utoipa_axum::router::OpenApiRouter;

use crate::client::Client;
use crate::error::ApiError;
use crate::http::{Answer, WithMoves, described};
use crate::search::SentLine;
use crate::studies::Studies;
use crate::studies::protocol::{AnalysisRequest, AnalysisView, JudgedMove};
use crate::studies::searches::{Analysis, Judgement};
use crate::views::{Link, Play, PositionView};

pub(super) fn routes() -> OpenApiRouter<Arc<Studies>> {
    OpenApiRouter::new()
        .routes(described!(describe_position))
        .routes(described!(analyse_position))
        .routes(described!(judge_move))
        .routes(described!(link_to_position))
}

/// Get a position's legal moves, its draw counts and its ending.
#[utoipa::path(post, path = "/api/positions", security(()), request_body = Play, responses((status = 200, body = PositionView, description = "The position")))]
async fn describe_position(WithMoves(play): WithMoves<Play>) -> Answer<PositionView> {
    Ok(Json(PositionView::new(&play.line()?)))
}

/// Get the best moves in a position, and what the endgame tables say of it.
#[utoipa::path(post, path = "/api/positions/analysis", security(()), request_body = AnalysisRequest, responses((status = 200, body = AnalysisView, description = "The analysis")))]
async fn analyse_position(
    State(studies): State<Arc<Studies>>,
    client: Client,
    WithMoves(AnalysisRequest { play, effort }): WithMoves<AnalysisRequest>,
) -> Answer<AnalysisView> {
    let analysis = Analysis::new(play.unwrap_or_default().line()?, effort.unwrap_or(1))?;
    studies.search(&client, &analysis).await.map(Json)
}

/// Have the last of some moves judged, as a review would.
#[utoipa::path(post, path = "/api/positions/judgement", security(()), request_body = Play, responses((status = 200, body = JudgedMove, description = "The judgement")))]
async fn judge_move(
    State(studies): State<Arc<Studies>>,
    client: Client,
    WithMoves(play): WithMoves<Play>,
) -> Answer<JudgedMove> {
    let judgement = Judgement(SentLine(play.line()?));
    let judged = studies.search(&client, &judgement).await?;
    judged.map(Json).ok_or(ApiError::bad("There is no move to judge"))
}

/// Get a link that opens a position on the analysis board.
#[utoipa::path(post, path = "/api/positions/link", security(()), request_body = Play, responses((status = 200, body = Link, description = "The link")))]
async fn link_to_position(client: Client, WithMoves(play): WithMoves<Play>) -> Answer<Link> {
    let position = *play.line()?.position();
    let club = if play.club_rules == Some(false) { "&club_rules=false" } else { "" };
    // Not ending in the FEN, whose last comma or colon a messenger would leave out of the link.
    let path = format!("/analysis?fen={}&rules={}{club}", position.fen(), position.rules());
    Ok(client.link(&path))
}
