//! A page's words as phrases, its rules as ruled cells, and what kind of text each phrase is. Knows no family.

pub mod cell;
mod column_role;
mod footnote_mark;
mod grid;
mod lexicon;
mod page;
mod phrase;
mod phrasing;
mod sideways;

pub use column_role::{ColumnRole, ValueKind};
pub use lexicon::Lexicon;
pub use page::PageLayout;
pub use phrase::{LEVEL, Phrase, lines};
