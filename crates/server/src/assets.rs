//! The scripts, style sheets and pictures, from inside the binary.

use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use data_encoding::BASE64URL_NOPAD;
use kingme_app::ApiError;
use kingme_pages::Assets;

/// Browsers ask again each time, so that a new kingme never meets an old script.
pub(crate) async fn asset(
    Path(path): Path<String>,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    let file = Assets::get(&path).ok_or(ApiError::NoSuchPage)?;
    let tag = format!("W/\"{}\"", BASE64URL_NOPAD.encode(&file.metadata.sha256_hash()[..12]));
    let unchanged = headers.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag);
    let caching = [(header::ETAG, tag), (header::CACHE_CONTROL, "no-cache".into())];
    if unchanged {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    let kind = [(header::CONTENT_TYPE, file.metadata.mimetype().to_owned())];
    Ok((caching, kind, file.data).into_response())
}
