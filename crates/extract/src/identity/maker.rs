//! Who made a sheet. Distributors and archives stamp their own names on sheets, and sheets name other firms.

use std::sync::LazyLock;

use advisor_core::{model::Vendor, text::squash};
use regex::Regex;

use super::{Note, Place, pattern};

pub const LEGAL_FORMS: &[&str] = &[
    "inc",
    "incorporated",
    "corp",
    "corporation",
    "co",
    "coltd",
    "company",
    "ltd",
    "limited",
    "llc",
    "gmbh",
    "ag",
    "bv",
    "nv",
    "sa",
    "plc",
    "kg",
];
/// Words that end a firm's name, but make none by themselves.
pub const TRADES: &[&str] = &["semiconductor", "semiconductors", "microelectronics", "electronics"];
/// Words that make a trade a kind of product, and a legal form a word of prose.
pub const COMMON: &[&str] = &[
    "the",
    "discrete",
    "power",
    "rf",
    "automotive",
    "consumer",
    "industrial",
    "optical",
    "oxide",
    "package",
    "current",
    "silicon",
    "preliminary",
];
const LONGEST_NAME: usize = 7;

/// What follows a copyright sign and its years. The sign is often in a font that has no letters.
pub static HOLDER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?:(?:©|(?i-u:copyright|\(c\) ?\d{4}))[^A-Za-z]*)+(?:by )?([A-Z].*)|^[^ -~]? ?(?:19|20)\d\d(?:-\d{4})? ([A-Z].*)",
    )
});
static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i-u)(?:www\.|https?://(?:www\.)?)([a-z0-9-]+(?:\.[a-z]{2,}){1,2})|^([a-z0-9-]+\.com)$")
});
static OF_OTHERS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i-u)download|trademark of|trademarks of|licensed|courtesy|distribut"));

/// The catalog's title where one matches, else the name as printed, else the web address of the running foot.
pub(super) fn find(notes: &[Note], vendors: &[Vendor]) -> Option<String> {
    let own: Vec<_> = notes.iter().filter(|note| !OF_OTHERS.is_match(note.text)).collect();
    let margins = || own.iter().filter(|note| note.is_in_margin());
    let by_address = |note: &&Note| {
        let host = address(note.text)?;
        let is_home =
            |vendor: &&Vendor| vendor.home.host_str().map(|home| home.trim_start_matches("www.")) == Some(&host);
        vendors.iter().find(is_home).map(|vendor| vendor.title.clone())
    };
    let by_name = |name: &str| vendors.iter().find(|vendor| is_named(vendor, name)).map(|vendor| vendor.title.clone());
    let printed = || {
        own.iter()
            .find_map(|note| copyright_holder(note))
            .or_else(|| margins().find_map(|note| firm(note.text, LEGAL_FORMS)))
            .or_else(|| margins().find_map(|note| firm(note.text, TRADES).filter(|name| name == note.text)))
    };
    margins()
        .find_map(by_address)
        .or_else(|| printed().map(|name| by_name(&name).unwrap_or(name)))
        .or_else(|| own.iter().find_map(by_address))
        .or_else(|| running_address(&own))
}

fn is_named(vendor: &Vendor, name: &str) -> bool {
    let words =
        |name: &str| -> Vec<_> { name.split(' ').map(squash).filter(|word| !is_in(LEGAL_FORMS, word)).collect() };
    let (title, name) = (words(&vendor.title), words(name));
    !title.is_empty() && name.starts_with(&title)
}

pub fn is_in(list: &[&str], word: &str) -> bool {
    list.contains(&squash(word).as_str())
}

pub fn address(text: &str) -> Option<String> {
    Some(ADDRESS.captures(text)?.iter().skip(1).flatten().next()?.as_str().to_lowercase())
}

/// An address that is typeset on both pages, beside a page number or the like: an archive's stamp stands alone.
fn running_address(notes: &[&Note]) -> Option<String> {
    let on = |front: bool| {
        let feet = notes.iter().filter(|note| note.on_front == front && note.place == Place::Foot && !note.alone);
        feet.filter_map(|note| address(note.text)).find(|host| !host.contains("sheet") && !host.contains("pdf"))
    };
    on(true).filter(|host| on(false).as_ref() == Some(host))
}

fn copyright_holder(note: &Note) -> Option<String> {
    // A sheet that has changed hands lists its owners, the present one last.
    let found = HOLDER.captures(&note.text[note.text.rfind("Copyright").unwrap_or(0)..])?;
    let Some(holder) = found.get(1).map(|holder| holder.as_str()) else { return firm(&found[2], LEGAL_FORMS) };
    let words = name_words(holder);
    let plain = words.join(" ");
    let is_name = note.is_in_margin() && words.iter().any(|word| !is_in(COMMON, word));
    firm(holder, LEGAL_FORMS).or_else(|| is_name.then(|| plain.trim_end_matches([',', '.']).to_owned()))
}

/// The capitalised words that a text starts with.
pub fn name_words(text: &str) -> Vec<&str> {
    let is_of_name = |word: &&str| {
        (word.starts_with(char::is_uppercase) || *word == "&")
            && !word.contains(|c: char| c.is_ascii_digit() || c == ':')
            && !is_in(&["all", "rev", "printed", "page"], word)
    };
    text.split(' ').take_while(is_of_name).take(LONGEST_NAME).collect()
}

/// The name that a text starts with, if it has one of the endings.
fn firm(text: &str, endings: &[&str]) -> Option<String> {
    let words = name_words(text.trim_start_matches(|c: char| !c.is_ascii_graphic()));
    let first = words.iter().position(|word| is_in(endings, word)).filter(|&at| at > 0 && !is_in(COMMON, words[0]))?;
    let end = first + words[first..].iter().take_while(|word| is_in(endings, word)).count();
    Some(words[..end].join(" ").trim_end_matches([',', ';', '-']).to_owned())
}
