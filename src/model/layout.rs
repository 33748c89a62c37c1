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
}

#[derive(Debug)]
pub struct Layout {
    pub sections: Vec<Section>,
    /// What other kinds of document call themselves.
    pub not_datasheets: Vec<Pattern>,
}

impl Default for Layout {
    fn default() -> Self {
        let title =
            Section { name: "title".into(), headings: Vec::new(), structure: Structure::Text, gives: Vec::new() };
        Self { sections: vec![title], not_datasheets: Vec::new() }
    }
}

impl Layout {
    /// Adds one file. A section that is there already gains its headings and characteristics.
    pub(super) fn add(&mut self, written: schema::Layout, characteristics: &[String], checker: &mut Checker) {
        self.not_datasheets.extend(checker.patterns(&written.not_datasheets));
        for (name, more) in written.sections {
            let index = self.sections.iter().position(|section| section.name == name).unwrap_or_else(|| {
                self.sections.push(Section {
                    name,
                    headings: Vec::new(),
                    structure: Structure::Table,
                    gives: Vec::new(),
                });
                self.sections.len() - 1
            });
            let section = &mut self.sections[index];
            section.headings.extend(checker.patterns(&more.headings));
            section.structure = more.structure.unwrap_or(section.structure);
            let known = more
                .gives
                .iter()
                .filter_map(|name| checker.known("characteristic", &name.value, name.referenced, characteristics));
            section.gives.extend(known.map(|index| characteristics[index].clone()));
        }
    }
}
