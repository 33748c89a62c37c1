//! Sheets of a series whose order codes spell out their values.
//!
//! They have thousands of parts or none, so they are read by their codes and not by their title.
//!
//! | Module | Reads |
//! | --- | --- |
//! | `table` | Tables that list codes, in a column or a matrix |
//! | `legend` | Diagrams and lists that explain an example code |
//! | `records` | Makes the parts of both |

mod amounts;
mod code;
mod heading;
mod legend;
mod names;
mod records;
mod table;
mod vocabulary;

use advisor_core::model::{Family, Models};

use self::vocabulary::Vocabulary;
use crate::{
    document::Document,
    identify::{FamilyEvidence, Introduction},
    layout::PageLayout,
    record::Datasheet,
};

/// How strongly a title page must name a family. A legend tells so much that a mention will do.
pub const CLEARLY_NAMED: f64 = 0.6;
const MENTIONED: f64 = 0.3;
const MOST_PAGES: usize = 200;

pub struct Reader<'a> {
    document: &'a Document<'a>,
    models: &'a Models,
    /// The families that have found nothing, and would not on a later title page either.
    tried: Vec<&'a str>,
}

impl<'a> Reader<'a> {
    pub fn new(document: &'a Document<'a>, models: &'a Models) -> Self {
        Self { document, models, tried: Vec::new() }
    }

    /// `None` unless the page names a family with series above all others, and the sheet lists or explains codes.
    pub fn read(&mut self, introduction: &Introduction) -> Option<(&'a Family, Datasheet)> {
        let Introduction { title_page, subject, self_description } = introduction;
        let weighed = self.models.families.iter().map(|it| (FamilyEvidence::in_words(subject, it).words, it));
        let (words, family) = weighed.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let has_series = !family.document_model.series.spells.is_empty();
        if !has_series
            || words < MENTIONED
            || self_description.other_kind.is_some()
            || self.tried.contains(&&*family.name)
        {
            return None;
        }
        let count = self.document.page_count();
        let lay_out = |index| PageLayout::new(index, self.document.page(index), &title_page.page.lexicon);
        let pages: Vec<_> = (title_page.page.index..count.min(MOST_PAGES)).map(lay_out).map(code::set_apart).collect();
        let vocabulary = Vocabulary::new(family, &self.models.words);
        let tables = table::read_all(&pages, &vocabulary);
        let legends = legend::read_all(&pages, &tables, &vocabulary);
        if legends.is_empty() && tables.rows.is_empty() {
            self.tried.push(&family.name);
            return None;
        }
        if legends.is_empty() && words < CLEARLY_NAMED {
            return None;
        }
        let mut sheet = records::sheet(tables.rows, legends, introduction, &vocabulary);
        sheet.pages = count as u32;
        sheet.notes.extend((count > MOST_PAGES).then(|| format!("only its first {MOST_PAGES} pages were read")));
        Some((family, sheet))
    }
}

/// Gives the sheet's maker to its legends.
pub fn with_maker(mut sheet: Datasheet) -> Datasheet {
    sheet.legends.iter_mut().for_each(|legend| legend.scheme.maker.clone_from(&sheet.maker));
    sheet
}
