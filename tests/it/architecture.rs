//! Imports between the program's top-level modules run one way, and some libraries stay in one place.

use std::{collections::BTreeSet, fs, sync::LazyLock};

use regex::Regex;
use walkdir::WalkDir;

/// From the bottom up. A module may import those of the layers before its own, and none beside it.
const LAYERS: [&[&str]; 10] = [
    &["db", "sample_site", "shipped", "tabular", "wording", "yaml"],
    &["worker"],
    &["parts"],
    &["page_store"],
    &["moved", "report", "review", "search"],
    &["mine", "scout", "supply", "workbench"],
    &["distributors", "kicad"],
    &["serve"],
    &["cli"],
    &["lib", "main"],
];

/// Libraries, and the only modules that may name them.
const CONFINED: [(&str, &[&str]); 7] = [
    ("clap", &["cli"]),
    ("indicatif", &["cli"]),
    ("axum", &["serve", "sample_site"]),
    ("deadpool", &["db"]),
    ("tokio_postgres", &["db"]),
    ("sql_query", &["db"]),
    ("QueryableByName", &["db"]),
];

struct Source {
    path: String,
    /// The top-level module that it belongs to.
    module: String,
    /// Without its lines of comment.
    code: String,
}

fn sources() -> Vec<Source> {
    let root = advisor_testkit::checkout().join("src");
    let paths = WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let files = paths.filter(|path| path.extension().is_some_and(|extension| extension == "rs"));
    files
        .map(|file| {
            let path = file.strip_prefix(&root).unwrap().to_str().unwrap().to_owned();
            let module = path.split(['/', '.']).next().unwrap().to_owned();
            let text = fs::read_to_string(&file).unwrap();
            let lines: Vec<_> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            Source { path, module, code: lines.join("\n") }
        })
        .collect()
}

fn layer(module: &str) -> usize {
    let layer = LAYERS.iter().position(|layer| layer.contains(&module));
    layer.unwrap_or_else(|| panic!("`{module}` has no place in LAYERS"))
}

/// The top-level modules that `code` names. `depth` is the number of `super`s that lead from it to the crate's root.
fn imports(code: &str, depth: usize) -> BTreeSet<&str> {
    static PREFIX: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?m)(^ +use )?\b(crate::|(?:super::)+)").unwrap());
    let mut modules = BTreeSet::new();
    for found in PREFIX.captures_iter(code) {
        // An indented `use` is in a module of unit tests, which lies one level deeper.
        let depth = depth + usize::from(found.get(1).is_some());
        let prefix = found.get(2).unwrap();
        if prefix.as_str() == "crate::" || prefix.as_str() == "super::".repeat(depth) {
            modules.extend(first_segments(&code[prefix.end()..]));
        }
    }
    modules
}

/// `a` of `a::b`, and `a` and `c` of `{a::{b, x}, c}`.
fn first_segments(tree: &str) -> Vec<&str> {
    let Some(list) = tree.strip_prefix('{') else { return vec![first_word(tree)] };
    let (mut segments, mut nesting) = (vec![first_word(list)], 0);
    for (at, character) in list.char_indices() {
        match character {
            '{' => nesting += 1,
            '}' if nesting == 0 => break,
            '}' => nesting -= 1,
            ',' if nesting == 0 => segments.push(first_word(&list[at + 1..])),
            _ => {}
        }
    }
    segments.retain(|segment| !segment.is_empty());
    segments
}

fn first_word(text: &str) -> &str {
    text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
}

#[test]
fn imports_run_only_downwards() {
    let mut upwards = Vec::new();
    for Source { path, module, code } in sources() {
        let (own_layer, depth) = (layer(&module), path.trim_end_matches("/mod.rs").split('/').count());
        for imported in imports(&code, depth) {
            if imported != module && layer(imported) >= own_layer {
                upwards.push(format!("src/{path} imports {imported}"));
            }
        }
    }
    assert!(upwards.is_empty(), "{upwards:#?}");
}

#[test]
fn libraries_stay_in_their_modules() {
    let (sources, mut strays) = (sources(), Vec::new());
    for (library, homes) in CONFINED {
        let name = Regex::new(&format!(r"\b{library}\b")).unwrap();
        let users: Vec<_> = sources.iter().filter(|source| name.is_match(&source.code)).collect();
        assert!(!users.is_empty(), "nothing uses {library}");
        let outside = users.iter().filter(|source| !homes.contains(&source.module.as_str()));
        strays.extend(outside.map(|source| format!("src/{} uses {library}", source.path)));
    }
    assert!(strays.is_empty(), "{strays:#?}");
}

#[test]
fn only_db_gives_the_database_methods() {
    let outside = sources().into_iter().filter(|source| source.module != "db" && source.code.contains("impl Database"));
    assert_eq!(outside.map(|source| source.path).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_form_of_import_is_found() {
    let code =
        "use crate::{\n a::{x, y},\n b,\n};\nuse super::near;\nuse super::super::c::z;\nfn f() { crate::d::g() }";
    assert_eq!(Vec::from_iter(imports(code, 2)), ["a", "b", "c", "d"]);
}
