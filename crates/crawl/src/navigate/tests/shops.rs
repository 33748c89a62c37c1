//! Shops, whose filters combine without end and whose links track the visitor.

use std::cell::Cell;

use super::*;

const FACETS: [&str; 5] = ["volt", "case", "pol", "temp", "stock"];

/// Lists 40 parts, of which a page shows ten and a list the first `cap`. `spell` writes the chosen filters as an address.
fn shop(path: &str, cap: usize, spell: impl Fn(&[(&str, usize)]) -> String) -> Option<String> {
    if path == "/" {
        return page("Acme", &[("/fets", "MOSFETs")]);
    }
    let (list, from) = path.split_once("from=").map_or((path, 0), |(list, from)| (list, from.parse().unwrap()));
    let value_of = |facet: &str| list.split_once(facet)?.1[1..2].parse::<usize>().ok();
    let chosen: Vec<_> = FACETS.into_iter().filter_map(|facet| Some((facet, value_of(facet)?))).collect();
    let fits = |n: &usize| chosen.iter().all(|(facet, value)| (n / facet.len()) % 4 == value % 4);
    let rows: Vec<_> = (0..40).filter(fits).take(cap).collect();
    let mut html: String =
        rows.iter().skip(from).take(10).map(|n| format!("<li><a href=/files/{n}.pdf>XY{}</a>", 100 + n)).collect();
    for facet in FACETS.into_iter().filter(|facet| value_of(facet).is_none()) {
        for (value, word) in ["Small", "Large", "Fast", "Slow", "Hot", "Cold", "Red", "Blue"].into_iter().enumerate() {
            let address = spell(&[&chosen[..], &[(facet, value)]].concat());
            html += &format!("<a href='{address}'>{word} {facet} MOSFETs ({})</a>", rows.len());
        }
    }
    if rows.len() > from + 10 {
        let here = spell(&chosen);
        html += &format!("<a href='{here}{}from={}'>Next</a>", if here.contains('?') { '&' } else { '?' }, from + 10);
    }
    path.starts_with("/fets").then(|| format!("<h1>MOSFETs</h1>{html}"))
}

fn spelled(chosen: &[(&str, usize)], before: char, between: char) -> String {
    chosen.iter().map(|(facet, value)| format!("{before}{facet}{between}{value}")).collect()
}

#[test]
fn filters_are_learned_in_the_query_and_in_the_path_and_remembered() {
    let visits = Cell::new(0xa0_0000_u32);
    for style in ["query", "pairs", "pieces"] {
        let site = |path: &str| {
            visits.set(visits.get() + 1);
            shop(path, 40, |chosen| match style {
                "query" => format!("/fets?s={:x}{}", visits.get(), spelled(chosen, '&', '=')),
                "pairs" => format!("/fets{}", spelled(chosen, '/', '/')),
                _ => format!("/fets{}.html", spelled(chosen, '/', '-')),
            })
        };
        let first = search(site);
        assert_eq!(first.documents.len(), 40);
        assert!(first.asked_for("/fets") <= 4 + 3 * FACETS.len() + 3, "{:?}", first.requests);
        let learned = &first.lessons.as_ref().unwrap().filters[0].1;
        assert!(FACETS.iter().all(|facet| learned.contains(&facet.to_string())), "{style}: {learned:?}");
        let second = next_night(first, site);
        assert_eq!(second.documents.len(), 40);
        assert!(second.asked_for("/fets") <= 5, "{:?}", second.requests);
    }
}

#[test]
fn filters_are_followed_where_a_list_shows_only_its_first_rows() {
    let site = |cap| move |path: &str| shop(path, cap, |chosen| format!("/fets?{}", spelled(chosen, '&', '=')));
    let capped = search(site(20));
    assert_eq!(capped.documents.len(), 40);
    assert!(capped.asked_for("/fets") < 70, "{:?}", capped.requests);
    assert_eq!(next_night(search(site(40)), site(20)).documents.len(), 40);
}

#[test]
fn categories_that_show_the_same_featured_part_are_no_filters() {
    let featured = "<a href=/files/99.pdf>XY199</a>";
    let log = search(|path| {
        let list = match path.rsplit('/').next()?.parse::<usize>() {
            _ if path == "/" => page("Acme", &[("/fets", "MOSFETs")]),
            _ if path == "/fets" => {
                Some((0..6).map(|n| format!("<a href=/fets/group-{n}>{} MOSFETs</a>", "X".repeat(n + 1))).collect())
            }
            Ok(n) => sheets("MOSFETs", n..n + 1),
            Err(_) => page("MOSFETs", &[(&format!("{path}/{}", number_after("/fets/group-", path)?), "Overview")]),
        };
        Some(list? + featured)
    });
    assert_eq!(log.documents.len(), 7, "{:?}", log.requests);
}

#[test]
fn a_key_that_only_tracks_is_learned_and_one_that_chooses_is_not() {
    let site = |path: &str| {
        let Some((_, query)) = path.split_once("/item?id=") else {
            return parts("MOSFETs", 0..10, |n| format!("/item?id={n}&via=list")).filter(|_| path == "/");
        };
        let n: usize = query.split('&').next()?.parse().ok()?;
        let related = parts("Details", 0..10, |other| format!("/item?id={other}&via=part{n}"))?;
        Some(format!("{related}<p>Number {n}<a href=/files/{n}.pdf>XY{} datasheet</a>", 100 + n))
    };
    let first = search(site);
    assert_eq!((first.documents.len(), first.asked_for("/item")), (10, 13));
    assert_eq!(first.lessons.as_ref().unwrap().tracking, ["via"]);
    assert_eq!(next_night(first, site).asked_for("/item"), 10);
}
