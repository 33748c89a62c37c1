//! HTML forms, as a browser reads and sends them.

mod model;
pub(super) mod postback;
mod read;
mod submit;

pub(crate) use self::model::{Button, Choice, Control, Field, Form};
pub(super) use self::read::FormCollector;
pub use self::submit::FormInput;
