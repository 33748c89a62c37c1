//! Who made a sheet. Distributors and archives stamp their own names on sheets, and sheets name other companies.

use std::sync::LazyLock;

use advisor_core::{
    model::{
        Vendor,
        words::{CompanyWords, WordSet},
    },
    text::squash,
};
use regex::Regex;

use super::{Snippet, ascii_regex};

pub(super) const LONGEST_NAME: usize = 7;
/// As `Corp` is.
const LONGEST_ABBREVIATION: usize = 4;

/// What follows a copyright sign and its years. The sign is often in a font that has no letters.
pub static COPYRIGHT_HOLDER: LazyLock<Regex> = LazyLock::new(|| {
    ascii_regex(
        r"(?:(?:©|(?i-u:copyright|\(c\) ?\d{4}))[^A-Za-z]*)+(?:by )?([A-Z].*)|^[^ -~]? ?(?:19|20)\d\d(?:-\d{4})? ([A-Z].*)",
    )
});
static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    ascii_regex(r"(?i-u)(?:www\.|https?://(?:www\.)?)([a-z0-9-]+(?:\.[a-z]{2,}){1,2})|^([a-z0-9-]+\.com)$")
});
static NO_MAKERS_HOST: LazyLock<Regex> = LazyLock::new(|| ascii_regex(r"sheet|pdf|\.(?:org|gov|edu)\b"));
static OF_OTHERS: LazyLock<Regex> =
    LazyLock::new(|| ascii_regex(r"(?i-u)download|trademark of|trademarks of|licensed|courtesy|distribut"));

/// The catalog's title where one matches, else the name as printed in a copyright line or the margins.
pub(super) fn in_margins(snippets: &[Snippet], vendors: &[Vendor], words: &CompanyWords) -> Option<String> {
    let own: Vec<_> = snippets.iter().filter(|snippet| is_own(snippet.text, words)).collect();
    let in_margins: Vec<_> = own.iter().copied().filter(|snippet| snippet.is_in_margin()).collect();
    if let Some(vendor) = vendor_by_address(&in_margins, vendors) {
        return Some(vendor.title.clone());
    }
    printed_name(&own, &in_margins, words).map(|name| catalog_title(name, vendors, words))
}

/// The vendor whose address the sheet gives, else the web address that it is typeset with.
pub(super) fn by_address(snippets: &[Snippet], vendors: &[Vendor], words: &CompanyWords) -> Option<String> {
    let own: Vec<_> = snippets.iter().filter(|snippet| is_own(snippet.text, words)).collect();
    vendor_by_address(&own, vendors).map(|vendor| vendor.title.clone()).or_else(|| typeset_address(&own))
}

/// Whether the text is the maker's, and is about no other company.
pub(super) fn is_own(text: &str, words: &CompanyWords) -> bool {
    let names_reseller = || text.split([' ', '.', '/', '@']).any(|word| words.resellers.contains(word));
    !OF_OTHERS.is_match(text) && !names_reseller()
}

pub(super) fn catalog_title(name: String, vendors: &[Vendor], words: &CompanyWords) -> String {
    if let Some(vendor) = vendors.iter().find(|vendor| is_named(vendor, &name, words)) {
        return vendor.title.clone();
    }
    // After a word that is written out, a full stop only ends the sentence.
    let last_word = name.trim_end_matches('.').rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    if last_word.len() > LONGEST_ABBREVIATION { name.trim_end_matches('.').to_owned() } else { name }
}

fn vendor_by_address<'v>(snippets: &[&Snippet], vendors: &'v [Vendor]) -> Option<&'v Vendor> {
    snippets.iter().filter_map(|snippet| address(snippet.text)).find_map(|host| vendor_at(&host, vendors))
}

pub(super) fn vendor_at<'v>(host: &str, vendors: &'v [Vendor]) -> Option<&'v Vendor> {
    vendors.iter().find(|vendor| vendor.home.host_str().map(|home| home.trim_start_matches("www.")) == Some(host))
}

