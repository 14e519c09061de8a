//! Which requests go to the pages, the assets and the application.

use std::sync::Arc;

use axum::Router;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::get;
use tower_http::compression::CompressionLayer;

use crate::guard::{Gate, guard, keep_cookie};
use crate::socket::{Sockets, upgrade};
use crate::{assets, pages};

pub(crate) fn router(app: Router, gate: &Arc<Gate>, sockets: Sockets) -> Router {
    let api =
        app.clone().layer(from_fn_with_state(sockets, upgrade)).layer(from_fn(pages::explain));
    pages::routes()
        .route_layer(from_fn_with_state(gate.clone(), keep_cookie))
        .route("/assets/{*path}", get(assets::asset))
        .route("/healthz", get("ok\n"))
        .fallback_service(api)
        .layer(CompressionLayer::new())
        .layer(from_fn_with_state(gate.clone(), guard))
        .with_state(app)
}
