//! What a link adds to the address of a list.

use std::collections::{HashMap, HashSet};

use url::Url;

use crate::address::{self, UrlRules};

/// What so many of a page's links add alike is carried along, and is not what any of them chooses.
const LEAST_CARRYING_LINKS: usize = 3;
const LEAST_CARRYING_PERCENT: usize = 80;
/// The values with which a list's own address leaves a filter open.
const OPEN_VALUES: [&str; 3] = ["", "all", "any"];

/// A pair of the query, or a piece of the path. `pkg-soic` has the name `pkg`, and `soic` is its own name.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct AddressPart {
    pub name: String,
    pub value: String,
    pub is_in_path: bool,
}

/// The query of `url`, and the pieces that its path has after that of the list; `None` if it lies elsewhere.
pub(super) fn parts_below(url: &Url, list: &Url, urls: UrlRules) -> Option<Vec<AddressPart>> {
    let [path, list_path] = [url, list].map(|url| address::segments(url).collect::<Vec<_>>().join("/"));
    let stem = without_extension(&list_path);
    let rest = without_extension(&path).strip_prefix(stem)?;
    let is_below = rest.is_empty() || !stem.is_empty() && !rest.starts_with(char::is_alphanumeric);
    if url.origin() != list.origin() || !is_below {
        return None;
    }
    let pieces =
        rest.split(['/', ',', '+']).map(|piece| piece.trim_matches(['-', '_', '.'])).filter(|it| !it.is_empty());
    let in_path = pieces.map(|piece| {
        let value = address::decode(piece).to_lowercase();
        let name = value.split(['=', ':', '-', '_', '.', '~']).next().unwrap_or_default().to_owned();
        AddressPart { name, value, is_in_path: true }
    });
    let in_query = urls.query(url).into_iter().map(|(name, value)| AddressPart { name, value, is_in_path: false });
    Some(in_path.chain(in_query).collect())
}

fn without_extension(path: &str) -> &str {
    let has_extension = |(_, end): &(&str, &str)| end.bytes().all(|byte| byte.is_ascii_alphabetic());
    path.rsplit_once('.').filter(has_extension).map_or(path, |(stem, _)| stem)
}

/// The parts that nearly all links below a list have, and that the address of their page lacks.
pub(super) fn carried(links: &[&Vec<AddressPart>], page: &[AddressPart]) -> Vec<AddressPart> {
    let mut counts = HashMap::<_, usize>::new();
    for part in links.iter().flat_map(|parts| parts.iter().collect::<HashSet<_>>()) {
        *counts.entry(part).or_default() += 1;
    }
    let is_common = |count: usize| count >= LEAST_CARRYING_LINKS && count * 100 >= links.len() * LEAST_CARRYING_PERCENT;
    let common = counts.into_iter().filter(|(part, count)| is_common(*count) && !page.contains(part));
    common.map(|(part, _)| part.clone()).collect()
}

/// Whether a link keeps what the list's own query chooses, as `?cat=1&colour=red` does, and `?cat=2` does not.
pub(super) fn stays_in_list(
    link: &[AddressPart],
    list: &[AddressPart],
    carried: &[AddressPart],
    urls: UrlRules,
) -> bool {
    let is_incidental = |part: &AddressPart| {
        OPEN_VALUES.contains(&part.value.to_lowercase().as_str())
            || urls.is_about_view(&part.name)
            || carried.iter().any(|other| other.name == part.name)
    };
    list.iter().all(|part| link.contains(part) || is_incidental(part))
}
