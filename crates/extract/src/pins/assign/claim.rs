//! What its captions say that a reading is the pin-out of.

use advisor_core::{model::Characteristic, text::Text};

use super::{
    Sheet,
    package::{self, Package},
};
use crate::{
    assemble::PACKAGE,
    identify::{Scope, Specificity},
    pins::reading::{Kind, Reading},
    record::Record,
};

/// A reading, with some of the packages and parts that it is for.
pub struct Claim<'a> {
    pub reading: &'a Reading,
    /// Those that it fits, with their number of pins.
    pub packages: Vec<(String, usize)>,
    /// A package that it does not fit, if it fits none that its caption names.
    pub misfit: Option<Package>,
    /// The maker's codes for packages that are not known.
    pub printed: Option<String>,
    /// Whether its caption states as many pins as it has. Balls have no numbers that would show one to be missing.
    pub is_counted: bool,
    /// `None` if it names no part.
    pub scope: Option<Scope>,
    pub part_names: Vec<String>,
    /// Such as `adjustable` or `dual`: a characteristic and its value.
    versions: Vec<(&'a str, &'a str)>,
}

/// How particularly a claim is for a record: by its name, and then by its version.
pub type Rank = (Specificity, bool);

impl<'a> Claim<'a> {
    /// A caption whose lines each name their own parts and packages makes a claim for each line.
    pub fn all_of(reading: &'a Reading, sheet: &Sheet<'a>) -> Vec<Self> {
        let whole = Self::new(reading, &reading.captions, sheet);
        let lines = reading.captions.first().filter(|lines| lines.len() > 1 && whole.part_names.len() > 1);
        let by_line = lines.into_iter().flatten().map(|line| Self::new(reading, &[vec![line.clone()]], sheet));
        let by_line: Vec<_> = by_line.filter(|claim| claim.scope.is_some()).collect();
        if by_line.len() > 1 && by_line.iter().all(Self::names_package) { by_line } else { vec![whole] }
    }

    pub fn names_package(&self) -> bool {
        !self.packages.is_empty() || self.misfit.is_some() || self.printed.is_some()
    }

    fn new(reading: &'a Reading, captions: &[Vec<String>], sheet: &Sheet<'a>) -> Self {
        let mut claim = Self {
            reading,
            packages: Vec::new(),
            misfit: None,
            printed: None,
            is_counted: false,
            scope: None,
            part_names: Vec::new(),
            versions: Vec::new(),
        };
        for (level, lines) in captions.iter().enumerate().filter(|(_, lines)| lines.iter().any(|line| !line.is_empty()))
        {
            let is_heading = reading.kind == Kind::Table && level == 1;
            // The name of a package may be broken over the lines of a narrow heading.
            let text = lines.join(if is_heading { " " } else { " ; " }).replace("- ", "-");
            if claim.scope.is_none() {
                let names = sheet.parts.names_in(&text);
                claim.scope = sheet.parts.scope_of(&names);
                claim.part_names = names.into_iter().map(|name| name.text).collect();
            }
            if claim.packages.is_empty()
                && claim.misfit.is_none()
                && (claim.printed.is_none() || reading.kind != Kind::Table)
            {
                claim.add_packages(&text, lines, is_heading, sheet);
            }
            if claim.versions.is_empty() {
                claim.versions = versions_in(&Text::new(text), sheet);
            }
        }
        if claim.versions.is_empty() {
            claim.versions = versions_by_pins(reading, sheet);
        }
        claim
    }

