//! A hash of Rust sources in which comments, formatting and unit tests do not count.

use std::{error::Error, fs, path::PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// The one dependency whose version decides what a page says. It is pinned, so the manifest names that version.
const PDF_LIBRARY: &str = "hayro";

/// Of the Rust files at or below `paths`, and of the PDF library's version. A path that is missing is an error.
pub fn of(paths: &[PathBuf], manifest: &str) -> Result<String, Box<dyn Error>> {
    let mut hash = Sha256::new();
    for entry in paths.iter().flat_map(|path| WalkDir::new(path).sort_by_file_name()) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "rs") && !path.ends_with("tests.rs") {
            add_code(fs::read_to_string(path)?.parse()?, &mut hash);
        }
    }
    hash.update(pinned_version(manifest).ok_or("the manifest does not pin the PDF library")?);
    Ok(hex::encode(&hash.finalize()[..8]))
}

fn pinned_version(manifest: &str) -> Option<&str> {
    let (_, entry) = manifest.split_once(PDF_LIBRARY)?;
    entry.split('"').nth(1)?.strip_prefix('=')
}

fn add_code(code: TokenStream, hash: &mut Sha256) {
    let mut tokens = code.into_iter();
    while let Some(token) = tokens.next() {
        match token {
            TokenTree::Punct(mark) if mark.as_char() == '!' && is_doc(tokens.clone().next()) => {}
            // A formatter adds and removes trailing commas.
            TokenTree::Punct(mark) if mark.as_char() == ',' && tokens.clone().next().is_none() => {}
            // An attribute's sign adds nothing to its brackets.
            TokenTree::Punct(mark) if mark.as_char() == '#' => {}
            TokenTree::Group(_) if is_doc(Some(token.clone())) => {}
            TokenTree::Group(group)
                if group.delimiter() == Delimiter::Bracket
                    && group.stream().to_string().replace(' ', "") == "cfg(test)" =>
            {
                tokens.find(ends_item);
            }
            TokenTree::Group(group) => {
                hash.update(format!("{:?}", group.delimiter()));
                add_code(group.stream(), hash);
                hash.update(")");
            }
            other => hash.update(format!("{other} ")),
        }
    }
}

/// Doc comments arrive as `#[doc = "..."]`; other comments do not arrive.
fn is_doc(token: Option<TokenTree>) -> bool {
    let Some(TokenTree::Group(group)) = token else { return false };
    let starts_with_doc = group.stream().into_iter().next().is_some_and(|first| first.to_string() == "doc");
    group.delimiter() == Delimiter::Bracket && starts_with_doc
}

fn ends_item(token: &TokenTree) -> bool {
    match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        TokenTree::Punct(mark) => mark.as_char() == ';',
        _ => false,
    }
}
