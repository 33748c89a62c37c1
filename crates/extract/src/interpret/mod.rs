//! Turns a laid-out page into statements and passages. Each kind of table or text has a module, which `contents` calls.
//!
//! | Module | Reads |
//! | --- | --- |
//! | `parameter_table` | Tables with a row for each parameter |
//! | `part_table` | Tables with a row for each part |
//! | `comparison_table` | Tables with a column for each part |
//! | `ordering_table` | Tables with a row for each order code |
//! | `summary_table` | Numbers under a heading, in no table of either kind |
//! | `collapsed_table` | Tables whose rows have run together |
//! | `list_line` | Lines such as `Storage temperature ... 150 °C` |
//! | `passage` | Title lines, list items and sentences |

mod caption;
mod collapsed_table;
mod comparison_table;
mod contents;
mod footnote;
mod list_line;
mod locator;
mod ordering;
mod ordering_table;
mod outline;
mod pages;
mod parameter_table;
mod part_table;
mod passage;
pub mod section;
mod statement;
mod summary_table;

pub use contents::{Contents, passages};
pub use ordering_table::{OrderingRow, OrderingTable, Role, codes_in};
pub use outline::Outline;
pub use pages::Pages;
pub use parameter_table::Header;
pub use passage::Passage;
pub use statement::{CellValue, Location, Origin, PartColumn, Stated, Statement};
