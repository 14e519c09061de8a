//! What every request passes before a handler sees it, and every response on its way out.

mod site;
mod throttle;
mod visitor;

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
pub(crate) use site::Site;
pub(crate) use throttle::Throttle;
pub(crate) use visitor::{Anyone, Visitor, keep_cookie};

use crate::app::App;
use crate::error::ApiError;
use crate::listen::Peer;

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// The address that a request's limits are counted against.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Client(pub(crate) IpAddr);

pub(crate) async fn guard(
    State(app): State<Arc<App>>,
    mut request: Request,
    next: Next,
) -> Response {
    let mut response = match admit(&app, &request) {
        Ok(client) => {
            request.extensions_mut().insert(client);
            next.run(request).await
        }
        Err(refusal) => refusal.into_response(),
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn admit(app: &App, request: &Request) -> Result<Client, ApiError> {
    let peer = request.extensions().get::<Peer>().ok_or(ApiError::Interrupted)?;
    if peer.over_limit {
        return Err(throttle::TOO_MANY_CONNECTIONS);
    }
    app.site.check(request.headers())?;
    let client = app.throttle.client(peer.ip, request.headers());
    // A room full of phones fetches many small files at once, and they cost next to nothing.
    if !request.uri().path().starts_with("/assets/") {
        app.throttle.message(client)?;
    }
    Ok(Client(client))
}
