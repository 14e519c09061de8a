//! Forms of answer that several routes give.

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::{BoxError, Json};
use futures_util::{Stream, StreamExt};

use super::file_name::disposition;
use crate::client::{Client, Expense};
use crate::error::ApiError;

pub(crate) type Answer<T> = Result<Json<T>, ApiError>;

pub(crate) const PDN: &str = "text/plain; charset=utf-8";

/// A long download is read from the database so much at a time, to the end of an item.
pub(crate) const CHUNK_BYTES: usize = 64 << 10;

/// The body of a long download, which counts against its asker until it ends.
pub(crate) fn streamed<E: Into<BoxError>>(
    client: &Client,
    chunks: impl Stream<Item = Result<Vec<u8>, E>> + Send + 'static,
) -> Result<Body, ApiError> {
    let permit = client.spend(Expense::Download)?;
    Ok(Body::from_stream(chunks.inspect(move |_| _ = &permit)))
}

/// A file to save. Its name, which ends in its extension, may hold anything that a visitor typed.
pub(crate) fn download(kind: &str, name: &str, content: impl Into<Body>) -> Response {
    let disposition = disposition(name);
    ([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, &disposition)], content.into())
        .into_response()
}
