//! Builds each family from its concept model, its document model and the files that they include.

use std::collections::HashSet;

use super::{
    DocumentModel, Family, FileKind, Mistake, ProductType, check_name,
    checker::Checker,
    declared::{self, Declared},
    include::{self, SharedFiles},
    schema::{self, Concept},
    source::{Source, Sources},
    yaml::{self, Located, LocatedText, Location, Named},
};
use crate::{part_number::Shape, quantity::Dimension, spelling, text::squash};

struct Loader<'a, 'b> {
    shared_files: SharedFiles<'a>,
    checker: &'b mut Checker<'a>,
    /// The names of the sections in `shared/sections`.
    usual_sections: Vec<String>,
    /// The names of all families and types so far.
    views: Vec<LocatedText>,
}

/// The families, the names of the user's own, and a family that knows the usual headings and no characteristic.
pub(super) fn families<'a>(sources: &'a Sources, checker: &mut Checker<'a>) -> (Vec<Family>, Vec<String>, Family) {
    let shared_files = SharedFiles::new(sources, checker);
    let mut loader = Loader { shared_files, checker, usual_sections: Vec::new(), views: Vec::new() };
    let concept = Source::new("blank".into(), b"family: blank\nterms: blank", true);
    let document = Source::new("blank".into(), b"include: [sections, part_tables]", true);
    let blank = loader.family(&concept, Some(&document));
    loader.usual_sections = blank.document_model.names();
    loader.views.clear();

    // The user's files come first, so that what is shipped can give way to their names.
    let mut files: Vec<_> = sources.iter().filter(|(key, _)| include::shared_name(key).is_none()).collect();
    files.sort_by_key(|(_, source)| source.is_built_in);
    let (mut families, mut skipped_names, mut users_names) = (Vec::new(), HashSet::new(), HashSet::new());
    let mut own_families = Vec::new();
    let skipped_in_shared = loader.checker.skipped_names.clone();
    for (key, source) in files {
        let (folder, name) = key.split_at(key.rfind('/').map_or(0, |slash| slash + 1));
        if name == "concept" {
            let family = loader.family(source, sources.get(&format!("{folder}document")));
            if source.is_built_in {
                families.extend(without_names(family, &users_names).map(|family| (key, family)));
            } else {
                users_names.extend(family.types.iter().map(|kind| kind.name.clone()).chain([family.name.clone()]));
                own_families.push(family.name.clone());
                families.push((key, family));
            }
        } else if let Some(message) = stray_file(folder, name, sources) {
            loader.checker.mistakes.push(Mistake::of_file(&source.path, message));
            loader.checker.skip_names_in(&source.text);
        }
        // Names skipped in one family are still reported in the next, but not in the catalogs.
        skipped_names.extend(std::mem::replace(&mut loader.checker.skipped_names, skipped_in_shared.clone()));
    }
    loader.checker.skipped_names = skipped_names;
    loader.shared_files.check_unused(loader.checker);
    families.sort_by_key(|(key, _)| *key);
    (families.into_iter().map(|(_, family)| family).collect(), own_families, blank)
}

/// A shipped family without the types that the user's models name too; none if they name the family itself.
fn without_names(mut family: Family, taken: &HashSet<String>) -> Option<Family> {
    let is_taken = |kind: &&ProductType| family.lineage(Some(&kind.name)).any(|above| taken.contains(&above.name));
    let dropped: Vec<_> = family.types.iter().filter(is_taken).map(|kind| kind.name.clone()).collect();
    for kind in family.types.extract_if(.., |kind| dropped.contains(&kind.name)) {
        family.phrases.terms.retain(|term| !kind.phrases.contains(term));
    }
    family.characteristics.retain(|it| it.owner.as_ref().is_none_or(|owner| !dropped.contains(owner)));
    (!taken.contains(&family.name)).then_some(family)
}

