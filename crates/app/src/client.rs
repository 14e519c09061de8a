//! Who is asking, and what they may use. A token is a device, and a person has one or several.

use std::sync::Arc;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;

use crate::error::ApiError;
use crate::http::described;
use crate::id::{PersonId, Token, TokenHash};
use crate::register::Register;
use crate::views::Link;

/// What a platform knows of the sender of a request. It gives each request one, in an `Arc`, as an extension.
pub trait Caller: Send + Sync {
    /// Which device they are, if they have said.
    fn device(&self) -> Option<TokenHash>;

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
    /// A change to a person's devices.
    Device,
    /// So many more kilobytes in the database.
    Kilobytes(usize),
    /// A try at a short code. Only wrong ones count, but once there were too many, right ones are refused too.
    Guess {
        /// Whether the code was right.
        is_right: bool,
    },
    /// A search, for as long as its permit is held.
    Search,
    /// A long download, for as long as its permit is held.
    Download,
    /// A file in memory, for as long as its permit is held. Its size may be unknown.
    Upload(Option<u64>),
}

/// Whatever must be held while something is in use.
pub type Permit = Box<dyn Send + Sync>;

/// The sender of a request, or of a socket's messages.
#[derive(Clone)]
pub(crate) struct Client {
    pub(crate) caller: Arc<dyn Caller>,
    pub(crate) register: Arc<Register>,
}

impl Client {
    pub(crate) fn device(&self) -> Result<TokenHash, ApiError> {
        self.caller.device().ok_or(ApiError::NoToken)
    }

    /// The person whose device it is by now.
    pub(crate) fn visitor(&self) -> Result<PersonId, ApiError> {
        self.device().map(|device| self.register.person(device))
    }

    pub(crate) fn spend(&self, expense: Expense) -> Result<Permit, ApiError> {
        let permit = self.caller.spend(expense)?;
        match expense {
            Expense::Upload(_) => {
                Ok(Box::new((permit, self.register.note_upload(self.visitor()?))))
            }
            _ => Ok(permit),
        }
    }

    pub(crate) fn link(&self, path: &str) -> Json<Link> {
        let (url, reachable) = self.caller.address_of(path);
        Json(Link::new(url, reachable))
    }
}

/// A visitor who has shown a token.
pub(crate) struct Visitor(pub(crate) PersonId);

/// A visitor who need not have one.
pub(crate) struct Anyone(pub(crate) Option<PersonId>);

impl<S: Sync> FromRequestParts<S> for Client {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Client, ApiError> {
        let (caller, register) = (parts.extensions.get().cloned(), parts.extensions.get().cloned());
        caller
            .zip(register)
            .map(|(caller, register)| Client { caller, register })
            .ok_or(ApiError::Interrupted)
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
        Ok(Anyone(Client::from_request_parts(parts, state).await?.visitor().ok()))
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
