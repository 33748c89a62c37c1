//! What is searched, a family or one of its types, and the fields that it has.

use advisor_core::{
    model::{Characteristic, Family, Kind, Models, ProductType, several},
    quantity::Dimension,
    spelling::{hint, snake_case},
};

use super::SearchError;

#[derive(Debug, Clone)]
pub struct Subject {
    /// The family's or the type's, as the model spells it.
    pub name: String,
    pub title: String,
    pub family: String,
    /// The characteristics, then `price`, `stock` and `lead_time`. Each row has a value or none for each.
    pub fields: Vec<Field>,
    /// `vendor`, `part`, `grade` and `product_type`, which also filter and sort.
    pub(super) identity: Vec<Field>,
    /// Whether the family has grades that are versions, such as fixed voltages, which can differ in anything.
    pub(super) has_versions: bool,
    /// The type and those below it; `None` for a whole family.
    pub(super) product_types: Option<Vec<String>>,
}

/// Something to filter and sort by.
#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub name: String,
    pub title: String,
    pub kind: Kind,
    /// Whether a part can have several of its choices.
    pub several: bool,
    /// Whether it comes from offers, and so has no evidence in a datasheet.
    pub is_supply: bool,
    pub(super) by_grade: bool,
    /// Whether K means 1024 in a plain number.
    pub(super) binary: bool,
}

impl Field {
    fn new(name: &str, title: &str, kind: Kind) -> Self {
        Self {
            name: name.into(),
            title: title.into(),
            kind,
            several: false,
            is_supply: false,
            by_grade: false,
            binary: false,
        }
    }

    fn of(characteristic: &Characteristic) -> Self {
        let Characteristic { name, title, kind, several, by_grade, binary, .. } = characteristic;
        Self { several: *several, by_grade: *by_grade, binary: *binary, ..Self::new(name, title, kind.clone()) }
    }

    fn supply(name: &str, title: &str, dimension: Dimension) -> Self {
        Self { is_supply: true, ..Self::new(name, title, Kind::Number(dimension)) }
    }

    /// The base unit's symbol; empty for a plain number or a text.
    pub fn unit(&self) -> String {
        if let Kind::Number(dimension) = self.kind { dimension.to_string() } else { String::new() }
    }

    /// The entries of its pick-list that a value stands under.
    pub(super) fn entries<'a>(&self, value: &'a str) -> Vec<&'a str> {
        if self.several { several::split(value).collect() } else { vec![value] }
    }

    pub(super) fn has_pick_list(&self) -> bool {
        self.name == "vendor" || matches!(self.kind, Kind::Choice(_))
    }
}

impl Subject {
    /// The family of that name, or else the type, which may also be written `FAMILY_TYPE`.
    pub fn named(models: &Models, name: &str) -> Result<Self, SearchError> {
        let wanted = snake_case(name);
        if let Some(family) = models.family(&wanted) {
            return Ok(Self::new(family, None));
        }
        let types = || models.families.iter().flat_map(|family| family.types.iter().map(move |kind| (family, kind)));
        match types().find(|(family, kind)| kind.name == wanted || format!("{}_{}", family.name, kind.name) == wanted) {
            Some((family, kind)) => Ok(Self::new(family, Some(kind))),
            None => {
                let names =
                    models.families.iter().map(|family| &*family.name).chain(types().map(|(_, kind)| &*kind.name));
                Err(SearchError::UnknownSubject { name: name.into(), hint: hint(name, names) })
            }
        }
    }

    fn new(family: &Family, kind: Option<&ProductType>) -> Self {
        let mut fields: Vec<_> = family.characteristics_within(kind).map(Field::of).collect();
        let supply = [
            Field::supply("price", "Price", Dimension::NONE),
            Field::supply("stock", "Stock", Dimension::NONE),
            Field::supply("lead_time", "Lead time", Dimension::TIME),
        ];
        let is_free = |field: &Field| family.characteristics.iter().all(|own| own.name != field.name);
        fields.extend(supply.into_iter().filter(is_free));

        let members: Vec<_> = family.types_within(kind).map(|member| member.name.clone()).collect();
        let (name, title) = kind.map_or((&family.name, &family.title), |kind| (&kind.name, &kind.title));
        Self {
            name: name.clone(),
            title: title.clone(),
            family: family.name.clone(),
            fields,
            identity: vec![
                Field::new("vendor", "Vendor", Kind::Text),
                Field::new("part", "Part", Kind::Text),
                Field::new("grade", "Grade", Kind::Text),
                Field::new("product_type", "Product type", Kind::Choice(members.clone())),
            ],
            has_versions: family.grading().is_some(),
            product_types: kind.map(|_| members),
        }
    }

    /// The field of that name or title in any case, or else a message that suggests one.
    pub fn field(&self, name: &str) -> Result<&Field, String> {
        let wanted = snake_case(name);
        let found = self.all_fields().find(|field| field.name == wanted);
        found.or_else(|| self.all_fields().find(|field| snake_case(&field.title) == wanted)).ok_or_else(|| {
            format!("{} has no `{}`; {}", self.name, name.trim(), hint(&wanted, self.all_fields().map(|f| &*f.name)))
        })
    }

    pub(super) fn all_fields(&self) -> impl Iterator<Item = &Field> {
        self.identity.iter().chain(&self.fields)
    }

    pub(super) fn pick_lists(&self) -> impl Iterator<Item = &Field> {
        self.all_fields().filter(|field| field.has_pick_list())
    }
}
