//! A database and its archive as one ZIP file, which any later version of the program restores on any server.
//!
//! `manifest.json` names the migrations that the database had, and describes all its tables and other objects.
//! `tables/N.jsonl` has the rows of the Nth table, each an array of its values in PostgreSQL's text form.
//! `archive/` is the archive.
//!
//! Restoring runs just those migrations, makes the objects that they do not, and loads the rows. The result is the
//! database as it was, which is then migrated like any other. So nothing here knows any table of the program.

mod catalog;
mod restore;
mod write;

use serde::{Deserialize, Serialize};

use self::catalog::{Object, Table};
pub use self::{restore::restore, write::write};

/// Rises when a version that knows only the earlier layouts of the file could not read it.
const FORMAT: u32 = 1;
const MANIFEST: &str = "manifest.json";
const ARCHIVE: &str = "archive/";

/// Values and definitions are written and read under the same settings, whatever the server's own are.
const SETTINGS: &str = "set local datestyle = 'ISO, YMD'; set local intervalstyle = postgres;
    set local extra_float_digits = 3; set local statement_timeout = 0; set local row_security = off";

#[derive(Serialize, Deserialize)]
struct Manifest {
    format: u32,
    migrations: Vec<String>,
    tables: Vec<Table>,
    objects: Vec<Object>,
}

/// What went into a backup, or came out of one.
#[derive(Default)]
pub struct Summary {
    pub tables: usize,
    pub rows: usize,
    pub documents: usize,
    /// What was left out, each with the reason.
    pub omissions: Vec<String>,
}

fn rows_entry(table: usize) -> String {
    format!("tables/{table}.jsonl")
}
