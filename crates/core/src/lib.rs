//! What all of Component Advisor shares: exact [quantities](quantity), [text] as datasheets write it, and the YAML
//! [models](model) that say what to look for. Knows no HTTP client, SQL or command line.

mod digest;
pub mod font_widths;
mod format;
pub mod lifecycle;
pub mod markup;
pub mod model;
pub mod part_number;
pub mod quantity;
pub mod scheme;
pub mod spelling;
pub mod text;

pub use digest::sha256;
pub use format::{Format, MAX_FILE_BYTES, OverLimit};
