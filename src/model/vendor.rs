//! A vendor's catalog: where its site is and how it differs from others.

use std::{collections::BTreeMap, str::FromStr, time::Duration};

use indexmap::IndexMap;
use serde::Deserialize;
use serde_saphyr::Spanned;
use url::Url;

use super::{
    Family, Mistake,
    source::{SHIPPED_VENDORS, Source, Sources},
};

/// A manufacturer and what is known about its site.
#[derive(Debug, Clone)]
pub struct Vendor {
    /// The short name that commands and the database use.
    pub name: String,
    pub title: String,
    pub home: Url,
    /// Hosts that belong to the vendor besides the home page's.
    pub hosts: Vec<VendorHost>,
    /// The families to look for; all of them if empty.
    pub families: Vec<String>,
    /// The vendor's own words: more terms for a family or type, or more labels for a characteristic, by its name.
    pub synonyms: BTreeMap<String, Vec<String>>,
    /// Pages known to list a family, with its name.
    pub start: Vec<(String, Url)>,
    /// Addresses that are datasheets, whatever the link says.
    pub datasheets: Vec<PathPattern>,
    /// Addresses that are never worth a request.
    pub avoid: Vec<PathPattern>,
    /// The pause between two requests to one host.
    pub delay: Duration,
    /// How many pages one run may read.
    pub max_pages: usize,
    /// What the person who runs the job should know about the site.
    pub notes: String,
    /// Whether its catalog is built into the program.
    pub shipped: bool,
}

impl Vendor {
    /// A vendor of which only the name and the home page are known.
    pub fn new(name: &str, home: Url) -> Self {
        Self {
            name: name.to_owned(),
            title: name.to_owned(),
            home,
            hosts: Vec::new(),
            families: Vec::new(),
            synonyms: BTreeMap::new(),
            start: Vec::new(),
            datasheets: Vec::new(),
            avoid: Vec::new(),
            delay: Duration::from_secs(1),
            max_pages: 20_000,
            notes: String::new(),
            shipped: false,
        }
    }

    /// Whether the family is among those to look for.
    pub fn makes(&self, family: &str) -> bool {
        self.families.is_empty() || self.families.iter().any(|name| name == family)
    }

    /// Checks a vendor's name.
    pub fn parse_name(text: &str) -> Result<String, String> {
        let name = text.trim();
        let fits = (1..=100).contains(&name.chars().count()) && !name.contains(char::is_control);
        fits.then(|| name.to_owned()).ok_or_else(|| "a vendor's name is one line of 1 to 100 characters".into())
    }

    /// Checks a page's full address.
    pub fn parse_address(text: &str) -> Result<Url, String> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or_else(|| format!("`{text}` is no web address; write it as in https://www.example.com/"))?;
        // Links inherit a password from their page, which would put it in logs and in the database.
        let anonymous = url.username().is_empty() && url.password().is_none();
        anonymous.then_some(url).ok_or_else(|| "an address cannot hold a user name or a password".into())
    }

    /// Checks a pause given in seconds.
    pub fn parse_delay(text: &str) -> Result<Duration, String> {
        let seconds = text.parse().ok().filter(|seconds| (0.0..=3600.0).contains(seconds));
        seconds.map(Duration::from_secs_f64).ok_or_else(|| format!("`{text}` is no number of seconds from 0 to 3600"))
    }

    pub fn parse_page_limit(text: &str) -> Result<usize, String> {
        text.parse().ok().filter(|pages| *pages > 0).ok_or_else(|| format!("`{text}` is no whole number above 0"))
    }

    /// A family's name as its model spells it.
    pub fn parse_family(text: &str, families: &[Family]) -> Result<String, String> {
        let names: Vec<_> = families.iter().map(|family| family.name.clone()).collect();
        let name = names.iter().find(|name| name.eq_ignore_ascii_case(text.trim())).cloned();
        name.ok_or_else(|| format!("no family is called `{text}`; there are {}", names.join(", ")))
    }
}

/// A host with its subdomains, at one port or at the standard ones.
#[derive(Debug, Clone, PartialEq)]
pub struct VendorHost {
    name: String,
    port: Option<u16>,
}

