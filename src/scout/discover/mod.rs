//! The kinds of a product and the firms that are named with it, counted in a sample of the stored texts.
//!
//! `sample` draws the texts, and `repeats` drops what was read before. `kinds` and `firms` say which text has which
//! name, and `ranking` orders the names and tells when more texts would change nothing.

mod company_name;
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
mod words;

use serde::Serialize;

use self::{firms::Firms, kinds::Kinds, queries::SampledText, ranking::Finding, repeats::Repeats, sample::Sample};
use super::pages::Fetcher;
use crate::db::DbError;

pub(super) use self::company_name::is_legal_form;
pub use self::{keyword::Keyword, ranking::Row};

/// The ranking is first tested after so many observations, and then whenever they have grown by half.
/// Each test is a chance to stop by luck, so there are few.
const FIRST_TEST: usize = 50;
/// How many rows stand below each row.
const MOST_DEEPER: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Types,
    Suppliers,
}

pub struct Question {
    pub subject: Subject,
    pub keyword: Keyword,
    /// More words that a text must have.
    pub focus: String,
    pub limit: usize,
    pub deeper: bool,
    pub read_all: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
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
    pub ending: Ending,
    pub rows: Vec<Row>,
}

/// What the texts that count have said. Each goes by its place in `sources`.
#[derive(Default)]
struct Observations {
    sources: Vec<String>,
    kinds: Kinds,
    firms: Firms,
}

/// `on_progress` is told how many texts were read, and of how many.
pub async fn take(
    question: &Question,
    fetcher: &mut Fetcher<'_>,
    on_progress: impl Fn(usize, usize),
) -> Result<Discovery, DbError> {
    let mut sample = Sample::draw(question, fetcher.db).await?;
    let (mut discovery, mut seen, mut repeats) = (Discovery::default(), Observations::default(), Repeats::default());
    let (mut next_test, mut is_settled) = (FIRST_TEST, false);
    while !is_settled && let Some(batch) = sample.next_batch(fetcher).await? {
        for text in batch {
            discovery.read += 1;
            if let Some(lines) = repeats.new_lines(&text, &question.keyword) {
                seen.add(text, &lines, &question.keyword);
            }
        }
        on_progress(discovery.read, sample.found());
        if !question.read_all && seen.sources.len() >= next_test {
            next_test = seen.sources.len() * 3 / 2;
            is_settled = seen.rank(question).1;
        }
    }
    Ok(Discovery {
        keyword: seen.kinds.product().unwrap_or(question.keyword.as_str()).to_owned(),
        found: sample.found(),
        counted: seen.sources.len(),
        mirrors: repeats.mirrors,
        ending: sample.ending(),
        rows: seen.rank(question).0,
        ..discovery
    })
}

impl Observations {
    fn add(&mut self, text: SampledText, lines: &[String], keyword: &Keyword) {
        self.kinds.read(self.sources.len(), lines, keyword);
        self.firms.read(self.sources.len(), lines, text.maker.as_deref(), keyword);
        self.sources.push(text.url);
    }

    /// The rows, and whether their order is settled on every level.
    fn rank(&self, question: &Question) -> (Vec<Row>, bool) {
        let firms = self.firms.findings();
        let phrases = self.kinds.phrases(&self.firms.proper_names(&firms));
        let findings = if question.subject == Subject::Types { phrases.findings() } else { firms };
        let mut is_settled = true;
        let mut best = |findings, limit| {
            let (best, is_sure) = ranking::best(findings, limit, self.sources.len());
            is_settled &= is_sure;
            best
        };
        let row = |finding: Finding| Row::new(finding, &self.sources);
        let rows = best(findings, question.limit).into_iter().map(|finding| {
            let below = question.deeper.then(|| match question.subject {
                Subject::Types => phrases.beside(&finding.name),
                Subject::Suppliers => phrases.within(&finding.texts),
            });
            let kinds = below.into_iter().flat_map(|below| best(below, MOST_DEEPER)).map(row).collect();
            Row { kinds, ..row(finding) }
        });
        (rows.collect(), is_settled)
    }
}
