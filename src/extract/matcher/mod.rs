//! Each characteristic picks its candidates among a sheet's statements and passages.

mod condition;
mod naming;
mod number;
mod phrase;
mod row;

use self::naming::Naming;
use super::{
    parts::{Grades, Parts, Scope},
    record::{Finding, Value},
    statement::Place,
    structure::Contents,
};
use crate::{
    document::Rect,
    model::{Characteristic, Family, Rule, Vendor, label_words},
    text::{Text, normalize},
};

/// The weight of what stands under a heading that the document model does not know.
const UNKNOWN_SECTION: f64 = 0.85;
/// The weight of what was read from a picture.
const OCR: f64 = 0.92;
const LONGEST_CONTEXT: usize = 240;

/// A value that a characteristic might have. Its finding's confidence is that of this one place.
#[derive(Debug, Clone)]
pub struct Candidate {
    pub finding: Finding,
    pub scope: Scope,
    pub grades: Grades,
    /// Values of other characteristics that head its column or row, as packages do.
    pub traits: Vec<(String, Vec<Value>)>,
    /// Values that other characteristics must have.
    pub only_if: Vec<(String, Vec<String>)>,
}

/// What the matchers know while they look for one characteristic.
struct Search<'a> {
    of: &'a Characteristic,
    family: &'a Family,
    parts: &'a Parts<'a>,
    synonyms: Vec<Vec<String>>,
    front_page: usize,
}

/// The candidates of each of the family's characteristics, in reading order.
pub fn candidates(
    contents: &Contents,
    family: &Family,
    parts: &Parts,
    front_page: usize,
    vendor: Option<&Vendor>,
) -> Vec<Vec<Candidate>> {
    let namings: Vec<_> = contents.statements.iter().map(Naming::of).collect();
    let find = |of: &Characteristic| {
        let synonyms = vendor.and_then(|vendor| vendor.synonyms.get(&of.name)).into_iter().flatten();
        let synonyms =
            synonyms.map(|label| label_words(&Text::new(normalize(label)))).filter(|words| !words.is_empty()).collect();
        let search = Search { of, family, parts, synonyms, front_page };
        let mut found = Vec::new();
        for (statement, naming) in contents.statements.iter().zip(&namings) {
            let rules = of.rules.iter().filter(|rule| rule.reads_rows());
            found.extend(rules.filter_map(|rule| row::candidate(statement, naming, rule, &search)));
        }
        for passage in &contents.passages {
            found.extend(
                of.rules
                    .iter()
                    .filter(|rule| rule.reads_text())
                    .flat_map(|rule| phrase::candidates(passage, rule, &search)),
            );
        }
        found
    };
    family.characteristics.iter().map(find).collect()
}

impl Search<'_> {
    fn is_first(&self, rule: &Rule) -> bool {
        std::ptr::eq(rule, &self.of.rules[0])
    }

    /// `None` in a section that does not give the characteristic. Without a document model, all do.
    fn section_weight(&self, place: &Place, rule: &Rule) -> Option<f64> {
        let sections = &self.family.layout.sections;
        let gives = |index: usize| sections[index].gives.contains(&self.of.name);
        match place.section {
            Some(index) if rule.sections.contains(&index) || rule.sections.is_empty() && gives(index) => Some(1.0),
            _ if rule.sections.is_empty() && !(0..sections.len()).any(gives) => Some(0.95),
            Some(_) => None,
            None => (rule.sections.is_empty() || place.page <= self.front_page + 1).then_some(UNKNOWN_SECTION),
        }
    }

    #[expect(clippy::too_many_arguments, reason = "they are the fields of a finding")]
    fn candidate(
        &self,
        value: Value,
        score: f64,
        place: &Place,
        bounds: Rect,
        text: &str,
        context: &str,
        rule: &Rule,
    ) -> Candidate {
        let finding = Finding {
            value,
            unit: self.of.dimension().map(|dimension| dimension.to_string()).unwrap_or_default(),
            page: place.page as u32 + 1,
            bounds,
            text: text.to_owned(),
            context: context.chars().take(LONGEST_CONTEXT).collect(),
            conditions: String::new(),
            confidence: if place.ocr { score * OCR } else { score },
            ocr: place.ocr,
        };
        Candidate {
            finding,
            scope: self.parts.general(),
            grades: Grades::default(),
            traits: Vec::new(),
            only_if: rule.only_if.clone(),
        }
    }

    /// What the first text to name any says of each characteristic that tells parts apart.
    fn traits(&self, texts: [&Text; 3]) -> Vec<(String, Vec<Value>)> {
        let telling =
            self.family.characteristics.iter().filter(|other| other.tells_parts_apart && other.name != self.of.name);
        let named = |other: &Characteristic| {
            let values = |text: &Text| {
                phrase::meanings(text, &other.rules[0], self, &other.kind)
                    .into_iter()
                    .map(|(value, _)| value)
                    .collect::<Vec<_>>()
            };
            Some((other.name.clone(), texts.into_iter().map(values).find(|values| !values.is_empty())?))
        };
        telling.filter(|other| !other.rules.is_empty()).filter_map(named).collect()
    }
}
