//! Asks a SearXNG instance by its JSON API.

use advisor_core::model::Vendor;
use advisor_crawl::http::{HttpError, SiteClient};
use reqwest::StatusCode;
use serde::Deserialize;
use url::Url;

#[derive(Debug, thiserror::Error)]
pub(super) enum EngineError {
    #[error("it refuses to answer in JSON; add `json` to `search.formats` in its settings.yml")]
    NoJson,
    #[error("its answer is not SearXNG's JSON: {0}")]
    Garbled(#[from] serde_json::Error),
    #[error(transparent)]
    Visit(#[from] HttpError),
}

#[derive(Deserialize)]
struct ResultPage {
    results: Vec<SearchResult>,
}

/// Some kinds of result have no address.
#[derive(Deserialize)]
struct SearchResult {
    url: Option<String>,
}

/// The addresses on one page of results, counted from 1.
pub(super) async fn search(
    client: &mut SiteClient,
    base: &Url,
    words: &str,
    page: u32,
) -> Result<Vec<Url>, EngineError> {
    let answer = match client.call_api(address(base, words, page)).await {
        Err(HttpError::Status { status: StatusCode::FORBIDDEN, .. }) => return Err(EngineError::NoJson),
        answer => answer?,
    };
    let ResultPage { results } = serde_json::from_slice(&answer.body)?;
    Ok(results.into_iter().filter_map(|hit| Vendor::parse_address(&hit.url?).ok()).collect())
}

fn address(base: &Url, words: &str, page: u32) -> Url {
    let mut url = base.clone();
    url.set_path(&format!("{}/search", base.path().trim_end_matches('/').trim_end_matches("/search")));
    url.query_pairs_mut().extend_pairs([("q", words), ("format", "json"), ("pageno", &page.to_string())]);
    url
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_base_may_have_a_folder_the_endpoint_and_parameters() {
        for base in
            ["http://s.test/x?language=en", "http://s.test/x/?language=en", "http://s.test/x/search?language=en"]
        {
            let url = address(&base.parse().unwrap(), "a & b", 2);
            assert_eq!(url.as_str(), "http://s.test/x/search?language=en&q=a+%26+b&format=json&pageno=2");
        }
    }
}
