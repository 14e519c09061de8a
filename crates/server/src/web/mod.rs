//! The routes.

mod answers;
mod api;
mod assets;
mod diagram;
mod extract;
mod library_api;
mod openapi;
mod pages;
mod party_api;
mod picture;
mod position_api;
mod practice_api;
mod practice_pages;
mod print;
mod socket;
mod study_api;

use std::sync::Arc;

use axum::Router;
use axum::middleware::from_fn_with_state;
use axum::routing::get;
use tower_http::compression::CompressionLayer;

use crate::app::App;
use crate::guard::{guard, keep_cookie};

pub(crate) fn router(app: &Arc<App>) -> Router {
    Router::new()
        .route("/", get(pages::home))
        .route("/rules", get(pages::rules))
        .route("/study", get(pages::library))
        .route("/study/{id}", get(pages::study))
        .route("/analysis", get(pages::analysis))
        .route("/practice", get(practice_pages::list))
        .route("/practice/drills/{id}", get(practice_pages::drill))
        .route("/practice/puzzles/{id}", get(practice_pages::puzzle))
        .route("/practice/lesson/{id}", get(practice_pages::step))
        .route("/game/{id}", get(pages::game))
        .route("/party/{id}", get(pages::party))
        .route("/party/{id}/tv", get(pages::tv))
        .route("/print", get(pages::print))
        .route_layer(from_fn_with_state(app.clone(), keep_cookie))
        .route("/assets/{*path}", get(assets::asset))
        .route("/board.pdf", get(print::board_pdf))
        .route("/diagram.svg", get(picture::diagram_svg))
        .route("/healthz", get("ok\n"))
        .merge(api::router())
        .fallback(pages::not_found)
        .layer(CompressionLayer::new())
        .layer(from_fn_with_state(app.clone(), guard))
        .with_state(app.clone())
}