/// The holder of the copyright, else a name with a legal form in the margins, else one there that ends in a trade.
fn printed_name(all: &[&Snippet], in_margins: &[&Snippet], words: &CompanyWords) -> Option<String> {
    let with_legal_form = |snippet: &&Snippet| company_name(snippet.text, &words.legal_forms, words);
    let with_trade =
        |snippet: &&Snippet| company_name(snippet.text, &words.trades, words).filter(|name| name == snippet.text);
    all.iter()
        .find_map(|snippet| copyright_holder(snippet, words))
        .or_else(|| in_margins.iter().find_map(with_legal_form))
        .or_else(|| in_margins.iter().find_map(with_trade))
}

fn is_named(vendor: &Vendor, name: &str, words: &CompanyWords) -> bool {
    let telling = |name: &str| -> Vec<_> {
        name.split(' ').map(squash).filter(|word| !words.legal_forms.contains(word)).collect()
    };
    let (title, name) = (telling(&vendor.title), telling(name));
    !title.is_empty() && name.starts_with(&title)
}

pub fn address(text: &str) -> Option<String> {
    Some(ADDRESS.captures(text)?.iter().skip(1).flatten().next()?.as_str().to_lowercase())
}

/// An address that may be a maker's, and is not that of an archive or an institution.
pub(super) fn company_address(text: &str) -> Option<String> {
    address(text).filter(|host| !NO_MAKERS_HOST.is_match(host))
}

/// An address in the title page's margins, beside a page number or the like: an archive's stamp stands alone.
fn typeset_address(snippets: &[&Snippet]) -> Option<String> {
    let typeset = snippets.iter().filter(|snippet| snippet.on_title_page && snippet.is_in_margin() && !snippet.alone);
    typeset.filter_map(|snippet| company_address(snippet.text)).next()
}

pub(super) fn copyright_holder(snippet: &Snippet, words: &CompanyWords) -> Option<String> {
    // A sheet that has changed hands lists its owners, the present one last.
    let found = COPYRIGHT_HOLDER.captures(&snippet.text[snippet.text.rfind("Copyright").unwrap_or(0)..])?;
    let Some(holder) = found.get(1).map(|holder| holder.as_str()) else {
        return company_name(&found[2], &words.legal_forms, words);
    };
    let name = name_words(holder, words);
    let is_notice = snippet.is_in_margin() || holder.to_ascii_lowercase().contains("rights reserved");
    let is_name = is_notice && name.iter().any(|word| !words.common_words.contains(word));
    company_name(holder, &words.legal_forms, words)
        .or_else(|| is_name.then(|| name.join(" ").trim_end_matches([',', '.']).to_owned()))
}

/// The capitalised words that a text starts with.
pub fn name_words<'t>(text: &'t str, words: &CompanyWords) -> Vec<&'t str> {
    let is_of_name = |word: &&str| {
        let is_abbreviated_form = word.contains('.') && words.legal_forms.contains(word);
        (word.starts_with(char::is_uppercase) || *word == "&" || is_abbreviated_form)
            && !word.contains(|c: char| c.is_ascii_digit() || c == ':')
            && !words.after_names.contains(word)
    };
    text.split(' ').take_while(is_of_name).take(LONGEST_NAME).collect()
}

/// The name that a text starts with, if it has one of the endings.
fn company_name(text: &str, endings: &WordSet, words: &CompanyWords) -> Option<String> {
    let name = name_words(text.trim_start_matches(|c: char| !c.is_ascii_graphic()), words);
    let first_ending = name.iter().position(|word| endings.contains(word))?;
    if first_ending == 0 || words.common_words.contains(name[0]) || words.trades.contains(name[0]) {
        return None;
    }
    let end = first_ending + name[first_ending..].iter().take_while(|word| endings.contains(word)).count();
    Some(name[..end].join(" ").trim_end_matches([',', ';', '-']).to_owned())
}
