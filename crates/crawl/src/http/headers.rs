//! The headers that a catalog adds. Their values are secrets, which no log or message may show.

use advisor_core::model::Vendor;
use reqwest::header::{HeaderMap, HeaderValue};
use url::Url;

use super::error::HttpError;

/// The catalog's headers, with their environment variables filled in.
pub(super) fn catalog_headers(vendor: &Vendor) -> Result<HeaderMap, HttpError> {
    expand(vendor, |name| std::env::var(name).ok())
}

fn expand(vendor: &Vendor, variable: impl Fn(&str) -> Option<String>) -> Result<HeaderMap, HttpError> {
    let mut headers = HeaderMap::new();
    for header in &vendor.headers {
        let name = || header.name.to_string();
        let text = header.expand(&variable).map_err(|unset| HttpError::NoVariable(name(), unset.to_owned()))?;
        let mut value = HeaderValue::from_str(&text).map_err(|_| HttpError::BadHeader(name()))?;
        value.set_sensitive(true);
        headers.append(&header.name, value);
    }
    Ok(headers)
}

/// A site that is reached by HTTPS cannot have its secrets sent in the clear by a link or a redirect.
pub(super) fn may_send_secrets(home: &Url, url: &Url) -> bool {
    url.scheme() == "https" || home.scheme() == "http"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_is_trimmed_checked_and_never_shown() {
        let folder = tempfile::tempdir().unwrap();
        let catalog = "vendor: acme\nhome: https://www.example.com/\nheaders:\n  X-Key: Key ${KEY}";
        std::fs::write(folder.path().join("acme.yaml"), catalog).unwrap();
        let models = advisor_testkit::load_models(None, Some(folder.path())).unwrap();
        let of = |value: &str| expand(models.vendor("acme").unwrap(), |_| Some(value.into()));
        let headers = of("sesame\r\n").unwrap();
        assert_eq!(headers["x-key"], "Key sesame");
        assert!(!format!("{headers:?}").contains("sesame"));
        assert_eq!(of("two\nlines").err(), Some(HttpError::BadHeader("x-key".into())));
    }
}
