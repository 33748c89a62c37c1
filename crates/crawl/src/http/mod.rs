//! All HTTP: scope, robots.txt, pacing, retries and size limits. Knows no product family.
//!
//! A [`SiteClient`] serves one site and sends one request at a time. A [`MultiSiteClient`] keeps one for each site.

mod cache;
mod client;
mod config;
mod error;
mod headers;
mod host;
mod message;
mod multi_site;
mod redirect;
mod resolver;
mod retry;
mod scope;

pub use self::{
    cache::{CacheEntry, HttpCache},
    client::SiteClient,
    config::SiteConfig,
    error::HttpError,
    message::{Body, Request, Response, Validators},
    multi_site::MultiSiteClient,
    resolver::is_private,
};
