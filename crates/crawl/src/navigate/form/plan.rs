//! Decides what to enter into a search form.

use std::sync::LazyLock;

use super::{Choice, Control, Field, Filling, Form, is_harmless, purpose::names_search};
use crate::navigate::{
    phrases::Phrases,
    vocabulary::{Meaning, Meanings, Vocabulary},
};

/// The most searches with one form.
const MOST_SEARCHES: usize = 200;
/// The most choices that are tried in a list whose words say nothing.
const MOST_BLIND_CHOICES: usize = 20;

static ALL: LazyLock<Phrases> = LazyLock::new(|| {
    Phrases::new(
        "all, any, alle, beliebig, tous, toutes, tout, todos, todas, tutti, tutte, все, 全部, 所有, すべて, 전체",
    )
});
/// Lists that change how things are shown, or to whom, and not which.
static VIEW: LazyLock<Phrases> = LazyLock::new(|| {
    Phrases::new(
        "sort*, order*, dir, view, lang*, locale, country, region, currency, per page, page size, limit, month, year, \
         sprache, land, tri, pays, idioma, lingua",
    )
});
static KEYWORD: LazyLock<Phrases> =
    LazyLock::new(|| Phrases::new("keyword*, q, kw, query, term*, text, description, stichwort, mot clé, palabra*"));

/// How a search points at the families that are sought.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Aim {
    /// A choice in the form names one.
    Choice,
    /// One of their terms is typed.
    Term,
    /// A choice names a category that may hold one.
    Category,
    Blind,
}

/// The searches that are worth sending, the best first.
pub fn searches(form: &Form, vocabulary: &Vocabulary) -> Vec<(Filling, Aim)> {
    let button = button(form, vocabulary);
    if !is_harmless(form, button.as_deref()) {
        return Vec::new();
    }
    let lists = form.fields.iter().filter(|field| !field.choices.is_empty() && !field.name.is_empty());
    let lists: Vec<_> = lists.map(|field| List::new(field, vocabulary)).collect();
    let resting =
        Filling { entries: lists.iter().map(|list| (list.field.name.clone(), list.resting())).collect(), button };
    let choosing = |from: &Filling, pick: &dyn Fn(&List) -> Vec<String>| -> Vec<Filling> {
        let picks = lists.iter().flat_map(|list| pick(list).into_iter().map(move |value| (list.field, value)));
        picks.take(MOST_SEARCHES).map(|(field, value)| with(from, field, &value)).collect()
    };
    let named = choosing(&resting, &|list| list.naming(Meaning::Wanted));
    let mut searches: Vec<_> = named.iter().map(|filling| (filling.clone(), Aim::Choice)).collect();
    for filling in &named {
        let narrowed = choosing(filling, &|list| if list.must_narrow() { list.untold() } else { Vec::new() });
        searches.extend(narrowed.into_iter().map(|filling| (filling, Aim::Term)));
    }
    let text_box = text_box(form);
    if let Some(field) = text_box {
        // Beside a choice that names the family, a term helps only if the form insists on one.
        let (from, most) = named.first().map_or((&resting, usize::MAX), |first| (first, 2));
        searches.extend(vocabulary.search_terms().iter().take(most).map(|term| (with(from, field, term), Aim::Term)));
    }
    if named.is_empty() {
        let categories = choosing(&resting, &|list| list.naming(Meaning::Category));
        searches.extend(categories.into_iter().map(|filling| (filling, Aim::Category)));
        if text_box.is_some() || lists.iter().all(|list| !list.is_about_view()) {
            searches.push((resting.clone(), Aim::Blind));
        }
        searches.extend(choosing(&resting, &|list| list.untold()).into_iter().map(|filling| (filling, Aim::Blind)));
    }
    searches.truncate(MOST_SEARCHES);
    searches
}

pub(super) fn with(filling: &Filling, field: &Field, value: &str) -> Filling {
    let mut filling = filling.clone();
    match filling.entries.iter_mut().find(|(name, _)| *name == field.name) {
        Some((_, values)) => *values = vec![value.to_owned()],
        None => filling.entries.push((field.name.clone(), vec![value.to_owned()])),
    }
    filling
}

