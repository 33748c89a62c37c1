//! A product family: its hierarchy of types and their characteristics.

use super::{Characteristic, Mistake, source::Sources};

#[derive(Debug)]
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
}

/// A kind of product within a family. It inherits its parent's characteristics.
#[derive(Debug)]
pub struct ProductType {
    pub name: String,
    pub title: String,
    pub parent: Option<String>,
    pub terms: Vec<String>,
}

impl Family {
    /// The named type, then its parent, and so on.
    pub fn lineage<'a>(&'a self, product_type: Option<&str>) -> impl Iterator<Item = &'a ProductType> + use<'a> {
        let named = |name: Option<&str>| self.types.iter().find(|candidate| Some(candidate.name.as_str()) == name);
        std::iter::successors(named(product_type), move |child| named(child.parent.as_deref()))
    }

    /// The characteristics that a type declares or inherits.
    pub fn characteristics_of(&self, product_type: Option<&str>) -> Vec<&Characteristic> {
        let inherited = |owner: &String| self.lineage(product_type).any(|ancestor| ancestor.name == *owner);
        self.characteristics.iter().filter(|c| c.owner.as_ref().is_none_or(inherited)).collect()
    }
}

pub(super) fn load_all(_sources: &Sources, _mistakes: &mut Vec<Mistake>) -> Vec<Family> {
    Vec::new()
}
