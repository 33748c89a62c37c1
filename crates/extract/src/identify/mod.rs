//! What a document is: its title, its family, its parts, and its maker and revision.

mod family;
pub mod metadata;
mod parts;
mod title_page;

pub use family::FamilyMatch;
pub use parts::{Grades, Part, Parts, Scope, Specificity};
pub use title_page::TitlePage;
