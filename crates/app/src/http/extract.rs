//! A request's parts, read so that a bad one gets a [`Problem`](crate::Problem).

use std::str::FromStr;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::header;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;

use crate::error::ApiError;
use crate::platform::Runtime;

const BYTES_OF_MOVES: usize = 128 << 10;
const LONGEST_JSON: Duration = Duration::from_secs(15);
/// The largest file, over a poor connection.
const LONGEST_FILE: Duration = Duration::from_secs(300);

/// The extension that reads bodies, within limits of size and time.
#[derive(Clone)]
pub(crate) struct Bodies {
    runtime: Runtime,
    most_json_bytes: usize,
}

impl Bodies {
    pub(crate) fn new(runtime: Runtime, most_json_bytes: usize) -> Bodies {
        Bodies { runtime, most_json_bytes }
    }

    pub(crate) async fn file(request: Request, limit: usize) -> Result<Bytes, ApiError> {
        Bodies::of(&request)?.read(request, limit, LONGEST_FILE).await
    }

    async fn json<T: DeserializeOwned>(request: Request, more_bytes: usize) -> Result<T, ApiError> {
        let bodies = Bodies::of(&request)?;
        let bytes = bodies.read(request, bodies.most_json_bytes + more_bytes, LONGEST_JSON).await?;
        read_json(if bytes.is_empty() { b"{}" } else { &bytes })
    }

    fn of(request: &Request) -> Result<Bodies, ApiError> {
        request.extensions().get().cloned().ok_or(ApiError::Interrupted)
    }

    /// Refuses at once a body that says that it is too large.
    async fn read(
        &self,
        request: Request,
        limit: usize,
        patience: Duration,
    ) -> Result<Bytes, ApiError> {
        let length = request.headers().get(header::CONTENT_LENGTH);
        let length = length.and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
        if length.is_some_and(|length| length > limit as u64) {
            return Err(ApiError::TooLarge(limit));
        }
        tokio::select! {
            biased;
            body = axum::body::to_bytes(request.into_body(), limit) => body.map_err(|_| ApiError::TooLarge(limit)),
            () = self.runtime.sleep(patience) => Err(ApiError::bad("The request's body did not arrive")),
        }
    }
}

/// A JSON body within the limit. An empty one reads as `{}`.
pub(crate) struct Body<T>(pub(crate) T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Body<T>, ApiError> {
        Bodies::json(request, 0).await.map(Body)
    }
}

/// The same with room for all the moves of the longest game.
pub(crate) struct WithMoves<T>(pub(crate) T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for WithMoves<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<WithMoves<T>, ApiError> {
        Bodies::json(request, BYTES_OF_MOVES).await.map(WithMoves)
    }
}

pub(crate) fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ApiError> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    serde_json::from_slice(bytes)
        .map_err(|error| ApiError::bad(format!("That JSON cannot be used: {error}")))
}

/// The parameters after the `?`.
pub(crate) struct Params<T>(pub(crate) T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Params<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        Query::try_from_uri(&parts.uri).map(|Query(params)| Params(params)).map_err(ApiError::bad)
    }
}

/// The `{id}` in the path. One that cannot be decoded is no more a game's than any other wrong id.
pub(crate) struct Id<T>(pub(crate) T);

impl<T: FromStr<Err = ApiError>, S: Sync> FromRequestParts<S> for Id<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let id = Path::<String>::from_request_parts(parts, &()).await;
        id.map(|Path(id)| id).unwrap_or_default().parse().map(Id)
    }
}

/// The same with the `{number}` that follows it.
pub(crate) struct IdAndNumber<T>(pub(crate) T, pub(crate) u32);

impl<T: FromStr<Err = ApiError>, S: Sync> FromRequestParts<S> for IdAndNumber<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let path = Path::<(String, u32)>::from_request_parts(parts, &()).await;
        let Path((id, number)) = path.map_err(|_| ApiError::NoSuchPage)?;
        Ok(IdAndNumber(id.parse()?, number))
    }
}
