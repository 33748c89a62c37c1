//! The kinds of a product and the firms that are named with it, counted in a sample of the stored texts.
//!
//! `sample` draws the texts, and `repeats` drops what was read before. `kinds` and `firms` say which text has which
//! name, and `ranking` orders the names and tells when more texts would change nothing.

pub mod draft;
mod firms;
mod keyword;
mod kinds;
mod mentions;
mod modifiers;
mod queries;
mod ranking;
mod repeats;
mod sample;
mod trade_names;

use advisor_core::model::Words;
use serde::Serialize;

use self::{
    firms::Firms, kinds::Kinds, queries::SampledText, ranking::NameCount, repeats::Repeats, sample::Sample,
    trade_names::Authors,
};
use super::{company_name::NameRules, pages::Fetcher};
use crate::db::DbError;

pub use self::{keyword::Keyword, ranking::RankedName};

/// The ranking is first tested after so many observations, and then whenever they have grown by half.
/// Each test is a chance to stop by luck, so there are few.
const FIRST_TEST: usize = 50;
/// How many rows stand below each row.
const MOST_DEEPER: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Sought {
    Types,
    Suppliers,
}

pub struct DiscoveryQuery {
    pub sought: Sought,
    pub keyword: Keyword,
    /// More words that a text must have.
    pub focus: String,
    pub limit: usize,
    pub deeper: bool,
    pub read_all: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum StopReason {
    /// Texts were left unread.
    Settled,
    #[default]
    AllRead,
    /// The search engine may have had more.
    BudgetSpent,
}

#[derive(Default, Serialize)]
pub struct Discovery {
    /// As the texts print it, in the singular if any does.
    pub keyword: String,
    /// How many texts the search found.
    pub found: usize,
    pub read: usize,
    /// Those that were read, but for mirrors and those without the keyword in a line of their own.
    pub counted: usize,
    pub mirrors: usize,
    pub ending: StopReason,
    pub rows: Vec<RankedName>,
}

/// What the texts that count have said. Each goes by its place in `sources`.
struct Observations<'a> {
    rules: NameRules<'a>,
    sources: Vec<String>,
    authors: Authors,
    kinds: Kinds,
    firms: Firms<'a>,
}

/// `on_progress` is told how many texts were read, and of how many.
pub async fn run(
    query: &DiscoveryQuery,
    fetcher: &mut Fetcher<'_>,
    on_progress: impl Fn(usize, usize),
) -> Result<Discovery, DbError> {
    let mut sample = Sample::draw(query, fetcher.db).await?;
    let mut seen = Observations::new(fetcher.words);
    let (mut discovery, mut repeats) = (Discovery::default(), Repeats::default());
    let (mut next_test, mut is_settled) = (FIRST_TEST, false);
    while !is_settled && let Some(batch) = sample.next_batch(fetcher).await? {
        for text in batch {
            discovery.read += 1;
            if let Some(lines) = repeats.new_lines(&text, &query.keyword) {
                seen.add(text, &lines, &query.keyword);
            }
        }
        on_progress(discovery.read, sample.found());
        if !query.read_all && seen.sources.len() >= next_test {
            next_test = seen.sources.len() * 3 / 2;
            is_settled = seen.rank(query).1;
        }
    }
    Ok(Discovery {
        keyword: seen.kinds.product().unwrap_or(query.keyword.as_str()).to_owned(),
        found: sample.found(),
        counted: seen.sources.len(),
        mirrors: repeats.mirrors,
        ending: sample.ending(),
        rows: seen.rank(query).0,
        ..discovery
    })
}

impl<'a> Observations<'a> {
    fn new(words: &'a Words) -> Self {
        let rules = NameRules(&words.companies);
        Self {
            rules,
            sources: Vec::new(),
            authors: Authors::default(),
            kinds: Kinds::default(),
            firms: Firms::new(rules, &words.makers),
        }
    }

    fn add(&mut self, text: SampledText, lines: &[String], keyword: &Keyword) {
        self.kinds.read(self.sources.len(), lines, keyword, self.rules);
        self.firms.read(self.sources.len(), lines, text.maker.as_deref(), keyword);
        self.authors.push(text.maker_key.as_deref());
        self.sources.push(text.url);
    }

    /// The rows, and whether their order is settled on every level.
    fn rank(&self, query: &DiscoveryQuery) -> (Vec<RankedName>, bool) {
        let firms = self.firms.name_counts();
        let phrases = self.kinds.phrases(&self.firms.proper_names(&firms)).without_trade_names(&self.authors);
        let name_counts = if query.sought == Sought::Types { phrases.name_counts() } else { firms };
        let mut is_settled = true;
        let mut best = |name_counts, limit| {
            let (best, is_sure) = ranking::best(name_counts, limit, self.sources.len());
            is_settled &= is_sure;
            best
        };
        let row = |name_count: NameCount| RankedName::new(name_count, &self.sources);
        let rows = best(name_counts, query.limit).into_iter().map(|name_count| {
            let below = query.deeper.then(|| match query.sought {
                Sought::Types => phrases.beside(&name_count.name),
                Sought::Suppliers => phrases.within(&name_count.texts),
            });
            let kinds = below.into_iter().flat_map(|below| best(below, MOST_DEEPER)).map(row).collect();
            RankedName { kinds, ..row(name_count) }
        });
        (rows.collect(), is_settled)
    }
}
