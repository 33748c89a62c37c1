//! Why a request gave no content.

use std::{error::Error, time::Duration};

use reqwest::StatusCode;

/// The message names the cause; the caller adds the address.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum HttpError {
    #[error("it leads to {0}, which is not one of the vendor's hosts")]
    OffSite(String),
    #[error("robots.txt forbids it")]
    Forbidden,
    #[error("robots.txt cannot be read, so nothing may be fetched: {0}")]
    NoRobots(String),
    #[error("{0} has a private address, to which a public site may not lead")]
    PrivateAddress(String),
    #[error("the server answers {status}{}", status_hint(*status))]
    Status { status: StatusCode, retry_after: Option<Duration> },
    #[error("the catalog's header `{0}` needs the environment variable {1}, which is not set")]
    NoVariable(String, String),
    #[error("the value of the catalog's header `{0}` has a line break or another control character")]
    BadHeader(String),
    #[error("{0}")]
    Network(String),
    #[error("it redirects more than {0} times")]
    TooManyRedirects(usize),
    #[error("it is larger than the limit of {} MB", .0 >> 20)]
    TooLarge(usize),
    #[error("the transfer is too slow")]
    TooSlow,
    #[error("the host is left alone for the rest of this run: {0}")]
    HostClosed(String),
}

impl HttpError {
    /// The status, if the server says that there is no such page.
    pub fn gone(&self) -> Option<StatusCode> {
        match self {
            Self::Status { status: status @ (StatusCode::NOT_FOUND | StatusCode::GONE), .. } => Some(*status),
            _ => None,
        }
    }
}

fn status_hint(status: StatusCode) -> &'static str {
    match status {
        StatusCode::UNAUTHORIZED => ": it asks for a login",
        StatusCode::FORBIDDEN => ": it blocks this program, or asks for a login",
        _ => "",
    }
}

impl From<reqwest::Error> for HttpError {
    fn from(error: reqwest::Error) -> Self {
        // reqwest's own message says only that sending failed; the cause is at the end of the chain.
        let first: &(dyn Error + 'static) = &error;
        let cause = std::iter::successors(Some(first), |&error| error.source()).last().unwrap_or(first);
        if let Some(refusal) = cause.downcast_ref::<Self>() {
            return refusal.clone();
        }
        Self::Network(if error.is_timeout() {
            "the server did not answer in time".into()
        } else if error.is_dns() {
            format!("the host's name cannot be resolved: {cause}")
        } else if error.is_connect() {
            format!("cannot connect: {cause}")
        } else if error.is_builder() {
            format!("cannot set up the request: {cause}")
        } else {
            format!("the transfer broke off: {cause}")
        })
    }
}
