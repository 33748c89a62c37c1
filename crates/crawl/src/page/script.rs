//! Finds addresses in JSON and in scripts, without running them.
//!
//! Only strings, the names before them and brackets are read. So strict JSON, a JavaScript literal and a call such as
//! `open('a.pdf')` are all alike, and a syntax that is not understood costs nothing but its own line.

use std::sync::LazyLock;

use regex::Regex;

use crate::{
    address::MAX_URL_LENGTH,
    text::{has_part_number, split_words},
};

/// The most objects, arrays and addresses that are read of one script.
const MAX_ITEMS: usize = 500_000;
/// The most bytes of text that are kept of one object.
const MAX_TEXT: usize = 240;
const LONGEST_KEY: usize = 60;
/// How many enclosing objects and arrays give their words to an address.
const CONTEXT_LEVELS: usize = 5;
/// How many of those may be its record, and how many may give the key of its object.
const RECORD_LEVELS: usize = 3;
const PARENT_KEY_LEVELS: usize = 2;
/// The last words of the keys under which programs keep titles, and addresses.
const TITLE_KEYS: [&str; 8] = ["name", "title", "label", "text", "type", "kind", "category", "family"];
const URL_KEYS: [&str; 5] = ["url", "uri", "href", "link", "location"];

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[A-Za-z_$][A-Za-z0-9_$.]*|[\[\]{},;]"#)
        .expect("a valid pattern")
});

/// An address, and the words that stand with it.
#[derive(Debug, PartialEq)]
pub(super) struct ScriptUrl {
    pub target: String,
    /// The name of its property, variable or function.
    pub key: String,
    /// The name or title in its object.
    pub title: String,
    /// The key that holds its object.
    pub parent_key: String,
    /// The texts of the record that it belongs to.
    pub record: String,
    /// The names and titles of the objects further out, nearest first.
    pub outer_titles: Vec<String>,
}

/// An object or an array.
#[derive(Default)]
struct Container {
    parent: Option<usize>,
    key: String,
    title: String,
    texts: String,
}

/// An address whose context is not yet known, since the rest of its object is still to be read.
struct BareUrl {
    target: String,
    key: String,
    container: usize,
}

pub(super) fn find_urls(code: &str) -> Vec<ScriptUrl> {
    scan(code, true)
}

fn scan(code: &str, look_into_strings: bool) -> Vec<ScriptUrl> {
    // The first container is the script itself.
    let mut containers = vec![Container::default()];
    let mut current = 0;
    let mut key = String::new();
    let mut found = Vec::new();
    let mut found_in_strings = Vec::new();
    for token in TOKEN.find_iter(code) {
        if containers.len() + found.len() + found_in_strings.len() > MAX_ITEMS {
            break;
        }
        match token.as_str().as_bytes()[0] {
            b'{' | b'[' => {
                containers.push(Container {
                    parent: Some(current),
                    key: std::mem::take(&mut key),
                    ..Container::default()
                });
                current = containers.len() - 1;
            }
            b'}' | b']' => current = containers[current].parent.unwrap_or(0),
            b',' | b';' => key.clear(),
            b'"' | b'\'' => {
                let text = unquote(token.as_str());
                let (before, after) = (code[..token.start()].trim_end(), code[token.end()..].trim_start());
                let is_concatenated = before.ends_with('+') || after.starts_with('+');
                if after.starts_with(':') {
                    key = clip_key(&text);
                } else if text.starts_with(['{', '[']) || text.contains("href=") {
                    if look_into_strings {
                        found_in_strings.extend(scan(&text, false));
                    }
                } else if !is_address(&text, &key) {
                    containers[current].add_text(&key, &text);
                } else if !is_concatenated {
                    found.push(BareUrl { target: text, key: key.clone(), container: current });
                }
            }
            _ => key = clip_key(token.as_str()),
        }
    }
    found.into_iter().map(|url| with_context(url, &containers)).chain(found_in_strings).collect()
}

impl Container {
    fn add_text(&mut self, key: &str, text: &str) {
        append(&mut self.texts, text);
        if ends_in_word(key, &TITLE_KEYS) {
            append(&mut self.title, text);
        }
    }
}

