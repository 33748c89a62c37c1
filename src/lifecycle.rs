//! Where a part stands between its launch and its end, as a site or a feed words it.

use std::sync::LazyLock;

use regex::RegexSet;

/// From the mildest to the gravest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lifecycle {
    Active,
    Preliminary,
    NotForNewDesigns,
    LastTimeBuy,
    Discontinued,
    Obsolete,
}

/// What a vendor says of a part number or an order code.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Status {
    pub part: String,
    pub lifecycle: Lifecycle,
}

const WORDS: [(Lifecycle, &str); 6] = [
    (Lifecycle::Active, "active(?: and preferred)?|(?:in |full |mass |volume )?production|released|aktiv|量产|量産中"),
    (
        Lifecycle::Preliminary,
        "preliminary|preview|proposal|sampling|pre-?(?:release|production)|(?:in|under) development",
    ),
    (Lifecycle::NotForNewDesigns, "nrnd|nrfnd|not (?:recommended|(?:recommended )?for new designs?)"),
    (Lifecycle::LastTimeBuy, "ltb|(?:last|life)[ -]?time[ -]buy|last (?:shipments|orders?)|eol announced"),
    (Lifecycle::Discontinued, "discontinued|eol|end[ -]of[ -]life|no longer manufactured|abgekündigt|停产|生産終了"),
    (Lifecycle::Obsolete, "obsolete"),
];

static PHRASES: LazyLock<RegexSet> = LazyLock::new(|| {
    let phrase = |(_, words)| format!("^(?:(?:product |part |life ?cycle )?(?:status)? ?: ?)?(?:{words})[.!*]?$");
    RegexSet::new(WORDS.map(phrase)).expect("the phrases are valid")
});

impl Lifecycle {
    /// The gravest status that a cell or a row states. It must be a phrase of its own, as "active low" is not.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().replace(" - ", "|");
        let phrases = text.split(['|', '(', ')', '[', ']', ',', ';', '–', '—']);
        phrases.flat_map(|phrase| PHRASES.matches(phrase.trim())).map(|index| WORDS[index].0).max()
    }

    /// As the database holds it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Active => "active",
            Self::Preliminary => "preliminary",
            Self::NotForNewDesigns => "not recommended for new designs",
            Self::LastTimeBuy => "last-time buy",
            Self::Discontinued => "discontinued",
            Self::Obsolete => "obsolete",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_status_is_a_phrase_of_its_own() {
        assert_eq!(Lifecycle::read("XY100 | 60 V | Status: ACTIVE | PDF"), Some(Lifecycle::Active));
        assert_eq!(Lifecycle::read("Active (NRND)"), Some(Lifecycle::NotForNewDesigns));
        assert_eq!(Lifecycle::read("XY100 - End of life"), Some(Lifecycle::Discontinued));
        assert_eq!(Lifecycle::read("XY100 | active low | replaces the obsolete XY90"), None);
    }

    #[test]
    fn each_name_reads_back() {
        for (lifecycle, _) in WORDS {
            assert_eq!(Lifecycle::read(lifecycle.name()), Some(lifecycle));
        }
    }
}