/// The message for a file that is not a concept model, unless it is the document model beside one.
fn stray_file(folder: &str, name: &str, sources: &Sources) -> Option<String> {
    let meant = |name| spelling::meant(name, ["concept", "document"]);
    let has_concept =
        || sources.keys().filter_map(|key| key.strip_prefix(folder)).any(|file| meant(file) == Some("concept"));
    match meant(name) {
        _ if name == "document" => (!has_concept()).then(|| "its folder needs a `concept.yaml` too".into()),
        Some(meant) => Some(format!("a family's folder has no file of this name; did you mean `{meant}.yaml`?")),
        None => Some(
            "a family is a folder with `concept.yaml` and `document.yaml`; files to include go in `shared`, \
             and catalogs in a folder of their own"
                .into(),
        ),
    }
}

/// What each type and those below it ask of an alternative.
fn add_needs(types: &Named<Located<schema::Type>>, needs: &mut Vec<(Option<String>, LocatedText)>) {
    for (name, kind) in &types.0 {
        needs.extend(kind.value.needs.iter().map(|needed| (Some(name.value.clone()), needed.clone())));
        add_needs(&kind.value.types, needs);
    }
}

/// The default of `speed_grades`: a time or a frequency differs among grades.
fn has_time_by_grade(family: &Family) -> bool {
    let is_speed = |dimension| dimension == Dimension::TIME || dimension == Dimension::NONE / Dimension::TIME;
    family.characteristics.iter().any(|it| it.by_grade && it.dimension().is_some_and(is_speed))
}

impl Loader<'_, '_> {
    fn family(&mut self, source: &Source, document: Option<&Source>) -> Family {
        let files = self.shared_files.read(source, FileKind::Concept, self.checker);
        let Located { value: concept, is_incomplete, .. } = yaml::typed::<Concept>(include::merge(files));
        let mut family = self.family_with_terms(&concept);
        let mut declared: Vec<_> =
            concept.characteristics.0.into_iter().map(|entry| Declared::new(entry, None)).collect();
        let mut needs: Vec<_> = concept.needs.into_iter().map(|name| (None, name)).collect();
        add_needs(&concept.types, &mut needs);
        self.add_types(concept.types, None, &mut family, &mut declared);

        let top = concept.family.as_ref().map_or(Location::new(source.id, 1, 1), |name| name.location);
        if concept.family.is_none() && !is_incomplete {
            self.checker.report(top, "the key `family` is missing; start with the family's name, as in `family: fuse`");
        }
        if family.phrases.terms.is_empty() && !is_incomplete {
            let message = "a family needs `terms`: what sheets and sites call its products, as in `terms: [fuse]`";
            self.checker.report(top, message);
        }

        let characteristics: Vec<_> = declared.iter().map(|declared| declared.name.value.clone()).collect();
        for name in &concept.essential {
            let index = self.checker.resolve("characteristic", name, &characteristics);
            family.essential.extend(index.map(|index| characteristics[index].clone()));
        }
        for (owner, name) in needs {
            let index = self.checker.resolve("characteristic", &name, &characteristics);
            family.needs.extend(index.map(|index| (owner, characteristics[index].clone())));
        }
        family.document_model =
            document.map(|document| self.document_model(document, source, &characteristics)).unwrap_or_default();
        for characteristic in &declared {
            self.add_own_sections(characteristic, &mut family.document_model);
        }
        family.characteristics = declared::check_all(declared, family.document_model.names(), self.checker);
        family.has_speed_grades = concept.speed_grades.unwrap_or_else(|| has_time_by_grade(&family));
        family
    }

    fn document_model(&mut self, document: &Source, concept: &Source, characteristics: &[String]) -> DocumentModel {
        let files = self.shared_files.read(document, FileKind::Document, self.checker);
        let skipped_names = self.checker.skipped_names.clone();
        if document.is_built_in && !concept.is_built_in {
            // The user's concept model need not keep all that the shipped document model names.
            self.checker.skip_names_in(&document.text);
        }
        let files = files.into_iter().map(yaml::typed).collect();
        let document_model = DocumentModel::check(files, characteristics, &self.usual_sections, self.checker);
        self.checker.skipped_names = skipped_names;
        document_model
    }

