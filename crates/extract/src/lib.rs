//! A PDF, HTML page or scan to parts with evidence. Uses no network or database, and names no family, maker or part.
//!
//! The stages run in this order, and each imports only those above it. [`dump`] prints what each one gives.
//!
//! | Stage | Gives |
//! | --- | --- |
//! | [`document`] | Pages of positioned words and rules |
//! | `layout` | Phrases, ruled cells, and what kind of text each phrase is |
//! | `interpret` | Statements and passages, from each kind of table, list and prose |
//! | `identify` | The title, the family, the parts, the maker and the revision |
//! | `matching` | Each characteristic's candidates, with their scores |
//! | `assemble` | A record for each part and grade, with the value chosen or withheld |
//! | `pins` | Each record's pin-outs, from tables, diagrams and legends |
//! | `series` | In place of the last three: the parts and legends of a sheet whose order codes spell out their values |

mod assemble;
mod attempt;
pub mod document;
pub mod dump;
pub mod explain;
mod identify;
mod interpret;
pub mod json;
mod layout;
mod matching;
mod page_selection;
mod part_names;
mod pinout;
mod pins;
mod pipeline;
mod plain_text;
mod record;
pub mod scans;
mod series;
pub mod survey;
mod table_statement;
mod text_order;

pub use identify::metadata::maker;
pub use pinout::{BodySize, Pin, PinType, Pinout, WithheldPinout};
pub use pipeline::{extract, extract_with_text};
pub use plain_text::{PageTexts, plain_text};
pub use record::{Datasheet, Finding, Legend, Orderable, Outcome, Record, TableStatement, Value, Withheld};
pub use text_order::placed_words;

/// Changes when the code that reads a document does, and not with its comments or its tests.
pub const SOURCE_FINGERPRINT: &str = env!("SOURCE_FINGERPRINT");
