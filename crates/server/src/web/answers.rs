//! Forms of answer that several routes give.

use axum::Json;
use axum::body::Body;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};

use crate::app::App;
use crate::error::ApiError;
use crate::protocol::Link;
use crate::qr::qr_path;

pub(super) type Answer<T> = Result<Json<T>, ApiError>;

pub(super) const PDN: &str = "text/plain; charset=utf-8";

pub(super) fn link(app: &App, headers: &HeaderMap, path: &str) -> Json<Link> {
    let (base, reachable) = app.site.link_base(headers);
    let url = format!("{base}{path}");
    Json(Link { qr: qr_path(&url), url, reachable })
}

/// A file to save. Its name must hold nothing that a visitor typed.
pub(super) fn download(kind: &str, name: &str, content: impl Into<Body>) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, &disposition)], content.into())
        .into_response()
}