    /// A family with its name, and the words by which it is known.
    fn family_with_terms(&mut self, concept: &Concept) -> Family {
        if let Some(name) = &concept.family {
            self.reserve_view_name(name);
        }
        let name = concept.family.as_ref().map(|name| name.value.clone()).unwrap_or_default();
        let texts = |terms: &[LocatedText]| terms.iter().map(|term| term.value.clone()).collect();
        let mut family = Family {
            title: concept.title.clone().unwrap_or_else(|| name.clone()),
            name,
            terms: texts(&concept.terms),
            categories: concept.categories.clone(),
            unlike: texts(&concept.unlike),
            is_fallback: concept.fallback,
            ..Family::default()
        };
        family.phrases.terms = self.checker.patterns(&concept.terms);
        family.phrases.unlike = self.checker.patterns(&concept.unlike);
        family.phrases.not_parts = concept.not_parts.iter().map(|start| squash(&start.value)).collect();
        for shape in &concept.part_numbers {
            match shape.value.parse::<Shape>() {
                Ok(shape) => family.phrases.part_numbers.push(shape),
                Err(advice) => self.checker.report(shape.location, advice),
            }
        }
        for (grade, spellings) in &concept.grades.0 {
            family.phrases.grades.push((grade.value.clone(), self.checker.patterns(spellings)));
        }
        family
    }

    fn reserve_view_name(&mut self, name: &LocatedText) {
        self.checker.check_sql_name(name, check_name);
        let is_built_in = |name: &LocatedText| self.checker.source(name.location).is_some_and(|it| it.is_built_in);
        let is_rival = |view: &&LocatedText| view.value == name.value && is_built_in(view) == is_built_in(name);
        if let Some(duplicate) = self.views.iter().find(is_rival).and_then(|view| self.checker.source(view.location)) {
            let taken = format!("another family or type is called `{}` already, in {}", name.value, duplicate.path);
            self.checker.report(name.location, format!("{taken}; choose another name"));
        }
        self.views.push(name.clone());
    }

    fn add_types(
        &mut self,
        types: Named<Located<schema::Type>>,
        parent: Option<&str>,
        family: &mut Family,
        declared: &mut Vec<Declared>,
    ) {
        for (name, Located { value: written, .. }) in types.0 {
            let mut ancestors: Vec<_> = family.lineage(parent).map(|kind| kind.name.as_str()).collect();
            ancestors.push(&family.name);
            if let Some(start) = ancestors.iter().position(|ancestor| *ancestor == name.value) {
                let cycle: Vec<_> = ancestors[..=start].iter().rev().copied().chain([name.value.as_str()]).collect();
                let message = format!("a type cannot be a kind of itself: {}; rename this one", cycle.join(" -> "));
                self.checker.report(name.location, message);
            } else {
                self.reserve_view_name(&name);
            }
            let name = name.value;
            let phrases = self.checker.patterns(&written.terms);
            family.phrases.terms.extend(phrases.iter().cloned());
            family.types.push(ProductType {
                name: name.clone(),
                title: written.title.unwrap_or_else(|| name.replace('_', " ")),
                parent: parent.map(str::to_owned),
                terms: written.terms.into_iter().map(|term| term.value).collect(),
                phrases,
            });
            declared.extend(written.characteristics.0.into_iter().map(|entry| Declared::new(entry, Some(&name))));
            self.add_types(written.types, Some(&name), family, declared);
        }
    }

    /// What a characteristic itself says of sections. A shared one must suit a family that lacks the usual ones.
    fn add_own_sections(&mut self, declared: &Declared, document_model: &mut DocumentModel) {
        let written = &declared.written.value;
        let of_rules = written.also.iter().flat_map(|rule| &rule.value.sections).chain(&written.sections);
        for name in of_rules.chain(&written.given_in).chain(&written.misleading_in) {
            if document_model.index(&name.value).is_none() && self.usual_sections.contains(&name.value) {
                if !self.shared_files.has(name.location.file()) && !self.checker.is_skipped(&name.value) {
                    let advice = "add `include: [sections]` to `document.yaml`";
                    self.checker.report(name.location, format!("there is no section `{}`; {advice}", name.value));
                }
                document_model.section(&name.value);
            }
        }
        let names = document_model.names();
        let [giving, misleading] = [&written.given_in, &written.misleading_in].map(|list| {
            list.iter().filter_map(|name| self.checker.resolve("section", name, &names)).collect::<Vec<_>>()
        });
        document_model.add_by_default(&declared.name.value, &giving, &misleading);
    }
}