impl VendorHost {
    /// The host of `url`. `www.example.com` stands for `example.com`.
    pub fn of(url: &Url) -> Self {
        let host = url.host_str().unwrap_or_default();
        let name = host.strip_prefix("www.").filter(|domain| domain.contains('.')).unwrap_or(host);
        Self { name: name.to_owned(), port: url.port() }
    }

    pub fn covers_name(&self, host: &str) -> bool {
        host.strip_suffix(&self.name).is_some_and(|prefix| prefix.is_empty() || prefix.ends_with('.'))
    }

    pub fn covers(&self, url: &Url) -> bool {
        url.port() == self.port && url.host_str().is_some_and(|host| self.covers_name(host))
    }
}

impl FromStr for VendorHost {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let address = if text.contains("://") { text.to_owned() } else { format!("https://{text}") };
        let url = Vendor::parse_address(&address).ok().filter(|url| url.path() == "/" && !text.contains('*'));
        url.as_ref().map(Self::of).ok_or_else(|| format!("`{text}` is no host; write it as in docs.example.com"))
    }
}

/// The start of a path and query, in any letter case; `*` stands for any text.
#[derive(Debug, Clone, PartialEq)]
pub struct PathPattern(String);

impl PathPattern {
    pub fn matches(&self, url: &Url) -> bool {
        let path = &url[url::Position::BeforePath..url::Position::AfterQuery];
        let path = percent_encoding::percent_decode_str(path).decode_utf8_lossy().to_lowercase();
        let mut pieces = self.0.split('*');
        let rest = path.strip_prefix(pieces.next().unwrap_or_default());
        rest.and_then(|rest| pieces.try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1))).is_some()
    }
}

impl FromStr for PathPattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if !text.starts_with(['/', '*']) {
            return Err(format!("the pattern `{text}` must start with / or *, as in /docs/*.pdf"));
        }
        Ok(Self(percent_encoding::percent_decode_str(text).decode_utf8_lossy().to_lowercase()))
    }
}

type Text = Spanned<String>;

/// One file of `vendors/`, as written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Catalog {
    vendor: Text,
    title: Option<String>,
    home: Text,
    #[serde(default)]
    hosts: Vec<Text>,
    #[serde(default)]
    families: Vec<Text>,
    #[serde(default)]
    synonyms: IndexMap<Text, Vec<String>>,
    #[serde(default)]
    start: IndexMap<Text, Vec<Text>>,
    #[serde(default)]
    datasheets: Vec<Text>,
    #[serde(default)]
    avoid: Vec<Text>,
    delay: Option<Text>,
    max_pages: Option<Text>,
    #[serde(default)]
    notes: String,
}

/// Turns a catalog's texts into values, noting every one that is wrong.
struct Checker<'a> {
    source: &'a Source,
    families: &'a [Family],
    mistakes: &'a mut Vec<Mistake>,
}

impl Checker<'_> {
    fn check<T>(&mut self, text: &Text, parse: impl Fn(&str) -> Result<T, String>) -> Option<T> {
        parse(&text.value).map_err(|why| self.mistakes.push(self.source.mistake(Some(text.referenced), why))).ok()
    }

    fn check_all<T>(&mut self, texts: &[Text], parse: impl Fn(&str) -> Result<T, String>) -> Vec<T> {
        texts.iter().filter_map(|text| self.check(text, &parse)).collect()
    }

    fn vendor(&mut self, catalog: &Catalog) -> Option<Vendor> {
        let families = self.families;
        let name = self.check(&catalog.vendor, Vendor::parse_name);
        let home = self.check(&catalog.home, Vendor::parse_address);
        let mut vendor = Vendor::new(&name?, home?);
        vendor.title = catalog.title.clone().unwrap_or(vendor.title);
        vendor.shipped = is_shipped(self.source);
        vendor.notes = catalog.notes.trim().to_owned();
        vendor.hosts = self.check_all(&catalog.hosts, str::parse);
        vendor.families = self.check_all(&catalog.families, |name| Vendor::parse_family(name, families));
        vendor.datasheets = self.check_all(&catalog.datasheets, str::parse);
        vendor.avoid = self.check_all(&catalog.avoid, str::parse);
        if let Some(delay) = &catalog.delay {
            vendor.delay = self.check(delay, Vendor::parse_delay).unwrap_or_default();
        }
        if let Some(limit) = &catalog.max_pages {
            vendor.max_pages = self.check(limit, Vendor::parse_page_limit).unwrap_or_default();
        }
        for (key, words) in &catalog.synonyms {
            if let Some(name) = self.check(key, |name| modelled_name(name, families)) {
                vendor.synonyms.entry(name).or_default().extend_from_slice(words);
            }
        }
        for (key, pages) in &catalog.start {
            let pages = self.check_all(pages, |page| start_page(page, &vendor));
            if let Some(family) = self.check(key, |name| Vendor::parse_family(name, families)) {
                vendor.start.extend(pages.into_iter().map(|page| (family.clone(), page)));
            }
        }
        Some(vendor)
    }
}

