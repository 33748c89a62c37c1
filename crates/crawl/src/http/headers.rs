//! The headers that a catalog adds. Their values are secrets: they leave this module only in requests to the vendor.

use advisor_core::model::Vendor;
use reqwest::header::{HeaderMap, HeaderValue};
use url::Url;

use super::HttpError;

pub(super) struct Headers {
    vendor: Vendor,
    values: HeaderMap,
}

impl Headers {
    pub fn of(vendor: &Vendor, variable: impl Fn(&str) -> Option<String>) -> Result<Self, HttpError> {
        let mut values = HeaderMap::new();
        for header in &vendor.headers {
            let name = || header.name.to_string();
            let text = header.expand(&variable).map_err(|unset| HttpError::NoVariable(name(), unset.to_owned()))?;
            let mut value = HeaderValue::from_str(&text).map_err(|_| HttpError::BadHeader(name()))?;
            value.set_sensitive(true);
            values.append(&header.name, value);
        }
        Ok(Self { vendor: vendor.clone(), values })
    }

    /// A site that is reached by HTTPS cannot have them sent in the clear by a link or a redirect.
    pub fn to(&self, url: &Url) -> HeaderMap {
        let is_safe = self.vendor.owns(url) && (url.scheme() == "https" || self.vendor.home.scheme() == "http");
        if is_safe { self.values.clone() } else { HeaderMap::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_go_only_to_the_vendor_and_never_in_the_clear() {
        let folder = tempfile::tempdir().unwrap();
        let catalog = "vendor: acme\nhome: https://www.example.com/\nheaders:\n  X-Key: Key ${KEY}";
        std::fs::write(folder.path().join("acme.yaml"), catalog).unwrap();
        let models = advisor_testkit::load_models(None, Some(folder.path())).unwrap();
        let of = |value: &str| Headers::of(models.vendor("acme").unwrap(), |_| Some(value.into()));
        let sent = |url: &str| of("sesame\r\n").unwrap().to(&url.parse().unwrap());
        assert_eq!(sent("https://api.example.com/")["x-key"], "Key sesame");
        assert!(sent("http://www.example.com/").is_empty() && sent("https://example.net/").is_empty());
        assert_eq!(of("two\nlines").err(), Some(HttpError::BadHeader("x-key".into())));
    }
}
