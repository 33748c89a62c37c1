//! Bytes to an HTML tree, at a bounded cost.

use std::sync::LazyLock;

use encoding_rs::{Encoding, UTF_8};
use html5ever::tendril::TendrilSink;
use regex::bytes::Regex;
use scraper::{Html, HtmlTreeSink};

use super::OverLimit;

pub const MAX_BYTES: usize = 16 << 20;
/// As deep as browsers let elements nest.
const MAX_DEPTH: usize = 512;
const CHUNK_BYTES: usize = 4096;

static CHARSET: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?i-u)(?:^[\w/+]+\s*;\s*|<meta[^>]+)charset\s*=\s*["']?([\w-]+)"#).expect("the pattern is valid")
});

/// Parses a page in the encoding that its Content-Type header or the page itself declares, else in UTF-8.
pub fn parse(bytes: &[u8], content_type: &str) -> Result<Html, OverLimit> {
    check_size(bytes.len())?;
    parse_text(&encoding(bytes, content_type).decode(bytes).0)
}

/// The encoding that the header or the page declares, or else UTF-8.
pub fn encoding(bytes: &[u8], content_type: &str) -> &'static Encoding {
    let declared = [content_type.as_bytes(), bytes].into_iter().find_map(|text| CHARSET.captures(text));
    declared.and_then(|found| Encoding::for_label(&found[1])).map_or(UTF_8, Encoding::output_encoding)
}

pub fn check_size(bytes: usize) -> Result<(), OverLimit> {
    if bytes > MAX_BYTES {
        return Err(OverLimit(format!("the HTML is larger than the limit of {} MB", MAX_BYTES >> 20)));
    }
    Ok(())
}

/// Parsing takes time by the square of the depth, so the depth is watched while it goes on.
fn parse_text(mut source: &str) -> Result<Html, OverLimit> {
    let mut parser = html5ever::parse_document(HtmlTreeSink::new(Html::new_document()), Default::default());
    let mut checked = 0;
    while !source.is_empty() {
        let (chunk, rest) = source.split_at(source.floor_char_boundary(CHUNK_BYTES));
        parser.process(chunk.into());
        source = rest;
        let tree = &parser.tokenizer.sink.sink.0.borrow().tree;
        let total = tree.nodes().len();
        if tree.nodes().rev().take(total - checked).any(|node| node.ancestors().nth(MAX_DEPTH).is_some()) {
            return Err(OverLimit(format!("the HTML is nested deeper than the limit of {MAX_DEPTH}")));
        }
        checked = total;
    }
    Ok(parser.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(content_type: &str, body: &[u8]) -> Result<String, OverLimit> {
        Ok(parse(body, content_type)?.root_element().text().collect())
    }

    #[test]
    fn the_declared_encoding_is_used() {
        assert_eq!(text("text/html; charset=iso-8859-1", b"<p>\xb5A").unwrap(), "µA");
        assert_eq!(text("text/html", b"<meta charset='windows-1252'><p>\xb5A").unwrap(), "µA");
        assert_eq!(text("", "\u{feff}<p>µA".as_bytes()).unwrap(), "µA");
    }

    #[test]
    fn endless_nesting_is_refused() {
        assert!(matches!(text("", "<div>".repeat(200_000).as_bytes()), Err(OverLimit(_))));
    }
}