fn modelled_name(text: &str, families: &[Family]) -> Result<String, String> {
    let mut names = families.iter().flat_map(|family| {
        let types = family.types.iter().map(|product_type| &product_type.name);
        types.chain(family.characteristics.iter().map(|characteristic| &characteristic.name)).chain([&family.name])
    });
    let name = names.find(|name| name.eq_ignore_ascii_case(text)).cloned();
    name.ok_or_else(|| format!("no family, type or characteristic is called `{text}`"))
}

fn start_page(text: &str, vendor: &Vendor) -> Result<Url, String> {
    let url = vendor.home.join(text).map_err(|error| format!("`{text}` is no web address: {error}"))?;
    let url = Vendor::parse_address(url.as_str())?;
    let on_site = VendorHost::of(&vendor.home).covers(&url) || vendor.hosts.iter().any(|host| host.covers(&url));
    on_site.then_some(url).ok_or_else(|| format!("`{text}` is on another host; add that to `hosts`"))
}

fn is_shipped(source: &Source) -> bool {
    SHIPPED_VENDORS.files().any(|file| file.contents() == source.bytes)
}

/// The catalogs by name. A user's catalog replaces the shipped one of its vendor, whatever its file is called.
pub(super) fn load_all(sources: &Sources, families: &[Family], mistakes: &mut Vec<Mistake>) -> Vec<Vendor> {
    let (shipped, own): (Vec<_>, Vec<_>) = sources.values().partition(|source| is_shipped(source));
    let mut vendors: BTreeMap<String, (Vendor, &Source)> = BTreeMap::new();
    for source in shipped.into_iter().chain(own) {
        let Ok(catalog) = source.parse::<Catalog>().map_err(|mistake| mistakes.push(mistake)) else { continue };
        let Some(vendor) = (Checker { source, families, mistakes }).vendor(&catalog) else { continue };
        if let Some((twin, file)) = vendors.insert(vendor.name.to_lowercase(), (vendor, source))
            && !is_shipped(file)
        {
            let message = format!("`{}` already has a catalog, {}", twin.name, file.path);
            mistakes.push(source.mistake(Some(catalog.vendor.referenced), message));
        }
    }
    vendors.into_values().map(|(vendor, _)| vendor).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn url(text: &str) -> Url {
        text.parse().unwrap()
    }

    #[test]
    fn a_host_covers_its_subdomains_and_no_look_alike() {
        let host = VendorHost::of(&url("https://www.example.com/en/"));
        for inside in ["http://example.com/", "https://www.example.com/a", "https://DOCS.example.com/"] {
            assert!(host.covers(&url(inside)), "{inside}");
        }
        for outside in ["https://notexample.com/", "https://example.com.test/", "https://example.com:8443/"] {
            assert!(!host.covers(&url(outside)), "{outside}");
        }
    }

    #[test]
    fn a_pattern_matches_from_the_start_of_the_path() {
        let pattern: PathPattern = "/Data Sheets/*.pdf".parse().unwrap();
        assert!(pattern.matches(&url("https://example.com/data%20sheets/a/B.PDF?v=2")));
        assert!(!pattern.matches(&url("https://example.com/old/data%20sheets/b.pdf")));
        assert!(!pattern.matches(&url("https://example.com/data%20sheets/b.zip")));
    }
}