    fn add_packages(&mut self, text: &str, lines: &[String], is_heading: bool, sheet: &Sheet) {
        let mut named = package::named_in(text, self.reading.size, &sheet.describer);
        let mut codes: Vec<_> =
            lines.iter().flat_map(|line| package::codes_in(line, is_heading, sheet.words)).collect();
        codes.retain(|code| sheet.parts.scope_of(&sheet.parts.names_in(code)).is_none());
        let fit = |package: &Package| Some((package.name.clone(), package.count_for(self.reading, sheet.words)?));
        for code in &codes {
            // Where an orderable of five pins is a plain `SOT-23`, the code still stands for it.
            let listed: Vec<_> = sheet
                .listed
                .with_code(code)
                .flat_map(|it| sheet.narrowed(it, self.reading))
                .filter(|it| fit(it).is_some())
                .collect();
            if listed.iter().all(|package| package.name == listed[0].name) {
                named.extend(listed.into_iter().next());
            }
        }
        if named.is_empty() && !codes.is_empty() && self.printed.is_none() {
            self.printed = Some(codes.join(", "));
        }
        // One number of pins may stand for all names of a caption: `8-lead PDIP/SOIC`.
        let stated = sheet.describer.pins_in(&Text::new(text)).map(usize::from);
        if named.iter().all(|package| package.pins.is_none() || package.pins == stated) {
            named.iter_mut().for_each(|package| package.pins = stated);
        }
        self.packages = named.iter().filter_map(fit).collect();
        self.packages.sort();
        self.packages.dedup();
        self.is_counted |=
            named.iter().map(|package| package.pins).chain([stated]).any(|pins| pins == Some(self.reading.size));
        self.misfit = named.into_iter().next().filter(|_| self.packages.is_empty());
    }

    /// `None` if it is not for the record, which is that of the part with this index.
    pub fn rank_for(&self, record: &Record, part: usize) -> Option<Rank> {
        let specificity = self.scope.as_ref().map_or(Some(Specificity::General), |scope| scope.specificity(part))?;
        let is_own = |(name, value): &(&str, &str)| record.values.get(*name).map(|own| own.value.plain() == *value);
        let verdicts: Vec<_> = self.versions.iter().filter_map(is_own).collect();
        (!verdicts.contains(&false)).then_some((specificity, !verdicts.is_empty()))
    }

    pub fn is_for_a_version(&self) -> bool {
        !self.versions.is_empty()
    }
}

/// The characteristics whose values make versions of a part that may have other pins.
fn of_versions<'a>(sheet: &Sheet<'a>) -> impl Iterator<Item = &'a Characteristic> {
    let makes_versions = |it: &&Characteristic| it.name != PACKAGE && (it.tells_parts_apart || it.if_graded.is_some());
    sheet.family.characteristics.iter().filter(makes_versions)
}

/// The values that a caption names by the first rule of their characteristic, each if it names no other.
fn versions_in<'a>(caption: &Text, sheet: &Sheet<'a>) -> Vec<(&'a str, &'a str)> {
    let only_value = |characteristic: &'a Characteristic| {
        let rule = characteristic.rules.first().filter(|rule| !caption.has_any(&rule.except))?;
        let mut named = rule.means.iter().filter(|(_, phrases)| caption.has_any(phrases));
        let (value, _) = named.next().filter(|_| named.next().is_none())?;
        Some((characteristic.name.as_str(), value.as_str()))
    };
    of_versions(sheet).filter_map(only_value).collect()
}

/// A pin that is called just `ADJ` is one of an adjustable version.
fn versions_by_pins<'a>(reading: &Reading, sheet: &Sheet<'a>) -> Vec<(&'a str, &'a str)> {
    let by_pin = |characteristic: &'a Characteristic| {
        let names: Vec<_> = reading.pins.iter().map(|pin| Text::new(&pin.name)).collect();
        let is_pin = |phrase: &advisor_core::text::Pattern| {
            names.iter().any(|name| phrase.at(name, 0).is_some_and(|found| found.tokens.end == name.tokens().len()))
        };
        let (value, _) =
            characteristic.rules.iter().flat_map(|rule| &rule.means).find(|(_, phrases)| phrases.iter().any(is_pin))?;
        Some((characteristic.name.as_str(), value.as_str()))
    };
    of_versions(sheet).filter(|it| it.if_graded.is_some()).filter_map(by_pin).collect()
}
