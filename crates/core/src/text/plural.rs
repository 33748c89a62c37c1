//! The plural of English nouns, in lower case.

/// Endings of a singular and of its plural. The first that fits a word gives its usual form.
const ENDINGS: [(&str, &str); 6] =
    [("ss", "sses"), ("sh", "shes"), ("ch", "ches"), ("x", "xes"), ("y", "ies"), ("", "s")];
/// Words that end so are more often singular: `loss`, `bus`, `axis`, `bias`, `cmos`, `series`.
const SINGULAR_ENDINGS: [&str; 6] = ["ss", "us", "is", "as", "mos", "series"];
/// `ICs` is a plural, and `Vs` is not.
const SHORTEST_PLURAL: usize = 3;

/// Whether `word` may be the plural of `singular`.
pub fn is_plural_of(word: &str, singular: &str) -> bool {
    let has_same_stem = |(one, many): &(&str, &str)| {
        word.strip_suffix(many).is_some_and(|stem| singular.strip_suffix(one) == Some(stem))
    };
    word.len() >= SHORTEST_PLURAL && word.ends_with('s') && ENDINGS.iter().any(has_same_stem)
}

/// The singular of a word that looks like a plural, and any other word as it is.
pub fn singular(word: &str) -> String {
    if word.len() < SHORTEST_PLURAL || SINGULAR_ENDINGS.iter().any(|ending| word.ends_with(ending)) {
        return word.to_owned();
    }
    let change = |(one, many): &(&str, &str)| Some(format!("{}{one}", word.strip_suffix(many)?));
    ENDINGS.iter().find_map(change).unwrap_or_else(|| word.to_owned())
}

/// The word, and all that may be its singular or its plural.
pub fn forms(word: &str) -> Vec<String> {
    let mut forms = vec![word.to_owned()];
    for (one, many) in ENDINGS {
        forms.extend(word.strip_suffix(one).map(|stem| format!("{stem}{many}")));
        forms.extend(word.strip_suffix(many).map(|stem| format!("{stem}{one}")));
    }
    forms
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_three_views_of_a_plural_agree() {
        for (one, many) in [("mosfet", "mosfets"), ("memory", "memories"), ("switch", "switches"), ("ldo", "ldos")] {
            assert!(is_plural_of(many, one) && !is_plural_of(one, many), "{many}");
            assert_eq!([singular(many), singular(one)], [one, one]);
            assert!(forms(one).contains(&many.into()) && forms(many).contains(&one.into()), "{many}");
        }
    }

    #[test]
    fn a_singular_keeps_its_own_s() {
        for word in ["loss", "bus", "bias", "cmos", "series", "vs"] {
            assert_eq!(singular(word), word);
        }
    }
}
