//! The maker of a sheet whose margins do not name it, from hints in its small print that add up.

use advisor_core::{
    model::{Vendor, words::CompanyWords},
    text::{Text, squash},
};
use indexmap::IndexMap;

use super::{
    Snippet, Zone,
    maker::{self, LONGEST_NAME},
    snippets_of,
};
use crate::layout::PageLayout;

/// A name needs this much weight, and more than any other has.
const ENOUGH: u32 = 4;
/// As in `http://www.example.com/sales`.
const MOST_SLASHES: usize = 3;
/// A name this short is in capitals, and none is shorter.
const ACRONYM_LENGTH: usize = 3;
/// Of a web address, for a word that is printed only once.
const LEAST_SHARE_OF_LABEL: f32 = 0.4;

/// Each kind counts once for a name.
#[derive(Clone, Copy, PartialEq)]
enum Hint {
    Copyright,
    Disclaimer,
    /// The name with its legal form, or a catalog's title, as a line of the title block or in a margin.
    Letterhead,
    CatalogAddress,
    /// A web address that is made of the name.
    Address,
    Mention,
}

impl Hint {
    fn weight(self) -> u32 {
        match self {
            Self::Copyright => 6,
            Self::Disclaimer | Self::Letterhead => 4,
            Self::CatalogAddress | Self::Address => 3,
            Self::Mention => 1,
        }
    }
}

/// The spellings of names with the hint for each, by their first word.
#[derive(Default)]
struct Votes(IndexMap<String, Vec<(Hint, String)>>);

/// Takes in `pages` one by one, until a name stands out.
pub(super) fn winner<'p>(
    title_page: &'p PageLayout,
    pages: impl Iterator<Item = &'p PageLayout>,
    vendors: &[Vendor],
    words: &CompanyWords,
) -> Option<String> {
    let mut snippets = Vec::new();
    let mut votes = Votes::default();
    for page in [title_page].into_iter().chain(pages) {
        let mut own = snippets_of(page, page.index == title_page.index);
        own.retain(|snippet| maker::is_own(snippet.text, words));
        own.iter().for_each(|snippet| votes.add_names(snippet, vendors, words));
        snippets.extend(own);
        votes.add_addresses(&snippets, vendors, words);
        if let Some(name) = votes.leader() {
            return Some(maker::catalog_title(name, vendors, words));
        }
    }
    None
}

impl Votes {
    fn add(&mut self, hint: Hint, name: String) {
        let hints = self.0.entry(squash(name.split(' ').next().unwrap_or_default())).or_default();
        if hints.iter().all(|(known, _)| *known != hint) {
            hints.push((hint, name));
        }
    }

    fn add_names(&mut self, snippet: &Snippet, vendors: &[Vendor], words: &CompanyWords) {
        if let Some(holder) = maker::copyright_holder(snippet, words) {
            self.add(Hint::Copyright, holder);
        }
        let text = Text::new(snippet.text);
        for (index, token) in text.tokens().iter().enumerate().skip(1) {
            if words.disclaimers.end_from(&text, index).is_some()
                && let Some(name) = name_that_ends(&snippet.text[..token.span.start], words)
            {
                self.add(Hint::Disclaimer, name);
            }
        }
        let mut end = 0;
        for word in snippet.text.split_inclusive(' ') {
            end += word.len();
            if words.unambiguous_legal_forms.contains(word)
                && let Some(name) = name_that_ends(&snippet.text[..end], words)
            {
                let is_letterhead = snippet.zone == Zone::Title && snippet.on_title_page && name == snippet.text;
                self.add(if is_letterhead { Hint::Letterhead } else { Hint::Mention }, name);
            }
        }
        for vendor in vendors.iter().filter(|vendor| snippet.text.contains(&vendor.title)) {
            let is_letterhead = snippet.on_title_page && snippet.zone == Zone::Foot;
            self.add(if is_letterhead { Hint::Letterhead } else { Hint::Mention }, vendor.title.clone());
        }
    }

