//! What is searched, a family or one of its types, and the fields that it has.

use std::{collections::BTreeMap, sync::Arc};

use advisor_core::{
    lifecycle::Lifecycle,
    model::{Family, Kind, MakerNames, Models, ProductType, row_symbol_key},
    quantity::Dimension,
    spelling::{hint, snake_case},
};

use super::{
    Field, SearchError,
    error::{Lack, Refusal},
    field::Source,
    stated,
};
use crate::db::views::Grid;

/// The lifecycle of most parts. It is a value like the others, so that `lifecycle!=obsolete` keeps them.
pub(super) const NO_LIFECYCLE: &str = "not stated";

#[derive(Debug, Clone)]
pub struct Subject {
    /// The family's or the type's, as the model spells it.
    pub name: String,
    pub title: String,
    pub family: String,
    /// The characteristics, then `price`, `stock` and `lead_time`, then the stated parameters that were asked for.
    /// Each row has a value or none for each.
    pub fields: Vec<Field>,
    /// `vendor`, `part`, `grade`, `product_type`, `maker` and `lifecycle`, which also filter and sort.
    pub(super) identity: Vec<Field>,
    /// Whether the family has grades that are versions, such as fixed voltages, which can differ in anything.
    pub has_versions: bool,
    /// The type and those below it; `None` for a whole family.
    pub(super) product_types: Option<Vec<String>>,
    pub(super) makers: Arc<MakerNames>,
    pub(super) grid: Option<Grid>,
    /// The values that parts have, of the text fields for which they were looked up.
    pub(super) stored_texts: BTreeMap<String, Vec<String>>,
}

impl Subject {
    /// The family of that name, or else the type, which may also be written `FAMILY_TYPE`.
    pub fn named(models: &Models, name: &str) -> Result<Self, SearchError> {
        let (family, kind) = Self::find(models, name)?;
        Ok(Self::new(models, family, kind))
    }

    /// What a name stands for.
    pub fn find<'a>(models: &'a Models, name: &str) -> Result<(&'a Family, Option<&'a ProductType>), SearchError> {
        let wanted = snake_case(name);
        if let Some(family) = models.family(&wanted) {
            return Ok((family, None));
        }
        let types = || models.families.iter().flat_map(|family| family.types.iter().map(move |kind| (family, kind)));
        match types().find(|(family, kind)| kind.name == wanted || format!("{}_{}", family.name, kind.name) == wanted) {
            Some((family, kind)) => Ok((family, Some(kind))),
            None => {
                let names =
                    models.families.iter().map(|family| &*family.name).chain(types().map(|(_, kind)| &*kind.name));
                Err(SearchError::UnknownSubject { name: name.into(), hint: hint(name, names) })
            }
        }
    }

    fn new(models: &Models, family: &Family, kind: Option<&ProductType>) -> Self {
        let is_free = |field: &Field| family.characteristic(&field.name).is_none();
        let mut fields: Vec<_> = family.characteristics_within(kind).map(|own| Field::of(own, family)).collect();
        let supply = [
            Field::supply("price", "Price", Dimension::NONE),
            Field::supply("stock", "Stock", Dimension::NONE),
            Field::supply("lead_time", "Lead time", Dimension::TIME),
        ];
        fields.extend(supply.into_iter().filter(is_free));

        let members: Vec<_> = family.types_within(kind).map(|member| member.name.clone()).collect();
        let lifecycles = Lifecycle::ALL.map(Lifecycle::name).into_iter().chain([NO_LIFECYCLE]).map(String::from);
        let identity = [
            Field::new("vendor", "Vendor", Kind::Text, Source::Identity),
            Field::new("part", "Part", Kind::Text, Source::Identity),
            Field::new("grade", "Grade", Kind::Text, Source::Identity),
            Field::new("product_type", "Product type", Kind::Choice(members.clone()), Source::Identity),
            Field::new("maker", "Maker", Kind::Text, Source::Maker),
            Field::new("lifecycle", "Lifecycle", Kind::Choice(lifecycles.collect()), Source::Lifecycle),
        ];
        let (name, title) = kind.map_or((&family.name, &family.title), |kind| (&kind.name, &kind.title));
        Self {
            name: name.clone(),
            title: title.clone(),
            family: family.name.clone(),
            fields,
            identity: identity.into_iter().filter(is_free).collect(),
            has_versions: family.grading().is_some(),
            product_types: kind.map(|_| members),
            makers: Arc::new(MakerNames::new(&models.words)),
            grid: Grid::of(family),
            stored_texts: BTreeMap::new(),
        }
    }

    /// The field of that name, title or symbol, or else a message that suggests one.
    pub fn field(&self, name: &str) -> Result<&Field, String> {
        self.known_field(name).map_err(|refusal| refusal.cause)
    }

    pub(super) fn known_field(&self, name: &str) -> Result<&Field, Refusal> {
        let name = name.trim().trim_matches('"');
        match self.fields_called(name)[..] {
            [field] => Ok(field),
            [] => {
                let hint = hint(&snake_case(name), self.all_fields().map(|field| &*field.name));
                let cause = format!("{} has no `{name}`; {hint}", self.name);
                Err(Refusal { cause, lack: Some(Lack::Parameter(name.into())) })
            }
            ref rivals => {
                let rivals: Vec<_> = rivals.iter().map(|field| format!("`{}` ({})", field.name, field.title)).collect();
                Err(format!("`{name}` may be {}", rivals.join(" or ")).into())
            }
        }
    }

    /// A symbol, or a title without what follows its comma, may stand for several.
    pub(super) fn fields_called(&self, name: &str) -> Vec<&Field> {
        let wanted = snake_case(name);
        let modelled = || self.all_fields().filter(|field| !field.is_stated());
        let found = modelled().find(|field| field.name == wanted);
        let found = found.or_else(|| modelled().find(|field| snake_case(&field.title) == wanted));
        let found = found.or_else(|| self.fields.iter().find(|field| field.name == stated::field_name(name)));
        if let Some(field) = found {
            return vec![field];
        }
        let has_short_title =
            |field: &&Field| field.title.split_once(',').is_some_and(|(it, _)| snake_case(it) == wanted);
        let titled: Vec<_> = modelled().filter(has_short_title).collect();
        if titled.is_empty() { self.fields_with_symbol(name) } else { titled }
    }

    pub(super) fn fields_with_symbol(&self, symbol: &str) -> Vec<&Field> {
        if symbol.contains(char::is_whitespace) {
            return Vec::new();
        }
        let key = row_symbol_key(symbol);
        self.fields.iter().filter(|field| field.is_number() && field.symbols.contains(&key)).collect()
    }

    pub fn all_fields(&self) -> impl Iterator<Item = &Field> {
        self.identity.iter().chain(&self.fields)
    }

    pub(super) fn pick_lists(&self) -> impl Iterator<Item = &Field> {
        self.all_fields().filter(|field| field.has_pick_list())
    }
}
