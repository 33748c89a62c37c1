//! Tells the extractor's build script where these sources are: they are part of its fingerprint.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::metadata=sources={}/src", std::env::var("CARGO_MANIFEST_DIR").expect("Cargo sets it"));
}
