//! Which of the known names a person may have meant.

use crate::text::squash;

/// A hint lists all known names up to this many; of more, only the nearest few.
const MAX_LISTED: usize = 30;
const NEAREST_LISTED: usize = 3;
/// A name may have one typo in so many characters, up to [`MAX_TYPOS`].
const CHARACTERS_PER_TYPO: usize = 3;
const MAX_TYPOS: usize = 3;
const MIN_COMMON_PREFIX: usize = 3;

/// A name as models spell it: `Lead time` is `lead_time`.
pub fn snake_case(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '-'], "_")
}

/// The edit distance of two words, ignoring letter case.
pub fn distance(written: &str, known: &str) -> usize {
    strsim::damerau_levenshtein(&written.to_lowercase(), &known.to_lowercase())
}

/// The nearest known name that differs from the written one by a few typos, or only in how it ends.
pub fn meant<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let close = known.into_iter().filter(|name| is_typo_of(written, name) || is_either_a_prefix(written, name));
    close.min_by_key(|name| distance(written, name))
}

fn is_typo_of(written: &str, known: &str) -> bool {
    distance(written, known) <= (known.len() / CHARACTERS_PER_TYPO).clamp(1, MAX_TYPOS)
}

fn is_either_a_prefix(a: &str, b: &str) -> bool {
    let (a, b) = (squash(a), squash(b));
    a.len().min(b.len()) >= MIN_COMMON_PREFIX && (a.starts_with(&b) || b.starts_with(&a))
}

/// The end of a message about a name that is none of the known ones.
pub fn hint<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let mut known: Vec<_> = known.into_iter().filter(|name| !name.is_empty()).collect();
    match meant(written, known.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None if known.is_empty() => "there is none to choose from".into(),
        None if known.len() <= MAX_LISTED => format!("choose from {}", known.join(", ")),
        None => {
            known.sort_by_cached_key(|known| distance(written, known));
            format!("the nearest are {}", known[..NEAREST_LISTED].join(", "))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typo_or_a_prefix_gets_a_suggestion_and_anything_else_the_choices() {
        let known = ["vds_max", "rds_on_max"];
        for written in ["rds_no_max", "RDS(on)", "rdson"] {
            assert_eq!(hint(written, known), "did you mean `rds_on_max`?");
        }
        assert_eq!(hint("weight", known), "choose from vds_max, rds_on_max");
    }
}
