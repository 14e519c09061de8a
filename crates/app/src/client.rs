//! Who is asking, and what they may use. A visitor is a token and nothing else: there are no accounts.

use std::sync::Arc;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;

use crate::error::ApiError;
use crate::http::described;
use crate::id::{Token, TokenHash};
use crate::views::Link;

/// What a platform knows of the sender of a request.
pub trait Caller: Send + Sync {
    /// Who they are, if they have said.
    fn visitor(&self) -> Option<TokenHash>;

    /// The whole address of a page, and whether another device can open it.
    fn address_of(&self, path: &str) -> (String, bool);

    /// Counts something against their limits, or refuses it.
    fn spend(&self, expense: Expense) -> Result<Permit, ApiError>;
}

/// Something that a shared machine has only so much of.
#[derive(Clone, Copy, Debug)]
pub enum Expense {
    /// A new game or party.
    Game,
    /// So many more kilobytes in the database.
    Kilobytes(usize),
    /// A try at a short code. Only wrong ones count, but once there were too many, right ones are refused too.
    Guess {
        /// Whether the code was right.
        is_right: bool,
    },
    /// A search, for as long as its permit is held.
    Search,
    /// A file in memory, for as long as its permit is held. Its size may be unknown.
    Upload(Option<u64>),
}

/// Whatever must be held while something is in use.
pub type Permit = Box<dyn Send + Sync>;

/// The extension that a platform gives every request.
#[derive(Clone)]
pub struct Client(pub Arc<dyn Caller>);

impl Client {
    pub(crate) fn visitor(&self) -> Result<TokenHash, ApiError> {
        self.0.visitor().ok_or(ApiError::NoToken)
    }

    pub(crate) fn spend(&self, expense: Expense) -> Result<Permit, ApiError> {
        self.0.spend(expense)
    }

    pub(crate) fn link(&self, path: &str) -> Json<Link> {
        let (url, reachable) = self.0.address_of(path);
        Json(Link::new(url, reachable))
    }
}

/// A visitor who has shown a token.
pub(crate) struct Visitor(pub(crate) TokenHash);

/// A visitor who need not have one.
pub(crate) struct Anyone(pub(crate) Option<TokenHash>);

impl<S: Sync> FromRequestParts<S> for Client {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Client, ApiError> {
        parts.extensions.get().cloned().ok_or(ApiError::Interrupted)
    }
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Visitor, ApiError> {
        Client::from_request_parts(parts, state).await?.visitor().map(Visitor)
    }
}

impl<S: Sync> FromRequestParts<S> for Anyone {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Anyone, ApiError> {
        Ok(Anyone(Client::from_request_parts(parts, state).await?.0.visitor()))
    }
}

pub(crate) fn routes() -> OpenApiRouter {
    OpenApiRouter::new().routes(described!(new_visitor))
}

/// A new identity, for `Authorization: Bearer`. The server cannot show it again.
#[derive(Serialize, ToSchema)]
struct NewVisitor {
    token: String,
}

/// Get a token.
///
/// Programs send it as `Authorization: Bearer`. Browsers get theirs as a cookie with any page.
#[utoipa::path(post, path = "/api/visitors", security(()), responses((status = 200, body = NewVisitor, description = "The token")))]
async fn new_visitor() -> Json<NewVisitor> {
    Json(NewVisitor { token: Token::random().reveal() })
}
