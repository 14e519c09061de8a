//! A request's parts, read so that a bad one gets a [`Problem`](crate::protocol::Problem).

use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::header;
use axum::http::request::Parts;
use kingme_practice::{Drill, Puzzle, Step};
use serde::de::DeserializeOwned;

use crate::app::App;
use crate::error::ApiError;
use crate::id::{GameId, PartyId};
use crate::limits::Kind;
use crate::party::PartyRoom;
use crate::room::Room;
use crate::study::Stored;

const LONGEST_BODY: Duration = Duration::from_secs(15);

/// A JSON body within the limit. An empty one reads as `{}`.
pub(super) struct Body<T>(pub(super) T);

impl<T: DeserializeOwned> FromRequest<Arc<App>> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Body<T>, ApiError> {
        let bytes = read_body(request, app.limits.count(Kind::BodyBytes), LONGEST_BODY).await?;
        read_json(if bytes.is_empty() { b"{}" } else { &bytes }).map(Body)
    }
}

/// Refuses at once a body that says that it is too large.
pub(super) async fn read_body(
    request: Request,
    limit: usize,
    patience: Duration,
) -> Result<Bytes, ApiError> {
    let length = request.headers().get(header::CONTENT_LENGTH);
    let length = length.and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
    if length.is_some_and(|length| length > limit as u64) {
        return Err(ApiError::TooLarge(limit));
    }
    tokio::time::timeout(patience, axum::body::to_bytes(request.into_body(), limit))
        .await
        .map_err(|_| ApiError::bad("The request's body did not arrive"))?
        .map_err(|_| ApiError::TooLarge(limit))
}

/// The parameters after the `?`.
pub(super) struct Params<T>(pub(super) T);

impl<T: DeserializeOwned> FromRequestParts<Arc<App>> for Params<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> Result<Self, ApiError> {
        Query::try_from_uri(&parts.uri).map(|Query(params)| Params(params)).map_err(ApiError::bad)
    }
}

pub(super) fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ApiError> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    serde_json::from_slice(bytes)
        .map_err(|error| ApiError::bad(format!("That JSON cannot be used: {error}")))
}

/// The `{id}` in the path. One that cannot be decoded is no more a game's than any other wrong id.
async fn id_in<T: FromStr>(parts: &mut Parts) -> Result<T, T::Err> {
    let id = Path::<String>::from_request_parts(parts, &()).await;
    id.map(|Path(id)| id).unwrap_or_default().parse()
}

impl FromRequestParts<Arc<App>> for GameId {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> Result<Self, ApiError> {
        id_in(parts).await
    }
}

impl FromRequestParts<Arc<App>> for PartyId {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> Result<Self, ApiError> {
        id_in(parts).await
    }
}

impl FromRequestParts<Arc<App>> for Room {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, ApiError> {
        Ok(Room::open(app, id_in(parts).await?))
    }
}

impl FromRequestParts<Arc<App>> for PartyRoom {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, ApiError> {
        Ok(PartyRoom::open(app, id_in(parts).await?))
    }
}

impl FromRequestParts<Arc<App>> for Stored {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, ApiError> {
        Stored::load(app, id_in(parts).await?).await
    }
}

/// The exercise that the path names.
pub(super) struct Named<T: 'static>(pub(super) &'static T);

pub(super) trait Exercise: 'static {
    const FIND: fn(&str) -> Option<&'static Self>;
}

impl Exercise for Drill {
    const FIND: fn(&str) -> Option<&'static Drill> = Drill::named;
}

impl Exercise for Puzzle {
    const FIND: fn(&str) -> Option<&'static Puzzle> = Puzzle::with_id;
}

impl Exercise for Step {
    const FIND: fn(&str) -> Option<&'static Step> = Step::named;
}

impl<T: Exercise> FromRequestParts<Arc<App>> for Named<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> Result<Self, ApiError> {
        let Ok(name) = id_in::<String>(parts).await;
        T::FIND(&name).map(Named).ok_or(ApiError::NoSuchExercise)
    }
}
