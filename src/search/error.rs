//! Why a search cannot be understood.

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum SearchError {
    #[error("`{name}` is no family or type; {hint}")]
    UnknownSubject { name: String, hint: String },
    #[error("cannot search by `{term}`: {cause}")]
    BadTerm { term: String, cause: String },
}

/// Suggests the name nearest to what was typed, or else lists them all.
pub(crate) fn hint<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let (typed, names) = (typed.to_lowercase(), Vec::from_iter(names));
    let likeness = |name: &&str| strsim::jaro_winkler(&typed, &name.to_lowercase());
    match names.iter().copied().filter(|name| likeness(name) > 0.8).max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None => format!("choose from {}", names.join(", ")),
    }
}
