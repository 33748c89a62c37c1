//! Full text as electronics writes it. PostgreSQL only holds the result: it parses and stems nothing.
//!
//! `lexer` cuts a text into words, and `index` makes of them what is stored. `query` reads what was typed, `packages`
//! adds the other names of a package, and `snippet` shows where a text has it.

mod index;
mod lexer;
mod packages;
mod query;
mod snippet;

pub use self::{
    index::{IndexedText, Section, tsquery_of_all},
    lexer::{Lexer, hash_of},
    packages::Packages,
    query::{Condition, TextQuery},
    snippet::{Marker, SnippetPiece},
};
