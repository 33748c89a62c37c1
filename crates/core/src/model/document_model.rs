//! The document model: the sections of a family's datasheets, and what each gives.

use super::{
    Column, SeriesModel, Structure,
    checker::Checker,
    schema,
    yaml::{Located, LocatedText},
};
use crate::{spelling, text::Pattern};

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
pub struct DocumentModel {
    pub sections: Vec<Section>,
    /// What other kinds of document call themselves.
    pub not_datasheets: Vec<Pattern>,
    /// Headings of a column that names a part in each row.
    pub part_columns: Vec<Pattern>,
    /// Those of a later file come first.
    pub columns: Vec<Column>,
    pub series: SeriesModel,
}

impl Default for DocumentModel {
    fn default() -> Self {
        let sections = vec![Section::new("title".into(), Structure::Text)];
        Self {
            sections,
            not_datasheets: Vec::new(),
            part_columns: Vec::new(),
            columns: Vec::new(),
            series: SeriesModel::default(),
        }
    }
}

impl DocumentModel {
    /// From a file and those that it includes. `usual` are the sections that `shared/sections` would bring.
    pub(super) fn check(
        files: Vec<Located<schema::DocumentModel>>,
        characteristics: &[String],
        usual: &[String],
        checker: &mut Checker,
    ) -> Self {
        let (mut document_model, mut complete_sections) = (Self::default(), Vec::new());
        for file in files {
            document_model.not_datasheets.extend(checker.patterns(&file.value.not_datasheets));
            document_model.part_columns.extend(checker.patterns(&file.value.part_columns));
            document_model.columns.splice(0..0, file.value.columns.iter().map(|column| Column::check(column, checker)));
            document_model.series.add(&file.value.series, characteristics, checker);
            for (name, section) in file.value.sections.0 {
                document_model.section(&name.value).add(&section.value, characteristics, checker);
                if !section.is_incomplete {
                    complete_sections.push(name);
                }
            }
        }
        for name in &complete_sections {
            document_model.check_headings(name, usual, checker);
        }
        document_model
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.sections.iter().map(|section| section.name.clone()).collect()
    }

    pub(super) fn index(&self, name: &str) -> Option<usize> {
        self.sections.iter().position(|section| section.name.eq_ignore_ascii_case(name))
    }

    /// The section of that name, which is added if it is new.
    pub(super) fn section(&mut self, name: &str) -> &mut Section {
        let index = self.index(name).unwrap_or_else(|| {
            self.sections.push(Section::new(name.to_owned(), Structure::Table));
            self.sections.len() - 1
        });
        &mut self.sections[index]
    }

    fn can_be_found(&self, index: usize) -> bool {
        index == TITLE || !self.sections[index].headings.is_empty()
    }

    fn check_headings(&self, name: &LocatedText, usual: &[String], checker: &mut Checker) {
        if self.index(&name.value).is_some_and(|index| self.can_be_found(index)) || checker.is_skipped(&name.value) {
            return;
        }
        let findable = (0..self.sections.len()).filter(|index| self.can_be_found(*index));
        let findable = findable.map(|index| self.sections[index].name.as_str());
        let advice = match spelling::meant(&name.value, findable) {
            _ if usual.contains(&name.value) => "add `include: [sections]` for the usual ones".into(),
            Some(nearest) => format!("did you mean `{nearest}`?"),
            None => "add `headings: [...]` with what the sheets print above it".into(),
        };
        checker.report(name.location, format!("the section `{}` has no headings to be found by; {advice}", name.value));
    }

    /// Adds a characteristic that no section names to its default sections, if the family has them.
    pub(super) fn add_by_default(&mut self, name: &String, giving: &[usize], misleading: &[usize]) {
        let is_named =
            self.sections.iter().any(|section| section.gives.contains(name) || section.misleads.contains(name));
        if !is_named && giving.iter().all(|index| self.can_be_found(*index)) {
            giving.iter().for_each(|index| self.sections[*index].gives.push(name.clone()));
            misleading.iter().for_each(|index| self.sections[*index].misleads.push(name.clone()));
        }
    }
}

impl Section {
    fn new(name: String, structure: Structure) -> Self {
        Self { name, headings: Vec::new(), structure, gives: Vec::new(), misleads: Vec::new() }
    }

    /// A section that is there already gains headings and characteristics.
    fn add(&mut self, more: &schema::Section, characteristics: &[String], checker: &mut Checker) {
        self.headings.extend(checker.patterns(&more.headings));
        self.structure = more.structure.unwrap_or(self.structure);
        for (names, list) in [(&more.gives, &mut self.gives), (&more.misleads, &mut self.misleads)] {
            let known = names.iter().filter_map(|name| checker.resolve("characteristic", name, characteristics));
            list.extend(known.map(|index| characteristics[index].clone()));
        }
        for name in more.misleads.iter().filter(|name| self.gives.contains(&name.value)) {
            checker.report(name.location, format!("this section `gives` `{}` too; remove one of the two", name.value));
        }
        if self.structure == Structure::Ignored
            && let Some(name) = more.gives.first()
        {
            let message = "`gives` has no effect in a section that is `ignored`; write `structure: table` to read it";
            checker.report(name.location, message);
        }
    }
}
