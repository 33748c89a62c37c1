//! Finds addresses in JSON and in scripts, without running them.
//!
//! Only strings, the names before them and brackets are read. So strict JSON, a JavaScript literal and a call such as
//! `open('a.pdf')` are all alike, and a syntax that is not understood costs nothing but its own line.

use std::sync::LazyLock;

use regex::Regex;

use super::vocabulary::{part_number, words};

const MAX_STRINGS: usize = 500_000;
const MAX_WORDS: usize = 240;
/// How many enclosing objects lend their words to an address.
const LEVELS: usize = 5;

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[A-Za-z_$][A-Za-z0-9_$.]*|[\[\]{},;]"#)
        .expect("a valid pattern")
});

/// An address, and the words that stand with it.
#[derive(Debug, PartialEq)]
pub(super) struct Mention {
    pub target: String,
    /// The name of its property, variable or function.
    pub key: String,
    /// The name or title in its object.
    pub title: String,
    /// The key that holds its object.
    pub holder: String,
    /// The texts of the record that it belongs to.
    pub record: String,
    /// The names and titles of the objects further out, nearest first.
    pub outer: Vec<String>,
}

/// An object or an array.
#[derive(Default)]
struct Scope {
    parent: Option<usize>,
    key: String,
    title: String,
    texts: String,
}

pub(super) fn mentions(code: &str) -> Vec<Mention> {
    scan(code, true)
}

fn scan(code: &str, look_into_strings: bool) -> Vec<Mention> {
    let (mut scopes, mut current, mut key) = (vec![Scope::default()], 0, String::new());
    let (mut found, mut nested) = (Vec::new(), Vec::new());
    for token in TOKEN.find_iter(code) {
        if scopes.len() + found.len() + nested.len() > MAX_STRINGS {
            break;
        }
        let (before, after) = (code[..token.start()].trim_end(), code[token.end()..].trim_start());
        match token.as_str().as_bytes()[0] {
            b'{' | b'[' => {
                scopes.push(Scope { parent: Some(current), key: std::mem::take(&mut key), ..Scope::default() });
                current = scopes.len() - 1;
            }
            b'}' | b']' => current = scopes[current].parent.unwrap_or(0),
            b',' | b';' => key.clear(),
            b'"' | b'\'' => {
                let text = unquote(token.as_str());
                if after.starts_with(':') {
                    key = clipped(&text);
                } else if text.starts_with(['{', '[']) || text.contains("href=") {
                    nested.extend(if look_into_strings { scan(&text, false) } else { Vec::new() });
                } else if !is_address(&text, &key) {
                    scopes[current].note(&key, &text);
                } else if !before.ends_with('+') && !after.starts_with('+') {
                    found.push((text, key.clone(), current));
                }
            }
            _ => key = clipped(token.as_str()),
        }
    }
    found.into_iter().map(|(target, key, scope)| describe(target, key, scope, &scopes)).chain(nested).collect()
}

impl Scope {
    fn note(&mut self, key: &str, text: &str) {
        let is_title =
            |word: &String| ["name", "title", "label", "text", "type", "kind", "category", "family"].contains(&&**word);
        let append = |list: &mut String| {
            if list.len() + text.len() < MAX_WORDS {
                list.extend([if list.is_empty() { "" } else { " | " }, text]);
            }
        };
        append(&mut self.texts);
        if words(key).last().is_some_and(is_title) {
            append(&mut self.title);
        }
    }
}

fn describe(target: String, key: String, scope: usize, scopes: &[Scope]) -> Mention {
    let chain = std::iter::successors(Some(&scopes[scope]), |scope| Some(&scopes[scope.parent?]));
    // The outermost scope is the script itself, whose strings have nothing to do with each other.
    let chain: Vec<_> = chain.take(LEVELS).filter(|scope| scope.parent.is_some()).collect();
    let record = chain.iter().take(3).position(|scope| part_number(&scope.texts).is_some()).unwrap_or(0);
    Mention {
        target,
        key,
        title: chain.first().map(|scope| scope.title.clone()).unwrap_or_default(),
        holder: chain.iter().take(2).map(|scope| &scope.key).find(|key| !key.is_empty()).cloned().unwrap_or_default(),
        record: chain.get(record).map(|scope| scope.texts.clone()).unwrap_or_default(),
        outer: chain.iter().skip(record + 1).map(|scope| format!("{} {}", scope.title, scope.key)).collect(),
    }
}

fn clipped(text: &str) -> String {
    text.chars().take(60).collect()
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
    let path = text.split(['?', '#']).next().unwrap_or_default().to_lowercase();
    let is_rooted = ["/", "./", "../", "http://", "https://"].iter().any(|start| text.starts_with(start));
    let is_named =
        || words(key).last().is_some_and(|word| ["url", "uri", "href", "link", "location"].contains(&&**word));
    let is_pdf = path.strip_suffix(".pdf").is_some_and(|stem| !stem.is_empty());
    let is_plain = (2..2000).contains(&text.len()) && !text.contains(['{', '<', '*', '\\']);
    is_plain && if text.contains(' ') { is_pdf && text.contains('/') } else { is_rooted || is_pdf || is_named() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn targets(code: &str) -> Vec<String> {
        mentions(code).into_iter().map(|mention| mention.target).collect()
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
        let [found] = &mentions(code)[..] else { panic!("one address") };
        assert_eq!((&*found.title, &*found.holder, &*found.record), ("Manual", "files", "XY100"));
        assert!(found.outer.iter().any(|words| words.contains("Switches")));
    }
}
