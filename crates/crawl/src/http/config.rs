//! What a client needs to know about its site.

use std::time::Duration;

use advisor_core::model::{Vendor, VendorHost};
use reqwest::header::HeaderMap;
use url::Url;

use super::{
    error::HttpError,
    headers::{catalog_headers, may_send_secrets},
};

const DEFAULT_DELAY: Duration = Duration::from_secs(1);

#[derive(Debug, Clone)]
pub struct SiteConfig {
    pub home: Url,
    /// Hosts that may be contacted besides the home page's.
    pub hosts: Vec<VendorHost>,
    /// What each request to these hosts carries.
    pub headers: HeaderMap,
    /// The pause between two requests to one host.
    pub delay: Duration,
}

impl SiteConfig {
    /// A site of which only the home page is known.
    pub fn new(home: Url) -> Self {
        Self { home, hosts: Vec::new(), headers: HeaderMap::new(), delay: DEFAULT_DELAY }
    }

    /// The site of a catalog. The values of its headers are read from the environment.
    pub fn of(vendor: &Vendor) -> Result<Self, HttpError> {
        let headers = catalog_headers(vendor)?;
        Ok(Self { home: vendor.home.clone(), hosts: vendor.hosts.clone(), headers, delay: vendor.delay })
    }

    pub(super) fn headers_for(&self, url: &Url) -> HeaderMap {
        let is_own_host = self.all_hosts().any(|host| host.covers(url));
        if is_own_host && may_send_secrets(&self.home, url) { self.headers.clone() } else { HeaderMap::new() }
    }

    pub(super) fn all_hosts(&self) -> impl Iterator<Item = VendorHost> {
        self.hosts.iter().cloned().chain([VendorHost::of(&self.home)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headers_go_only_to_the_site_and_never_in_the_clear() {
        let mut site = SiteConfig::new("https://www.example.com/".parse().unwrap());
        site.headers.insert("x-key", "sesame".parse().unwrap());
        let sent = |url: &str| site.headers_for(&url.parse().unwrap());
        assert_eq!(sent("https://api.example.com/")["x-key"], "sesame");
        assert!(sent("http://www.example.com/").is_empty() && sent("https://example.net/").is_empty());
    }
}
