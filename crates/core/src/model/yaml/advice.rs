//! Messages for a key that does not belong where it stands, and for a value of the wrong form.

use super::{
    shape::{self, Block, Shape},
    tree::{Content, Node},
};
use crate::{model::FileKind, spelling};

/// Words that people try, and the keys that they mean.
#[rustfmt::skip]
const KEY_SYNONYMS: [(&str, &str); 14] = [
    ("range", "plausible"), ("min", "plausible"), ("max", "plausible"), ("name", "family"), ("name", "vendor"),
    ("name", "title"), ("description", "title"), ("formula", "derive"), ("conditions", "when"), ("values", "choices"),
    ("parameters", "characteristics"), ("url", "home"), ("family", "families"), ("datasheet", "datasheets"),
];

/// Why a key is unknown in a block, and the key of which it is a misspelling.
pub(super) fn unknown_key(key: &str, value: &Node, block: &'static Block) -> (String, Option<&'static str>) {
    let keys = || block.fields.keys().map(String::as_str);
    let unknown = format!("{} has no key `{key}`", block.title);
    let is_elsewhere = blocks_with_key(key, block).next().is_some();
    if let Some((_, meant)) =
        KEY_SYNONYMS.iter().find(|(word, meant)| *word == key && block.fields.contains_key(*meant))
    {
        (format!("{unknown}; you may mean `{meant}`"), None)
    } else if is_elsewhere {
        (format!("{unknown}; {}", where_key_belongs(key, block)), None)
    } else if let Some(advice) = misindented_block(key, value) {
        (format!("{unknown}; {advice}"), None)
    } else {
        (format!("{unknown}; {}", spelling::hint(key, keys())), spelling::meant(key, keys()))
    }
}

/// Among names of the writer's choosing, a key that belongs one level above or below.
pub(super) fn stray_key(key: &str, value: &Node, entry: &Block) -> Option<String> {
    let has_own_keys = value.keys().any(|key| spelling::meant(key, entry.fields.keys().map(String::as_str)).is_some());
    if has_own_keys || matches!(value.content, Content::Empty) || blocks_with_key(key, entry).next().is_none() {
        return None;
    }
    let advice = if entry.fields.contains_key(key) && !matches!(key, "types" | "characteristics") {
        "it is one of its keys, so indent it further than the name above".into()
    } else {
        where_key_belongs(key, entry)
    };
    Some(format!("`{key}` stands where the name of {} should; {advice}", entry.title))
}

/// The blocks that have the key, among those of models, of catalogs or of words, whichever `near` is.
fn blocks_with_key(key: &str, near: &Block) -> impl Iterator<Item = &'static Block> {
    let is_of_same_file = move |block: &Block| {
        [FileKind::Vendor, FileKind::Words].into_iter().all(|kind| is_of(kind, block) == is_of(kind, near))
    };
    shape::blocks().filter(move |block| block.fields.contains_key(key) && is_of_same_file(block))
}

fn is_of(kind: FileKind, block: &Block) -> bool {
    let file = shape::of_file(kind);
    file.fields.values().filter_map(Shape::block).chain([file]).any(|own| own.title == block.title)
}

fn where_key_belongs(key: &str, here: &Block) -> String {
    let others = blocks_with_key(key, here).filter(|block| block.title != here.title);
    let alternatives: Vec<_> = others
        .map(|block| match parent_key(block) {
            Some(parent_key) => format!("in {} under `{parent_key}:`", block.title),
            None => format!("in {}, not indented", block.title),
        })
        .collect();
    format!("it belongs {}", alternatives.join(", or "))
}

/// The key under which such blocks stand.
fn parent_key(block: &Block) -> Option<&'static str> {
    let holds = |shape: &Shape| shape.block().is_some_and(|held| held.title == block.title);
    shape::blocks().flat_map(|outer| &outer.fields).find(|(_, shape)| holds(shape)).map(|(key, _)| key.as_str())
}

/// A characteristic, type or section with the wrong indentation is known by its keys.
fn misindented_block(key: &str, value: &Node) -> Option<String> {
    let fields = shape::blocks().flat_map(|outer| &outer.fields);
    let named = fields.filter(|(_, shape)| matches!(shape, Shape::Named(_)));
    let blocks = named.filter_map(|(parent_key, shape)| Some((parent_key, shape.block()?)));
    let known_keys = |block: &Block| value.keys().filter(|key| block.fields.contains_key(*key)).count();
    let (parent_key, block) = blocks
        .filter(|(_, block)| 2 * known_keys(block) > value.keys().count())
        .max_by_key(|(_, block)| known_keys(block))?;
    Some(format!("if `{key}` is {}, indent it one level below `{parent_key}:`", block.title))
}

/// What `key` takes, and `found` is not.
pub(super) fn wrong_form(key: &str, shape: &Shape, found: &Node) -> String {
    let wanted = match shape.without_location() {
        Shape::Boolean => "`true` or `false`".into(),
        Shape::Number => "a number, such as `0.8`".into(),
        Shape::Integer => "a whole number, such as `1`".into(),
        Shape::Keyword(words) => format!("one of `{}`", words.join("`, `")),
        Shape::List(item) => match item.block() {
            Some(block) => format!("a list in which each item starts with `- ` and is {}", block.title),
            None => format!("a list, as in `{key}: [one, another]`"),
        },
        Shape::Named(entry) => match (entry.block(), entry.without_location()) {
            (Some(block), _) => {
                format!("indented names without `-`, each with a colon and the keys of {}", block.title)
            }
            (None, Shape::List(_)) => format!("names with a list each, as in `{key}: {{name: [one, another]}}`"),
            (None, _) if key == "when" => "test conditions, as in `when: {IF: 10 mA, T: 25 degC}`".into(),
            (None, _) => format!("names with a value each, as in `{key}: {{name: value}}`"),
        },
        Shape::Block(name) => {
            let block = shape::block(name);
            let first = block.fields.keys().next().map_or("", String::as_str);
            format!("the keys of {}, each on its own line and with a colon, such as `{first}:`", block.title)
        }
        _ if ["plausible", "within"].contains(&key) => format!("a range, as in `{key}: 1 mA .. 2 A`"),
        _ => "one text".into(),
    };
    let found = match &found.content {
        Content::Empty => "nothing".into(),
        Content::Text { text, .. } if text.contains(':') => "a text; put a space after the colon".into(),
        Content::Text { text, .. } => match shape.without_location() {
            Shape::Keyword(words) => {
                let nearest = spelling::meant(text, words.iter().map(String::as_str));
                format!("`{text}`{}", nearest.map(|word| format!("; did you mean `{word}`?")).unwrap_or_default())
            }
            _ => format!("`{text}`"),
        },
        Content::List(_) if key == "take" => "a list; make a characteristic for each number".into(),
        Content::List(_) => "a list".into(),
        Content::Map(_) => "further keys; check the indentation, and put quotes around a text with `:` or `{`".into(),
    };
    format!("`{key}` takes {wanted}, but here has {found}")
}
