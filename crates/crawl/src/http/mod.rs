//! All HTTP: scope, robots.txt, pacing, retries and size limits. Knows no product family.
//!
//! A [`SiteClient`] serves one site and sends one request at a time. A [`MultiSiteClient`] keeps one for each site.

pub(crate) mod body;
mod cache;
mod client;
mod config;
mod error;
mod headers;
mod host;
mod message;
mod multi_site;
mod redirect;
mod relay;
mod resolver;
mod retry;
mod robots;
mod scope;

pub use self::{
    body::Patience,
    cache::{CacheEntry, HttpCache},
    client::SiteClient,
    config::SiteConfig,
    error::HttpError,
    message::{Body, Request, Response, Validators},
    multi_site::MultiSiteClient,
    resolver::is_private,
};
pub(crate) use self::{
    client::USER_AGENT,
    relay::{RelayedRequest, RelayedResponse},
};
