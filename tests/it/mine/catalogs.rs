//! Vendor catalogs, as their authors meet them.

use advisor_testkit::site::{Reply, Site};

use crate::support::Sandbox;

#[test]
fn with_no_vendor_the_catalogs_are_listed_and_nobody_is_contacted() {
    let site = Site::start(|_| Reply::status(404));
    let sandbox = Sandbox::new();
    let catalog = format!("\u{feff}vendor: Vishay\r\nhome: {}\r\nfamilies: [MOSFET, Bjt]\r\n", site.url);
    sandbox.write("own/Mirror.YML", catalog);
    let listing = sandbox.run(&["mine", "--vendors", "own"]).exits(0).stdout;

    let lines: Vec<_> = listing.lines().filter(|line| line.to_lowercase().contains("vishay")).collect();
    assert!(matches!(lines[..], [line] if line.contains(&site.url) && line.contains("mosfet, bjt")), "{listing}");
    assert!(listing.contains("https://www.winbond.com/"));
    assert!(site.paths().is_empty() && !sandbox.path().join("advisor-data").exists());
}

#[test]
fn every_mistake_is_named_with_its_place() {
    let sandbox = Sandbox::new();
    let catalog = [
        "vendor: acme",
        "home: https://www.example.com/",
        "hosts: [example.net/docs]",
        "families: [mosfet, kettle]",
        "avoid: [archive]",
        "delay: soon",
        "synonyms:",
        "  vds_mxa: [blocking voltage]",
        "start:",
        "  mosfet: [https://example.org/list]",
    ];
    sandbox.write("own/a.yaml", catalog.join("\n"));
    sandbox.write("own/b.yaml", "vendor: ACME\nhome: https://www.example.com/");
    sandbox.write("own/c.yaml", "vendor: other\nhome: www.example.com");
    sandbox.write("own/d.yaml", "vendor: another\nhomepage: https://www.example.com/");
    let run = sandbox.run(&["mine", "--vendors", "own"]).exits(2);
    let expected = [
        "a.yaml:3:9: `example.net/docs` is no host",
        "a.yaml:4:20: no family is called `kettle`",
        "a.yaml:5:9: the pattern `archive` must start with",
        "a.yaml:6:8: `soon` is no number of seconds",
        "a.yaml:8:3: no family, type or characteristic is called `vds_mxa`",
        "a.yaml:10:12: `https://example.org/list` is on another host",
        "b.yaml:1:9: `acme` already has a catalog",
        "c.yaml:2:7: `www.example.com` is no web address",
        "d.yaml:2:1: a vendor catalog has no key `homepage`; did you mean `home`?",
    ];
    expected.into_iter().fold(run, |run, message| run.says(message));
}
