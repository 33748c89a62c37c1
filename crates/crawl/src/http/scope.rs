//! The hosts that a client may contact.

use advisor_core::model::VendorHost;
use url::{Position, Url};

use super::{config::SiteConfig, error::HttpError};

#[derive(Debug, Clone)]
pub(super) struct Scope(Vec<VendorHost>);

impl Scope {
    pub fn of(site: &SiteConfig) -> Self {
        Self(site.all_hosts().collect())
    }

    pub fn check(&self, url: &Url) -> Result<(), HttpError> {
        if !matches!(url.scheme(), "http" | "https") {
            Err(HttpError::OffSite(url[..Position::AfterPort].to_owned()))
        } else if self.0.iter().any(|host| host.covers(url)) {
            Ok(())
        } else {
            Err(HttpError::OffSite(url[Position::BeforeHost..Position::AfterPort].to_owned()))
        }
    }

    pub fn covers_name(&self, name: &str) -> bool {
        self.0.iter().any(|host| host.covers_name(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_web_addresses_on_the_sites_hosts_pass() {
        let mut site = SiteConfig::new("https://www.example.com/".parse().unwrap());
        site.hosts.push("files.example.net".parse().unwrap());
        let check = |url: &str| Scope::of(&site).check(&url.parse().unwrap());
        assert_eq!(check("https://assets.example.com/a.pdf"), Ok(()));
        assert_eq!(check("http://files.example.net/a.pdf"), Ok(()));
        assert_eq!(check("https://example.net/"), Err(HttpError::OffSite("example.net".into())));
        assert_eq!(check("http://www.example.com@10.0.0.1/"), Err(HttpError::OffSite("10.0.0.1".into())));
        assert_eq!(check("ftp://example.com/a.pdf"), Err(HttpError::OffSite("ftp://example.com".into())));
    }
}
