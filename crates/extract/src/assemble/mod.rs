//! Chooses among the candidates, and builds a record for each part and each of its grades.

mod applicable;
mod assembler;
pub mod choose;
mod derive;
mod grades;
mod product_type;

pub use applicable::LeftOut;
pub use assembler::{Assembler, Decision};
