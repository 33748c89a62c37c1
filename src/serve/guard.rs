//! Keeps other sites out: checks the `Host` header and the origin of writes, and confines every answer by its headers.

use axum::{
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use url::{Host, Url};

use super::{Shared, auth::text, page::Problem};

const POLICY: &str = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'";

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
    let mut response = if app.auth.is_open() && !text(request.headers(), "host").is_some_and(is_loopback) {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_names_of_this_machine_are_loopback() {
        assert!(["localhost:8080", "LOCALHOST", "127.0.0.1:1", "[::1]:80"].into_iter().all(is_loopback));
        assert!(!["localhost.example", "127.0.0.1.example", ""].into_iter().any(is_loopback));
    }
}
