//! Visits any site, each with the manners of a [`SiteClient`] of its own.

use std::{
    collections::{HashMap, HashSet, hash_map::Entry},
    time::Duration,
};

use advisor_core::model::Vendor;
use url::{Origin, Url};

use super::{Answer, HttpError, MAX_REDIRECTS, Request, Response, SiteClient, is_private};

pub struct MultiSiteClient<'a> {
    /// They set the pace and the headers for their hosts.
    catalogs: &'a [Vendor],
    delay: Option<Duration>,
    /// The sites that may have private addresses.
    trusted: HashSet<Origin>,
    visitors: HashMap<Origin, SiteClient>,
}

impl<'a> MultiSiteClient<'a> {
    pub fn new(catalogs: &'a [Vendor], delay: Option<Duration>) -> Self {
        let trusted = catalogs.iter().map(|vendor| vendor.home.origin()).collect();
        Self { catalogs, delay, trusted, visitors: HashMap::new() }
    }

    /// Lets the site of `url` be private, as it may if the user has named it.
    pub fn trust(&mut self, url: &Url) {
        self.trusted.insert(url.origin());
    }

    /// Fetches a page or a file, through redirects to any site.
    pub async fn fetch(&mut self, url: &Url) -> Result<Response, HttpError> {
        let mut request = Request::get(url.clone());
        for _ in 0..=MAX_REDIRECTS {
            match self.visitor(&request.url)?.hop(&request).await? {
                Answer::Content(response) => return Ok(response),
                Answer::Redirect { url, .. } => {
                    if is_private(&request.url) {
                        self.trust(&url);
                    }
                    request.url = url;
                }
            }
        }
        Err(HttpError::TooManyRedirects)
    }

    pub fn visitor(&mut self, url: &Url) -> Result<&mut SiteClient, HttpError> {
        let entry = match self.visitors.entry(url.origin()) {
            Entry::Occupied(entry) => return Ok(entry.into_mut()),
            Entry::Vacant(entry) => entry,
        };
        let mut site = Vendor::new("", url.clone());
        if let Some(catalog) = self.catalogs.iter().find(|vendor| vendor.owns(url)) {
            site.delay = catalog.delay;
            // Its secrets are not for a plain connection, if it has a secure one.
            if url.scheme() == "https" || catalog.home.scheme() == "http" {
                site.headers.clone_from(&catalog.headers);
            }
        }
        site.delay = self.delay.unwrap_or(site.delay);
        let open = if self.trusted.contains(entry.key()) { SiteClient::new } else { SiteClient::of_stranger };
        Ok(entry.insert(open(&site)?))
    }
}
