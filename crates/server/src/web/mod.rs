//! The routes.

mod answers;
mod api;
mod assets;
mod diagram;
mod drill_api;
mod extract;
mod openapi;
mod pages;
mod party_api;
mod print;
mod socket;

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
        .route("/practice", get(pages::practice))
        .route("/practice/{id}", get(pages::drill))
        .route("/game/{id}", get(pages::game))
        .route("/party/{id}", get(pages::party))
        .route("/party/{id}/tv", get(pages::tv))
        .route("/print", get(pages::print))
        .route_layer(from_fn_with_state(app.clone(), keep_cookie))
        .route("/assets/{*path}", get(assets::asset))
        .route("/board.pdf", get(print::board_pdf))
        .route("/healthz", get("ok\n"))
        .merge(api::router())
        .fallback(pages::not_found)
        .layer(CompressionLayer::new())
        .layer(from_fn_with_state(app.clone(), guard))
        .with_state(app.clone())
}
