//! The weighted terms that describe each family and type, from the concept models.

use std::sync::LazyLock;

use advisor_core::{
    model::{Family, ProductType},
    sha256,
    text::{Pattern, plural, squash},
};
use indexmap::IndexMap;
use regex::Regex;
use serde::Serialize;

/// Each term of a list weighs this much less than the one before, down to the least weight.
const STEP: f32 = 0.08;
const LEAST_WEIGHT: f32 = 0.6;
const HINT_WEIGHT: f32 = 0.15;
const UNLIKE_WEIGHT: f32 = -1.5;
/// The share of its weight that a term keeps on each level down.
const INHERITED_SHARE: f32 = 0.5;
const MOST_SPELLINGS: usize = 32;

/// The hyphen of `RS-485` is none.
static WORD_BREAK: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#"[/"\x00]|-(\D)"#).unwrap());

#[derive(Serialize)]
pub struct Descriptor<'a> {
    name: &'a str,
    title: &'a str,
    pub family: &'a str,
    parent: Option<&'a str>,
    position: usize,
    /// The same for all categories of a family.
    pub digest: String,
    terms: Vec<Term>,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum Role {
    /// What the category, or one below it, is called. Nothing gets in without one.
    Name,
    /// A broader category or the label of a characteristic.
    Hint,
    Inherited,
    Unlike,
}

#[derive(Serialize)]
struct Term {
    term: String,
    role: Role,
    weight: f32,
    /// As one would type it into a search.
    query: String,
}

pub fn categories(families: &[Family]) -> Vec<Descriptor<'_>> {
    families.iter().flat_map(|family| of_family(family, families)).collect()
}

fn of_family<'a>(family: &'a Family, all: &[Family]) -> Vec<Descriptor<'a>> {
    let category = |(position, kind): (usize, Option<&'a ProductType>)| Descriptor {
        name: kind.map_or(&family.name, |kind| &kind.name),
        title: kind.map_or(&family.title, |kind| &kind.title),
        family: &family.name,
        parent: kind.map(|kind| kind.parent.as_deref().unwrap_or(&family.name)),
        position,
        digest: String::new(),
        terms: terms(family, kind, all),
    };
    let mut categories: Vec<_> =
        [None].into_iter().chain(family.types.iter().map(Some)).enumerate().map(category).collect();
    let digest = sha256(serde_json::json!(categories).to_string().as_bytes());
    categories.iter_mut().for_each(|category| category.digest.clone_from(&digest));
    categories
}

fn terms(family: &Family, kind: Option<&ProductType>, all: &[Family]) -> Vec<Term> {
    let mut terms = IndexMap::<String, Term>::new();
    let mut add = |term: &str, role: Role, weight: f32| {
        let new = || Term { term: term.into(), role, weight, query: query(term) };
        let known = terms.entry(key(term)).or_insert_with(new);
        if known.role == role {
            known.weight = known.weight.max(weight);
        }
    };
    let below = family.types_within(kind).map(|member| &member.terms);
    for list in kind.is_none().then_some(&family.terms).into_iter().chain(below) {
        ranked(list).for_each(|(term, weight)| add(term, Role::Name, weight));
    }
    if let Some(kind) = kind {
        let above = family.lineage(kind.parent.as_deref()).map(|parent| &parent.terms).chain([&family.terms]);
        for (list, levels) in above.zip(1..) {
            ranked(list).for_each(|(term, weight)| add(term, Role::Inherited, weight * INHERITED_SHARE.powi(levels)));
        }
    } else {
        let others = || all.iter().filter(|other| other.name != family.name);
        // A page may well be about two families, and a document goes to the one that scores best.
        let rivals: Vec<_> = others().flat_map(|other| &other.terms).map(|term| key(term)).collect();
        let unlike = family.unlike.iter().filter(|term| !rivals.contains(&key(term)));
        unlike.for_each(|term| add(term, Role::Unlike, UNLIKE_WEIGHT));
        family.categories.iter().for_each(|term| add(term, Role::Hint, HINT_WEIGHT));
        let shared: Vec<_> = others().flat_map(labels).collect();
        labels(family).filter(|label| !shared.contains(label)).for_each(|label| add(&label, Role::Hint, HINT_WEIGHT));
    }
    terms.into_values().collect()
}

fn key(term: &str) -> String {
    plural::singular(&squash(term))
}

fn ranked(terms: &[String]) -> impl Iterator<Item = (&str, f32)> {
    terms.iter().zip(0_u16..).map(|(term, rank)| (&**term, (1.0 - STEP * f32::from(rank)).max(LEAST_WEIGHT)))
}

/// The first label of each characteristic that a sheet of the family must give, or that decides on alternatives.
fn labels(family: &Family) -> impl Iterator<Item = String> {
    let telling =
        family.characteristics.iter().filter(|own| own.better.is_some() || family.essential.contains(&own.name));
    let first = telling.filter_map(|own| own.rules.iter().flat_map(|rule| &rule.labels).find(|words| words.len() > 1));
    first.map(|words| words.join(" "))
}

/// Any spelling of a model's phrase: `op amp` is also `opamp`, and a gap parts two phrases that must both occur.
fn query(term: &str) -> String {
    let mut spellings = Pattern::of_words(term).map(|pattern| pattern.spellings()).unwrap_or_default();
    spellings.truncate(MOST_SPELLINGS);
    for run in spellings.iter_mut().flatten() {
        *run = WORD_BREAK.replace_all(run, " $1").into_owned();
    }
    let quoted = |run: &String| format!("\"{}\"", run.trim());
    let apart = spellings.iter().map(|runs| runs.iter().map(quoted).collect::<Vec<_>>().join(" "));
    let joined = spellings.iter().filter_map(|runs| match &runs[..] {
        [run] if run.split_whitespace().count() == 2 => Some(quoted(&run.replace(' ', ""))),
        _ => None,
    });
    apart.chain(joined).collect::<Vec<_>>().join(" or ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_go_up_the_tree_whole_and_come_down_weakened() {
        let models = crate::shipped::load_models(None, None).unwrap();
        let categories = categories(&models.families);
        let term = |category: &str, term: &str| {
            let terms = &categories.iter().find(|own| own.name == category)?.terms;
            terms.iter().find(|own| own.term == term).map(|own| (own.role, own.weight))
        };
        assert_eq!(term("memory", "EEPROM"), Some((Role::Name, 1.0)));
        assert_eq!(term("eeprom", "non-volatile memory"), Some((Role::Inherited, 0.5)));
        assert_eq!(term("eeprom", "memory"), Some((Role::Inherited, 0.25)));
        assert_eq!(term("eeprom", "SRAM"), None);
        assert_eq!(term("mosfet", "junction FET"), Some((Role::Unlike, UNLIKE_WEIGHT)));
    }

    #[test]
    fn a_term_is_found_in_each_spelling() {
        assert_eq!(query("op-amp"), r#""op amp" or "opamp""#);
        assert_eq!(query("fast gate|side driver"), r#""fast gate driver" or "fast side driver""#);
        assert_eq!(query("RS-485"), r#""RS-485""#);
        assert_eq!(query("gate driver ... IC"), r#""gate driver" "IC""#);
    }
}
