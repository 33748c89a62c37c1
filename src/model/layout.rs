//! The document model: the sections of a family's datasheets, and what each gives.

use super::{Structure, checker::Checker, schema};
use crate::text::Pattern;

/// The section of the large print that opens a sheet. It has no heading, and every family has it.
pub const TITLE: usize = 0;

#[derive(Debug)]
pub struct Section {
    pub name: String,
    pub headings: Vec<Pattern>,
    pub structure: Structure,
    /// Names of characteristics.
    pub gives: Vec<String>,
    /// Characteristics that its tables only seem to give, as ratings seem to give the supply range.
    pub misleads: Vec<String>,
}

#[derive(Debug)]
pub struct Layout {
    pub sections: Vec<Section>,
    /// What other kinds of document call themselves.
    pub not_datasheets: Vec<Pattern>,
    /// Headings of a column that names a part in each row.
    pub part_columns: Vec<Pattern>,
}

impl Section {
    fn new(name: String, structure: Structure) -> Self {
        Self { name, headings: Vec::new(), structure, gives: Vec::new(), misleads: Vec::new() }
    }
}

impl Default for Layout {
    fn default() -> Self {
        let sections = vec![Section::new("title".into(), Structure::Text)];
        Self { sections, not_datasheets: Vec::new(), part_columns: Vec::new() }
    }
}

impl Layout {
    /// Adds one file. A section that is there already gains its headings and characteristics.
    pub(super) fn add(&mut self, written: schema::Layout, characteristics: &[String], checker: &mut Checker) {
        self.not_datasheets.extend(checker.patterns(&written.not_datasheets));
        self.part_columns.extend(checker.patterns(&written.part_columns));
        for (name, more) in written.sections {
            let index = self.sections.iter().position(|section| section.name == name).unwrap_or_else(|| {
                self.sections.push(Section::new(name, Structure::Table));
                self.sections.len() - 1
            });
            let section = &mut self.sections[index];
            section.headings.extend(checker.patterns(&more.headings));
            section.structure = more.structure.unwrap_or(section.structure);
            for (names, list) in [(more.gives, &mut section.gives), (more.misleads, &mut section.misleads)] {
                let known = names
                    .iter()
                    .filter_map(|name| checker.known("characteristic", &name.value, name.referenced, characteristics));
                list.extend(known.map(|index| characteristics[index].clone()));
            }
        }
    }
}
