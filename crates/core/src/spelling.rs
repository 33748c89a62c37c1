//! Which of the known names a person may have meant.

use crate::text::squash;

/// So many names are all listed; of more, only the nearest.
const LISTED: usize = 30;
const NEAREST: usize = 3;

/// A name as models spell it: `Lead time` is `lead_time`.
pub fn snake_case(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '-'], "_")
}

/// How many slips part two words, in any letter case.
pub fn distance(written: &str, known: &str) -> usize {
    strsim::damerau_levenshtein(&written.to_lowercase(), &known.to_lowercase())
}

/// The known name that is a slip away from the written one, or that starts as it does.
pub fn meant<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let letters = squash(written);
    let starts_alike = |known: &str| {
        known.len().min(letters.len()) >= 3 && (letters.starts_with(known) || known.starts_with(letters.as_str()))
    };
    let is_close =
        |known: &&str| distance(written, known) <= (known.len() / 3).clamp(1, 3) || starts_alike(&squash(known));
    known.into_iter().filter(is_close).min_by_key(|known| distance(written, known))
}

/// The end of a message about a name that is none of the known ones.
pub fn hint<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let mut known: Vec<_> = known.into_iter().filter(|name| !name.is_empty()).collect();
    match meant(written, known.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None if known.is_empty() => "there is none to choose from".into(),
        None if known.len() <= LISTED => format!("choose from {}", known.join(", ")),
        None => {
            known.sort_by_cached_key(|known| distance(written, known));
            format!("the nearest are {}", known[..NEAREST].join(", "))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_or_a_start_is_mended_and_anything_else_gets_the_choices() {
        let known = ["vds_max", "rds_on_max"];
        for written in ["rds_no_max", "RDS(on)", "rdson"] {
            assert_eq!(hint(written, known), "did you mean `rds_on_max`?");
        }
        assert_eq!(hint("weight", known), "choose from vds_max, rds_on_max");
    }
}
