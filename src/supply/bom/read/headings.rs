//! What a heading says of its column.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use advisor_core::{model::words::SupplyWords, text::squash};
use regex::Regex;

use super::{fitted::Marks, role::Role};
use crate::{
    supply::code::{self, joined},
    tabular::{Cell, heading_key},
};

/// In bytes.
const LONGEST_HEADING: usize = 80;

#[derive(Debug, Clone, Copy)]
pub(super) struct Meaning {
    /// `None` for a column that is known to be of no use.
    pub role: Option<Role>,
    /// Of two headings with one role, the lower counts first.
    pub rank: usize,
    /// Whether the cells must bear it out.
    pub is_vague: bool,
    pub group: Group,
}

/// Joins the columns of one source, as `Manufacturer 2` and `MPN 2`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Group {
    pub is_second_source: bool,
    pub number: u32,
}

/// The words of the models and the user's columns, ready to be looked up.
pub(super) struct Vocabulary<'a> {
    pub words: &'a SupplyWords,
    pub named: Vec<(Role, &'a str)>,
    pub marks: Marks,
    meanings: HashMap<String, Meaning>,
    second_source: Vec<String>,
    placeholders: HashSet<String>,
    distributors: Vec<String>,
}

impl<'a> Vocabulary<'a> {
    pub fn new(words: &'a SupplyWords, named: Vec<(Role, &'a str)>) -> Self {
        let SupplyWords { parts, offers, bom, .. } = words;
        let mut meanings = HashMap::new();
        let mut add = |role, is_vague, lists: &[&[String]]| {
            for key in lists.iter().flat_map(|list| keys(list)) {
                let meaning = Meaning { role, rank: meanings.len(), is_vague, group: Group::default() };
                // A number in a heading is read as its group.
                if !key.ends_with('1') {
                    meanings.entry(key).or_insert(meaning);
                }
            }
        };
        add(Some(Role::Part), true, &[&bom.vague_part, &parts.item, &parts.vague_item]);
        add(Some(Role::Part), false, &[&parts.part, &joined(&parts.maker, &parts.number)]);
        add(Some(Role::Maker), false, &[&parts.maker]);
        add(Some(Role::Value), false, &[&bom.value]);
        add(Some(Role::References), false, &[&bom.references]);
        add(Some(Role::Quantity), false, &[&bom.quantity]);
        add(Some(Role::Footprint), false, &[&bom.footprint]);
        add(Some(Role::Description), false, &[&bom.description]);
        add(Some(Role::SecondSource), false, &[&bom.second_source]);
        add(Some(Role::Sku), false, &[&code::sku_headings(words), &parts.distributors, &parts.order_code]);
        add(Some(Role::Supplier), false, &[&offers.supplier]);
        add(Some(Role::DoNotFit), false, &[&bom.do_not_fit, &bom.not_fitted]);
        add(Some(Role::Fit), false, &[&bom.fit]);
        add(None, false, &[&bom.other]);
        let (second_source, placeholders) = (keys(&bom.second_source).collect(), keys(&bom.placeholders).collect());
        let distributors = keys(&parts.distributors).collect();
        Self { words, named, marks: Marks::new(bom), meanings, second_source, placeholders, distributors }
    }

    /// A heading may have a number, a remark in brackets, or a translation beside it.
    pub fn meaning(&self, heading: &str) -> Option<Meaning> {
        static REMARK: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\(.*\)|\[.*\]|[^\x00-\x7f]").unwrap());
        if heading.is_empty() || heading.len() > LONGEST_HEADING {
            return None;
        }
        let of_key = |key: String| {
            let number = key.matches(|c: char| c.is_ascii_digit()).collect::<String>().parse().unwrap_or(0);
            let bare = key.replace(|c: char| c.is_ascii_digit(), "");
            let numbered = || {
                let meaning = self.of_key(&bare).or_else(|| self.of_key(bare.trim_matches('#')))?;
                (number < 10).then_some(Meaning { group: Group { number, ..meaning.group }, ..meaning })
            };
            self.of_key(&key).or_else(numbered)
        };
        of_key(heading_key(heading)).or_else(|| of_key(heading_key(&REMARK.replace_all(heading, ""))))
    }

    fn of_key(&self, key: &str) -> Option<Meaning> {
        let of_second_source = |word: &String| {
            let meaning = self.meanings.get(key.strip_prefix(word.as_str()).or(key.strip_suffix(word.as_str()))?)?;
            let role = match meaning.role? {
                Role::Part => Role::SecondSource,
                role @ (Role::Maker | Role::Sku | Role::Supplier) => role,
                _ => return None,
            };
            let group = Group { is_second_source: true, number: 0 };
            Some(Meaning { role: Some(role), is_vague: false, group, ..*meaning })
        };
        let plain = self.meanings.get(key).map(|meaning| {
            let is_second_source = meaning.role == Some(Role::SecondSource);
            Meaning { group: Group { is_second_source, number: 0 }, ..*meaning }
        });
        plain.or_else(|| self.second_source.iter().find_map(of_second_source))
    }

    /// The role that the user or else the models give a heading.
    pub fn role(&self, heading: &str) -> Option<Role> {
        let named = self.named.iter().find(|(_, name)| name.parse::<usize>().is_err() && is_same(name, heading));
        named.map(|(role, _)| *role).or_else(|| self.meaning(heading)?.role)
    }

    pub fn is_second_source_word(&self, text: &str) -> bool {
        self.second_source.contains(&heading_key(text))
    }

    /// Whether a cell that should have a part number or a name has one.
    pub fn names_something(&self, cell: &Cell) -> bool {
        let text = &cell.text;
        !code::is_blank(text)
            && !cell.is_error()
            && text.contains(char::is_alphanumeric)
            && !self.placeholders.contains(&heading_key(text))
            && !self.marks.is_mark(text)
    }

    /// Whether a heading says more than `Part` or `Type` does: that its column has numbers.
    pub fn speaks_of_numbers(&self, heading: &str) -> bool {
        let key = heading_key(heading);
        keys(&self.words.parts.number).any(|word| key.len() > word.len() && key.ends_with(&word))
    }

    /// Whether a text starts with a distributor's name.
    pub fn is_distributor(&self, text: &str) -> bool {
        let text = squash(text);
        self.distributors.iter().any(|name| text.starts_with(name))
    }

    /// Whether a name starts with that of a known maker.
    pub fn is_maker(&self, name: &str) -> bool {
        let words: Vec<_> = name.split([' ', '(', '/', ',']).filter(|word| !word.is_empty()).collect();
        words.len() <= 4
            && (1..=words.len()).any(|end| self.words.maker_names.contains(&squash(&words[..end].concat())))
    }
}

pub(super) fn is_same(heading: &str, other: &str) -> bool {
    !heading.is_empty() && !other.is_empty() && heading_key(heading) == heading_key(other)
}

pub(super) fn keys(words: &[String]) -> impl Iterator<Item = String> {
    words.iter().map(|word| heading_key(word)).filter(|key| !key.is_empty())
}
