//! Who may ask: the token, and signing in with it.

use std::{
    net::{IpAddr, SocketAddr},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use askama::Template;
use axum::{
    Form,
    extract::{ConnectInfo, Request, State},
    http::{HeaderMap, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use cookie::{Cookie, SameSite};
use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::{
    Shared,
    kicad::LIBRARY_API,
    page::{Problem, render},
    throttle::Throttle,
};

const SHORTEST_TOKEN: usize = 16;
const COOKIE: &str = "advisor_pass";

type Peer = ConnectInfo<SocketAddr>;

#[derive(Debug, thiserror::Error)]
pub enum AuthError {
    #[error("other machines can reach {0}, so it needs a token: set ADVISOR_TOKEN or give --token")]
    NoToken(IpAddr),
    #[error("the token must have at least {SHORTEST_TOKEN} characters")]
    ShortToken,
    #[error("the system gives no random numbers: {0}")]
    NoRandomness(getrandom::Error),
}

#[derive(Clone)]
pub struct Auth {
    /// The token's digest, which is what a browser keeps.
    pass: Option<String>,
    /// Given with the pass to a browser that signs in. Nobody can guess it, so a browser that shows it is not slowed
    /// down with a guesser at the same address, such as that of a proxy.
    seal: String,
    throttle: Arc<Mutex<Throttle>>,
}

/// Why a token is not taken.
enum Refusal {
    Wrong,
    TooSoon(Duration),
}

impl Auth {
    pub fn new(address: IpAddr, token: Option<&str>) -> Result<Self, AuthError> {
        let pass = match token.map(str::trim).filter(|token| !token.is_empty()) {
            None if !address.is_loopback() => return Err(AuthError::NoToken(address)),
            Some(token) if token.chars().count() < SHORTEST_TOKEN => return Err(AuthError::ShortToken),
            token => token.map(digest),
        };
        let mut seal = [0; 16];
        getrandom::fill(&mut seal).map_err(AuthError::NoRandomness)?;
        Ok(Self { pass, seal: hex::encode(seal), throttle: Arc::default() })
    }

    pub(super) fn is_open(&self) -> bool {
        self.pass.is_none()
    }

    /// Whether [`require_token`] would let the request pass. This counts no guess.
    pub(super) fn lets_in(&self, request: &Request, from: IpAddr) -> bool {
        let may_try = |seal: &str| self.has_sealed(seal) || self.throttle().wait(from, Instant::now()).is_none();
        let opens_library = |pass: &str| {
            request.uri().path().starts_with(LIBRARY_API)
                && self.library_key().is_some_and(|key| digest(&digest(&key)) == digest(pass))
        };
        let is_right = |(pass, seal): (String, String)| may_try(&seal) && (self.admits(&pass) || opens_library(&pass));
        self.is_open() || offered(request.headers()).is_some_and(is_right)
    }

    /// Stands for the token in KiCad's file of settings, which people copy into projects. It opens only KiCad's library.
    pub(super) fn library_key(&self) -> Option<String> {
        self.pass.as_ref().map(|pass| digest(&format!("kicad {pass}")))
    }

    fn has_sealed(&self, offered: &str) -> bool {
        digest(offered) == digest(&self.seal)
    }

    fn throttle(&self) -> MutexGuard<'_, Throttle> {
        self.throttle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Compares digests, so that the time taken tells nothing of the pass.
    fn admits(&self, offered: &str) -> bool {
        self.pass.as_deref().is_some_and(|pass| digest(pass) == digest(offered))
    }

    /// While an address must wait, the right pass is refused too: else its guesses would still be answered.
    fn check(&self, pass: &str, from: IpAddr) -> Result<(), Refusal> {
        let (mut throttle, now) = (self.throttle(), Instant::now());
        if let Some(wait) = throttle.wait(from, now) {
            return Err(Refusal::TooSoon(wait));
        }
        if self.admits(pass) {
            return Ok(());
        }
        throttle.note_wrong(from, digest(pass), now);
        Err(Refusal::Wrong)
    }
}

fn digest(secret: &str) -> String {
    hex::encode(Sha256::digest(secret.trim()))
}

pub(super) fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

#[derive(Template)]
#[template(path = "serve/login.html")]
struct LoginPage {
    next: String,
    was_wrong: bool,
}

pub async fn require_token(State(app): Shared, ConnectInfo(from): Peer, request: Request, next: Next) -> Response {
    let verdict = match offered(request.headers()) {
        _ if app.auth.lets_in(&request, from.ip()) => Ok(()),
        Some((pass, _)) => app.auth.check(&pass, from.ip()),
        None => Err(Refusal::Wrong),
    };
    match verdict {
        Ok(()) => next.run(request).await,
        Err(Refusal::TooSoon(wait)) => too_soon(wait),
        Err(Refusal::Wrong) => {
            let page = LoginPage { next: request.uri().to_string(), was_wrong: false };
            (StatusCode::UNAUTHORIZED, [(header::WWW_AUTHENTICATE, "Bearer")], render(&page)).into_response()
        }
    }
}

/// The pass and the seal of a request. Only one counts, so that a request is one guess.
fn offered(headers: &HeaderMap) -> Option<(String, String)> {
    // KiCad says `Token`.
    if let Some(("Bearer" | "Token", token)) = text(headers, "authorization").and_then(|value| value.split_once(' ')) {
        return Some((digest(token), String::new()));
    }
    let cookie = Cookie::split_parse(text(headers, "cookie")?).flatten().find(|cookie| cookie.name() == COOKIE)?;
    let (pass, seal) = cookie.value().split_once('.').unwrap_or((cookie.value(), ""));
    Some((pass.into(), seal.into()))
}

fn too_soon(wait: Duration) -> Response {
    let seconds = wait.as_millis().div_ceil(1000);
    let message = format!("too many wrong tokens came from your address; try again in {seconds} s");
    ([(header::RETRY_AFTER, seconds.to_string())], Problem::new(StatusCode::TOO_MANY_REQUESTS, message)).into_response()
}

#[derive(Deserialize)]
pub struct Login {
    token: String,
    next: String,
}

pub async fn log_in(State(app): Shared, ConnectInfo(from): Peer, Form(Login { token, next }): Form<Login>) -> Response {
    let pass = digest(&token);
    match app.auth.check(&pass, from.ip()) {
        Ok(()) => {}
        Err(Refusal::TooSoon(wait)) => return too_soon(wait),
        Err(Refusal::Wrong) => {
            return (StatusCode::UNAUTHORIZED, render(&LoginPage { next, was_wrong: true })).into_response();
        }
    }
    let cookie = Cookie::build((COOKIE, format!("{pass}.{}", app.auth.seal)));
    let cookie = cookie.path("/").http_only(true).same_site(SameSite::Lax).to_string();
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
        assert!(is_own_path("/review?from=3"));
        assert!(!["//other.example", "/\\other.example", "/\t/other.example", ""].into_iter().any(is_own_path));
    }
}
