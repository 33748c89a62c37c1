//! What a sheet states that no characteristic claims: the raw material of a model.

use advisor_core::{
    model::{Family, Models, Structure, TITLE},
    quantity::{Decimal, Dimension},
    text::{Kind, Text, Token},
};
use serde::{Deserialize, Serialize};

pub use crate::interpret::Stated;
use crate::{
    attempt::Attempt,
    document::Document,
    identify::{Introduction, TitlePage},
    interpret::{Origin, Pages, Passage, Statement},
    part_names,
    record::{Outcome, Record},
};

/// Under an unknown heading, lists are taken from this many pages only.
const OPENING_PAGES: usize = 2;
/// A line with more words is a sentence.
const LONGEST_LABEL: usize = 8;

/// Which model a sheet is read by.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum ReadAs {
    /// That of its family, unless that is the fallback.
    Found,
    Family(String),
    /// Only the headings that all families share.
    Blank,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Survey {
    /// `None` if it was read by the blank model.
    pub family: Option<String>,
    /// The lines of the title that say what the product is, the largest first.
    pub headlines: Vec<String>,
    pub rows: Vec<Unclaimed>,
    /// The lines of the title, and the items and sentences with which the sheet opens.
    pub passages: Vec<OpeningPassage>,
    /// What the model reads, even if it would not be chosen for the sheet.
    pub records: Vec<Record>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct OpeningPassage {
    pub text: String,
    pub is_title: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Unclaimed {
    pub label: String,
    pub symbol: String,
    /// The symbol of the base unit.
    pub unit: String,
    pub numbers: Vec<(Stated, Decimal)>,
    /// Test conditions by symbol, as a model would write them.
    pub conditions: Vec<(String, String)>,
    /// All that the row says beside its numbers.
    pub text: String,
    /// The parts that its row or column is for.
    pub applies_to: String,
    /// Its name in the document model.
    pub section: Option<String>,
    /// Whether its table has a row for each part.
    pub is_listed: bool,
}

pub fn survey(document: &Document, models: &Models, read_as: &ReadAs) -> Survey {
    let name = match read_as {
        ReadAs::Family(name) => Some(name.clone()),
        ReadAs::Blank => None,
        ReadAs::Found => match crate::pipeline::extract(document, models, None) {
            Outcome::Datasheet(sheet) => {
                Some(sheet.family).filter(|name| models.fallback().is_none_or(|it| it.name != *name))
            }
            Outcome::Skipped(_) => None,
        },
    };
    if document.page_count() == 0 {
        return Survey::default();
    }
    let family = name.as_deref().and_then(|name| models.family(name)).unwrap_or(&models.blank);
    let pages = Pages::new(document, models);
    let introduction = Introduction::on_page(0, &pages, models);
    let Attempt { contents, candidates, records, .. } = Attempt::new(family, &introduction, &pages, models, None);
    let claimed: Vec<_> = candidates.into_iter().flatten().collect();
    let is_claimed = |statement: &&Statement| {
        let on_page = claimed.iter().filter(|candidate| candidate.finding.page as usize == statement.location.page + 1);
        on_page.map(|it| it.finding.bounds).any(|bounds| statement.values.iter().any(|it| it.bounds == bounds))
    };
    let open = contents
        .statements
        .iter()
        .filter(|statement| specifies(statement, &contents.statements, family) && !is_claimed(statement));
    Survey {
        family: name,
        headlines: headlines(&introduction.title_page, family),
        rows: open.filter_map(|statement| unclaimed(statement, family)).collect(),
        passages: contents.passages.iter().filter_map(|passage| opening_passage(passage, family)).collect(),
        records,
    }
}

fn opening_passage(passage: &Passage, family: &Family) -> Option<OpeningPassage> {
    let is_title = passage.location.section == Some(TITLE);
    let is_opening = match passage.location.section {
        Some(index) => matches!(family.document_model.sections[index].structure, Structure::List | Structure::Text),
        None => passage.location.page < OPENING_PAGES,
    };
    (is_title || is_opening).then(|| OpeningPassage { text: passage.text.as_str().to_owned(), is_title })
}

/// Features, footnotes and the captions of figures have numbers too. A list counts where it stands in for a table.
fn specifies(statement: &Statement, all: &[Statement], family: &Family) -> bool {
    let tabled = || all.iter().filter(|other| other.origin.is_table());
    let is_specification = || match statement.location.section {
        Some(index) => {
            family.document_model.sections[index].structure == Structure::Table
                && tabled().all(|other| other.location.heading != statement.location.heading)
        }
        None => tabled().next().is_none() && statement.location.page < OPENING_PAGES,
    };
    match statement.origin {
        Origin::ParameterTable | Origin::PartTable => true,
        Origin::ListLine => (1..=LONGEST_LABEL).contains(&statement.label.words().count()) && is_specification(),
        Origin::SummaryTable | Origin::OrderingTable => false,
    }
}

fn unclaimed(statement: &Statement, family: &Family) -> Option<Unclaimed> {
    let dimension = statement.dimension()?;
    if dimension == Dimension::NONE && !statement.origin.is_table() {
        return None;
    }
    let numbers = statement.numbers(dimension).filter_map(|(stated, number)| Some((stated, number?)));
    let names =
        statement.contexts().into_iter().flat_map(|text| part_names::find_all(text.as_str())).map(|name| name.text);
    // Outside a column of symbols, a short word such as `flow` passes for one.
    let is_word = statement.origin != Origin::ParameterTable
        && statement.symbol.len() > 1
        && statement.symbol.chars().all(char::is_lowercase);
    Some(Unclaimed {
        label: statement.label.as_str().to_owned(),
        symbol: if is_word { String::new() } else { statement.symbol.clone() },
        unit: dimension.to_string(),
        numbers: numbers.collect(),
        conditions: [&statement.row_text, &statement.inherited_text].into_iter().flat_map(conditions).collect(),
        text: statement.row_text.as_str().to_owned(),
        applies_to: names.chain([statement.listed_for.as_str().to_owned()]).collect(),
        section: statement.location.section_name(&family.document_model),
        is_listed: statement.origin == Origin::PartTable,
    })
}

/// Each `SYMBOL = AMOUNT` of a text.
fn conditions(text: &Text) -> Vec<(String, String)> {
    let condition = |(index, tokens): (usize, &[Token])| {
        let amount = tokens[2].amount().filter(|amount| amount.last.is_none() && amount.dimension().is_some())?;
        let is_set = tokens[0].kind == Kind::Word && tokens[1].kind == Kind::Mark('=');
        is_set.then_some((text.token_text(index).to_owned(), amount.first.quantity(None, false)?.to_string()))
    };
    text.tokens().windows(3).enumerate().filter_map(condition).collect()
}

fn headlines(title_page: &TitlePage, family: &Family) -> Vec<String> {
    let mut lines: Vec<_> = title_page.title_lines(family).collect();
    lines.sort_by(|a, b| b.size.total_cmp(&a.size));
    lines.iter().map(|phrase| phrase.as_str().to_owned()).collect()
}
