//! These folders are built into the binary, so a change in one must rebuild it.

fn main() {
    for folder in ["models", "vendors", "migrations", "samples"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
