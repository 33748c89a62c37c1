//! Whole searches of small sites that exist only as functions from a path to a body.

mod history;
mod links;
mod shops;

use advisor_core::model::{Models, Vendor};
use url::Position;

use super::{Lessons, Navigator, SiteHistory, SiteMemory, StepOutcome};
use crate::{http::Response, page::ParsedResponse};

/// What a search did: every path that it asked for, and those that it handed to the extractor.
struct SearchLog {
    requests: Vec<String>,
    documents: Vec<String>,
    lessons: Option<Lessons>,
}

impl SearchLog {
    fn asked_for(&self, piece: &str) -> usize {
        self.requests.iter().filter(|path| path.contains(piece)).count()
    }
}

fn vendor() -> Vendor {
    Vendor::new("acme", "https://example.com/".parse().unwrap())
}

fn search(site: impl Fn(&str) -> Option<String>) -> SearchLog {
    search_as(&vendor(), site)
}

/// Looks for MOSFETs. A path that holds `.pdf` is a datasheet, unless the site gives a page for it.
/// The extractor is taken to confirm every document but those whose path holds `other`.
fn search_as(vendor: &Vendor, site: impl Fn(&str) -> Option<String>) -> SearchLog {
    search_with_history(vendor, SiteHistory::default(), site)
}

fn search_with_history(vendor: &Vendor, history: SiteHistory, site: impl Fn(&str) -> Option<String>) -> SearchLog {
    search_with_models(advisor_testkit::models(), vendor, history, SiteMemory::default(), site)
}

fn next_night(earlier: SearchLog, site: impl Fn(&str) -> Option<String>) -> SearchLog {
    let memory = earlier.lessons.unwrap().memory;
    search_with_models(advisor_testkit::models(), &vendor(), SiteHistory::default(), memory, site)
}

fn search_with_models(
    models: &Models,
    vendor: &Vendor,
    history: SiteHistory,
    memory: SiteMemory,
    site: impl Fn(&str) -> Option<String>,
) -> SearchLog {
    let mut navigator = Navigator::new(models, &[models.family("mosfet").unwrap()], vendor, history, memory);
    let mut log = SearchLog { requests: Vec::new(), documents: Vec::new(), lessons: None };
    while let Some((id, step)) = navigator.next_promising().or_else(|| navigator.next_guess()) {
        let url = step.request.url.clone();
        let body = step.request.body.as_ref().map(|body| format!(" {}", String::from_utf8_lossy(&body.bytes)));
        let path = url[Position::BeforePath..].to_owned() + &body.unwrap_or_default();
        log.requests.push(path.clone());
        assert!(log.requests.len() < 1000, "the search does not end; it is at {path}");
        let Some(body) = site(&path).or_else(|| path.contains(".pdf").then(|| "%PDF-1.7".into())) else {
            navigator.fail(id, &step);
            continue;
        };
        let response = Response { content_type: "text/html".into(), ..Response::saved(url, body.into()) };
        if let StepOutcome::Document { .. } = navigator.receive(id, &step, &ParsedResponse::new(response)) {
            if path.contains("other") {
                navigator.reject(id)
            } else {
                navigator.confirm(id, path.clone())
            }
            log.documents.push(path);
        }
    }
    SearchLog { lessons: Some(navigator.finish()), ..log }
}

fn page(heading: &str, links: &[(&str, &str)]) -> Option<String> {
    let items: String = links.iter().map(|(to, text)| format!("<li><a href='{to}'>{text}</a>")).collect();
    Some(format!("<h1>{heading}</h1><ul>{items}</ul>"))
}

fn parts(heading: &str, numbers: std::ops::Range<usize>, address: impl Fn(usize) -> String) -> Option<String> {
    let items: String = numbers.map(|n| format!("<li><a href='{}'>XY{}</a>", address(n), 100 + n)).collect();
    Some(format!("<h1>{heading}</h1><ul>{items}</ul>"))
}

fn sheets(heading: &str, numbers: std::ops::Range<usize>) -> Option<String> {
    parts(heading, numbers, |n| format!("/files/{n}.pdf"))
}

fn number_after(prefix: &str, path: &str) -> Option<usize> {
    path.strip_prefix(prefix)?.parse().ok()
}

/// A section without end, in which each page leads to three more.
fn endless(prefix: &str, text: &str, path: &str) -> Option<String> {
    let n = number_after(prefix, path)?;
    let children = [1, 2, 3].map(|child| format!("{prefix}{}", n * 3 + child));
    page(text, &children.each_ref().map(|to| (to.as_str(), text)))
}
