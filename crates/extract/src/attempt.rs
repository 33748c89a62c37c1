//! A document read as a sheet of one family, which it may turn out not to be.

use advisor_core::model::{Family, Models, Vendor, words::OrderingWords};

use crate::{
    assemble::{Assembler, Versions, choose::LEAST_CONFIDENCE},
    document::Document,
    identify::{FamilyEvidence, Introduction, MOST_PARTS, Parts, Subject, TitlePage},
    interpret::{Contents, Pages},
    matching::{self, Candidate},
    page_selection,
    record::{Datasheet, Record},
    table_statement,
};

pub struct Attempt<'a> {
    pub family: &'a Family,
    pub title_page: &'a TitlePage<'a>,
    subject: &'a Subject<'a>,
    pub contents: Contents,
    pub parts: Parts<'a>,
    /// For each of the family's characteristics.
    pub candidates: Vec<Vec<Candidate>>,
    versions: Option<Versions>,
    ordering_words: &'a OrderingWords,
    pub evidence: FamilyEvidence,
    pub records: Vec<Record>,
}

impl<'a> Attempt<'a> {
    pub fn new(
        family: &'a Family,
        Introduction { title_page, subject, .. }: &'a Introduction,
        pages: &Pages,
        models: &'a Models,
        vendor: Option<&Vendor>,
    ) -> Self {
        let contents = page_selection::read(title_page, pages, family);
        let mut parts = Parts::find(
            title_page,
            &pages.document.title,
            &contents,
            &matching::listed_parts(&contents, family),
            family,
            &models.words,
        );
        matching::add_versions(&mut parts, title_page, &contents, family, vendor);
        let candidates = matching::candidates(&contents, family, &parts, title_page.page.index, vendor);
        let versions = Versions::find(family, &parts, &contents, &candidates);
        let is_credible =
            |candidate: &Candidate| candidate.finding.confidence >= LEAST_CONFIDENCE && !candidate.has_other_symbol();
        let stated = family.characteristics.iter().zip(&candidates).filter(|(_, found)| found.iter().any(is_credible));
        let stated: Vec<_> = stated.map(|(characteristic, _)| characteristic).collect();
        let evidence = FamilyEvidence::in_words(subject, family).with_fit(&stated, family, models.fallback());
        let mut attempt = Self {
            family,
            title_page,
            subject,
            contents,
            parts,
            candidates,
            versions,
            ordering_words: &models.words.ordering,
            evidence,
            records: Vec::new(),
        };
        if !attempt.parts.all.is_empty() {
            attempt.records = attempt.assembler().records(&attempt.contents);
        }
        // Without the value that its code spells, a name is that of a size or a series.
        let spells = &family.document_model.series.spells;
        attempt.records.retain(|it| spells.is_empty() || spells.iter().any(|name| it.values.contains_key(name)));
        attempt
    }

    pub fn assembler(&self) -> Assembler<'_> {
        Assembler {
            family: self.family,
            parts: &self.parts,
            candidates: &self.candidates,
            versions: self.versions.as_ref(),
            subject: self.subject,
            words: self.ordering_words,
        }
    }

    fn notes(&self) -> Vec<String> {
        let parts =
            self.parts.is_cut.then(|| format!("it has more than {MOST_PARTS} parts, and only so many were read"));
        page_selection::notes(&self.contents).chain(parts).collect()
    }

    pub fn into_sheet(self, document: &Document) -> Datasheet {
        Datasheet {
            family: self.family.name.clone(),
            title: self.title_page.headline(self.family),
            pages: document.page_count() as u32,
            notes: self.notes(),
            records: self.records,
            statements: self
                .contents
                .statements
                .iter()
                .filter_map(|row| table_statement::table_statement(row, &self.parts))
                .collect(),
            ..Datasheet::default()
        }
    }
}
