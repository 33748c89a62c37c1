//! Scouting: the web as tables, and what is found in the stored pages.

mod addresses;
mod classify;
mod directory;
mod discover;
mod moved;
mod tables;

use advisor_testkit::site::{Reply, Site};

fn html(markup: impl AsRef<str>) -> Reply {
    Reply::ok(format!("<!doctype html>{}", markup.as_ref())).header("Content-Type", "text/html")
}

/// Answers every search as SearXNG does, with these addresses on the first page.
fn searxng(results: Vec<String>) -> Site {
    Site::start(move |request| {
        if !request.path.starts_with("/search?") || !request.path.contains("format=json") {
            return Reply::ok("User-agent: *\nDisallow: /*?*q=*");
        }
        let results = results.iter().filter(|_| request.path.contains("pageno=1"));
        let results: Vec<_> = results.map(|url| serde_json::json!({"url": url, "title": "", "content": ""})).collect();
        let answer = serde_json::json!({"query": "", "results": results, "answers": [], "unresponsive_engines": []});
        Reply::ok(answer.to_string()).header("Content-Type", "application/json")
    })
}
