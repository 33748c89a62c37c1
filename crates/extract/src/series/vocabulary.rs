//! A family's characteristics, arranged for reading its series.

use advisor_core::{
    model::{Characteristic, Family, SeriesModel, Words},
    quantity::Unit,
};

use super::names::Names;
use crate::{
    layout::{PageLayout, Phrase},
    record::{Finding, Value},
};

/// For a value in the cell of its row, and for one that a heading or a caption gives to many rows.
pub const OF_CELL: f64 = 0.95;
pub const OF_HEADING: f64 = 0.85;

pub struct Vocabulary<'a> {
    pub family: &'a Family,
    pub series: &'a SeriesModel,
    pub words: &'a Words,
    /// In the model's order.
    pub properties: Vec<Property<'a>>,
}

/// A characteristic, and the part that it plays in a series.
pub struct Property<'a> {
    pub index: usize,
    pub of: &'a Characteristic,
    pub is_spelled: bool,
    pub is_tolerance: bool,
    /// Of a text or a choice.
    pub names: Option<Names<'a>>,
    unit: String,
}

impl<'a> Vocabulary<'a> {
    pub fn new(family: &'a Family, words: &'a Words) -> Self {
        let series = &family.document_model.series;
        let percent = Unit::parse("%").map(|unit| unit.dimension);
        let property = |(index, of): (usize, &'a Characteristic)| Property {
            index,
            of,
            is_spelled: series.spells.contains(&of.name) && of.dimension().is_some(),
            is_tolerance: of.dimension() == percent,
            names: of.dimension().is_none().then(|| Names::of(of)),
            unit: of.dimension().map(|it| it.to_string()).unwrap_or_default(),
        };
        Self { family, series, words, properties: family.characteristics.iter().enumerate().map(property).collect() }
    }

    pub fn spelled(&self) -> impl Iterator<Item = &Property<'a>> {
        self.properties.iter().filter(|it| it.is_spelled)
    }

    pub fn tolerance(&self) -> Option<&Property<'a>> {
        self.properties.iter().find(|it| it.is_tolerance)
    }

    pub fn named(&self, name: &str) -> Option<&Property<'a>> {
        self.properties.iter().find(|it| it.of.name == name)
    }
}

impl Property<'_> {
    /// `heading` is what says that the phrase gives this characteristic; it may be empty.
    pub fn finding(&self, value: Value, phrase: &Phrase, heading: &str, page: &PageLayout, confidence: f64) -> Finding {
        let text = phrase.as_str().to_owned();
        Finding {
            value,
            unit: self.unit.clone(),
            page: page.index as u32 + 1,
            bounds: phrase.bounds,
            context: if heading.is_empty() { text.clone() } else { format!("{heading}: {text}") },
            text,
            conditions: String::new(),
            confidence,
            ocr: page.ocr,
        }
    }
}
