//! Something to filter and sort by.

use advisor_core::{
    model::{Characteristic, Family, Kind, row_symbol_key, several},
    quantity::Dimension,
};

use super::{amount::ColumnUnit, stated::Stated};

/// The characteristic in which the order codes of a part can differ from it.
pub(super) const PACKAGE: &str = "package";

#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub name: String,
    pub title: String,
    pub kind: Kind,
    /// Whether a part can have several of its choices.
    pub several: bool,
    pub(super) source: Source,
    pub(super) by_grade: bool,
    /// Whether K means 1024 in a plain number.
    pub(super) binary: bool,
    /// Whether its values are stored without their sign.
    pub(super) is_magnitude: bool,
    /// The field and the choice that a negative value stands for, as a negative rating does for a P channel.
    pub(super) if_negative: Option<(String, String)>,
    /// The unit of a bare number, if that is not the base unit.
    pub(super) column_unit: Option<ColumnUnit>,
    /// The keys of the symbols under which datasheets print it.
    pub(super) symbols: Vec<String>,
    /// Whether it is a text whose values have names of their own, so that any other is a mistake.
    pub(super) has_vocabulary: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Source {
    /// The vendor, part, grade or type.
    Identity,
    Maker,
    Lifecycle,
    Characteristic,
    Offer,
    Statements(Stated),
}

impl Field {
    pub(super) fn new(name: &str, title: &str, kind: Kind, source: Source) -> Self {
        Self {
            name: name.into(),
            title: title.into(),
            kind,
            several: false,
            has_vocabulary: source == Source::Maker,
            source,
            by_grade: false,
            binary: false,
            is_magnitude: false,
            if_negative: None,
            column_unit: None,
            symbols: Vec::new(),
        }
    }

    pub(super) fn of(characteristic: &Characteristic, family: &Family) -> Self {
        let Characteristic { name, title, kind, several, by_grade, binary, rules, .. } = characteristic;
        let symbols: Vec<_> = rules.iter().flat_map(|rule| &rule.symbols).map(|it| row_symbol_key(it)).collect();
        let told_by_sign = |other: &Characteristic| {
            let mut rules = other.rules.iter();
            let of_this_row = |symbol: &String| symbols.contains(&row_symbol_key(symbol));
            let rule = rules.find(|rule| rule.if_negative.is_some() && rule.symbols.iter().any(of_this_row))?;
            Some((other.name.clone(), rule.if_negative.clone()?))
        };
        Self {
            several: *several,
            by_grade: *by_grade,
            binary: *binary,
            is_magnitude: !characteristic.signed && characteristic.derive.is_none(),
            if_negative: family.characteristics.iter().find_map(told_by_sign),
            column_unit: characteristic.plausible.and_then(ColumnUnit::for_values_in),
            has_vocabulary: *kind == Kind::Text && (name == PACKAGE || rules.iter().any(|it| !it.means.is_empty())),
            symbols,
            ..Self::new(name, title, kind.clone(), Source::Characteristic)
        }
    }

    pub(super) fn supply(name: &str, title: &str, dimension: Dimension) -> Self {
        let column_unit = (dimension == Dimension::TIME).then(ColumnUnit::days);
        Self { column_unit, ..Self::new(name, title, Kind::Number(dimension), Source::Offer) }
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    /// Whether it comes from offers, and so has no evidence in a datasheet.
    pub fn is_supply(&self) -> bool {
        self.source == Source::Offer
    }

    pub fn is_characteristic(&self) -> bool {
        self.source == Source::Characteristic
    }

    /// Whether datasheets state it, and no model names it.
    pub fn is_stated(&self) -> bool {
        matches!(self.source, Source::Statements(_))
    }

    /// Whether it stands for every package in which a part can be ordered.
    pub fn is_package(&self) -> bool {
        self.name == PACKAGE && self.kind == Kind::Text
    }

    /// The base unit's symbol; empty for a plain number or a text.
    pub fn unit(&self) -> String {
        if let Kind::Number(dimension) = self.kind { dimension.to_string() } else { String::new() }
    }

    /// The unit that a bare number takes; empty if there is none.
    pub fn bare_unit(&self) -> String {
        match &self.column_unit {
            Some(unit) => unit.symbol.clone(),
            None if self.is_stated() => String::new(),
            None => self.unit(),
        }
    }

    /// The entries of its pick-list that a value stands under.
    pub(super) fn entries<'a>(&self, value: &'a str) -> Vec<&'a str> {
        if self.several || self.is_package() { several::split(value).collect() } else { vec![value] }
    }

    pub(super) fn has_pick_list(&self) -> bool {
        self.name == "vendor" || self.has_vocabulary || matches!(self.kind, Kind::Choice(_))
    }
}
