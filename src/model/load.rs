//! Builds each family from its concept model, its document model and the files that they include.

use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use serde_saphyr::Spanned;

use super::{
    Characteristic, Family, Mistake, ProductType,
    checker::Checker,
    rule::Names,
    schema::{self, Concept, Written},
    source::{Source, Sources},
};
use crate::text::squash;

/// The folder of files to include.
const SHARED: &str = "shared/";

pub(super) fn families(sources: &Sources, mistakes: &mut Vec<Mistake>) -> Vec<Family> {
    let mut families: Vec<Family> = Vec::new();
    for (key, source) in sources.iter().filter(|(key, _)| !key.starts_with(SHARED)) {
        if let Some(folder) = key.strip_suffix("concept") {
            let Some(family) = family(source, sources.get(&format!("{folder}document")), sources, mistakes) else {
                continue;
            };
            let views = |family: &Family| {
                family.types.iter().map(|kind| kind.name.clone()).chain([family.name.clone()]).collect::<Vec<_>>()
            };
            let taken: Vec<_> = families.iter().flat_map(views).collect();
            for name in views(&family).iter().filter(|name| taken.contains(name)) {
                mistakes.push(source.mistake(None, format!("another family or type is called `{name}` already")));
            }
            families.push(family);
        } else if !key.strip_suffix("document").is_some_and(|folder| sources.contains_key(&format!("{folder}concept")))
        {
            mistakes.push(source.mistake(
                None,
                "a family's folder holds `concept.yaml` and `document.yaml`; files to include go in `shared`",
            ));
        }
    }
    families
}

/// A mistake in a shared file is reported for the families that include it.
pub(super) fn blank(sources: &Sources) -> Family {
    let source = |text: &str| Source { path: "blank".into(), bytes: text.into() };
    let (concept, document) = (source("family: blank\nterms: [blank]"), source("include: [sections, part_tables]"));
    family(&concept, Some(&document), sources, &mut Vec::new()).unwrap_or_default()
}

/// The files that `source` includes, then `source` itself.
fn with_includes<'a, T: DeserializeOwned>(
    source: &'a Source,
    includes: fn(&T) -> &[Written],
    sources: &'a Sources,
    mistakes: &mut Vec<Mistake>,
) -> Option<Vec<(&'a Source, T)>> {
    let parse = |source: &Source, mistakes: &mut Vec<Mistake>| {
        let unreported = |mistake: Mistake| Some(mistake).filter(|mistake| !mistakes.contains(mistake));
        source.parse::<T>().map_err(unreported).map_err(|mistake| mistakes.extend(mistake)).ok()
    };
    let own = parse(source, mistakes)?;
    let shared: Vec<_> = sources.keys().filter_map(|key| key.strip_prefix(SHARED)).map(str::to_owned).collect();
    let mut files = Vec::new();
    for name in includes(&own) {
        let index = Checker { source, mistakes }.known("shared file", &name.value, name.referenced, &shared)?;
        let source = &sources[&format!("{SHARED}{}", shared[index])];
        let included = parse(source, mistakes)?;
        if let Some(nested) = includes(&included).first() {
            Checker { source, mistakes }.report(nested.referenced, "a shared file cannot include another");
        }
        files.push((source, included));
    }
    files.push((source, own));
    Some(files)
}

