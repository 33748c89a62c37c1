//! The client's politeness, retries and limits, over real HTTP.

use std::{
    io::Write,
    time::{Duration, Instant},
};

use advisor_crawl::http::{HttpError, Request, SiteClient, SiteConfig};
use advisor_testkit::site::{Reply, Site};
use flate2::{Compression, write::GzEncoder};

fn config(site: &Site) -> SiteConfig {
    SiteConfig { delay: Duration::ZERO, ..SiteConfig::new(site.url.parse().unwrap()) }
}

fn client(site: &Site) -> SiteClient {
    SiteClient::new(&config(site)).unwrap()
}

async fn get(client: &mut SiteClient, site: &Site, path: &str) -> Result<String, HttpError> {
    let request = Request::get(format!("{}{path}", site.url).parse().unwrap());
    client.fetch(&request).await.map(|response| String::from_utf8(response.body).unwrap())
}

#[tokio::test]
async fn names_itself_keeps_cookies_and_reads_robots_txt_once() {
    let site = Site::start(|_| Reply::ok("hello").header("Set-Cookie", "visit=7"));
    let mut client = client(&site);
    for path in ["/a", "/b"] {
        assert_eq!(get(&mut client, &site, path).await.unwrap(), "hello");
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
    let mut strict = client(&site);
    assert_eq!(get(&mut strict, &site, "/in").await, Err(HttpError::Forbidden));
    assert!(matches!(get(&mut strict, &site, "/out").await, Err(HttpError::OffSite(_))));
    assert!(matches!(get(&mut strict, &site, "/local").await, Err(HttpError::OffSite(_))));
    assert_eq!(get(&mut strict, &site, "/loop").await, Err(HttpError::TooManyRedirects(10)));
    assert!(other.paths().is_empty() && !site.paths().contains(&"/private/file".into()));

    let mut wider = SiteClient::new(&SiteConfig { hosts: vec![other.url.parse().unwrap()], ..config(&site) }).unwrap();
    assert_eq!(get(&mut wider, &site, "/out").await.unwrap(), "elsewhere");
    assert_eq!(other.paths(), ["/robots.txt", "/file"]);
}

#[tokio::test]
async fn a_missing_robots_txt_allows_all_and_a_broken_one_nothing() {
    for (status, allowed) in [(404, true), (403, true), (501, false), (429, false)] {
        let site = Site::start(move |request| Reply::status(if request.path == "/robots.txt" { status } else { 200 }));
        let answer = get(&mut client(&site), &site, "/a").await;
        assert_eq!(matches!(answer, Err(HttpError::NoRobots(_))), !allowed, "{status}");
        assert_eq!(site.paths().contains(&"/a".into()), allowed, "{status}");
    }
}

#[tokio::test]
async fn a_transient_error_is_tried_again_and_a_refusal_is_not() {
    let site = Site::start(|request| match (&*request.path, request.attempt) {
        ("/busy", 1) => Reply::status(503),
        ("/busy", 2) => Reply::ok("wh").announcing(5),
        ("/busy", _) => Reply::ok("whole"),
        _ => Reply::status(403),
    });
    let mut client = client(&site);
    assert_eq!(get(&mut client, &site, "/busy").await.unwrap(), "whole");
    assert!(get(&mut client, &site, "/shut").await.unwrap_err().to_string().contains("403 Forbidden: it blocks"));
    assert_eq!(site.paths(), ["/robots.txt", "/busy", "/busy", "/busy", "/shut"]);
}

/// Only the least time is asserted, which no slow machine can undercut.
async fn assert_waits(site: &Site, least: Duration) {
    let mut client = client(site);
    let start = Instant::now();
    assert_eq!(get(&mut client, site, "/a").await.unwrap(), "now");
    assert!(start.elapsed() >= least);
}

#[tokio::test]
async fn waits_for_the_crawl_delay() {
    let site = Site::start(|request| match &*request.path {
        "/robots.txt" => Reply::ok("User-agent: *\nCrawl-delay: 0.25"),
        _ => Reply::ok("now"),
    });
    assert_waits(&site, Duration::from_millis(250)).await;
}

#[tokio::test]
async fn waits_as_long_as_retry_after_asks() {
    let site = Site::start(|request| match (&*request.path, request.attempt) {
        ("/a", 1) => Reply::status(429).header("Retry-After", "1"),
        _ => Reply::ok("now"),
    });
    assert_waits(&site, Duration::from_secs(1)).await;
}

#[tokio::test]
async fn a_robots_txt_that_redirects_without_end_counts_as_missing() {
    let site = Site::start(|request| if request.path == "/a" { Reply::ok("open") } else { Reply::redirect("/loop") });
    assert_eq!(get(&mut client(&site), &site, "/a").await.unwrap(), "open");
}

#[tokio::test]
async fn a_host_that_asks_for_a_long_pause_is_left_alone() {
    let site = Site::start(|request| match &*request.path {
        "/robots.txt" => Reply::status(404),
        _ => Reply::status(503).header("Retry-After", "86400"),
    });
    let mut client = client(&site);
    for path in ["/a", "/b"] {
        assert!(get(&mut client, &site, path).await.unwrap_err().to_string().contains("pause of 86400 seconds"));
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
    let mut client = client(&site);
    assert_eq!(get(&mut client, &site, "/huge.pdf").await, Err(HttpError::TooLarge(100 << 20)));
    assert_eq!(get(&mut client, &site, "/packed").await, Err(HttpError::TooLarge(16 << 20)));
}

#[tokio::test]
async fn robots_txt_may_redirect_to_another_host() {
    let other = Site::start(|_| Reply::ok("User-agent: *\nDisallow: /private"));
    let rules = format!("{}/rules", other.url);
    let site = Site::start(
        move |request| if request.path == "/robots.txt" { Reply::redirect(&rules) } else { Reply::ok("hello") },
    );
    let mut client = client(&site);
    assert_eq!(get(&mut client, &site, "/open").await.unwrap(), "hello");
    assert_eq!(get(&mut client, &site, "/private").await, Err(HttpError::Forbidden));
    assert_eq!(other.paths(), ["/rules"]);
}

#[tokio::test]
async fn a_body_is_unpacked_only_if_it_is_packed() {
    let site = Site::start(|request| {
        let mut packed = GzEncoder::new(Vec::new(), Compression::fast());
        packed.write_all(b"hello").unwrap();
        let (encoding, is_packed) = request.path[1..].split_once('/').unwrap_or_default();
        let body = if is_packed == "yes" { packed.finish().unwrap() } else { "hello".into() };
        Reply::ok(body).header("Content-Encoding", encoding)
    });
    for path in ["/gzip/yes", "/gzip/no", "/x-gzip/yes", "/UTF-8/no", "/br/no"] {
        assert_eq!(get(&mut client(&site), &site, path).await.unwrap(), "hello", "{path}");
    }
}
