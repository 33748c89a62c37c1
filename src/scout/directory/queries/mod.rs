//! The directory's tables: the steps that bring them up to date, and what is read from them.

mod browse;
mod reading;
mod refresh;
mod sites;
mod texts;

pub use self::{browse::*, reading::*, refresh::*, sites::*, texts::*};
