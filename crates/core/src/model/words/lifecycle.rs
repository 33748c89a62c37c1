//! The words for a part's status, on sites and in datasheets.

use schemars::JsonSchema;
use serde::Deserialize;

use super::PhraseList;
use crate::{lifecycle::Lifecycle, text::Text};

/// What parts the phrases of a row or a cell.
const SEPARATORS: [char; 9] = ['|', '(', ')', '[', ']', ',', ';', '–', '—'];

/// What sites, part lists and datasheets call each status of a part.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words of the lifecycle")]
pub struct LifecycleWords {
    /// In production.
    active: PhraseList,
    /// Not yet in production.
    preliminary: PhraseList,
    /// Still made, but not for new designs.
    not_for_new_designs: PhraseList,
    /// Open for last orders.
    last_time_buy: PhraseList,
    /// No longer made.
    discontinued: PhraseList,
    /// No longer made or sold.
    obsolete: PhraseList,
    /// What may stand before a colon and a status in a list, as `product status` does.
    labels: PhraseList,
    /// Statuses that count only in a list, because a datasheet uses the same words for other things.
    only_in_lists: PhraseList,
    /// What may stand before the status in a datasheet's stamp, as `this product is` does.
    before_stamp: PhraseList,
    /// What may follow the status in a datasheet's stamp, as `data sheet` does.
    after_stamp: PhraseList,
}

impl LifecycleWords {
    /// The gravest status that a cell or a row states. It must be a phrase of its own, as "active low" is not.
    pub fn in_list(&self, row: &str) -> Option<Lifecycle> {
        let row = row.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().replace(" - ", "|");
        row.split(SEPARATORS).filter_map(|phrase| self.of_phrase(phrase)).max()
    }

    /// The status with which a phrase of a datasheet stamps it, as `OBSOLETE - use XY200` does.
    pub fn in_stamp(&self, stamp: &Text) -> Option<Lifecycle> {
        let start = self.before_stamp.end_from(stamp, 0).unwrap_or(0);
        let is_stamped = |status: &Lifecycle| {
            let Some(mut end) = self.phrases(*status).end_from(stamp, start) else { return false };
            if self.only_in_lists.end_from(stamp, start) == Some(end) {
                return false;
            }
            while let Some(next) = self.after_stamp.end_from(stamp, end) {
                end = next;
            }
            ends_stamp(&stamp.as_str()[stamp.tokens()[end - 1].span.end..])
        };
        // That a part is made is no news that a sheet is stamped with.
        Lifecycle::ALL.into_iter().filter(|status| *status != Lifecycle::Active).rfind(is_stamped)
    }

    fn of_phrase(&self, phrase: &str) -> Option<Lifecycle> {
        let status = match phrase.split_once(':') {
            Some((label, status)) if label.trim().is_empty() || self.labels.is_all_of(&Text::new(label)) => status,
            _ => phrase,
        };
        let status = Text::new(status.trim().trim_end_matches(['.', '!', '*']));
        Lifecycle::ALL.into_iter().rfind(|lifecycle| self.phrases(*lifecycle).is_all_of(&status))
    }

    fn phrases(&self, status: Lifecycle) -> &PhraseList {
        match status {
            Lifecycle::Active => &self.active,
            Lifecycle::Preliminary => &self.preliminary,
            Lifecycle::NotForNewDesigns => &self.not_for_new_designs,
            Lifecycle::LastTimeBuy => &self.last_time_buy,
            Lifecycle::Discontinued => &self.discontinued,
            Lifecycle::Obsolete => &self.obsolete,
        }
    }
}

/// A stamp is a phrase of its own, which sets it apart from the same words in a disclaimer. Only advice may follow.
fn ends_stamp(rest: &str) -> bool {
    let rest = rest.trim_start_matches([')', '.', '!']).trim_start().to_lowercase();
    rest.is_empty() || rest.starts_with("- ") || rest.trim_start_matches([',', ' ']).starts_with("use ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::test_models;

    #[test]
    fn a_status_is_a_phrase_of_its_own() {
        let words = test_models().words.lifecycle;
        assert_eq!(words.in_list("XY100 | 60 V | Status: ACTIVE | PDF"), Some(Lifecycle::Active));
        assert_eq!(words.in_list("Active (NRND)"), Some(Lifecycle::NotForNewDesigns));
        assert_eq!(words.in_list("XY100 - End of life"), Some(Lifecycle::Discontinued));
        assert_eq!(words.in_list("XY100 | 停产"), Some(Lifecycle::Discontinued));
        assert_eq!(words.in_list("XY100 | active low | replaces the obsolete XY90"), None);
    }

    #[test]
    fn each_name_reads_back() {
        let words = test_models().words.lifecycle;
        for lifecycle in Lifecycle::ALL {
            assert_eq!(words.in_list(lifecycle.name()), Some(lifecycle));
        }
    }

    #[test]
    fn a_stamp_may_have_a_subject_nouns_and_advice() {
        let words = test_models().words.lifecycle;
        for (stamp, status) in [
            ("Obsolete Product(s) - Obsolete Product(s)", Some(Lifecycle::Obsolete)),
            ("This part is discontinued, use XY200", Some(Lifecycle::Discontinued)),
            ("Preliminary Technical Data", Some(Lifecycle::Preliminary)),
            ("LAST TIME BUY", Some(Lifecycle::LastTimeBuy)),
            ("Sampling", None),
            ("Production Data", None),
            ("Obsolete parts are not supported", None),
        ] {
            assert_eq!(words.in_stamp(&Text::new(stamp)), status, "{stamp}");
        }
    }
}
