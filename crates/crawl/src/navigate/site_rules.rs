//! All that the search of one site reads and never changes.

use advisor_core::model::{Family, Models, Vendor, words::NavigationWords};

use super::{form::FormRules, phrase_matcher::PhraseMatcher, vocabulary::Vocabulary};
use crate::address::UrlRules;

pub(super) struct SiteRules<'a> {
    pub vendor: &'a Vendor,
    pub words: &'a NavigationWords,
    pub vocabulary: Vocabulary,
    pub urls: UrlRules<'a>,
    pub forms: FormRules<'a>,
    pub more: PhraseMatcher,
    pub onward: PhraseMatcher,
    pub retired: PhraseMatcher,
    pub challenge_addresses: PhraseMatcher,
}

impl<'a> SiteRules<'a> {
    pub fn new(models: &'a Models, wanted: &[&Family], vendor: &'a Vendor) -> Self {
        let words = &models.words.navigation;
        Self {
            vendor,
            words,
            vocabulary: Vocabulary::new(models, wanted, vendor),
            urls: UrlRules::new(words),
            forms: FormRules::new(words),
            more: PhraseMatcher::new(&words.links.more),
            onward: PhraseMatcher::new(&words.links.onward),
            retired: PhraseMatcher::new(&words.links.retired),
            challenge_addresses: PhraseMatcher::new(&words.block_pages.challenge_addresses),
        }
    }
}
