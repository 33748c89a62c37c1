//! A response's body to an HTML tree, at a bounded cost.

use std::sync::LazyLock;

use encoding_rs::{Encoding, UTF_8};
use html5ever::tendril::TendrilSink;
use regex::bytes::Regex;
use scraper::{Html, HtmlTreeSink};

use crate::{document::DocumentError, visit::Response};

const MAX_DEPTH: usize = 512;
const CHUNK_BYTES: usize = 4096;

static CHARSET: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?i-u)charset\s*=\s*["']?([\w-]+)"#).expect("the pattern is valid"));

/// The encoding that the header or the page declares, else UTF-8.
fn encoding(response: &Response) -> &'static Encoding {
    let head = &response.body[..response.body.len().min(1024)];
    let declared = [response.content_type.as_bytes(), head].into_iter().find_map(|text| CHARSET.captures(text));
    declared.and_then(|found| Encoding::for_label(&found[1])).map_or(UTF_8, Encoding::output_encoding)
}

/// Parsing takes time by the square of the depth, so the depth is watched while it goes on.
pub(super) fn parse(response: &Response) -> Result<Html, DocumentError> {
    let text = encoding(response).decode(&response.body).0;
    let mut parser = html5ever::parse_document(HtmlTreeSink::new(Html::new_document()), Default::default());
    let mut rest = &*text;
    while !rest.is_empty() {
        let (chunk, after) = rest.split_at(rest.floor_char_boundary(CHUNK_BYTES));
        parser.process(chunk.into());
        rest = after;
        let tree = &parser.tokenizer.sink.sink.0.borrow().tree;
        if tree.nodes().next_back().is_some_and(|newest| newest.ancestors().nth(MAX_DEPTH).is_some()) {
            return Err(DocumentError::OverLimit(format!("the page is nested deeper than the limit of {MAX_DEPTH}")));
        }
    }
    Ok(parser.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(content_type: &str, body: &[u8]) -> Result<String, DocumentError> {
        let url = "https://example.com/".parse().unwrap();
        let html = parse(&Response { url, content_type: content_type.into(), body: body.into() })?;
        Ok(html.root_element().text().collect())
    }

    #[test]
    fn the_declared_encoding_is_used() {
        assert_eq!(text("text/html; charset=iso-8859-1", b"<p>\xb5A").unwrap(), "µA");
        assert_eq!(text("text/html", b"<meta charset='windows-1252'><p>\xb5A").unwrap(), "µA");
        assert_eq!(text("", "\u{feff}<p>µA".as_bytes()).unwrap(), "µA");
    }

    #[test]
    fn endless_nesting_is_refused() {
        assert!(matches!(text("", "<div>".repeat(200_000).as_bytes()), Err(DocumentError::OverLimit(_))));
    }
}
