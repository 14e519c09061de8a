//! A visitor's token, in a cookie or a header.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;
use cookie::{Cookie, SameSite};
use kingme_app::Token;

use super::Gate;

const COOKIE: &str = "kingme";
/// The longest that browsers keep one. Every page renews it.
const COOKIE_DAYS: i64 = 400;

/// Gives each page's visitor a token, or renews theirs. Nothing is stored until they take a seat.
pub(crate) async fn keep_cookie(
    State(gate): State<Arc<Gate>>,
    request: Request,
    next: Next,
) -> Response {
    let headers = request.headers();
    let cookie =
        Cookie::build((COOKIE, cookie_token(headers).unwrap_or_else(Token::random).reveal()))
            .path("/")
            .http_only(true)
            // Not strict: a link opened from a message must come with the cookie, or it would be replaced.
            .same_site(SameSite::Lax)
            .secure(gate.site.is_secure(headers))
            .max_age(cookie::time::Duration::days(COOKIE_DAYS));
    let mut response = next.run(request).await;
    if let Ok(value) = HeaderValue::try_from(cookie.to_string()) {
        response.headers_mut().insert(header::SET_COOKIE, value);
    }
    response
}

pub(super) fn token(headers: &HeaderMap) -> Option<Token> {
    let authorization = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    match authorization.and_then(|value| value.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Token::read(token.trim()),
        _ => cookie_token(headers),
    }
}

/// Other programs on this host set cookies too, and not all of them in ASCII.
fn cookie_token(headers: &HeaderMap) -> Option<Token> {
    let lines = headers.get_all(header::COOKIE).iter();
    let cookies =
        lines.flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())));
    cookies.flatten().filter(|cookie| cookie.name() == COOKIE).find_map(|c| Token::read(c.value()))
}
