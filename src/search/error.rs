//! Why a search cannot be understood.

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum SearchError {
    #[error("`{name}` is no family or type; {hint}")]
    UnknownSubject { name: String, hint: String },
    #[error("cannot search by `{term}`: {cause}")]
    BadTerm { term: String, cause: String },
}