    fn add_addresses(&mut self, snippets: &[Snippet], vendors: &[Vendor], words: &CompanyWords) {
        // In the body, the address of a file is a reference to someone's paper.
        let own = snippets
            .iter()
            .filter(|snippet| snippet.is_in_margin() || snippet.text.matches('/').count() <= MOST_SLASHES);
        for host in own.filter_map(|snippet| maker::company_address(snippet.text)) {
            if let Some(vendor) = maker::vendor_at(&host, vendors) {
                self.add(Hint::CatalogAddress, vendor.title.clone());
                self.add(Hint::Address, vendor.title.clone());
                continue;
            }
            let label = squash(host.split('.').next().unwrap_or_default());
            if let Some(name) = printed_owner(&label, snippets, words) {
                self.add(Hint::Mention, name.clone());
                self.add(Hint::Address, name);
            }
        }
    }

    /// In the fullest spelling that it has.
    fn leader(&self) -> Option<String> {
        let weight = |hints: &[(Hint, String)]| hints.iter().map(|(hint, _)| hint.weight()).sum::<u32>();
        let leader = self.0.values().max_by_key(|hints| weight(hints))?;
        let is_alone = self.0.values().filter(|hints| weight(hints) == weight(leader)).count() == 1;
        let fullest = leader.iter().map(|(_, name)| name).max_by_key(|name| name.len())?;
        (weight(leader) >= ENOUGH && is_alone).then(|| fullest.clone())
    }
}

/// The longest name in print of which the first label of a web address is made.
fn printed_owner(label: &str, snippets: &[Snippet], words: &CompanyWords) -> Option<String> {
    let printed = snippets.iter().flat_map(|snippet| snippet.text.split([' ', ',', '\'', '’', ')']));
    let capitalised =
        printed.map(|word| word.trim_end_matches(['.', ':'])).filter(|word| word.starts_with(char::is_uppercase));
    let opening: Vec<_> =
        capitalised.filter(|word| word.chars().all(char::is_alphabetic) && label.starts_with(&squash(word))).collect();
    let is_name = |word: &&str| {
        let is_acronym = word.len() == ACRONYM_LENGTH && word.chars().all(char::is_uppercase);
        let is_repeated = opening.iter().filter(|other| other.eq_ignore_ascii_case(word)).count() > 1;
        let is_much_of_label = word.len() as f32 >= LEAST_SHARE_OF_LABEL * label.len() as f32;
        (is_acronym || word.len() > ACRONYM_LENGTH) && (is_much_of_label || is_repeated) && is_telling(word, words)
    };
    let is_logo = |text: &&str| {
        let is_two_words =
            text.split_once(' ').is_some_and(|(first, second)| first.len().min(second.len()) >= ACRONYM_LENGTH);
        is_two_words
            && text.len() <= label.len() + 1
            && label.ends_with(&squash(text))
            && text.starts_with(char::is_uppercase)
    };
    let logos = snippets.iter().map(|snippet| snippet.text).filter(is_logo);
    opening.iter().copied().filter(is_name).chain(logos).max_by_key(|name| name.len()).map(str::to_owned)
}

/// The capitalised words at the end of a text.
fn name_that_ends(text: &str, words: &CompanyWords) -> Option<String> {
    let is_abbreviation = |word: &&str| word.starts_with('(') || *word == ".";
    let mut name: Vec<_> = text.split_whitespace().rev().skip_while(is_abbreviation).take(LONGEST_NAME).collect();
    let is_of_name = |(at, word): &(usize, &&str)| {
        let is_by_legal_form = name[at.saturating_sub(1)..=*at].iter().any(|word| words.legal_forms.contains(word));
        let ends_clause = word.ends_with(['.', ':', ';']) && !words.legal_forms.contains(word)
            || word.ends_with(',') && !is_by_legal_form;
        let is_prose = words.before_names.contains(word) || word.eq_ignore_ascii_case("the");
        let is_word = word.contains(char::is_uppercase) && !word.contains(|c: char| c.is_ascii_digit() || c == '(');
        is_word && !ends_clause && !is_prose
    };
    name.truncate(name.iter().enumerate().take_while(is_of_name).count());
    name.reverse();
    if !is_telling(name.first()?, words) {
        return None;
    }
    let name = name.join(" ");
    let name = name.trim_start_matches(|c: char| !c.is_alphabetic()).trim_end_matches(',');
    Some(name.trim_end_matches("'s").trim_end_matches("’s").to_owned())
}

/// Whether a word can tell one company from another.
fn is_telling(word: &str, words: &CompanyWords) -> bool {
    let lists = [&words.common_words, &words.before_names, &words.legal_forms, &words.trades, &words.optional_endings];
    word.len() > 1 && !lists.iter().any(|list| list.contains(word))
}
