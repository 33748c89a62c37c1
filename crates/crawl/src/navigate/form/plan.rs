//! Decides what to enter into a search form.

use super::rules::FormRules;
use crate::{
    navigate::vocabulary::{Meaning, Meanings, Vocabulary},
    page::form::{Button, Choice, Control, Field, Form, FormInput},
};

/// The most searches with one form.
const MOST_SEARCHES: usize = 200;
/// The most choices that are tried in a list whose words say nothing.
const MOST_BLIND_CHOICES: usize = 20;
/// Beside a choice that names the family, a term helps only if the form insists on one.
const MOST_TERMS_WITH_CHOICE: usize = 2;

/// How a search points at the families that are sought.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum SearchKind {
    /// A choice in the form names one.
    Choice,
    /// One of their terms is typed.
    Term,
    /// A choice names a category that may hold one.
    Category,
    /// Nothing in it points at them.
    Blind,
}

/// The searches that are worth sending, the best first.
pub fn plan_searches(form: &Form, rules: &FormRules, vocabulary: &Vocabulary) -> Vec<(FormInput, SearchKind)> {
    let button = best_button(form, rules, vocabulary);
    if !rules.is_safe(form, form.button(button.as_deref())) {
        return Vec::new();
    }
    let lists = form.fields.iter().filter(|field| !field.choices.is_empty() && !field.name.is_empty());
    let lists: Vec<_> = lists.map(|field| ChoiceList::new(field, rules, vocabulary)).collect();
    let entries = lists.iter().map(|list| (list.field.name.clone(), list.neutral_values())).collect();
    let neutral = FormInput { entries, button };
    let text_box = best_text_box(form, rules);
    let mut searches = Vec::new();

    let naming_family = vary(&neutral, &lists, |list| list.values_meaning(Meaning::Wanted));
    searches.extend(of_kind(SearchKind::Choice, naming_family.clone()));
    for input in &naming_family {
        searches.extend(of_kind(SearchKind::Term, vary(input, &lists, ChoiceList::narrowing_values)));
    }
    if let Some(field) = text_box {
        let (input, most_terms) = match naming_family.first() {
            Some(first) => (first, MOST_TERMS_WITH_CHOICE),
            None => (&neutral, usize::MAX),
        };
        let terms = vocabulary.search_terms().iter().take(most_terms);
        searches.extend(terms.map(|term| (input.with(field, term), SearchKind::Term)));
    }
    if naming_family.is_empty() {
        let naming_category = vary(&neutral, &lists, |list| list.values_meaning(Meaning::Category));
        searches.extend(of_kind(SearchKind::Category, naming_category));
        if text_box.is_some() || !lists.iter().any(ChoiceList::is_about_view) {
            searches.push((neutral.clone(), SearchKind::Blind));
        }
        searches.extend(of_kind(SearchKind::Blind, vary(&neutral, &lists, ChoiceList::blind_values)));
    }
    searches.truncate(MOST_SEARCHES);
    searches
}

/// A copy of `input` for each value that `pick` gives for each list.
fn vary<'a>(
    input: &FormInput,
    lists: &[ChoiceList<'a>],
    pick: impl Fn(&ChoiceList<'a>) -> Vec<&'a str>,
) -> Vec<FormInput> {
    let picks = lists.iter().flat_map(|list| pick(list).into_iter().map(|value| (list.field, value)));
    picks.take(MOST_SEARCHES).map(|(field, value)| input.with(field, value)).collect()
}

fn of_kind(kind: SearchKind, inputs: Vec<FormInput>) -> impl Iterator<Item = (FormInput, SearchKind)> {
    inputs.into_iter().map(move |input| (input, kind))
}

/// The button that asks for datasheets, or else one that searches, or else the one that Enter would press.
pub(super) fn best_button(form: &Form, rules: &FormRules, vocabulary: &Vocabulary) -> Option<String> {
    // Of the links that post back, only one that says so sends a search.
    let sends_search = |button: &&Button| {
        button.postback_argument().is_none() || button.label.is_empty() || rules.search.is_in(&button.label)
    };
    let best = form.buttons.iter().filter(sends_search).min_by_key(|button| {
        let meanings = vocabulary.read(&button.label);
        let is_safe = rules.is_safe(form, Some(button));
        let leads_elsewhere = meanings.any(&[Meaning::OtherProduct, Meaning::OtherDocument, Meaning::OffTopic]);
        (!is_safe, leads_elsewhere, !meanings.has(Meaning::Datasheet), !rules.search.is_in(&button.label))
    });
    best.map(Button::id)
}

fn best_text_box<'a>(form: &'a Form, rules: &FormRules) -> Option<&'a Field> {
    let boxes = form.fields.iter().filter(|field| field.control == Control::Text && !field.name.is_empty());
    boxes.min_by_key(|field| {
        let words = format!("{} {}", field.name, field.label);
        (!rules.keyword.is_in(&words), !rules.search.is_in(&words))
    })
}

