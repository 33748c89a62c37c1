//! Fetches from any site, through one [`SiteClient`] for each.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use advisor_core::model::Vendor;
use url::{Origin, Url};

use super::{
    client::SiteClient,
    config::SiteConfig,
    error::HttpError,
    headers::{catalog_headers, may_send_secrets},
    message::{Request, Response},
    redirect::{Hop, SendHop, follow_redirects},
    resolver::is_private,
};

pub struct MultiSiteClient<'a> {
    /// They set the pace and the headers for their hosts.
    catalogs: &'a [Vendor],
    delay: Option<Duration>,
    /// The sites that may have private addresses.
    trusted: HashSet<Origin>,
    clients: HashMap<Origin, SiteClient>,
}

impl<'a> MultiSiteClient<'a> {
    pub fn new(catalogs: &'a [Vendor], delay: Option<Duration>) -> Self {
        let trusted = catalogs.iter().map(|vendor| vendor.home.origin()).collect();
        Self { catalogs, delay, trusted, clients: HashMap::new() }
    }

    /// Lets the site of `url` be private, as it may if the user has named it.
    pub fn trust(&mut self, url: &Url) {
        self.trusted.insert(url.origin());
    }

    /// Fetches a page or a file, through redirects to any site.
    pub async fn fetch(&mut self, url: &Url) -> Result<Response, HttpError> {
        follow_redirects(self, Request::get(url.clone())).await
    }

    /// The client for the site of `url`.
    pub fn client(&mut self, url: &Url) -> Result<&mut SiteClient, HttpError> {
        let origin = url.origin();
        if !self.clients.contains_key(&origin) {
            let site = self.config(url)?;
            let client =
                if self.trusted.contains(&origin) { SiteClient::new(&site)? } else { SiteClient::public_only(&site)? };
            self.clients.insert(origin.clone(), client);
        }
        Ok(self.clients.get_mut(&origin).expect("a missing client was just added"))
    }

    fn config(&self, url: &Url) -> Result<SiteConfig, HttpError> {
        let mut site = SiteConfig::new(url.clone());
        if let Some(catalog) = self.catalogs.iter().find(|vendor| vendor.owns(url)) {
            site.delay = catalog.delay;
            if may_send_secrets(&catalog.home, url) {
                site.headers = catalog_headers(catalog)?;
            }
        }
        site.delay = self.delay.unwrap_or(site.delay);
        Ok(site)
    }
}

impl SendHop for MultiSiteClient<'_> {
    async fn send_hop(&mut self, request: &Request) -> Result<Hop, HttpError> {
        let hop = self.client(&request.url)?.send_hop(request).await?;
        // A private site may redirect to another private one.
        if let Hop::Redirect { url, .. } = &hop
            && is_private(&request.url)
        {
            self.trust(url);
        }
        Ok(hop)
    }
}
