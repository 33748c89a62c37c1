//! Sites whose datasheets no plain link leads to.

use std::{cell::Cell, io::Write};

use advisor_testkit::site::{Reply, Site};
use flate2::{Compression, write::GzEncoder};

use super::command::{datasheet, mine};
use crate::support::{Run, TestDatabase};

fn html(body: &str) -> Reply {
    Reply::ok(format!("<!doctype html>{body}"))
}

/// Each token is good once, only the newest counts, and a page of results is good for two downloads.
#[test]
fn a_search_is_repeated_with_a_fresh_token_when_its_results_have_expired() {
    let (token, ticket, downloads) = (Cell::new(0), Cell::new(0), Cell::new(0));
    let site = Site::start(move |request| {
        let form = |inner: &str| {
            token.set(token.get() + 1);
            format!("<form method=post action=/abfrage><input type=hidden name=t value=k{}>{inner}</form>", token.get())
        };
        match request.path.split('/').collect::<Vec<_>>()[1..] {
            [""] => {
                let letter =
                    "<form method=post action=/post><input name=adresse type=email><button>Los</button></form>";
                html(&(form("<input name=wort><button name=los value=1>Suchen</button>") + letter))
                    .header("Set-Cookie", "gast=1")
            }
            ["abfrage"] if !request.headers.contains("gast=1") => Reply::status(403),
            ["abfrage"] if !request.body.starts_with(&format!("t=k{}&", token.get())) => html("Sitzung abgelaufen"),
            ["abfrage"] => {
                token.set(token.get() + 1);
                match request.body.split_once('&').unwrap().1 {
                    "wort=MOSFET&los=1" => Reply::status(303).header("Location", "/treffer/0"),
                    "ab=3" => Reply::status(303).header("Location", "/treffer/3"),
                    _ => html("Keine Treffer"),
                }
            }
            ["treffer", first] if request.body.is_empty() => {
                ticket.set(ticket.get() + 1);
                downloads.set(0);
                let first: u32 = first.parse().unwrap();
                let row = |n| format!("<li>XYN{n}012 <a href=/holen/{}/{n}>Datenblatt</a>", ticket.get());
                let more = if first == 0 {
                    form("<input type=hidden name=ab value=3><button>Blättern</button>")
                } else {
                    String::new()
                };
                html(&format!("<ul>{}</ul>{more}", (first + 1..first + 4).map(row).collect::<String>()))
            }
            ["holen", given, n] if given == ticket.get().to_string() && downloads.replace(downloads.get() + 1) < 2 => {
                datasheet(&format!("XYN{n}012"), 60)
            }
            ["holen", _, "3"] => html("Dieser Link ist abgelaufen"),
            _ => Reply::status(404),
        }
    });
    mine(&TestDatabase::new(), &site.url, &[]).exits(0).says("6 parts in 6 datasheets");
    assert!(!site.paths().contains(&"/post".into()));
    assert!(site.paths().len() < 50, "{:?}", site.paths());
}

#[test]
fn an_index_of_packed_sitemaps_leads_to_the_family_alone() {
    let site = Site::start(|request| match &*request.path {
        "/robots.txt" => Reply::ok("Sitemap: /plan\rUser-agent: *\rDisallow: /x"),
        "/" => html("<div id=root></div>"),
        "/plan" => {
            Reply::ok("<sitemapindex><sitemap><loc>/plan-blog</loc></sitemap><sitemap><loc>/plan-2</loc></sitemap>")
        }
        "/plan-2" => {
            let mut packed = GzEncoder::new(Vec::new(), Compression::fast());
            write!(packed, "<urlset><url><loc>/igbt/xyg100</loc></url><url><loc>/fets/xyn6012</loc></url>").unwrap();
            Reply::ok(packed.finish().unwrap())
        }
        "/fets/xyn6012" => Reply::page("XYN6012", &[("/f/1", "Fiche technique")]),
        "/f/1" => datasheet("XYN6012", 60),
        _ => Reply::status(404),
    });
    mine(&TestDatabase::new(), &site.url, &[]).exits(0).says("1 datasheet");
    assert_eq!(site.paths(), ["/robots.txt", "/", "/plan", "/plan-2", "/fets/xyn6012", "/f/1"]);
}

#[test]
fn walls_are_reported_and_left_standing() {
    let site = Site::start(|request| match &*request.path {
        "/" => Reply::page("MOSFETs", &["/a.pdf", "/b.pdf", "/c.pdf"].map(|to| (to, "XY100"))),
        "/a.pdf" => html("<form method=post action=/enter><input name=u><input type=password name=p></form>"),
        "/b.pdf" => html("<h1>Please prove that you are human</h1>"),
        "/c.pdf" => Reply::status(403),
        _ => Reply::status(404),
    });
    let run = mine(&TestDatabase::new(), &site.url, &[]).says("a.pdf: the site asks for a login");
    run.says("b.pdf: the site blocks robots").says("403 Forbidden: it blocks this program").exits(1);
    assert_eq!(site.paths(), ["/robots.txt", "/", "/a.pdf", "/b.pdf", "/c.pdf", "/sitemap.xml"]);
}

#[test]
fn every_request_goes_through_the_proxy_that_the_environment_names() {
    let proxy = Site::start(|request| match &*request.path {
        "http://parts.invalid/" => Reply::page("MOSFETs", &[("/a.pdf", "XYN6012")]),
        "http://parts.invalid/a.pdf" => datasheet("XYN6012", 60),
        _ => Reply::status(404),
    });
    let database = TestDatabase::new();
    let mut command = database.command();
    command.args(["mine", "--vendor", "acme", "--url", "http://parts.invalid/", "--family", "mosfet", "--delay", "0"]);
    command.env("HTTP_PROXY", &proxy.url).env("http_proxy", &proxy.url).env_remove("NO_PROXY").env_remove("no_proxy");
    Run::of(&mut command).exits(0).says("1 datasheet");
    assert_eq!(proxy.paths()[0], "http://parts.invalid/robots.txt");
}