fn append(texts: &mut String, text: &str) {
    if texts.len() + text.len() < MAX_TEXT {
        texts.extend([if texts.is_empty() { "" } else { " | " }, text]);
    }
}

fn ends_in_word(key: &str, words: &[&str]) -> bool {
    split_words(key).last().is_some_and(|last| words.contains(&last.as_str()))
}

fn with_context(url: BareUrl, containers: &[Container]) -> ScriptUrl {
    let outward = std::iter::successors(Some(&containers[url.container]), |inner| Some(&containers[inner.parent?]));
    // The outermost is the script itself, whose strings have nothing to do with each other.
    let around: Vec<_> = outward.take(CONTEXT_LEVELS).filter(|container| container.parent.is_some()).collect();
    let record = around.iter().take(RECORD_LEVELS).position(|container| has_part_number(&container.texts)).unwrap_or(0);
    let parent_key = around.iter().take(PARENT_KEY_LEVELS).map(|container| &container.key).find(|key| !key.is_empty());
    ScriptUrl {
        target: url.target,
        key: url.key,
        title: around.first().map(|container| container.title.clone()).unwrap_or_default(),
        parent_key: parent_key.cloned().unwrap_or_default(),
        record: around.get(record).map(|container| container.texts.clone()).unwrap_or_default(),
        outer_titles: around.iter().skip(record + 1).map(|outer| format!("{} {}", outer.title, outer.key)).collect(),
    }
}

fn clip_key(text: &str) -> String {
    text.chars().take(LONGEST_KEY).collect()
}

fn unquote(literal: &str) -> String {
    let inner = &literal[1..literal.len() - 1];
    if !inner.contains('\\') {
        return inner.to_owned();
    }
    let json =
        if literal.starts_with('"') { inner.to_owned() } else { inner.replace("\\\"", "\"").replace('"', "\\\"") };
    let json = format!("\"{}\"", json.replace("\\'", "'").replace("\\x", "\\u00"));
    serde_json::from_str(&json).unwrap_or_else(|_| inner.to_owned())
}

/// Whether a string that is stored under `key` is a whole address, and no template or prose.
pub(super) fn is_address(text: &str, key: &str) -> bool {
    if !(2..MAX_URL_LENGTH).contains(&text.len()) || text.contains(['{', '<', '*', '\\']) {
        return false;
    }
    let path = text.split(['?', '#']).next().unwrap_or_default().to_lowercase();
    let is_pdf = path.strip_suffix(".pdf").is_some_and(|stem| !stem.is_empty());
    if text.contains(' ') {
        return is_pdf && text.contains('/');
    }
    let is_rooted = ["/", "./", "../", "http://", "https://"].iter().any(|start| text.starts_with(start));
    is_rooted || is_pdf || ends_in_word(key, &URL_KEYS)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn targets(code: &str) -> Vec<String> {
        find_urls(code).into_iter().map(|found| found.target).collect()
    }

    #[test]
    fn reads_json_literals_calls_and_json_within_a_string() {
        assert_eq!(targets(r#"{"a":"\/x\u002Fy.pdf","b":"5 V/us"}"#), ["/x/y.pdf"]);
        assert_eq!(targets("// it's old\nrows = [{id: 7, link: 'item?7'}]; open('b.PDF')"), ["item?7", "b.PDF"]);
        assert_eq!(targets(r#"JSON.parse("{\"file\":\"/c.pdf\"}")"#), ["/c.pdf"]);
        assert!(targets("a = '/files/' + id + '.pdf'; b = '/files/{id}.pdf'").is_empty());
    }

    #[test]
    fn an_address_knows_its_record() {
        let code =
            r#"{"name":"Switches","rows":[{"files":[{"type":"Manual","at":"/1"}],"mpn":"XY100"},{"mpn":"XY200"}]}"#;
        let [found] = &find_urls(code)[..] else { panic!("one address") };
        assert_eq!((&*found.title, &*found.parent_key, &*found.record), ("Manual", "files", "XY100"));
        assert!(found.outer_titles.iter().any(|words| words.contains("Switches")));
    }
}
