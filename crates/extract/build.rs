//! Sets `SOURCE_FINGERPRINT`, which changes when the code that reads a document does.

#[path = "build/fingerprint.rs"]
mod fingerprint;

use std::{env, error::Error, path::PathBuf};

/// The parts of `advisor-core` that run while a document is read. Models count by their parsed content instead.
const CORE_SOURCES: [&str; 9] = [
    "format.rs",
    "lifecycle.rs",
    "markup.rs",
    "model/expression.rs",
    "model/row_name.rs",
    "model/words",
    "part_number.rs",
    "quantity",
    "text",
];

fn main() -> Result<(), Box<dyn Error>> {
    let core = PathBuf::from(env::var("DEP_ADVISOR_CORE_SOURCES")?);
    let mut paths = vec![PathBuf::from("src")];
    paths.extend(CORE_SOURCES.map(|path| core.join(path)));
    for path in &paths {
        println!("cargo::rerun-if-changed={}", path.display());
    }
    println!("cargo::rerun-if-changed=Cargo.toml");
    let fingerprint = fingerprint::of(&paths, &std::fs::read_to_string("Cargo.toml")?)?;
    println!("cargo::rustc-env=SOURCE_FINGERPRINT={fingerprint}");
    Ok(())
}
