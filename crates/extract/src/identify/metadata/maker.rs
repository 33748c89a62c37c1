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

use super::{Snippet, Zone, ascii_regex};

const LONGEST_NAME: usize = 7;

/// What follows a copyright sign and its years. The sign is often in a font that has no letters.
pub static COPYRIGHT_HOLDER: LazyLock<Regex> = LazyLock::new(|| {
    ascii_regex(
        r"(?:(?:©|(?i-u:copyright|\(c\) ?\d{4}))[^A-Za-z]*)+(?:by )?([A-Z].*)|^[^ -~]? ?(?:19|20)\d\d(?:-\d{4})? ([A-Z].*)",
    )
});
static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    ascii_regex(r"(?i-u)(?:www\.|https?://(?:www\.)?)([a-z0-9-]+(?:\.[a-z]{2,}){1,2})|^([a-z0-9-]+\.com)$")
});
static OF_OTHERS: LazyLock<Regex> =
    LazyLock::new(|| ascii_regex(r"(?i-u)download|trademark of|trademarks of|licensed|courtesy|distribut"));

/// The catalog's title where one matches, else the name as printed, else the web address of the running foot.
pub(super) fn find(snippets: &[Snippet], vendors: &[Vendor], words: &CompanyWords) -> Option<String> {
    let own: Vec<_> = snippets.iter().filter(|snippet| !OF_OTHERS.is_match(snippet.text)).collect();
    let in_margins: Vec<_> = own.iter().copied().filter(|snippet| snippet.is_in_margin()).collect();
    if let Some(vendor) = vendor_by_address(&in_margins, vendors) {
        return Some(vendor.title.clone());
    }
    if let Some(name) = printed_name(&own, &in_margins, words) {
        let vendor = vendors.iter().find(|vendor| is_named(vendor, &name, words));
        return Some(vendor.map_or(name, |vendor| vendor.title.clone()));
    }
    vendor_by_address(&own, vendors).map(|vendor| vendor.title.clone()).or_else(|| running_address(&own))
}

fn vendor_by_address<'v>(snippets: &[&Snippet], vendors: &'v [Vendor]) -> Option<&'v Vendor> {
    snippets.iter().filter_map(|snippet| address(snippet.text)).find_map(|host| {
        vendors.iter().find(|vendor| vendor.home.host_str().map(|home| home.trim_start_matches("www.")) == Some(&host))
    })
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

/// An address that is typeset on both pages, beside a page number or the like: an archive's stamp stands alone.
fn running_address(snippets: &[&Snippet]) -> Option<String> {
    let on = |title_page: bool| {
        let feet = snippets
            .iter()
            .filter(|snippet| snippet.on_title_page == title_page && snippet.zone == Zone::Foot && !snippet.alone);
        feet.filter_map(|snippet| address(snippet.text)).find(|host| !host.contains("sheet") && !host.contains("pdf"))
    };
    on(true).filter(|host| on(false).as_ref() == Some(host))
}

fn copyright_holder(snippet: &Snippet, words: &CompanyWords) -> Option<String> {
    // A sheet that has changed hands lists its owners, the present one last.
    let found = COPYRIGHT_HOLDER.captures(&snippet.text[snippet.text.rfind("Copyright").unwrap_or(0)..])?;
    let Some(holder) = found.get(1).map(|holder| holder.as_str()) else {
        return company_name(&found[2], &words.legal_forms, words);
    };
    let name = name_words(holder, words);
    let is_name = snippet.is_in_margin() && name.iter().any(|word| !words.common_words.contains(word));
    company_name(holder, &words.legal_forms, words)
        .or_else(|| is_name.then(|| name.join(" ").trim_end_matches([',', '.']).to_owned()))
}

/// The capitalised words that a text starts with.
pub fn name_words<'t>(text: &'t str, words: &CompanyWords) -> Vec<&'t str> {
    let is_of_name = |word: &&str| {
        (word.starts_with(char::is_uppercase) || *word == "&")
            && !word.contains(|c: char| c.is_ascii_digit() || c == ':')
            && !words.after_names.contains(word)
    };
    text.split(' ').take_while(is_of_name).take(LONGEST_NAME).collect()
}

/// The name that a text starts with, if it has one of the endings.
fn company_name(text: &str, endings: &WordSet, words: &CompanyWords) -> Option<String> {
    let name = name_words(text.trim_start_matches(|c: char| !c.is_ascii_graphic()), words);
    let first_ending = name.iter().position(|word| endings.contains(word))?;
    if first_ending == 0 || words.common_words.contains(name[0]) {
        return None;
    }
    let end = first_ending + name[first_ending..].iter().take_while(|word| endings.contains(word)).count();
    Some(name[..end].join(" ").trim_end_matches([',', ';', '-']).to_owned())
}
