//! Who may ask: the token, the `Host` header and the origin of writes. Also the headers that confine every answer.

use std::net::IpAddr;

use askama::Template;
use axum::{
    Form,
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use cookie::{Cookie, SameSite};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use url::{Host, Url};

use super::{
    Shared,
    page::{Problem, render},
};

const SHORTEST_TOKEN: usize = 16;
const COOKIE: &str = "advisor_pass";
const POLICY: &str = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; \
    form-action 'self'; frame-ancestors 'none'; base-uri 'none'";

#[derive(Debug, thiserror::Error)]
pub enum AuthError {
    #[error("other machines can reach {0}, so it needs a token: set ADVISOR_TOKEN or give --token")]
    NoToken(IpAddr),
    #[error("the token must have at least {SHORTEST_TOKEN} characters")]
    ShortToken,
}

pub struct Auth {
    /// The token's digest, which is what a browser keeps.
    pass: Option<String>,
}

impl Auth {
    pub fn new(address: IpAddr, token: Option<&str>) -> Result<Self, AuthError> {
        match token.map(str::trim).filter(|token| !token.is_empty()) {
            None if !address.is_loopback() => Err(AuthError::NoToken(address)),
            Some(token) if token.chars().count() < SHORTEST_TOKEN => Err(AuthError::ShortToken),
            token => Ok(Self { pass: token.map(digest) }),
        }
    }

    /// Compares digests, so that the time taken tells nothing of the pass.
    fn admits(&self, offered: &str) -> bool {
        self.pass.as_deref().is_some_and(|pass| digest(pass) == digest(offered))
    }
}

fn digest(secret: &str) -> String {
    hex::encode(Sha256::digest(secret.trim()))
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

/// Any other name may be a stranger's that was pointed at this machine.
fn is_loopback(host: &str) -> bool {
    Url::parse(&format!("http://{host}")).is_ok_and(|url| match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    })
}

/// Browsers send one of these headers with every write, and pages cannot forge them.
fn is_cross_site(headers: &HeaderMap) -> bool {
    match (text(headers, "sec-fetch-site"), text(headers, "origin")) {
        (Some(app), _) => app != "same-origin",
        (None, Some(origin)) => origin.split_once("://").is_none_or(|(_, host)| Some(host) != text(headers, "host")),
        (None, None) => false,
    }
}

pub async fn guard(State(app): Shared, request: Request, next: Next) -> Response {
    let refuse = |why| Problem::new(StatusCode::FORBIDDEN, why).into_response();
    let mut response = if app.auth.pass.is_none() && !text(request.headers(), "host").is_some_and(is_loopback) {
        refuse("without a token, this site answers only as localhost")
    } else if !request.method().is_safe() && is_cross_site(request.headers()) {
        refuse("another site may not change anything here")
    } else {
        next.run(request).await
    };
    let headers = response.headers_mut();
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert(HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.insert("cross-origin-resource-policy", HeaderValue::from_static("same-origin"));
    response
}

#[derive(Template)]
#[template(path = "serve/login.html")]
struct LoginPage {
    next: String,
    was_wrong: bool,
}

pub async fn require_token(State(app): Shared, request: Request, next: Next) -> Response {
    if app.auth.pass.is_none() || has_pass(&app.auth, request.headers()) {
        return next.run(request).await;
    }
    let page = LoginPage { next: request.uri().to_string(), was_wrong: false };
    (StatusCode::UNAUTHORIZED, [(header::WWW_AUTHENTICATE, "Bearer")], render(&page)).into_response()
}

fn has_pass(auth: &Auth, headers: &HeaderMap) -> bool {
    let bearer = text(headers, "authorization").and_then(|value| value.strip_prefix("Bearer "));
    let mut cookies = Cookie::split_parse(text(headers, "cookie").unwrap_or_default()).flatten();
    bearer.is_some_and(|token| auth.admits(&digest(token)))
        || cookies.any(|cookie| cookie.name() == COOKIE && auth.admits(cookie.value()))
}

#[derive(Deserialize)]
pub struct Login {
    token: String,
    next: String,
}

pub async fn log_in(State(app): Shared, Form(Login { token, next }): Form<Login>) -> Response {
    let pass = digest(&token);
    if !app.auth.admits(&pass) {
        return (StatusCode::UNAUTHORIZED, render(&LoginPage { next, was_wrong: true })).into_response();
    }
    let cookie = Cookie::build((COOKIE, pass)).path("/").http_only(true).same_site(SameSite::Lax).to_string();
    ([(header::SET_COOKIE, cookie)], Redirect::to(if is_own_path(&next) { &next } else { "/" })).into_response()
}

fn is_own_path(path: &str) -> bool {
    path.starts_with('/') && !path[1..].starts_with(['/', '\\']) && path.chars().all(|c| c.is_ascii_graphic())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_loopback_goes_without_a_token() {
        let (near, far) = (IpAddr::from([127, 0, 0, 1]), IpAddr::from([0, 0, 0, 0]));
        assert!(Auth::new(near, None).is_ok() && Auth::new(far, Some("sixteen letters!")).is_ok());
        assert!(matches!(Auth::new(far, Some(" ")), Err(AuthError::NoToken(_))));
        assert!(matches!(Auth::new(near, Some("short")), Err(AuthError::ShortToken)));
        assert!(["localhost:8080", "LOCALHOST", "127.0.0.1:1", "[::1]:80"].into_iter().all(is_loopback));
        assert!(!["localhost.example", "127.0.0.1.example", ""].into_iter().any(is_loopback));
        assert!(is_own_path("/review?from=3"));
        assert!(!["//other.example", "/\\other.example", "/\t/other.example", ""].into_iter().any(is_own_path));
    }
}
