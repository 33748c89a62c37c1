//! The controls of a filter page, filled in from its state.

use std::cmp::Reverse;

use advisor_core::model::Models;

use super::{
    SearchState,
    state::{AXES, DROPPED},
};
use crate::search::{Answer, Field, PickList, Query, Subject};

/// A longer pick-list shows its most common entries, and the others on request.
const MOST_OPEN_PICKS: usize = 6;

pub struct FilterForm {
    /// The family and its types, if it has any.
    pub subjects: Vec<Link>,
    /// Each filter as it was understood, with the link that takes it away.
    pub chips: Vec<Link>,
    pub lists: Vec<ChoiceFilter>,
    pub ranges: Vec<RangeFilter>,
    /// Parameters that no control shows.
    pub hidden: Vec<(String, String)>,
    pub has_grades: bool,
}

pub struct Link {
    pub text: String,
    pub target: String,
    pub is_current: bool,
}

pub struct ChoiceFilter {
    pub field: Field,
    pub picks: Vec<Pick>,
    pub rarer_picks: Vec<Pick>,
}

pub struct Pick {
    pub value: String,
    pub rows: u64,
    pub is_ticked: bool,
}

pub struct RangeFilter {
    pub field: Field,
    pub min: String,
    pub max: String,
}

impl FilterForm {
    pub fn new(models: &Models, state: &SearchState, answer: &Answer) -> Self {
        let query = &state.query;
        let family = models.family(&query.subject.family);
        let has_grades =
            family.is_some_and(|family| family.characteristics.iter().any(|it| family.differs_by_grade(it)));
        let has_select = |name: &str| AXES.contains(&name) || (has_grades && name == "grades");
        let mut hidden = state.address().keeping(|name| !has_select(name)).parameters;
        // A control takes the parameter that it shows out of the hidden ones.
        let mut take = |name: &str, wanted: Option<&str>| {
            let is_it = |(own, value): &(String, String)| {
                own == name && wanted.is_none_or(|wanted| wanted.eq_ignore_ascii_case(value))
            };
            hidden.iter().position(is_it).map(|index| hidden.remove(index).1)
        };
        let list = |PickList { field, counts }: &PickList| {
            let picks = counts.iter().map(|count| Pick {
                value: count.value.clone(),
                rows: count.rows,
                is_ticked: take(&field.name, Some(&count.value)).is_some(),
            });
            ChoiceFilter::new(field, picks.collect())
        };
        // The types have links instead.
        let lists = answer.pick_lists.iter().filter(|list| list.field.name != "product_type").map(list).collect();
        let range = |field: &Field| {
            let [min, max] = ["min", "max"].map(|end| take(&format!("{}.{end}", field.name), None).unwrap_or_default());
            RangeFilter { field: field.clone(), min, max }
        };
        let mut ranges: Vec<_> = query.subject.fields.iter().filter(|field| field.is_number()).map(range).collect();
        ranges.sort_by_key(|range| !range.field.is_stated());

        let chip = |index: usize| Link {
            text: query.filters[index].words(),
            target: state.changed(|state| drop(state.query.filters.remove(index))).link(),
            is_current: false,
        };
        let chips = (0..query.filters.len()).map(chip).collect();
        Self { subjects: subjects(models, state), chips, lists, ranges, hidden, has_grades }
    }
}

impl ChoiceFilter {
    fn new(field: &Field, mut picks: Vec<Pick>) -> Self {
        let mut rarer_picks = Vec::new();
        if picks.len() > MOST_OPEN_PICKS + 1 {
            picks.sort_by_key(|pick| (!pick.is_ticked, Reverse(pick.rows)));
            rarer_picks = picks.split_off(picks.iter().filter(|pick| pick.is_ticked).count().max(MOST_OPEN_PICKS));
            picks.sort_by_key(|pick| Reverse(pick.rows));
            rarer_picks.sort_by_key(|pick| pick.value.to_lowercase());
        }
        Self { field: field.clone(), picks, rarer_picks }
    }
}

fn subjects(models: &Models, state: &SearchState) -> Vec<Link> {
    let Some(family) = models.family(&state.query.subject.family).filter(|family| !family.types.is_empty()) else {
        return Vec::new();
    };
    let link = |name: &str, text: &str| {
        // A type's name alone may mean another family's.
        let is_meant = Subject::find(models, name).is_ok_and(|(other, _)| other.name == family.name);
        let full_name = if is_meant { name.into() } else { format!("{}_{name}", family.name) };
        let (_, kind) = Subject::find(models, &full_name).ok()?;
        let applies = |field: &Field| match field.is_characteristic() {
            true => family.characteristics_within(kind).any(|own| own.name == field.name),
            false => field.name != "product_type",
        };
        let mut target = state.changed(|state| {
            let Query { filters, sort, columns, .. } = &mut state.query;
            filters.retain(|filter| applies(&filter.field));
            sort.retain(|sort| applies(&sort.field));
            columns.retain(applies);
            state.axes.iter_mut().for_each(|axis| drop(axis.take_if(|field| !applies(field))));
            state.name = full_name;
        });
        for filter in state.query.filters.iter().filter(|filter| !applies(&filter.field)) {
            target.push(DROPPED, &filter.words());
        }
        Some(Link { text: text.into(), target: target.link(), is_current: name == state.query.subject.name })
    };
    let types = family.types.iter().filter_map(|kind| link(&kind.name, &kind.title));
    link(&family.name, "All").into_iter().chain(types).collect()
}
