use std::fmt::Display;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use kingme_club::Refusal::DirectorsOnly;
use kingme_club::RosterError;
use kingme_party::Refusal::{DoorClosed, HostOnly, PlayersOnly, Removed};
use kingme_pdn::EditError;
use kingme_play::Refusal;
use kingme_rules::{FenError, MoveError};
use serde::Serialize;
use utoipa::ToSchema;

use crate::store::StoreError;

/// Why a request or a socket's message is refused. It prints in a player's words.
#[derive(Clone, Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each says what it is")]
pub enum ApiError {
    #[error("{0}")]
    BadRequest(String),
    #[error(
        "kingme needs its cookie, or a token from POST /api/visitors, to know whose seat is whose"
    )]
    NoToken,
    #[error(
        "This server does not answer to that name. To let other devices in, start it with --lan or --public-url"
    )]
    WrongHost,
    #[error("Requests from other sites' pages are not accepted")]
    WrongOrigin,
    #[error("{0}")]
    Forbidden(&'static str),
    #[error("There is no such game here")]
    NoSuchGame,
    #[error("There is no such party here")]
    NoSuchParty,
    #[error("No party here has that code")]
    NoSuchCode,
    #[error("There is no such club here, or you are not in it. Ask its director for a link")]
    NoSuchClub,
    #[error(
        "That code has been used, replaced or mistyped. Check it, or ask the director for a new one"
    )]
    NoSuchClubCode,
    #[error("No tournament is shown at this link. Its director may have ended the link")]
    NoSuchTournament,
    #[error(transparent)]
    NotInClub(kingme_club::Refusal),
    #[error("You have no such device")]
    NoSuchDevice,
    #[error("There is no such study here")]
    NoSuchStudy,
    #[error("There is no such exercise")]
    NoSuchExercise,
    #[error("There is nothing at this address")]
    NoSuchPage,
    #[error("This address does not take that method: the Allow header lists those that it does")]
    WrongMethod,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    RefusedAtParty(#[from] kingme_party::Refusal),
    #[error(transparent)]
    RefusedAtClub(#[from] kingme_club::Refusal),
    #[error("{0}")]
    RefusedInExercise(String),
    #[error("The game does not fit those rules: {0}")]
    RefusedByRules(String),
    #[error(transparent)]
    IllegalMove(#[from] MoveError),
    #[error("That cannot be done: {0}")]
    RefusedEdit(#[from] EditError),
    #[error("A library holds at most {0} studies: delete some first")]
    LibraryFull(usize),
    #[error("{0}")]
    NotNow(&'static str),
    #[error("The game has moved on since then, so that was not carried out")]
    Stale,
    #[error("That is too large: the limit is {}", in_bytes(*.0))]
    TooLarge(usize),
    #[error("Too many {0}: try again shortly")]
    TooMany(&'static str),
    #[error("The server is busy: try again shortly")]
    EngineBusy,
    #[error("The endgame tables are not ready yet: try again shortly")]
    Preparing,
    #[error(
        "The endgame tables are missing. A device downloads them once, so connect it and try again. A server's log says why it has none"
    )]
    NoTables,
    #[error("{0}")]
    Storage(#[from] StoreError),
    #[error("That was interrupted: try again")]
    Interrupted,
    #[error(
        "This server is full, so no new game can begin now. Games in play go on: try again in a few minutes"
    )]
    Full,
    #[error("Only {done} {what}. {}. Trying again later does the rest, and doubles nothing", cause.as_cause())]
    Unfinished { done: usize, what: String, cause: Box<ApiError> },
}

/// Why something was refused.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Problem {
    /// For programs: `bad_request`, `no_token`, `wrong_host`, `wrong_origin`, `forbidden`,
    /// `not_found`, `refused`, `stale`, `too_large`, `too_many`, `damaged`, `engine_busy`, `full`,
    /// `preparing`, `storage` or `interrupted`.
    pub code: &'static str,
    /// For people.
    pub message: String,
    /// If an import, a load, a merge or a deletion was cut short: for how many things it was carried out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub done: Option<usize>,
}

impl ApiError {
    /// A bad request.
    pub fn bad(cause: impl Display) -> ApiError {
        ApiError::BadRequest(cause.to_string())
    }

    /// The same after so many things have been done, and stay so. `what` follows their number.
    pub(crate) fn after(self, done: usize, what: impl Into<String>) -> ApiError {
        if done == 0 {
            self
        } else {
            ApiError::Unfinished { done, what: what.into(), cause: Box::new(self) }
        }
    }

    /// Without the word that nothing was saved.
    fn as_cause(&self) -> String {
        match self {
            ApiError::Storage(StoreError::Full) => "The storage is full".into(),
            ApiError::Storage(StoreError::Failed(why)) => {
                format!("kingme could not use its database: {why}")
            }
            ApiError::Storage(StoreError::Departed) => {
                "A device was linked or deleted meanwhile".into()
            }
            other => other.to_string(),
        }
    }

    /// The status, and the code by which programs tell one refusal from another.
    pub fn class(&self) -> (StatusCode, &'static str) {
        match self {
            ApiError::BadRequest(_) => (StatusCode::BAD_REQUEST, "bad_request"),
            ApiError::WrongMethod => (StatusCode::METHOD_NOT_ALLOWED, "bad_request"),
            ApiError::NoToken => (StatusCode::UNAUTHORIZED, "no_token"),
            ApiError::WrongHost => (StatusCode::MISDIRECTED_REQUEST, "wrong_host"),
            ApiError::WrongOrigin => (StatusCode::FORBIDDEN, "wrong_origin"),
            ApiError::Forbidden(_)
            | ApiError::RefusedAtClub(DirectorsOnly)
            | ApiError::RefusedAtParty(HostOnly | PlayersOnly | DoorClosed | Removed) => {
                (StatusCode::FORBIDDEN, "forbidden")
            }
            ApiError::NoSuchGame
            | ApiError::NoSuchParty
            | ApiError::NoSuchCode
            | ApiError::NoSuchClub
            | ApiError::NoSuchClubCode
            | ApiError::NoSuchTournament
            | ApiError::NotInClub(_)
            | ApiError::NoSuchDevice
            | ApiError::NoSuchStudy
            | ApiError::NoSuchExercise
            | ApiError::NoSuchPage => (StatusCode::NOT_FOUND, "not_found"),
            ApiError::Refused(_)
            | ApiError::RefusedAtParty(_)
            | ApiError::RefusedAtClub(_)
            | ApiError::RefusedInExercise(_)
            | ApiError::RefusedByRules(_)
            | ApiError::IllegalMove(_)
            | ApiError::RefusedEdit(_)
            | ApiError::LibraryFull(_)
            | ApiError::NotNow(_) => (StatusCode::CONFLICT, "refused"),
            ApiError::Stale => (StatusCode::CONFLICT, "stale"),
            ApiError::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "too_large"),
            ApiError::TooMany(_) => (StatusCode::TOO_MANY_REQUESTS, "too_many"),
            ApiError::EngineBusy => (StatusCode::SERVICE_UNAVAILABLE, "engine_busy"),
            ApiError::Full => (StatusCode::SERVICE_UNAVAILABLE, "full"),
            ApiError::Preparing => (StatusCode::SERVICE_UNAVAILABLE, "preparing"),
            ApiError::Storage(StoreError::Damaged(_)) => {
                (StatusCode::INTERNAL_SERVER_ERROR, "damaged")
            }
            ApiError::Storage(_) | ApiError::NoTables => {
                (StatusCode::SERVICE_UNAVAILABLE, "storage")
            }
            ApiError::Unfinished { cause, .. } => cause.class(),
            ApiError::Interrupted => (StatusCode::SERVICE_UNAVAILABLE, "interrupted"),
        }
    }

    /// What a client is sent.
    pub fn problem(&self) -> Problem {
        let done = if let ApiError::Unfinished { done, .. } = *self { Some(done) } else { None };
        Problem { code: self.class().1, message: self.to_string(), done }
    }
}

impl From<FenError> for ApiError {
    fn from(error: FenError) -> ApiError {
        ApiError::bad(format!("That position cannot be used: {error}"))
    }
}

impl From<RosterError> for ApiError {
    fn from(error: RosterError) -> ApiError {
        ApiError::bad(error)
    }
}

fn in_bytes(bytes: usize) -> String {
    if bytes.is_multiple_of(1 << 20) {
        format!("{} MiB", bytes >> 20)
    } else {
        format!("{bytes} bytes")
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = self.class().0;
        let passing =
            matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE);
        let (retry, problem) = (passing.then_some([(header::RETRY_AFTER, "2")]), self.problem());
        // The extension lets the server show a refusal as a page.
        (status, retry, Extension(self), Json(problem)).into_response()
    }
}
