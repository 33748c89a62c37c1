//! What buyers ask of the parts: suppliers' [offers], [alternatives] to a part, and the state of a [bill of materials](bom).

pub mod alternatives;
pub mod bom;
mod code;
mod lookup;
pub mod offers;
mod part;

pub use part::Part;
