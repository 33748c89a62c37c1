//! A manufacturer's home page from its name: where links with that name lead, ranked by what the page and its address say.

use std::collections::BTreeMap;

use advisor_core::{model::VendorHost, text::squash};
use url::Url;

use super::{
    Candidate,
    company_name::NameRules,
    pages::{Fetcher, Tags},
    points::Board,
    queries::{self, Mention, VendorHome},
};
use crate::{
    db::{Database, DbError},
    page_store,
};

/// How many of the best candidates are fetched to be looked at.
const LOOKED_AT: usize = 10;
const MOST_FOR_DOCUMENTS: usize = 10;
/// So many of a search engine's results earn more than the rest.
const TOP_RESULTS: usize = 3;
/// In letters: a first word that a host's name need only start with.
const SHORTEST_START: usize = 4;

/// The addresses that something ties to the name, each with its points and their reasons.
type Nominations = BTreeMap<Url, Vec<(u32, String)>>;

/// Whether something is true of a candidate, its points and its words.
type Signal = (bool, u32, &'static str);

/// A firm's name without its legal form.
struct FirmName(Vec<String>);

impl FirmName {
    fn of(text: &str, rules: NameRules) -> Self {
        Self(rules.plain_words(&text.replace(['-', '&'], " ")))
    }

    /// For PostgreSQL. The words have only letters and digits, so they need no escapes.
    fn pattern(&self) -> String {
        format!(r"\m{}\M", self.0.join(r"\W*"))
    }

    /// Whether a piece of an address spells the name, its first word or its initials.
    fn is_spelt(&self, piece: &str) -> bool {
        let (piece, first) = (squash(piece), &self.0[0]);
        let initials: String = self.0.iter().filter_map(|word| word.chars().next()).collect();
        piece == self.0.concat()
            || piece == *first
            || (first.len() >= SHORTEST_START && piece.starts_with(first))
            || (self.0.len() > 1 && piece == initials)
    }
}

/// With `fetch`, the best candidates are fetched, so that their own words count.
pub async fn rank(name: &str, fetcher: &mut Fetcher<'_>, fetch: bool) -> Result<Vec<Candidate>, DbError> {
    let rules = NameRules(&fetcher.words.companies);
    let (db, firm) = (fetcher.db, FirmName::of(name, rules));
    if firm.0.is_empty() {
        return Ok(Vec::new());
    }
    let hits = fetcher.search(name, 1).await;
    let nominations = nominate(&firm, &hits, db, rules).await?;
    if fetch || fetcher.has_engine() {
        let best = score(&firm, &nominations, db).await?.into_iter().filter_map(|candidate| candidate.url);
        fetcher.ensure(&best.take(LOOKED_AT).collect::<Vec<_>>(), Tags::Dropped).await?;
    }
    score(&firm, &nominations, db).await
}

async fn score(firm: &FirmName, nominations: &Nominations, db: &Database) -> Result<Vec<Candidate>, DbError> {
    let mentions = queries::mentions(db, &nominations.keys().collect::<Vec<_>>(), &firm.pattern()).await?;
    let mentions: BTreeMap<_, _> = mentions.iter().map(|mention| (&mention.url, mention)).collect();
    let mut board = Board::default();
    for (url, votes) in nominations.iter().filter(|(url, _)| mentions.get(url).is_none_or(|page| !page.is_no_page)) {
        let candidate = board.enter(url.as_str(), None, Some(url));
        votes.iter().for_each(|(points, reason)| candidate.award(*points, reason));
        let signals =
            by_address(firm, url).into_iter().chain(mentions.get(url).into_iter().flat_map(|page| by_text(page)));
        signals.filter(|(holds, ..)| *holds).for_each(|(_, points, reason)| candidate.award(points, reason));
    }
    Ok(board.ranked())
}

async fn nominate(firm: &FirmName, hits: &[Url], db: &Database, rules: NameRules<'_>) -> Result<Nominations, DbError> {
    let (pattern, mut nominations) = (firm.pattern(), Nominations::new());
    let mut votes = BTreeMap::new();
    // The shortest anchors come first, so a site's one vote is its best.
    for link in queries::links_called(db, &pattern).await? {
        let is_whole = FirmName::of(&link.anchor, rules).0.concat() == firm.0.concat();
        let (points, how) = if is_whole { (4, "is") } else { (1, "has") };
        let reason = format!("a link from {} {how} the name: \"{}\"", link.source_url, link.anchor);
        votes.entry((link.destination_url, VendorHost::of(&link.source_url).to_string())).or_insert((points, reason));
    }
    votes.into_iter().for_each(|((url, _), vote)| nominations.entry(url).or_default().push(vote));
    for printed in queries::printed_hosts(db, &firm.0.join(" "), &pattern).await? {
        if let Ok(url) = format!("https://{}/", printed.host).parse() {
            let reason = format!("datasheets with the name print this address: {} of them", printed.documents);
            nominations.entry(url).or_default().push((2 + printed.documents.min(MOST_FOR_DOCUMENTS) as u32, reason));
        }
    }
    for VendorHome { vendor, home } in queries::homes(db).await? {
        if let Some(home) = home.filter(|_| FirmName::of(&vendor, rules).0.concat() == firm.0.concat()) {
            nominations.entry(home).or_default().push((10, format!("the vendor {vendor} is mined from here")));
        }
    }
    for (url, place) in hits.iter().zip(1..) {
        let points = if place <= TOP_RESULTS { 3 } else { 1 };
        nominations.entry(url.clone()).or_default().push((points, format!("it is the search engine's result {place}")));
    }
    page_store::pages_titled(db, &firm.0.join(" "))
        .await?
        .into_iter()
        .for_each(|url| _ = nominations.entry(url).or_default());
    let on_own_hosts = nominations.keys().filter(|url| names_host(firm, url));
    for front in on_own_hosts.filter_map(|url| url.join("/").ok()).collect::<Vec<_>>() {
        nominations.entry(front).or_default();
    }
    Ok(nominations)
}

fn names_host(firm: &FirmName, url: &Url) -> bool {
    url.domain().is_some_and(|host| host.rsplit('.').skip(1).any(|label| firm.is_spelt(label)))
}

fn by_address(firm: &FirmName, url: &Url) -> [Signal; 4] {
    let (folder, file) = url.path().rsplit_once('/').unwrap_or_default();
    let is_index =
        url.query().is_none() && ["", "index", "home", "default"].contains(&file.split('.').next().unwrap_or(file));
    let last = if is_index { folder.rsplit('/').next() } else { file.split('.').next() };
    [
        (names_host(firm, url), 10, "the host's name spells the name"),
        (is_index && folder.is_empty(), 6, "it is the front page of its host"),
        (is_index, 4, "its file name is empty or that of an index"),
        (last.is_some_and(|last| firm.is_spelt(last)), 4, "its path ends in the name"),
    ]
}

fn by_text(page: &Mention) -> [Signal; 3] {
    [
        (page.in_title, 10, "the name is in its title"),
        (page.in_heading, 3, "the name is in a heading"),
        (page.in_text, 2, "the name is in its text"),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scout::company_name::shipped_rules;

    #[test]
    fn a_host_may_spell_the_name_whole_in_part_or_by_initials() {
        let firm = FirmName::of("Fenwold Power Devices, Inc.", shipped_rules());
        let names = |host: &str| names_host(&firm, &format!("https://{host}/").parse().unwrap());
        assert!(
            ["fenwold-power-devices.test", "www.fenwold.co.test", "fenwoldsemi.test", "fpd.test"].map(names)
                == [true; 4]
        );
        assert!(["power.test", "shop.fenwold", "fen.test"].map(names) == [false; 3]);
    }
}
