//! Writes what scripts have found as HTML, so that the navigator reads it as it reads any page.

use quick_xml::escape::escape;
use serde::Deserialize;

/// A link, with the words in and around it.
#[derive(Debug, Clone, Deserialize)]
pub(super) struct FoundLink {
    pub url: String,
    pub label: String,
    pub row: String,
}

pub(super) fn links(links: &[FoundLink]) -> String {
    let item = |FoundLink { url, label, row }: &FoundLink| {
        format!("<li>{} <a href=\"{}\">{}</a></li>", escape(row), escape(url), escape(label))
    };
    format!("<ul>{}</ul>", links.iter().map(item).collect::<String>())
}

pub(super) fn redirect(url: &str) -> String {
    format!("<meta http-equiv=\"refresh\" content=\"0; url={}\">", escape(url))
}

pub(super) fn data(json: &serde_json::Value) -> String {
    format!("<script type=\"application/json\">{}</script>", json.to_string().replace('<', "\\u003c"))
}
