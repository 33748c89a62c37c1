//! What the topics share: a folder to run the program in, and a database.

mod database;
pub mod docs;
mod server;
mod template;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

#[cfg(feature = "embedded")]
pub use database::use_built_program;
pub use database::{TestDatabase, copy_folder};
use serde_json::Value;
use tempfile::TempDir;

/// An empty working folder, removed when dropped.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Writes a file, and the folders above it.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    /// The program, set to run here and cut off from the developer's own database.
    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_advisor"));
        command.current_dir(self.path()).env_remove("DATABASE_URL").env_remove("ADVISOR_DATA_DIR");
        for (name, _) in env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"PG")) {
            command.env_remove(name);
        }
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        Run::of(self.command().args(args))
    }
}

/// What a finished run left.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that standard error holds `message`.
    #[track_caller]
    pub fn says(self, message: &str) -> Self {
        assert!(self.stderr.contains(message), "no `{message}` in:\n{}", self.stderr);
        self
    }

    /// Standard output as lines of JSON.
    pub fn records(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// The records that `advisor extract` finds in a PDF or HTML document.
#[track_caller]
pub fn extract(document: impl AsRef<[u8]>) -> Vec<Value> {
    let sandbox = Sandbox::new();
    sandbox.write("sheet", document);
    let run = sandbox.run(&["extract", "--format", "jsonl", "sheet"]).exits(0);
    // Shown only if the test fails, where the reason for a skip is the first thing to know.
    eprint!("{}", run.stderr);
    run.records()
}
