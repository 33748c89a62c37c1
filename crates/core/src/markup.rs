//! Bytes to an HTML tree, at a bounded cost.

use std::sync::LazyLock;

use encoding_rs::{Encoding, UTF_8};
use html5ever::tendril::TendrilSink;
use mime::Mime;
use regex::bytes::Regex;
use scraper::{Html, HtmlTreeSink};

use crate::format::OverLimit;

pub const MAX_BYTES: usize = 16 << 20;
/// As deep as browsers let elements nest.
const MAX_DEPTH: usize = 512;
const CHUNK_BYTES: usize = 4096;

/// Searched for in the whole page: long scripts and styles can push the tag far into the head.
static META_CHARSET: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?i-u)<meta[^>]+charset\s*=\s*["']?([\w-]+)"#).expect("the pattern is valid"));

/// Parses a page in the encoding that its Content-Type header or the page itself declares, else in UTF-8.
pub fn parse(bytes: &[u8], content_type: &str) -> Result<Html, OverLimit> {
    check_size(bytes.len())?;
    parse_text(&encoding(bytes, content_type).decode(bytes).0)
}

/// The encoding that the header or the page declares, or else UTF-8.
pub fn encoding(bytes: &[u8], content_type: &str) -> &'static Encoding {
    let declared = match header_charset(content_type) {
        Some(label) => Encoding::for_label(label.as_bytes()),
        None => META_CHARSET.captures(bytes).and_then(|meta| Encoding::for_label(&meta[1])),
    };
    declared.map_or(UTF_8, Encoding::output_encoding)
}

fn header_charset(content_type: &str) -> Option<String> {
    // Servers send repeated values, stray spaces and single quotes, none of which `mime` allows for.
    let first_value = content_type.split(',').next()?;
    let media_type: Mime = first_value.replace([' ', '\t', '\''], "").parse().ok()?;
    let label = media_type.get_param(mime::CHARSET)?.to_string();
    (!label.is_empty()).then_some(label)
}

pub fn check_size(bytes: usize) -> Result<(), OverLimit> {
    if bytes > MAX_BYTES {
        return Err(OverLimit(format!("the HTML is larger than the limit of {} MB", MAX_BYTES >> 20)));
    }
    Ok(())
}

/// Parsing time is quadratic in the depth, so the depth is checked after each chunk.
fn parse_text(mut source: &str) -> Result<Html, OverLimit> {
    let mut parser = html5ever::parse_document(HtmlTreeSink::new(Html::new_document()), Default::default());
    let mut checked_nodes = 0;
    while !source.is_empty() {
        let (chunk, rest) = source.split_at(source.floor_char_boundary(CHUNK_BYTES));
        parser.process(chunk.into());
        source = rest;
        let tree = &parser.tokenizer.sink.sink.0.borrow().tree;
        let node_count = tree.nodes().len();
        if tree.nodes().rev().take(node_count - checked_nodes).any(|node| node.ancestors().nth(MAX_DEPTH).is_some()) {
            return Err(OverLimit(format!("the HTML is nested deeper than the limit of {MAX_DEPTH}")));
        }
        checked_nodes = node_count;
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
    fn the_header_wins_over_the_meta_tag_even_if_it_is_untidy() {
        for header in [
            "text/html;charset=koi8-r",
            "Text/HTML; Charset=\"KOI8-R\"",
            "text/html ; charset = 'koi8-r' ;",
            "text/html; level=1; charset=koi8-r",
            "text/html; charset=koi8-r, text/html",
        ] {
            assert_eq!(encoding(b"<meta charset=gbk>", header), encoding_rs::KOI8_R, "{header}");
        }
    }

    #[test]
    fn a_meta_tag_late_in_the_head_counts_if_the_header_has_no_charset() {
        let page = format!("<head><style>{}</style><meta charset=gbk>", " ".repeat(50_000));
        for header in ["", "text/html", "text/html; charset=", "text/html; charset=\"\""] {
            assert_eq!(encoding(page.as_bytes(), header), encoding_rs::GBK, "{header}");
        }
    }

    #[test]
    fn endless_nesting_is_refused() {
        assert!(matches!(text("", "<div>".repeat(200_000).as_bytes()), Err(OverLimit(_))));
    }
}
