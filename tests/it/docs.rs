//! The manual's links lead somewhere.

use std::{fs, path::PathBuf};

use regex::Regex;

fn pages() -> Vec<PathBuf> {
    let checkout = advisor_testkit::checkout();
    let entries = [checkout.join("docs"), checkout].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

/// The anchors that a page's headings get when it is rendered.
fn anchors(page: &str) -> Vec<String> {
    let prose = page.split("```").step_by(2).flat_map(str::lines);
    let headings = prose.filter(|line| line.starts_with('#')).map(|line| line.trim_start_matches('#').trim());
    let is_dropped = |c: char| !c.is_alphanumeric() && !"-_ ".contains(c);
    headings.map(|heading| heading.to_lowercase().replace(is_dropped, "").replace(' ', "-")).collect()
}

#[test]
fn every_link_has_its_file_and_its_heading() {
    let link = Regex::new(r"\]\(([^)#:]*)(?:#([^)]+))?\)").unwrap();
    let (mut checked, mut dead) = (0, Vec::new());
    for page in pages() {
        for found in link.captures_iter(&fs::read_to_string(&page).unwrap()) {
            let target = if found[1].is_empty() { page.clone() } else { page.with_file_name(&found[1]) };
            let has_anchor = |anchor: &str| anchors(&fs::read_to_string(&target).unwrap()).contains(&anchor.into());
            if !target.exists() || found.get(2).is_some_and(|anchor| !has_anchor(anchor.as_str())) {
                dead.push(format!("{}: {}", page.display(), &found[0]));
            }
            checked += 1;
        }
    }
    assert!(checked > 0 && dead.is_empty(), "{dead:#?}");
}
