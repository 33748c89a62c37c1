//! Watches the folders that are built into the binary.

use std::{fs, io};

const BUILT_IN: [&str; 4] = ["models", "vendors", "migrations", "samples"];

fn main() -> io::Result<()> {
    for folder in BUILT_IN {
        fs::metadata(folder).map_err(|error| io::Error::other(format!("{folder}: {error}")))?;
        println!("cargo::rerun-if-changed={folder}");
    }
    Ok(())
}
