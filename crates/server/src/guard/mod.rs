//! What every request passes before a handler sees it, and every response on its way out.

mod guesses;
mod site;
mod throttle;
mod visitor;

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use kingme_app::{ApiError, Caller, Expense, Permit, TokenHash};
use site::Site;
use throttle::Throttle;
pub(crate) use visitor::keep_cookie;

use crate::Config;
use crate::capacity::Capacity;
use crate::limits::Kind;
use crate::listen::Peer;

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' blob:; manifest-src 'self'; connect-src 'self'; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'none'";

/// The server's names, and its limits.
pub(crate) struct Gate {
    pub(crate) site: Site,
    pub(crate) throttle: Throttle,
    pub(crate) capacity: Capacity,
}

impl Gate {
    pub(crate) fn new(config: &Config, port: u16, open_files: u64) -> Arc<Gate> {
        let capacity = Capacity::new(config.limits.count(Kind::Capacity), open_files);
        Arc::new(Gate { site: Site::new(config, port), throttle: Throttle::new(config), capacity })
    }
}

/// The sender of a request that has been let in.
#[derive(Clone)]
pub(crate) struct Admitted {
    pub(crate) gate: Arc<Gate>,
    /// The address that its limits are counted against.
    pub(crate) ip: IpAddr,
    device: Option<TokenHash>,
    /// The name by which it knows this server.
    authority: Authority,
}

impl Caller for Admitted {
    fn device(&self) -> Option<TokenHash> {
        self.device
    }

    fn address_of(&self, path: &str) -> (String, bool) {
        let (base, reachable) = self.gate.site.link_base(&self.authority);
        (base + path, reachable)
    }

    fn spend(&self, expense: Expense) -> Result<Permit, ApiError> {
        let (throttle, ip) = (&self.gate.throttle, self.ip);
        Ok(match expense {
            Expense::Game => Box::new((self.gate.capacity.admit_a_game()?, throttle.new_game(ip)?)),
            Expense::Device => Box::new(throttle.new_game(ip)?),
            Expense::Kilobytes(kilobytes) => Box::new(throttle.shelve(ip, kilobytes)?),
            Expense::Guess { is_right } => Box::new(throttle.guess(ip, is_right)?),
            Expense::Search => Box::new(throttle.search(ip)?),
            Expense::Download => Box::new(throttle.download(ip)?),
            Expense::Upload(bytes) => Box::new((throttle.search(ip)?, throttle.upload(bytes)?)),
        })
    }
}

pub(crate) async fn guard(
    State(gate): State<Arc<Gate>>,
    mut request: Request,
    next: Next,
) -> Response {
    let mut response = match admit(gate, &request) {
        Ok(sender) => {
            request.extensions_mut().insert::<Arc<dyn Caller>>(Arc::new(sender.clone()));
            request.extensions_mut().insert(sender);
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

fn admit(gate: Arc<Gate>, request: &Request) -> Result<Admitted, ApiError> {
    let peer = request.extensions().get::<Peer>().ok_or(ApiError::Interrupted)?;
    if peer.over_limit {
        return Err(throttle::TOO_MANY_CONNECTIONS);
    }
    let authority = gate.site.check(request.headers())?;
    let ip = gate.throttle.client(peer.ip, request.headers());
    // A room full of phones fetches many small files at once, and they cost next to nothing.
    if !request.uri().path().starts_with("/assets/") {
        gate.throttle.message(ip)?;
    }
    let device = visitor::token(request.headers()).map(|token| token.hash());
    Ok(Admitted { gate, ip, device, authority })
}
