//! Symbols for KiCad. The parts that are [`wanted`] become [`Component`]s, each of those gives a [`Symbol`] for each of
//! its packages, and [`file`] writes them. [`http`] has the answers of KiCad's HTTP library.

mod boxed;
mod columns;
mod component;
mod discrete;
mod fields;
pub mod file;
mod footprint;
pub mod http;
mod names;
mod pin_roles;
mod shapes;
pub mod stored;
mod style;
mod symbol;
mod symbols;
#[cfg(test)]
mod tests;
mod text;
pub mod wanted;

pub use self::{component::Component, names::Names, symbol::Symbol};
