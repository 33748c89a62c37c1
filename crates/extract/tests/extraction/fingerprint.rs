//! What makes archived documents be read again, and what does not.

#[path = "../../build/fingerprint.rs"]
mod sources;

use std::fs;

use crate::support::models_with;

const MANIFEST: &str = "hayro = \"=0.9.0\"\nregex = \"1.1\"";

fn of_code(code: &str, manifest: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("lib.rs"), code).unwrap();
    sources::of(&[folder.path().to_owned()], manifest).unwrap()
}

#[test]
fn code_and_the_pdf_library_count_and_nothing_else() {
    let plain = of_code("fn f(a: u8) -> u8 { a + 1 }", MANIFEST);
    let commented =
        "//! Module.\n/// Item.\nfn f(\n a: u8,\n) -> u8 {\n // Why.\n a + 1 }\n#[cfg(test)] mod t { fn g() {} }";
    assert_eq!(of_code(commented, &MANIFEST.replace("1.1", "1.2")), plain);
    assert_ne!(of_code("fn f(a: u8) -> u8 { a + 2 }", MANIFEST), plain);
    assert_ne!(of_code("fn f(a: u8) -> u8 { a + 1 }", &MANIFEST.replace("0.9", "0.10")), plain);
}

#[test]
fn a_missing_path_is_an_error() {
    let error = sources::of(&["no/such/folder".into()], MANIFEST).unwrap_err();
    assert!(error.to_string().contains("no/such/folder"), "{error}");
}

#[test]
fn models_count_as_they_are_parsed() {
    let of = |path, text| models_with(&[(path, text)]).fingerprint();
    let plain = of("fuse/concept.yaml", "family: fuse\nterms: [fuse]");
    assert_eq!(of("fuse/concept.yaml", "# A comment.\nterms:\n  - fuse\nfamily: 'fuse'"), plain);
    assert_ne!(of("fuse/concept.yaml", "family: fuse\nterms: [fuse, fuse link]"), plain);
    assert_ne!(of("shared/words/own.yaml", "lifecycle: {obsolete: [withdrawn]}"), of("shared/words/own.yaml", ""));
}
