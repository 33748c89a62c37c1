//! The crawler's manners and its staying power, over real HTTP.

use std::{
    io::Write,
    time::{Duration, Instant},
};

use advisor_core::model::Vendor;
use advisor_crawl::http::{HttpError, Request, SiteClient};
use advisor_testkit::site::{Reply, Site};
use flate2::{Compression, write::GzEncoder};

fn vendor(site: &Site) -> Vendor {
    Vendor { delay: Duration::ZERO, ..Vendor::new("acme", site.url.parse().unwrap()) }
}

fn visitor(site: &Site) -> SiteClient {
    SiteClient::new(&vendor(site)).unwrap()
}

async fn get(visitor: &mut SiteClient, site: &Site, path: &str) -> Result<String, HttpError> {
    let request = Request::get(format!("{}{path}", site.url).parse().unwrap());
    visitor.fetch(&request).await.map(|response| String::from_utf8(response.body).unwrap())
}

#[tokio::test]
async fn names_itself_keeps_cookies_and_reads_robots_txt_once() {
    let site = Site::start(|_| Reply::ok("hello").header("Set-Cookie", "visit=7"));
    let mut visitor = visitor(&site);
    for path in ["/a", "/b"] {
        assert_eq!(get(&mut visitor, &site, path).await.unwrap(), "hello");
    }
    assert_eq!(site.paths(), ["/robots.txt", "/a", "/b"]);
    assert!(site.requests().iter().all(|request| request.headers.contains("user-agent: component-advisor/")));
    assert!(site.requests()[2].headers.contains("cookie: visit=7"));
}

#[tokio::test]
async fn every_hop_of_a_redirect_is_checked() {
    let other = Site::start(|_| Reply::ok("elsewhere"));
    let away = format!("{}/file", other.url);
    let site = Site::start(move |request| match &*request.path {
        "/robots.txt" => Reply::redirect("/rules"),
        "/rules" => Reply::ok("User-agent: *\nDisallow: /private"),
        "/in" => Reply::redirect("private/file"),
        "/out" => Reply::redirect(&away),
        "/local" => Reply::redirect("file:///file"),
        _ => Reply::redirect("/loop"),
    });
    let mut strict = visitor(&site);
    assert_eq!(get(&mut strict, &site, "/in").await, Err(HttpError::Forbidden));
    assert!(matches!(get(&mut strict, &site, "/out").await, Err(HttpError::OffSite(_))));
    assert!(matches!(get(&mut strict, &site, "/local").await, Err(HttpError::OffSite(_))));
    assert_eq!(get(&mut strict, &site, "/loop").await, Err(HttpError::TooManyRedirects));
    assert!(other.paths().is_empty() && !site.paths().contains(&"/private/file".into()));

    let mut wider = SiteClient::new(&Vendor { hosts: vec![other.url.parse().unwrap()], ..vendor(&site) }).unwrap();
    assert_eq!(get(&mut wider, &site, "/out").await.unwrap(), "elsewhere");
    assert_eq!(other.paths(), ["/robots.txt", "/file"]);
}

#[tokio::test]
async fn a_missing_robots_txt_allows_all_and_a_broken_one_nothing() {
    for (status, allowed) in [(404, true), (403, true), (501, false), (429, false)] {
        let site = Site::start(move |request| Reply::status(if request.path == "/robots.txt" { status } else { 200 }));
        let answer = get(&mut visitor(&site), &site, "/a").await;
        assert_eq!(matches!(answer, Err(HttpError::NoRobots(_))), !allowed, "{status}");
        assert_eq!(site.paths().contains(&"/a".into()), allowed, "{status}");
    }
}

#[tokio::test]
async fn passing_trouble_is_tried_again_and_a_refusal_is_not() {
    let site = Site::start(|request| match (&*request.path, request.attempt) {
        ("/busy", 1) => Reply::status(503),
        ("/busy", 2) => Reply::ok("wh").announcing(5),
        ("/busy", _) => Reply::ok("whole"),
        _ => Reply::status(403),
    });
    let mut visitor = visitor(&site);
    assert_eq!(get(&mut visitor, &site, "/busy").await.unwrap(), "whole");
    assert!(get(&mut visitor, &site, "/shut").await.unwrap_err().to_string().contains("403 Forbidden: it blocks"));
    assert_eq!(site.paths(), ["/robots.txt", "/busy", "/busy", "/busy", "/shut"]);
}

/// Only the least time is asserted, which no slow machine can undercut.
#[tokio::test]
async fn waits_as_long_as_the_site_asks() {
    let site = Site::start(|request| match (&*request.path, request.attempt) {
        ("/robots.txt", _) => Reply::ok("User-agent: *\nCrawl-delay: 0.5"),
        (_, 1) => Reply::status(429).header("Retry-After", "1"),
        _ => Reply::ok("now"),
    });
    let start = Instant::now();
    assert_eq!(get(&mut visitor(&site), &site, "/a").await.unwrap(), "now");
    assert!(start.elapsed() >= Duration::from_millis(1500));
}

#[tokio::test]
async fn a_host_that_asks_for_a_long_pause_is_left_alone() {
    let site = Site::start(|request| match &*request.path {
        "/robots.txt" => Reply::status(404),
        _ => Reply::status(503).header("Retry-After", "86400"),
    });
    let mut visitor = visitor(&site);
    for path in ["/a", "/b"] {
        assert!(get(&mut visitor, &site, path).await.unwrap_err().to_string().contains("pause of 86400 seconds"));
    }
    assert_eq!(site.paths(), ["/robots.txt", "/a"]);
}

#[tokio::test]
async fn size_limits_hold_for_announced_and_for_unpacked_lengths() {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(&vec![b' '; 17 << 20]).unwrap();
    let packed = packer.finish().unwrap();
    let site = Site::start(move |request| match &*request.path {
        "/huge.pdf" => Reply::ok(format!("{:2000}", "%PDF-1.7")).announcing(1 << 30),
        "/packed" => Reply::ok(packed.clone()).header("Content-Encoding", "gzip"),
        _ => Reply::status(404),
    });
    let mut visitor = visitor(&site);
    assert_eq!(get(&mut visitor, &site, "/huge.pdf").await, Err(HttpError::TooLarge(100 << 20)));
    assert_eq!(get(&mut visitor, &site, "/packed").await, Err(HttpError::TooLarge(16 << 20)));
}
