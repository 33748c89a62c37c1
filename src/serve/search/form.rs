//! The controls of a filter page, filled in from its address.

use advisor_core::model::{Kind, Models};

use super::SearchUrl;
use crate::search::{Answer, Field, PickList, Query};

pub struct FilterForm {
    /// The family and its types, if it has any.
    pub subjects: Vec<Link>,
    /// Each filter, with the link that takes it away.
    pub filters: Vec<Link>,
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
    /// Each value, its rows, and whether it is ticked.
    pub picks: Vec<(String, u64, bool)>,
}

pub struct RangeFilter {
    pub field: Field,
    pub min: String,
    pub max: String,
}

impl FilterForm {
    pub fn new(models: &Models, address: &SearchUrl, query: &Query, answer: &Answer) -> Self {
        let mut hidden = address.keeping(|name, _| !["grades", "x", "y"].contains(&name)).parameters;
        // A control takes the parameter that it shows out of the hidden ones.
        let mut take = |name: &str, wanted: Option<&str>| {
            let is_it = |(own, value): &(String, String)| {
                own == name && wanted.is_none_or(|wanted| wanted.eq_ignore_ascii_case(value))
            };
            hidden.iter().position(is_it).map(|index| hidden.remove(index).1)
        };
        let list = |PickList { field, counts }: &PickList| {
            let picks =
                counts.iter().map(|it| (it.value.clone(), it.rows, take(&field.name, Some(&it.value)).is_some()));
            ChoiceFilter { field: field.clone(), picks: picks.collect() }
        };
        // The types have links instead.
        let lists = answer.pick_lists.iter().filter(|list| list.field.name != "product_type").map(list).collect();
        let numbers = query.subject.fields.iter().filter(|field| matches!(field.kind, Kind::Number(_)));
        let range = |field: &Field| {
            let [min, max] = ["min", "max"].map(|end| take(&format!("{}.{end}", field.name), None).unwrap_or_default());
            RangeFilter { field: field.clone(), min, max }
        };
        let ranges = numbers.map(range).collect();

        let filter = |(name, value): &(String, String)| Link {
            text: Query::term_of_parameter(name, value),
            target: address.keeping(|own, its| own != name || its != value).link(),
            is_current: false,
        };
        let family = models.family(&query.subject.family);
        Self {
            subjects: subjects(models, address, query),
            filters: address.filters().map(filter).collect(),
            lists,
            ranges,
            hidden,
            has_grades: family
                .is_some_and(|family| family.characteristics.iter().any(|it| family.differs_by_grade(it))),
        }
    }
}

fn subjects(models: &Models, address: &SearchUrl, query: &Query) -> Vec<Link> {
    let Some(family) = models.family(&query.subject.family).filter(|family| !family.types.is_empty()) else {
        return Vec::new();
    };
    let link = |name: &str, text: &str| {
        // A type's name alone may mean another family's.
        let is_meant = Query::parse(models, name, [""]).is_ok_and(|other| other.subject.family == family.name);
        let subject = if is_meant { name.into() } else { format!("{}_{name}", family.name) };
        let other = Query::parse(models, &subject, [""]).ok()?;
        let kept = address.keeping(|name, value| other.clone().add_parameter(name, value).is_ok());
        Some(Link {
            text: text.into(),
            target: SearchUrl { subject, ..kept }.link(),
            is_current: name == query.subject.name,
        })
    };
    let types = family.types.iter().filter_map(|kind| link(&kind.name, &kind.title));
    link(&family.name, "All").into_iter().chain(types).collect()
}