/// A field with choices, and what each of them means.
struct ChoiceList<'a> {
    field: &'a Field,
    choices: Vec<(&'a Choice, Meanings)>,
    rules: &'a FormRules<'a>,
}

impl<'a> ChoiceList<'a> {
    fn new(field: &'a Field, rules: &'a FormRules<'a>, vocabulary: &Vocabulary) -> Self {
        let choices = field.choices.iter().map(|choice| {
            let by_label = vocabulary.read(&choice.label);
            (choice, if by_label.is_empty() { vocabulary.read(&choice.value) } else { by_label })
        });
        Self { field, choices: choices.collect(), rules }
    }

    fn choices_where(&self, test: impl Fn(Meanings) -> bool) -> impl Iterator<Item = &'a Choice> {
        self.choices.iter().filter(move |(_, meanings)| test(*meanings)).map(|(choice, _)| *choice)
    }

    fn values_meaning(&self, meaning: Meaning) -> Vec<&'a str> {
        let choices = self.choices_where(|meanings| meanings.has(meaning) && !meanings.is_off_topic());
        choices.map(|choice| choice.value.as_str()).collect()
    }

    /// The choice that leaves nothing out.
    fn widest_value(&self) -> Option<&'a str> {
        let choices: Vec<_> = self.choices_where(|meanings| !meanings.has(Meaning::OtherProduct)).collect();
        let called_all = choices.iter().find(|choice| self.rules.all.is_in(&choice.label));
        let blank = choices.iter().find(|choice| choice.value.is_empty() && !self.field.required);
        called_all.or(blank).map(|choice| choice.value.as_str())
    }

    /// What it is set to while other fields are varied.
    fn neutral_values(&self) -> Vec<String> {
        if let Some(value) = self.values_meaning(Meaning::Datasheet).first().copied().or_else(|| self.widest_value()) {
            return vec![value.to_owned()];
        }
        if self.field.control == Control::SingleChoice {
            let wanted = self.values_meaning(Meaning::Wanted).first().copied();
            let preset = self.field.values.iter().map(String::as_str).find(|value| !value.is_empty());
            let value = wanted.or(preset).or_else(|| self.blind_values().first().copied());
            return Vec::from_iter(value.map(str::to_owned));
        }
        let unwanted: Vec<_> = self.choices_where(is_unwanted).map(|choice| &choice.value).collect();
        self.field.values.iter().filter(|value| !unwanted.contains(value)).cloned().collect()
    }

    fn is_about_view(&self) -> bool {
        self.rules.view.is_in(&self.field.name) || self.rules.view.is_in(&self.field.label)
    }

    /// The choices to try in turn if each shows only a share of the parts, as in a list of voltage ranges.
    fn narrowing_values(&self) -> Vec<&'a str> {
        let must_narrow = self.field.control == Control::SingleChoice
            && self.widest_value().is_none()
            && self.values_meaning(Meaning::Wanted).is_empty();
        if must_narrow { self.blind_values() } else { Vec::new() }
    }

    /// The choices of which only trying can tell where they lead.
    fn blind_values(&self) -> Vec<&'a str> {
        if self.is_about_view() || !self.values_meaning(Meaning::Datasheet).is_empty() {
            return Vec::new();
        }
        let values = self.choices_where(|meanings| !is_unwanted(meanings)).map(|choice| choice.value.as_str());
        values.filter(|value| !value.is_empty()).take(MOST_BLIND_CHOICES).collect()
    }
}

fn is_unwanted(meanings: Meanings) -> bool {
    meanings.is_off_topic() || meanings.has(Meaning::OtherProduct)
}
