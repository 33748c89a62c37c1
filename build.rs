//! Watches the folders that are built into the binary, and fingerprints the extractor.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::Path,
};

/// Whatever can change how a document reads. The lock file stands for the libraries.
const EXTRACTOR: [&str; 7] =
    ["src/document", "src/extract", "src/model", "src/quantity", "src/reader", "src/text", "Cargo.lock"];

fn main() -> io::Result<()> {
    for path in ["models", "vendors", "migrations", "samples"].iter().chain(&EXTRACTOR) {
        println!("cargo::rerun-if-changed={path}");
    }
    let mut hasher = DefaultHasher::new();
    EXTRACTOR.iter().try_for_each(|path| hash(Path::new(path), &mut hasher))?;
    println!("cargo::rustc-env=EXTRACTOR_FINGERPRINT={:016x}", hasher.finish());
    Ok(())
}

fn hash(path: &Path, hasher: &mut impl Hasher) -> io::Result<()> {
    if path.is_dir() {
        let mut entries = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        entries.sort();
        entries.iter().try_for_each(|entry| hash(entry, hasher))?;
    } else if path.is_file() {
        fs::read(path)?.hash(hasher);
    }
    Ok(())
}
