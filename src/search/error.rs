//! Why a search cannot be understood.

use crate::wording::shortened;

/// How much of a bad term an error repeats.
const SHOWN_CHARACTERS: usize = 80;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum SearchError {
    #[error("`{name}` is no family or type; {hint}")]
    UnknownSubject { name: String, hint: String },
    #[error("cannot search by `{}`: {cause}", shortened(.term, SHOWN_CHARACTERS))]
    BadTerm { term: String, cause: String },
}

/// Why a term cannot be read with what the subject knows so far.
#[derive(Debug)]
pub(super) struct Refusal {
    pub cause: String,
    pub lack: Option<Lack>,
}

/// What the database may know, though the models do not.
#[derive(Debug)]
pub(super) enum Lack {
    /// A parameter of this name.
    Parameter(String),
    /// The values of the field of this name.
    Texts(String),
}

impl Refusal {
    pub fn of_term(self, term: &str) -> SearchError {
        SearchError::BadTerm { term: term.into(), cause: self.cause }
    }
}

impl From<String> for Refusal {
    fn from(cause: String) -> Self {
        Self { cause, lack: None }
    }
}

impl From<&str> for Refusal {
    fn from(cause: &str) -> Self {
        cause.to_owned().into()
    }
}
