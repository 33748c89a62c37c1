//! Keeps a public site from leading the crawler into the network that it runs in.
//!
//! A numeric address is in scope only if the user named it, so names are what is left to guard. They are checked as
//! they are resolved for a connection, which leaves no gap for a second, different answer.

use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::{Arc, OnceLock},
};

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use url::{Host, Url};

use super::{config::SiteConfig, error::HttpError, scope::Scope};

#[derive(Clone)]
pub(super) struct GuardedResolver {
    home: String,
    scope: Scope,
    /// Decided by the home page's first address. A site that is itself private may lead to private addresses.
    private_site: Arc<OnceLock<bool>>,
}

impl GuardedResolver {
    pub fn new(site: &SiteConfig) -> Self {
        let private_site = match numeric_address(&site.home) {
            Some(ip) => OnceLock::from(!is_public(ip)),
            None => OnceLock::new(),
        };
        let home = site.home.host_str().unwrap_or_default().to_owned();
        Self { home, scope: Scope::of(site), private_site: Arc::new(private_site) }
    }

    /// Refuses the home page too, if it is private.
    pub fn public_only(site: &SiteConfig) -> Result<Self, HttpError> {
        let guard = Self { private_site: Arc::new(false.into()), ..Self::new(site) };
        if is_private(&site.home) { Err(HttpError::PrivateAddress(guard.home)) } else { Ok(guard) }
    }

    pub fn is_private_site(&self) -> bool {
        self.private_site.get() == Some(&true)
    }

    fn permitted(&self, name: &str, mut addresses: Vec<SocketAddr>) -> Result<Vec<SocketAddr>, HttpError> {
        if name == self.home {
            self.private_site.get_or_init(|| !addresses.iter().any(|address| is_public(address.ip())));
        }
        // No request leaves the scope, so a name outside it is the user's proxy.
        if self.scope.covers_name(name) && !self.is_private_site() {
            addresses.retain(|address| is_public(address.ip()));
        }
        if addresses.is_empty() { Err(HttpError::PrivateAddress(name.to_owned())) } else { Ok(addresses) }
    }
}

impl Resolve for GuardedResolver {
    fn resolve(&self, name: Name) -> Resolving {
        let guard = self.clone();
        Box::pin(async move {
            let addresses = tokio::net::lookup_host((name.as_str(), 0)).await?.collect();
            Ok(Box::new(guard.permitted(name.as_str(), addresses)?.into_iter()) as Addrs)
        })
    }
}

fn numeric_address(url: &Url) -> Option<IpAddr> {
    match url.host()? {
        Host::Ipv4(ip) => Some(ip.into()),
        Host::Ipv6(ip) => Some(ip.into()),
        Host::Domain(_) => None,
    }
}

pub(super) fn is_loopback(url: &Url) -> bool {
    url.host_str() == Some("localhost") || numeric_address(url).is_some_and(|ip| ip.is_loopback())
}

/// Whether the address is private on its face, with no name to resolve.
pub fn is_private(url: &Url) -> bool {
    is_loopback(url) || numeric_address(url).is_some_and(|ip| !is_public(ip))
}

fn is_public(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(ip) => is_public_v4(ip),
        IpAddr::V6(ip) => is_public_v6(ip),
    }
}

fn is_public_v4(ip: Ipv4Addr) -> bool {
    // This network, carrier-grade NAT, protocol assignments, benchmarking, multicast and reserved.
    let special = matches!(ip.octets(), [0 | 224.., ..] | [100, 64..=127, ..] | [192, 0, 0, _] | [198, 18 | 19, ..]);
    !(special || ip.is_private() || ip.is_loopback() || ip.is_link_local())
}

fn is_public_v6(ip: Ipv6Addr) -> bool {
    match ip.segments() {
        // NAT64 and 6to4 carry an IPv4 address.
        [0x64, 0xff9b, 0, 0, 0, 0, high, low] | [0x2002, high, low, ..] => {
            is_public_v4(Ipv4Addr::from(u32::from(high) << 16 | u32::from(low)))
        }
        [first, ..] => (0x2000..0x4000).contains(&first),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn guard(home: &str) -> GuardedResolver {
        GuardedResolver::new(&SiteConfig::new(home.parse().unwrap()))
    }

    fn at(ip: &str) -> Vec<SocketAddr> {
        vec![SocketAddr::new(ip.parse().unwrap(), 0)]
    }

    #[test]
    fn tells_private_addresses_in_every_spelling() {
        let private = "127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 0.0.0.0 255.255.255.255 \
                       :: ::1 fe80::1 fd00::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:c0a8:101::1";
        for ip in private.split_whitespace() {
            assert!(!is_public(ip.parse().unwrap()), "{ip}");
        }
        for ip in ["203.0.113.7", "172.32.0.1", "2001:db8::1", "::ffff:203.0.113.7", "64:ff9b::cb00:7107"] {
            assert!(is_public(ip.parse().unwrap()), "{ip}");
        }
    }

    #[test]
    fn a_public_site_stays_public() {
        let guard = guard("https://www.example.com/");
        assert!(guard.permitted("www.example.com", at("203.0.113.7")).is_ok());
        for name in ["intranet.example.com", "www.example.com"] {
            assert_eq!(guard.permitted(name, at("10.0.0.1")), Err(HttpError::PrivateAddress(name.into())));
        }
        let mixed = [at("10.0.0.1"), at("203.0.113.8")].concat();
        assert_eq!(guard.permitted("docs.example.com", mixed), Ok(at("203.0.113.8")));
        assert!(guard.permitted("proxy.test", at("10.0.0.2")).is_ok());
    }

    #[test]
    fn a_site_that_no_user_has_named_must_be_public() {
        let guard = |home: &str| GuardedResolver::public_only(&SiteConfig::new(home.parse().unwrap()));
        for home in ["http://10.0.0.1/", "http://localhost:8080/", "http://[::1]/", "http://0x7f.1/"] {
            assert!(guard(home).is_err(), "{home}");
        }
        let named = guard("http://parts.test/").unwrap();
        assert!(named.permitted("parts.test", at("10.0.0.1")).is_err());
        assert!(named.permitted("parts.test", at("203.0.113.7")).is_ok());
    }

    #[test]
    fn a_private_site_may_be_mined() {
        let guard = guard("http://parts.test/");
        assert!(guard.permitted("parts.test", at("10.0.0.1")).is_ok());
        assert!(guard.permitted("files.parts.test", at("10.0.0.2")).is_ok());
    }
}