/// The button that asks for datasheets, or else one that searches, or else the one that Enter would press.
pub(super) fn button(form: &Form, vocabulary: &Vocabulary) -> Option<String> {
    let best = form.buttons.iter().min_by_key(|button| {
        let meanings = vocabulary.read(&button.label);
        let is_astray = meanings.any(&[Meaning::Unlike, Meaning::Paperwork, Meaning::Noise]);
        (
            !is_harmless(form, Some(&button.label)),
            is_astray,
            !meanings.has(Meaning::Datasheet),
            !names_search(&button.label),
        )
    });
    best.map(|button| button.label.clone())
}

fn text_box(form: &Form) -> Option<&Field> {
    let boxes = form.fields.iter().filter(|field| field.control == Control::Text && !field.name.is_empty());
    boxes.min_by_key(|field| {
        let words = format!("{} {}", field.name, field.label);
        (!KEYWORD.occur_in(&words), !names_search(&words))
    })
}

/// A field with choices, and what each of them means.
struct List<'a> {
    field: &'a Field,
    choices: Vec<(&'a Choice, Meanings)>,
}

impl<'a> List<'a> {
    fn new(field: &'a Field, vocabulary: &Vocabulary) -> Self {
        let meanings = |choice: &Choice| {
            let said = vocabulary.read(&choice.label);
            if said.is_empty() { vocabulary.read(&choice.value) } else { said }
        };
        Self { field, choices: field.choices.iter().map(|choice| (choice, meanings(choice))).collect() }
    }

    fn naming(&self, meaning: Meaning) -> Vec<String> {
        let named = self.choices.iter().filter(|(_, meanings)| meanings.has(meaning) && !meanings.is_noise());
        named.map(|(choice, _)| choice.value.clone()).collect()
    }

    /// The choice that leaves nothing out.
    fn widest(&self) -> Option<String> {
        let choices =
            || self.choices.iter().filter(|(_, meanings)| !meanings.has(Meaning::Unlike)).map(|(choice, _)| choice);
        let all = choices().find(|choice| ALL.occur_in(&choice.label));
        all.or_else(|| choices().find(|choice| choice.value.is_empty() && !self.field.required))
            .map(|all| all.value.clone())
    }

    /// What it is set to while other fields are varied.
    fn resting(&self) -> Vec<String> {
        let first = |meaning| self.naming(meaning).into_iter().next();
        if let Some(value) = first(Meaning::Datasheet).or_else(|| self.widest()) {
            return vec![value];
        }
        match self.field.control {
            Control::One => {
                let preset = self.field.values.iter().find(|value| !value.is_empty()).cloned();
                Vec::from_iter(first(Meaning::Wanted).or(preset).or_else(|| self.untold().into_iter().next()))
            }
            _ => {
                let astray =
                    self.choices.iter().filter(|(_, meanings)| meanings.is_noise() || meanings.has(Meaning::Unlike));
                let astray: Vec<_> = astray.map(|(choice, _)| &choice.value).collect();
                self.field.values.iter().filter(|value| !astray.contains(value)).cloned().collect()
            }
        }
    }

    fn is_about_view(&self) -> bool {
        VIEW.occur_in(&self.field.name) || VIEW.occur_in(&self.field.label)
    }

    /// Whether every choice shows only a share of the parts, as in a list of voltage ranges.
    fn must_narrow(&self) -> bool {
        self.field.control == Control::One && self.widest().is_none() && self.naming(Meaning::Wanted).is_empty()
    }

    /// The choices of which only trying can tell where they lead.
    fn untold(&self) -> Vec<String> {
        if self.is_about_view() || !self.naming(Meaning::Datasheet).is_empty() {
            return Vec::new();
        }
        let untold = self.choices.iter().filter(|(choice, meanings)| {
            !choice.value.is_empty() && !meanings.is_noise() && !meanings.has(Meaning::Unlike)
        });
        untold.take(MOST_BLIND_CHOICES).map(|(choice, _)| choice.value.clone()).collect()
    }
}
