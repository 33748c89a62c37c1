//! The codes by which a sheet's parts are ordered.

use super::{Part, Parts, is_ordering_section};
use crate::{
    interpret::{Contents, Location, Origin},
    part_names,
};
use advisor_core::part_number::looks_like_part_number;

impl Parts<'_> {
    /// The order codes that the sheet lists, each with the eligible part that it belongs to.
    pub fn order_codes(&self, contents: &Contents, is_eligible: impl Fn(&Part) -> bool + Copy) -> Vec<(usize, String)> {
        let is_listed = |location: &Location| is_ordering_section(location.section, self.family);
        let passages = contents.passages.iter().filter(|passage| is_listed(&passage.location));
        let rows =
            contents.statements.iter().filter(|row| row.origin == Origin::ParameterTable && is_listed(&row.location));
        let words = passages
            .map(|passage| passage.own_text())
            .chain(rows.map(|row| row.row_text.as_str()))
            .flat_map(|text| text.split([' ', '(', ')', ';', '*']))
            .map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
        let mut codes: Vec<(usize, String)> = Vec::new();
        for word in words.filter(|word| is_code(word)) {
            let inner = || {
                self.all.iter().position(|part| {
                    is_eligible(part) && part.key.len() > 5 && part_names::key(word).contains(&part.key)
                })
            };
            let owner = self.owner(word, is_eligible).or_else(inner);
            let is_list = part_names::find_all(word)
                .iter()
                .skip(1)
                .any(|other| self.all.iter().any(|part| part.name == other.text));
            if let Some(owner) = owner.filter(|_| !is_list && codes.iter().all(|(_, code)| code != word)) {
                codes.push((owner, word.to_owned()));
            }
        }
        codes.retain(|(owner, code)| !self.all[*owner].key.starts_with(&part_names::key(code)));
        codes
    }
}

/// A name with nothing left to fill in, and no list of choices.
fn is_code(word: &str) -> bool {
    looks_like_part_number(word) && !word.contains('x') && !word.contains("XX") && word.matches('/').count() < 2
}