fn family(
    source: &Source,
    document: Option<&Source>,
    sources: &Sources,
    mistakes: &mut Vec<Mistake>,
) -> Option<Family> {
    let concepts = with_includes(source, |concept: &Concept| &concept.include, sources, mistakes);
    let layouts =
        document.map(|document| with_includes(document, |layout: &schema::Layout| &layout.include, sources, mistakes));
    let (mut concepts, layouts) = (concepts?, layouts.unwrap_or(Some(Vec::new()))?);
    // The family's own characteristics make the first columns.
    concepts.rotate_right(1);
    let Some(name) = concepts[0].1.family.take() else {
        mistakes.push(source.mistake(None, "the key `family`, with the family's name, is missing"));
        return None;
    };
    Checker { source, mistakes }.sql_name(&name.value, name.referenced);
    let title = concepts[0].1.title.take().unwrap_or_else(|| name.value.clone());
    let mut family = Family { name: name.value, title, ..Family::default() };

    let essential = std::mem::take(&mut concepts[0].1.essential);
    let mut declared = Vec::new();
    for (source, concept) in concepts {
        let checker = &mut Checker { source, mistakes };
        family.terms.extend(concept.terms.iter().map(|term| term.value.clone()));
        family.categories.extend(concept.categories);
        family.unlike.extend(concept.unlike.iter().map(|term| term.value.clone()));
        family.phrases.terms.extend(checker.patterns(&concept.terms));
        family.phrases.unlike.extend(checker.patterns(&concept.unlike));
        family.phrases.not_parts.extend(concept.not_parts.iter().map(|start| squash(&start.value)));
        family
            .phrases
            .grades
            .extend(concept.grades.into_iter().map(|(grade, spellings)| (grade, checker.patterns(&spellings))));
        let mut own: Vec<_> = concept.characteristics.into_iter().map(|entry| (None, entry)).collect();
        add_types(concept.types, None, &mut family, &mut own, checker);
        declared.extend(own.into_iter().map(|(owner, entry)| (source, owner, entry)));
    }
    if family.phrases.terms.is_empty() {
        Checker { source, mistakes }
            .report(name.referenced, "a family needs `terms`: what sheets and sites call its products");
    }

    let characteristics: Vec<_> = declared.iter().map(|(_, _, (name, _))| name.clone()).collect();
    for name in essential {
        let index =
            Checker { source, mistakes }.known("characteristic", &name.value, name.referenced, &characteristics);
        family.essential.extend(index.map(|index| characteristics[index].clone()));
    }
    for (source, layout) in layouts {
        family.layout.add(layout, &characteristics, &mut Checker { source, mistakes });
    }
    let names = Names {
        characteristics,
        sections: family.layout.sections.iter().map(|section| section.name.clone()).collect(),
    };
    for (source, owner, entry) in declared {
        let checker = &mut Checker { source, mistakes };
        let characteristic = Characteristic::check(entry, owner.as_deref(), &family.characteristics, &names, checker);
        family.characteristics.push(characteristic);
    }
    pair_ends(&mut family.characteristics);
    Some(family)
}

/// `at_most` makes two characteristics the ends of one range.
fn pair_ends(characteristics: &mut [Characteristic]) {
    for low in 0..characteristics.len() {
        if let Some(high) =
            characteristics.iter().position(|other| Some(&other.name) == characteristics[low].at_most.as_ref())
        {
            characteristics[low].other_end = characteristics[high].plausible;
            characteristics[high].other_end = characteristics[low].plausible;
        }
    }
}

/// A characteristic as written, with the type that declares it.
type Declared = (Option<String>, (String, Spanned<schema::Characteristic>));

fn add_types(
    types: IndexMap<String, Spanned<schema::Type>>,
    parent: Option<&str>,
    family: &mut Family,
    declared: &mut Vec<Declared>,
    checker: &mut Checker,
) {
    for (name, Spanned { value: written, referenced, .. }) in types {
        checker.sql_name(&name, referenced);
        if name == family.name || family.types.iter().any(|other| other.name == name) {
            checker.report(referenced, format!("the name `{name}` is taken"));
            continue;
        }
        let phrases = checker.patterns(&written.terms);
        family.phrases.terms.extend(phrases.iter().cloned());
        family.types.push(ProductType {
            name: name.clone(),
            title: written.title.unwrap_or_else(|| name.replace('_', " ")),
            parent: parent.map(str::to_owned),
            terms: written.terms.into_iter().map(|term| term.value).collect(),
            phrases,
        });
        declared.extend(written.characteristics.into_iter().map(|entry| (Some(name.clone()), entry)));
        add_types(written.types, Some(&name), family, declared, checker);
    }
}
