//! All that the search of one site reads and never changes.

use advisor_core::model::{Family, Models, Vendor, words::NavigationWords};

use super::{form::FormRules, vocabulary::Vocabulary};
use crate::address::UrlRules;

pub(super) struct SiteRules<'a> {
    pub vendor: &'a Vendor,
    pub words: &'a NavigationWords,
    pub vocabulary: Vocabulary,
    pub urls: UrlRules<'a>,
    pub forms: FormRules<'a>,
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
        }
    }
}
