//! Where YAML comes from, and how a mistake in it is reported.

use std::{collections::BTreeMap, fmt, fs, path::Path};

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;
use serde_saphyr::Location;
use walkdir::WalkDir;

pub(super) static SHIPPED_MODELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/models");
pub(super) static SHIPPED_VENDORS: Dir = include_dir!("$CARGO_MANIFEST_DIR/vendors");

/// One thing wrong in one file.
#[derive(Debug, Clone, PartialEq)]
pub struct Mistake {
    pub file: String,
    /// Line and column, from 1.
    pub position: Option<(u64, u64)>,
    pub message: String,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.position {
            Some((line, column)) => write!(f, "{}:{line}:{column}: {}", self.file, self.message),
            None => write!(f, "{}: {}", self.file, self.message),
        }
    }
}

/// Every mistake found while loading.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.iter().map(Mistake::to_string).collect::<Vec<_>>().join("\n"))]
pub struct ModelError(pub Vec<Mistake>);

/// A YAML file, shipped or the user's.
pub(super) struct Source {
    pub path: String,
    pub bytes: Vec<u8>,
}

/// Files by their path below the folder, in lower case and without the extension: `mosfet/concept`.
pub(super) type Sources = BTreeMap<String, Source>;

impl Source {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Mistake> {
        let options = serde_saphyr::options! { strict_booleans: true, leading_zero_numbers_as_strings: true };
        let text = encoding_rs::UTF_8.decode(&self.bytes).0;
        serde_saphyr::from_str_with_options(&text, options).map_err(|error| {
            let message = error.without_snippet().to_string();
            let message = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
            self.mistake(error.location(), message)
        })
    }

    pub fn mistake(&self, place: Option<Location>, message: impl Into<String>) -> Mistake {
        Mistake { file: self.path.clone(), position: place.map(|at| (at.line(), at.column())), message: message.into() }
    }
}

fn key(relative: &Path) -> Option<String> {
    let path = relative.to_string_lossy().to_lowercase().replace('\\', "/");
    let hidden = path.split('/').any(|name| name.starts_with('.'));
    path.strip_suffix(".yaml").or_else(|| path.strip_suffix(".yml")).filter(|_| !hidden).map(str::to_owned)
}

fn add_shipped(folder: &Dir, label: &str, sources: &mut Sources) {
    for file in folder.files() {
        let source = Source { path: format!("{label}/{}", file.path().display()), bytes: file.contents().to_vec() };
        sources.extend(key(file.path()).map(|key| (key, source)));
    }
    folder.dirs().for_each(|child| add_shipped(child, label, sources));
}

/// The shipped files, overlaid with those in the user's folder.
pub(super) fn gather(shipped: &Dir, label: &str, folder: Option<&Path>, mistakes: &mut Vec<Mistake>) -> Sources {
    let mut sources = Sources::new();
    add_shipped(shipped, label, &mut sources);
    let Some(folder) = folder else { return sources };
    let mut unreadable = |path: &Path, error: std::io::Error| {
        mistakes.push(Mistake { file: path.display().to_string(), position: None, message: error.to_string() });
    };
    for entry in WalkDir::new(folder).follow_links(true) {
        match entry {
            Ok(entry) => {
                let Some(key) = entry.path().strip_prefix(folder).ok().and_then(key) else { continue };
                match fs::read(entry.path()) {
                    Ok(bytes) => drop(sources.insert(key, Source { path: entry.path().display().to_string(), bytes })),
                    Err(error) => unreadable(entry.path(), error),
                }
            }
            Err(error) => unreadable(folder, error.into()),
        }
    }
    sources
}
