//! A product family: its hierarchy of types and their characteristics.

use super::{Characteristic, DocumentModel};
use crate::{part_number::Shape, spelling, text::Pattern};

#[derive(Debug, Default)]
pub struct Family {
    pub name: String,
    pub title: String,
    /// What sites and sheets call such products, most telling first.
    pub terms: Vec<String>,
    /// Broader categories under which sites file the family.
    pub categories: Vec<String>,
    /// Neighbouring products that are not of this family.
    pub unlike: Vec<String>,
    /// Parents come before their children.
    pub types: Vec<ProductType>,
    /// Those of the family and of all its types.
    pub characteristics: Vec<Characteristic>,
    /// Characteristics that nearly all its sheets give.
    pub essential: Vec<String>,
    /// The characteristics that an alternative must have, each with the type that asks for it, if not all do.
    pub(super) needs: Vec<(Option<String>, String)>,
    /// Whether it takes the datasheets that fit no other family.
    pub is_fallback: bool,
    /// Whether its part numbers end in the code of a speed grade.
    pub has_speed_grades: bool,
    pub phrases: Phrases,
    pub document_model: DocumentModel,
}

/// What to look for in a sheet of the family.
#[derive(Debug, Default)]
pub struct Phrases {
    /// The terms of the family and of its types.
    pub terms: Vec<Pattern>,
    pub unlike: Vec<Pattern>,
    /// Beginnings of words that look like part numbers and are not, as lower-case letters and digits.
    pub not_parts: Vec<String>,
    /// Part numbers that [`looks_like_part_number`](crate::part_number::looks_like_part_number) does not know.
    pub part_numbers: Vec<Shape>,
    /// Grades that go by a name, and its spellings.
    pub grades: Vec<(String, Vec<Pattern>)>,
}

/// A kind of product within a family. It inherits its parent's characteristics.
#[derive(Debug)]
pub struct ProductType {
    pub name: String,
    pub title: String,
    pub parent: Option<String>,
    pub terms: Vec<String>,
    pub phrases: Vec<Pattern>,
}

impl Family {
    /// Those that are essential or that an alternative needs, in the model's order.
    pub fn main_characteristics(&self) -> impl Iterator<Item = &Characteristic> {
        let is_main = |name| self.essential.contains(name) || self.needs.iter().any(|(_, needed)| needed == name);
        self.characteristics.iter().filter(move |characteristic| is_main(&characteristic.name))
    }

    /// The family that a person has named, or a message that suggests one.
    pub fn named<'a>(name: &str, families: &'a [Self]) -> Result<&'a Self, String> {
        match families.iter().find(|family| family.name.eq_ignore_ascii_case(name.trim())) {
            Some(family) if !family.name.is_empty() => Ok(family),
            _ => {
                let hint = spelling::hint(name, families.iter().map(|family| family.name.as_str()));
                Err(format!("no family is called `{name}`; {hint}"))
            }
        }
    }

    pub fn characteristic(&self, name: &str) -> Option<&Characteristic> {
        self.characteristics.iter().find(|characteristic| characteristic.name == name)
    }

    /// The characteristic of which each value makes a part or a grade.
    pub fn grading(&self) -> Option<&Characteristic> {
        self.characteristics.iter().find(|characteristic| characteristic.makes_grades)
    }

    /// Whether the grades of a part can have different values of a characteristic. Versions can differ in any.
    pub fn differs_by_grade(&self, characteristic: &Characteristic) -> bool {
        characteristic.by_grade || self.grading().is_some()
    }

    /// A characteristic's place in the model's order.
    pub fn position(&self, name: &str) -> Option<usize> {
        self.characteristics.iter().position(|characteristic| characteristic.name == name)
    }

    /// The named type, then its parent, and so on.
    pub fn lineage<'a>(&'a self, product_type: Option<&str>) -> impl Iterator<Item = &'a ProductType> + use<'a> {
        let named = |name: Option<&str>| self.types.iter().find(|candidate| Some(candidate.name.as_str()) == name);
        std::iter::successors(named(product_type), move |child| named(child.parent.as_deref())).take(self.types.len())
    }

    fn is_kind_of(&self, child: &str, ancestor: &str) -> bool {
        self.lineage(Some(child)).any(|kind| kind.name == ancestor)
    }

    /// A type and those below it; with `None`, all types.
    pub fn types_within(&self, kind: Option<&ProductType>) -> impl Iterator<Item = &ProductType> {
        self.types.iter().filter(move |member| kind.is_none_or(|kind| self.is_kind_of(&member.name, &kind.name)))
    }

    /// The characteristics that any of [`Self::types_within`] has.
    pub fn characteristics_within(&self, kind: Option<&ProductType>) -> impl Iterator<Item = &Characteristic> {
        self.characteristics.iter().filter(move |characteristic| match (kind, &characteristic.owner) {
            (Some(kind), Some(owner)) => self.is_kind_of(&kind.name, owner) || self.is_kind_of(owner, &kind.name),
            _ => true,
        })
    }

    /// Whether too little is known of a part of this type that lacks the characteristic.
    pub fn needs(&self, product_type: Option<&str>, characteristic: &str) -> bool {
        let inherited = |owner: &String| self.lineage(product_type).any(|ancestor| ancestor.name == *owner);
        self.needs.iter().any(|(owner, name)| name == characteristic && owner.as_ref().is_none_or(inherited))
    }

    /// The characteristics that a type declares or inherits.
    pub fn characteristics_of(&self, product_type: Option<&str>) -> Vec<&Characteristic> {
        let inherited = |owner: &String| self.lineage(product_type).any(|ancestor| ancestor.name == *owner);
        self.characteristics.iter().filter(|c| c.owner.as_ref().is_none_or(inherited)).collect()
    }
}
