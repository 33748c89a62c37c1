//! The package and the packing of each order code.

use advisor_core::{
    model::{Characteristic, Family, words::OrderingWords},
    text::Text,
};

use crate::{
    identify::{Listing, OrderCode},
    interpret::{OrderingRow, Role},
    record::{Orderable, Record},
};

/// The characteristic whose `means` give each package its one name.
pub const PACKAGE: &str = "package";

pub struct Describer<'a> {
    package: Option<&'a Characteristic>,
    words: &'a OrderingWords,
}

impl<'a> Describer<'a> {
    pub fn new(family: &'a Family, words: &'a OrderingWords) -> Self {
        Self { package: family.characteristic(PACKAGE), words }
    }

    /// Adds a code to its part's record. A code that is listed twice gets what either place says.
    pub fn add(&self, OrderCode { code, listing, .. }: &OrderCode, record: &mut Record) {
        let known = record.orderables.iter().position(|other| other.code == *code);
        let index = known.unwrap_or_else(|| {
            record.orderables.push(Orderable { code: code.clone(), ..Orderable::default() });
            record.orderables.len() - 1
        });
        let of_part = record.values.get(PACKAGE).map(|found| found.value.plain());
        let own = &mut record.orderables[index];
        if own.package.is_none() {
            own.package = match listing {
                Listing::Row(_, row) if row.cells.iter().any(|cell| cell.role == Role::Package) => self.package_of(row),
                Listing::Row(_, row) => self.package_of(row).or(of_part),
                Listing::Line(text) => self.package_in(text, self.pins_in(text)),
                Listing::Variant(package) => package.clone(),
                Listing::Bare => None,
            };
        }
        if own.packing.is_none() {
            own.packing = match listing {
                Listing::Row(_, row) => self.packing_of(row),
                Listing::Line(_) | Listing::Variant(_) | Listing::Bare => None,
            };
        }
    }

    pub fn names_package(&self, text: &Text) -> bool {
        self.package_in(text, None).is_some()
    }

    /// The number of pins that a row states.
    pub fn pins_of(&self, row: &OrderingRow) -> Option<u16> {
        let under_pins = row.cells.iter().filter(|cell| self.words.pins.is_in(&cell.heading));
        under_pins
            .filter_map(|cell| cell.text.as_str().rsplit([' ', '|']).next()?.parse().ok())
            .chain(row.cells.iter().filter_map(|cell| self.pins_in(&cell.text)))
            .next()
    }

    fn package_of(&self, row: &OrderingRow) -> Option<String> {
        let pins = self.pins_of(row);
        let of_role = |role: Role| row.cells.iter().filter(move |cell| cell.role == role).map(|cell| &cell.text);
        of_role(Role::Package)
            .chain([&row.heading])
            .chain(of_role(Role::Other))
            .find_map(|text| self.package_in(text, pins))
    }

    /// The 5 of `5-lead`.
    pub fn pins_in(&self, text: &Text) -> Option<u16> {
        let before_word =
            |index: &usize| (index + 1..=index + 2).any(|next| self.words.pins.end_from(text, next).is_some());
        (0..text.tokens().len()).filter(before_word).find_map(|index| text.token_text(index).parse().ok())
    }

    /// The one package that a text names. Some names stand for several, which the number of pins tells apart.
    fn package_in(&self, text: &Text, pins: Option<u16>) -> Option<String> {
        let mut named = self.packages_in(text);
        if named.is_empty() {
            named = self.packages_in(&Text::new(with_numbers_apart(text.as_str())));
        }
        let (name, printed) = named.first().filter(|(first, _)| named.iter().all(|(other, _)| other == first))?;
        let with_pins = pins.and_then(|pins| self.packages_in(&Text::new(format!("{printed}-{pins}"))).pop());
        Some(with_pins.map_or(*name, |(name, _)| name).to_owned())
    }

    /// Each name with its printed words. Where they overlap, the longest count.
    pub fn packages_in(&self, text: &Text) -> Vec<(&'a str, String)> {
        let mut found = Vec::new();
        for (name, patterns) in self.package.iter().flat_map(|package| &package.rules).flat_map(|rule| &rule.means) {
            let places = patterns.iter().flat_map(|pattern| pattern.find(text, &|_, _| true));
            found.extend(places.map(|place| (name.as_str(), text.span_of(&place.tokens))));
        }
        // The letter of `TO-220 (F)` is a remark, and no part of the name.
        found.retain(|(_, span)| {
            text.as_str()[span.clone()]
                .rsplit_once('(')
                .is_none_or(|(_, rest)| rest.len() > 1 || rest.starts_with(char::is_numeric))
        });
        let outermost = found.iter().filter(|(_, own)| {
            !found.iter().any(|(_, other)| other != own && other.start <= own.start && own.end <= other.end)
        });
        outermost.map(|(name, span)| (*name, text.as_str()[span.clone()].to_owned())).collect()
    }

    /// By the row's words; else by what heads its code; else by a heading such as `Quantity per reel` over a number.
    fn packing_of(&self, row: &OrderingRow) -> Option<String> {
        // A short ending such as `-TR` is only a code, but `-REEL` is a word.
        let ending = row.code.rsplit_once('-').map(|(_, ending)| ending).filter(|ending| ending.len() > 2);
        let in_code = Text::new(ending.unwrap_or_default());
        let counts = row.cells.iter().filter(|cell| cell.text.as_str().starts_with(|c: char| ('1'..='9').contains(&c)));
        let sources: [Vec<&Text>; 3] = [
            row.cells.iter().map(|cell| &cell.text).collect(),
            vec![&row.heading, &in_code],
            counts.map(|cell| &cell.heading).collect(),
        ];
        let named =
            |texts: &Vec<&Text>| Vec::from_iter(texts.iter().flat_map(|text| self.words.packings.named_in(text)));
        let kinds = sources.iter().map(named).find(|kinds| !kinds.is_empty())?;
        kinds.iter().all(|kind| *kind == kinds[0]).then(|| kinds[0].to_owned())
    }
}

/// `48LQFP` and `LQFP48` as `LQFP` beside a number.
pub fn with_numbers_apart(text: &str) -> String {
    let apart = |word: &str| {
        let starts_with_digit = word.starts_with(|c: char| c.is_ascii_digit());
        let at = word.find(|c: char| c.is_ascii_digit() != starts_with_digit).unwrap_or(word.len());
        [&word[..at], &word[at..]].join(" ")
    };
    text.split_inclusive([' ', '-', '(', '/']).map(apart).collect()
}
