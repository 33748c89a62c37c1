//! What buyers ask of the parts: [what a code is](lookup), suppliers' [offers], [alternatives] to a part, and the
//! state of a [bill of materials](bom).

pub mod alternatives;
pub mod bom;
mod code;
pub mod lookup;
mod naming;
pub mod offers;
mod part;

pub use part::Part;
