//! What the matching of rows and of phrases shares.

use advisor_core::{
    model::{Characteristic, Family, Rule, TITLE, Vendor, label_words},
    text::{Text, normalize},
};

use super::{
    candidate::{Candidate, Source},
    refusal::Refusal,
    score::{Cause, Factor, Score},
};
use crate::{
    document::Rect,
    identify::{Grades, Parts},
    interpret::Location,
    record::{Finding, Value},
};

const LONGEST_CONTEXT: usize = 240;

/// What the matchers know while they look for one characteristic.
pub struct Matcher<'a> {
    pub characteristic: &'a Characteristic,
    pub family: &'a Family,
    pub parts: &'a Parts<'a>,
    synonyms: Vec<Vec<String>>,
    pub(super) title_page_index: usize,
}

/// Where a value is printed.
pub struct Evidence<'a> {
    pub source: Source,
    pub location: &'a Location,
    pub bounds: Rect,
    pub text: &'a str,
    /// Its row or sentence.
    pub context: &'a str,
}

impl<'a> Matcher<'a> {
    pub fn new(
        characteristic: &'a Characteristic,
        family: &'a Family,
        parts: &'a Parts,
        title_page_index: usize,
        vendor: Option<&Vendor>,
    ) -> Self {
        let synonyms = vendor.and_then(|vendor| vendor.synonyms.get(&characteristic.name)).into_iter().flatten();
        let synonyms =
            synonyms.map(|label| label_words(&Text::new(normalize(label)))).filter(|words| !words.is_empty()).collect();
        Self { characteristic, family, parts, synonyms, title_page_index }
    }

    /// A vendor's own labels add to those of the first rule.
    pub(super) fn synonyms_of(&self, rule: &Rule) -> &[Vec<String>] {
        if std::ptr::eq(rule, &self.characteristic.rules[0]) { &self.synonyms } else { &[] }
    }

    /// What a place counts for, if the characteristic is looked for there. Without a document model, all do.
    pub(super) fn placement(&self, location: &Location, rule: &Rule, is_table: bool) -> Result<Factor, Refusal> {
        let sections = &self.family.document_model.sections;
        let gives = |index: usize| sections[index].gives.contains(&self.characteristic.name);
        match location.section {
            Some(index) if rule.sections.contains(&index) || rule.sections.is_empty() && gives(index) => {
                Ok(Cause::GivingSection.into())
            }
            Some(index) if sections[index].misleads.contains(&self.characteristic.name) => {
                Err(Refusal::MisleadingSection)
            }
            _ if rule.sections.is_empty() && !(0..sections.len()).any(gives) => Ok(Cause::AnySection.into()),

            // Headings are easily missed, and a table names what it gives by itself.
            _ if is_table => Ok(Cause::OtherSection.into()),
            None if location.page <= self.title_page_index + 1 => Ok(Cause::OtherSection.into()),
            _ => Err(Refusal::OtherSection),
        }
    }

    pub(super) fn candidate(&self, value: Value, score: Score, evidence: &Evidence, rule: &Rule) -> Candidate {
        let score = score.times(Score::of(evidence.location.ocr.then_some(Cause::Ocr.into())));
        let finding = Finding {
            value,
            unit: self.characteristic.dimension().map(|dimension| dimension.to_string()).unwrap_or_default(),
            page: evidence.location.page as u32 + 1,
            bounds: evidence.bounds,
            text: evidence.text.to_owned(),
            context: evidence.context.chars().take(LONGEST_CONTEXT).collect(),
            conditions: String::new(),
            confidence: score.value,
            ocr: evidence.location.ocr,
        };
        Candidate {
            finding,
            source: evidence.source,
            rule: self.characteristic.rules.iter().take_while(|earlier| !std::ptr::eq(*earlier, rule)).count(),
            factors: score.factors,
            scope: self.parts.general(),
            grades: Grades::default(),
            is_in_title: evidence.location.section == Some(TITLE),
            headed_by: Vec::new(),
            only_if: rule.only_if.clone(),
        }
    }
}
