//! How earlier runs and reviewers' decisions steer a search.

use super::*;

fn addresses(paths: &[&str]) -> Vec<String> {
    paths.iter().map(|path| format!("https://example.com{path}")).collect()
}

/// Its MOSFETs are behind `/hub`, and more of them in `/k/`, behind more unlabelled links than a search tries.
fn site_with_an_unlabelled_section(path: &str) -> Option<String> {
    match path {
        "/" => {
            let unlabelled: String = ('a'..'u').map(|n| format!("<a href=/m{n}/x>Misc</a>")).collect();
            Some(format!("<a href=/hub>Products</a> {unlabelled} <a href=/k/a>Kestrel</a> <a href=/k/b>Kite</a>"))
        }
        "/hub" => page("Products", &[("/list", "MOSFETs"), ("/kits/a", "MOSFET kits")]),
        "/list" => sheets("MOSFETs", 0..2),
        "/k/a" => sheets("Kestrel", 2..3),
        "/k/b" => sheets("Kite", 3..4),
        _ => None,
    }
}

#[test]
fn a_page_from_the_history_is_visited_though_its_words_say_nothing() {
    let finds =
        |history| search_with_history(&vendor(), history, site_with_an_unlabelled_section).asked_for("/files/3.pdf");
    assert_eq!(finds(SiteHistory::default()), 0);
    assert_eq!(finds(SiteHistory { linking_pages: addresses(&["/k/b"]), ..SiteHistory::default() }), 1);
    assert_eq!(finds(SiteHistory { chosen: addresses(&["/k/b"]), ..SiteHistory::default() }), 1);
    assert_eq!(
        finds(SiteHistory { folders: [(addresses(&["/k/"]).remove(0), true)].into(), ..SiteHistory::default() }),
        1
    );
}

#[test]
fn a_refused_page_is_left_unless_known_datasheets_lie_behind_it() {
    let refusing = |refused| {
        let history = SiteHistory {
            refused: addresses(&[refused]),
            datasheets: addresses(&["/files/0.pdf"]),
            ..SiteHistory::default()
        };
        search_with_history(&vendor(), history, site_with_an_unlabelled_section)
    };
    assert_eq!(
        (search(site_with_an_unlabelled_section).asked_for("/kits/"), refusing("/kits/a").asked_for("/kits/")),
        (1, 0)
    );
    assert_eq!(refusing("/hub").asked_for("/files/0.pdf"), 1);
}
