//! Vendors like some given ones: those that other people's pages list beside them, and those with a like range.

use std::collections::{BTreeMap, BTreeSet};

use advisor_core::model::{Models, Vendor, VendorHost};
use advisor_crawl::address;
use url::Url;

use super::{
    Candidate,
    pages::{Fetcher, Tags},
    points::Board,
    queries::{self, StoredLink, VendorHome, VendorRange},
};
use crate::db::DbError;

const MOST_FOR_PARTS: usize = 10;

/// How close two links stand on a page.
#[derive(Clone, Copy, PartialEq)]
enum Closeness {
    Page,
    Heading,
    List,
}

impl Closeness {
    const ALL: [Self; 3] = [Self::Page, Self::Heading, Self::List];

    /// The points for each given vendor that a link stands so close to, and the words for it.
    fn worth(self) -> (u32, &'static str) {
        match self {
            Self::Page => (1, "on one page with"),
            Self::Heading => (2, "under one heading with"),
            Self::List => (4, "in one list with"),
        }
    }

    fn holds(self, link: &StoredLink, other: &StoredLink) -> bool {
        match self {
            Self::Page => !link.in_margin,
            Self::Heading => {
                link.hstruct.is_some() && link.hstruct == other.hstruct && link.in_margin == other.in_margin
            }
            Self::List => link.lstruct.is_some() && link.lstruct == other.lstruct,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SimilarError {
    #[error("`{0}` is no vendor in the catalogs or the database; give the address of its home page")]
    Unknown(String),
    #[error(transparent)]
    Database(#[from] DbError),
}

/// A vendor that is given or known.
#[derive(Clone)]
struct Firm {
    name: String,
    home: Option<Url>,
}

impl Firm {
    /// The path that its pages start with. One host may serve many firms, but a folder such as `/en-us` is no firm's.
    fn folder(home: &Url) -> &str {
        let path = home.path().split("/index.").next().unwrap_or_default().trim_end_matches('/');
        if path.split(['/', '-', '_']).all(|piece| matches!(piece.len(), 0 | 2)) { "" } else { path }
    }

    /// What the addresses of its pages have in them.
    fn stem(&self) -> Option<String> {
        self.home.as_ref().map(|home| format!("{}{}", VendorHost::of(home), Self::folder(home)))
    }

    fn owns(&self, url: &Url) -> bool {
        self.home.as_ref().is_some_and(|home| {
            let rest = url.path().strip_prefix(Self::folder(home));
            VendorHost::of(home).covers(url) && rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        })
    }
}

/// Each of `given` is a vendor's name or the address of its home page.
pub async fn rank(
    given: &[String],
    models: &Models,
    fetcher: &mut Fetcher<'_>,
) -> Result<Vec<Candidate>, SimilarError> {
    let db = fetcher.db;
    let mined = queries::homes(db).await?.into_iter().map(|VendorHome { vendor, home }| {
        let home = home.or_else(|| Some(models.vendor(&vendor)?.home.clone()));
        Firm { name: vendor, home }
    });
    let catalogued =
        models.vendors.iter().map(|vendor| Firm { name: vendor.name.clone(), home: Some(vendor.home.clone()) });
    let known: Vec<_> = mined.chain(catalogued).collect();
    let seeds = given.iter().map(|text| seed(text, &known)).collect::<Result<Vec<_>, _>>()?;

    let names: Vec<_> = seeds.iter().map(|seed| seed.name.as_str()).collect();
    let hits: Vec<_> = fetcher.search(&names.join(" "), 1).await.into_iter().map(String::from).collect();
    fetcher.ensure(&hits, Tags::Dropped).await?;

    let mut board = Board::default();
    let stems: Vec<_> = seeds.iter().filter_map(Firm::stem).collect();
    by_links(&queries::links_beside(db, &stems).await?, &seeds, &known, &mut board);
    by_range(&queries::ranges(db, &names).await?, &names, &known, &mut board);
    Ok(board.ranked())
}

fn seed(text: &str, known: &[Firm]) -> Result<Firm, SimilarError> {
    if let Some(firm) = known.iter().find(|firm| firm.name.eq_ignore_ascii_case(text.trim())) {
        return Ok(firm.clone());
    }
    let whole = if text.contains("://") || !text.contains('.') { text.to_owned() } else { format!("https://{text}") };
    let home = Vendor::parse_address(&whole).map_err(|_| SimilarError::Unknown(text.into()))?;
    let mut firm = Firm { name: String::new(), home: Some(home) };
    firm.name.extend(firm.stem());
    Ok(known.iter().find(|known| known.stem() == firm.stem()).cloned().unwrap_or(firm))
}

/// A site has one vote for each candidate, that of its best page, however many of its pages repeat a list.
fn by_links(links: &[StoredLink], seeds: &[Firm], known: &[Firm], board: &mut Board) {
    let mut votes = BTreeMap::new();
    for page in links.chunk_by(|a, b| a.source_url == b.source_url) {
        let source = &page[0].source_url;
        if seeds.iter().any(|seed| seed.owns(source)) {
            continue;
        }
        let site = VendorHost::of(source);
        let to_seeds: Vec<_> = seeds
            .iter()
            .flat_map(|seed| page.iter().filter(|link| seed.owns(&link.destination_url)).map(move |link| (seed, link)))
            .collect();
        // A distributor has a page of its own for each maker. Elsewhere, links within the site are its menu.
        let is_inward = to_seeds.iter().any(|(_, link)| site.covers(&link.destination_url));
        for link in page.iter().filter(|link| !seeds.iter().any(|seed| seed.owns(&link.destination_url))) {
            let url = &link.destination_url;
            let is_within = site.covers(url);
            let may_be_makers_page = is_inward && url != source && !address::names_pdf(url);
            let may_be_firm = !is_within || may_be_makers_page;
            let Some((points, reason)) = vote(link, &to_seeds).filter(|_| may_be_firm) else { continue };
            let firm = known.iter().find(|firm| firm.owns(url) && !firm.owns(source));
            let key = firm.map(|firm| firm.name.clone());
            let key = key.unwrap_or_else(|| if is_within { url.to_string() } else { VendorHost::of(url).to_string() });
            let name = if firm.is_some() || link.anchor.is_empty() { &key } else { &link.anchor };
            board.enter(&key, Some(name), Some(firm.and_then(|firm| firm.home.as_ref()).unwrap_or(url)));
            let best = votes.entry((key, site.to_string())).or_insert((0, String::new()));
            if points > best.0 {
                *best = (points, reason);
            }
        }
    }
    for ((key, _), (points, reason)) in votes {
        board.enter(&key, None, None).award(points, reason);
    }
}

fn vote(link: &StoredLink, to_seeds: &[(&Firm, &StoredLink)]) -> Option<(u32, String)> {
    let at = |closeness: Closeness| {
        let (points, words) = closeness.worth();
        let close = to_seeds.iter().filter(|(_, other)| closeness.holds(link, other));
        let names = Vec::from_iter(close.map(|(seed, _)| seed.name.as_str()).collect::<BTreeSet<_>>());
        let shows_heading = closeness != Closeness::Page && !link.heading.is_empty();
        let heading = if shows_heading { format!(", under \"{}\"", link.heading) } else { String::new() };
        (points * names.len() as u32, format!("{} has it {words} {}{heading}", link.source_url, names.join(" and ")))
    };
    Closeness::ALL.into_iter().map(at).max_by_key(|(points, _)| *points).filter(|(points, _)| *points > 0)
}

fn by_range(ranges: &[VendorRange], names: &[&str], known: &[Firm], board: &mut Board) {
    let (given, others): (Vec<_>, Vec<_>) = ranges.iter().partition(|range| names.contains(&range.vendor.as_str()));
    for range in others {
        let home = known.iter().find(|firm| firm.name == range.vendor).and_then(|firm| firm.home.as_ref());
        let candidate = board.enter(&range.vendor, Some(&range.vendor), home);
        for family in range.families.iter().filter(|family| given.iter().any(|seed| seed.families.contains(family))) {
            candidate.award(1, format!("it has parts of the family {family} too"));
        }
        if range.shared_parts > 0 {
            let points = range.shared_parts.min(MOST_FOR_PARTS) as u32;
            candidate.award(points, format!("it has {} of the same part numbers", range.shared_parts));
        }
    }
}
