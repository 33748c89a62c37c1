//! Chooses among the candidates, and builds a record for each part and each of its grades.

mod applicable;
mod assembler;
pub mod choose;
mod derive;
mod grades;
mod orderable;
mod ordering;
pub mod product_type;
mod several;
mod versions;

pub use self::orderable::{Describer, PACKAGE, with_numbers_apart};
pub use applicable::LeftOut;
pub use assembler::{Assembler, Decision};
pub use versions::Versions;
