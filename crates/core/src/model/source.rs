//! Where YAML comes from: the shipped files, and the user's laid over them.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use super::{Mistake, OwnFile};

/// The folder of files to include.
pub(super) const SHARED: &str = "shared";
/// The folder of word lists, as the keys of its files start.
pub(super) const WORDS: &str = "shared/words/";
pub(super) const SCHEMES: &str = "shared/schemes/";
pub(super) const MAX_YAML_BYTES: u64 = 1 << 20;

/// The YAML that comes with the program, which hands it in so that an edit to it compiles no library.
#[derive(Debug, Clone, Default)]
pub struct Shipped {
    /// Each file's path below `models/`, and its content.
    pub models: Vec<(PathBuf, Vec<u8>)>,
    /// The same of `vendors/`.
    pub vendors: Vec<(PathBuf, Vec<u8>)>,
}

impl Shipped {
    /// Reads `models/` and `vendors/` of a checkout, for tests and tools.
    pub fn read(checkout: &Path) -> io::Result<Self> {
        let files = |name: &str| -> io::Result<Vec<_>> {
            let folder = checkout.join(name).canonicalize()?;
            let read = |path: PathBuf| Ok((path.strip_prefix(&folder).unwrap_or(&path).to_owned(), fs::read(&path)?));
            yaml_files(&folder, usize::MAX).map(read).collect()
        };
        Ok(Self { models: files("models")?, vendors: files("vendors")? })
    }
}

/// A YAML file, shipped or the user's.
pub(super) struct Source {
    /// By which a location refers to it.
    pub id: usize,
    pub path: String,
    /// With plain line ends and spaces.
    pub text: String,
    pub is_built_in: bool,
}

/// Files by their path below the folder, in lower case and without the extension: `mosfet/concept`.
pub(super) type Sources = BTreeMap<String, Source>;

impl Source {
    pub fn new(path: String, bytes: &[u8], is_built_in: bool) -> Self {
        Self { id: 0, path, text: plain_text(bytes), is_built_in }
    }
}

pub(super) fn plain_text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
}

pub(super) fn key(relative: &Path) -> Option<String> {
    let path = relative.to_string_lossy().to_lowercase().replace('\\', "/");
    let is_hidden = path.split('/').any(|name| name.starts_with('.'));
    if is_hidden {
        return None;
    }
    path.strip_suffix(".yaml").or_else(|| path.strip_suffix(".yml")).map(str::to_owned)
}

/// The files of one folder, and the rest.
pub(super) fn split_off(folder: &str, sources: Sources) -> (Sources, Sources) {
    sources.into_iter().partition(|(key, _)| key.starts_with(folder))
}

/// The shipped files, overlaid with the user's.
pub(super) fn gather(shipped: &[(PathBuf, Vec<u8>)], label: &str, own: &[OwnFile]) -> Sources {
    let mut sources = Sources::new();
    for (path, content) in shipped {
        let Some(mut key) = key(path) else { continue };
        // No file of the user's has this key, so a shipped word list is added to and never replaced.
        if key.starts_with(WORDS) {
            key.push_str("/.shipped");
        }
        sources.insert(key, Source::new(format!("{label}/{}", path.display()), content, true));
    }
    for OwnFile { name, path, text } in own {
        sources.extend(key(Path::new(name)).map(|key| (key, Source::new(path.clone(), text.as_bytes(), false))));
    }
    for (source, id) in sources.values_mut().zip(1..) {
        source.id = id;
    }
    sources
}

/// The YAML files in the user's folder.
pub(super) fn read_own(folder: Option<&Path>, mistakes: &mut Vec<Mistake>) -> Vec<OwnFile> {
    let mut files = BTreeMap::new();
    for (root, prefix) in folder.map(roots).unwrap_or_default() {
        for entry in WalkDir::new(&root).follow_links(true).sort_by_file_name() {
            match entry {
                Ok(entry) if entry.file_type().is_file() => {
                    let relative = entry.path().strip_prefix(&root).unwrap_or(entry.path());
                    let name = if entry.depth() == 0 { prefix.clone() } else { prefix.join(relative) };
                    mistakes.extend(add_user_file(entry.path(), &name, &mut files).err());
                }
                Ok(_) => {}
                Err(error) => mistakes.push(Mistake::of_file(root.display(), io::Error::from(error).to_string())),
            }
        }
    }
    files.into_values().collect()
}

/// The paths to read, each with the prefix of its files' keys. One family's folder counts as if it lay among the others, beside `shared`.
fn roots(path: &Path) -> Vec<(PathBuf, PathBuf)> {
    let name = path.canonicalize().ok().and_then(|full| full.file_name().map(PathBuf::from)).unwrap_or_default();
    let is_family = yaml_files(path, 1).any(|file| is_model(&file));
    if !is_family && !path.is_file() && name != Path::new(SHARED) {
        return vec![(path.to_owned(), PathBuf::new())];
    }
    let shared = if path.file_name().is_some() { path.with_file_name(SHARED) } else { path.join("..").join(SHARED) };
    let shared = (is_family && shared.is_dir()).then(|| (shared, SHARED.into()));
    shared.into_iter().chain([(path.to_owned(), name)]).collect()
}

fn add_user_file(path: &Path, name: &Path, files: &mut BTreeMap<String, OwnFile>) -> Result<(), Mistake> {
    let mistake = |message: String| Mistake::of_file(path.display(), message);
    let Some(key) = key(name) else {
        let is_yaml_saved_as_txt =
            name.extension().is_some_and(|end| end == "txt") && key(&name.with_extension("")).is_some();
        if is_yaml_saved_as_txt {
            return Err(mistake("the editor added `.txt` to the name; remove it".into()));
        }
        return Ok(());
    };
    if let Some(duplicate) = files.get(&key) {
        return Err(mistake(format!(
            "{} differs only by letter case or extension; keep one of the two",
            duplicate.path
        )));
    }
    if path.metadata().is_ok_and(|file| file.len() > MAX_YAML_BYTES) {
        return Err(mistake("a model or catalog may have at most 1 MB".into()));
    }
    let bytes = fs::read(path).map_err(|error| mistake(error.to_string()))?;
    let (name, path) = (name.display().to_string(), path.display().to_string());
    files.insert(key, OwnFile { name, path, text: encoding_rs::UTF_8.decode(&bytes).0.into() });
    Ok(())
}

pub(super) fn yaml_files(path: &Path, depth: usize) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(path).follow_links(true).max_depth(depth).into_iter().flatten();
    let is_yaml = |name: &Path| key(name).or_else(|| key(&name.with_extension(""))).is_some();
    entries.filter(move |entry| is_yaml(entry.file_name().as_ref())).map(walkdir::DirEntry::into_path)
}

pub(super) fn is_model(file: &Path) -> bool {
    let name = file.file_name().and_then(|name| key(name.as_ref()));
    name.is_some_and(|name| name == "concept" || name == "document")
}
