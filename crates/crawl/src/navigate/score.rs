//! Scores a page's links by their words, the words around them and their addresses.

use super::{
    form::SearchKind,
    site_rules::SiteRules,
    step::{Goal, Rating, Step, Topic},
    vocabulary::{Meaning::*, Meanings, Vocabulary},
    weights::*,
};
use crate::{
    address,
    http::Request,
    page::{Link, LinkKind, Page},
    text::{find_part_number, has_part_number},
};

/// A longer text describes something, even if it holds a word such as "delete".
const MOST_WORDS_OF_ACTION: usize = 5;
const MOST_DIGITS_OF_PAGE_NUMBER: usize = 3;
const NEXT_PAGE_ARROWS: &str = ">»›→…";

/// What a page is about: its main heading decides, or else the link that led to it.
pub(super) fn topic_of(page: &Page, step: &Step, vocabulary: &Vocabulary) -> Topic {
    // The heading of a search's results only repeats the question.
    if step.search.is_some() && !step.is_item() {
        return step.topic;
    }
    let subject = vocabulary.read(&page.subject);
    let is_off_topic = subject.is_off_topic() && !has_part_number(&page.subject);
    let is_disputed = subject.has(OtherProduct) && step.topic == Topic::Other;
    if subject.has(Wanted) && !is_disputed {
        if is_off_topic && !step.topic.is_relevant() { Topic::Unknown } else { Topic::Wanted }
    } else if step.is_start() {
        step.topic
    } else if subject.has(Category) && !step.topic.is_relevant() {
        Topic::Broad
    } else if is_off_topic || subject.is_only_other_products() {
        // A part's heading may well name another product, as in "switch with Schottky diode".
        if step.topic.is_relevant() { Topic::Unknown } else { Topic::Other }
    } else {
        step.topic
    }
}

/// Rates a search from a page about `topic`. The results of any are only likely to be of the family.
pub(super) fn rate_search(kind: SearchKind, topic: Topic, in_boilerplate: bool) -> Rating {
    match kind {
        SearchKind::Choice => Rating(NAMES_FAMILY, Topic::Likely),
        SearchKind::Term if in_boilerplate => Rating(SITE_SEARCH, Topic::Likely),
        SearchKind::Term => Rating(CATEGORY, Topic::Likely),
        SearchKind::Category => Rating(CATALOG, Topic::Broad),
        SearchKind::Blind if in_boilerplate || topic == Topic::Other => Rating(DOUBTFUL, Topic::Unknown),
        SearchKind::Blind if topic.is_relevant() => Rating(CATEGORY, Topic::Likely),
        SearchKind::Blind => Rating(UNSURE_PART, Topic::Unknown),
    }
}

/// The meanings in and around one link.
struct LinkMeanings {
    text: Meanings,
    row: Meanings,
    column: Meanings,
    /// Of the nearest heading that says what stands under it.
    heading: Meanings,
    address: Meanings,
    /// The part number in its text or address.
    part: Option<String>,
    /// Whether it or its row has a part number.
    names_part: bool,
}

/// Scores the links of one page.
pub(super) struct Scorer<'a> {
    pub rules: &'a SiteRules<'a>,
    pub page: &'a Page,
    /// What the page is about.
    pub topic: Topic,
    /// Whether the page came in place of a datasheet, and so may be a stop on the way to it.
    pub is_detour: bool,
}

impl Scorer<'_> {
    /// The step that follows `link`, unless it is sure to be useless.
    pub fn step(&self, link: &Link) -> Option<Step> {
        let step = self.rated_step(link)?;
        let part = match &step.goal {
            Goal::Part(part) => Some(part.clone()),
            _ => find_part_number(&link.text).or_else(|| find_part_number(&link.row)),
        };
        Some(Step { label: link.text.clone(), part, in_boilerplate: link.in_boilerplate, ..step })
    }

    fn rated_step(&self, link: &Link) -> Option<Step> {
        let SiteRules { vendor, urls, .. } = *self.rules;
        let is_known_datasheet = vendor.datasheets.iter().any(|pattern| pattern.matches(&link.url));
        let is_sitemap = link.kind == LinkKind::Sitemap || address::names_sitemap(&link.url);
        let is_data = link.kind == LinkKind::Scripted && address::names_json(&link.url);
        let is_readable = is_known_datasheet || is_sitemap || is_data || urls.may_be_page_or_datasheet(&link.url);
        if !is_readable || vendor.avoids(&link.url) {
            return None;
        }
        let meanings = self.read(link);
        let request = Request::linked(link.url.clone(), &self.page.url);
        if is_sitemap {
            return Some(Step::new(request, rate_sitemap(meanings.address), Goal::Sitemap, urls));
        }
        let is_document = self.reads_like_datasheet(link, &meanings) || self.ends_detour(link, &meanings);
        if is_known_datasheet || is_document || address::names_pdf(&link.url) {
            let rating = self.rate_document(link, &meanings, is_known_datasheet)?;
            return Some(Step::new(request, rating, Goal::Datasheet, urls));
        }
        if is_action(link, &meanings) || (link.kind == LinkKind::Scripted && !self.is_about_products(link, &meanings)) {
            return None;
        }
        let rating = self.rate_page(link, &meanings);
        let inherits_score = rating.0 == NEAR_FAMILY && self.stated_topic(&meanings).is_none();
        let is_pagination = self.is_pagination(link, &meanings);
        let goal = match meanings.part {
            Some(part) if !is_pagination => Goal::Part(part),
            _ => Goal::Page,
        };
        Some(Step { inherits_score, is_pagination, ..Step::new(request, rating, goal, urls) })
    }

    fn read(&self, link: &Link) -> LinkMeanings {
        let vocabulary = &self.rules.vocabulary;
        let address = self.rules.urls.added_text(&link.url, &self.page.url);
        let last_piece = address.rsplit('/').find(|piece| !address::is_session_token(piece));
        let part = find_part_number(&link.text).or_else(|| find_part_number(last_piece?));
        let mut headings = link.headings.iter().map(|heading| vocabulary.read(heading));
        let heading = headings.find(|heading| heading.any(&[Wanted, OtherProduct, Datasheet, OtherDocument, OffTopic]));
        LinkMeanings {
            text: vocabulary.read(&link.text),
            row: vocabulary.read(&link.row),
            column: vocabulary.read(&link.column),
            heading: heading.unwrap_or_default(),
            address: vocabulary.read(&address),
            names_part: part.is_some() || has_part_number(&link.row),
            part,
        }
    }

    /// Scripts name many addresses that no click would open, so theirs must show what they are for.
    fn is_about_products(&self, link: &Link, meanings: &LinkMeanings) -> bool {
        let is_data =
            address::names_json(&link.url) || link.text.starts_with("fetch") || link.url.path().contains("/api/");
        let names_products =
            [meanings.text, meanings.address].iter().any(|words| words.any(&[Wanted, Category, Catalog, Datasheet]));
        names_products
            || meanings.names_part
            || self.is_pagination(link, meanings)
            || (is_data && self.topic.is_relevant())
    }

    fn is_pagination(&self, link: &Link, meanings: &LinkMeanings) -> bool {
        let by_address = self.rules.urls.changes_only_page_number(&link.url, &self.page.url)
            && meanings.text.is_empty()
            && !has_part_number(&link.text);
        link.kind == LinkKind::Next || by_address || self.reads_like_pagination(&link.text)
    }

    /// Page numbers, arrows and words such as "Next".
    fn reads_like_pagination(&self, text: &str) -> bool {
        let text = text.trim_end_matches([',', ' ']).to_lowercase();
        !text.is_empty()
            && text.split(' ').all(|word| {
                let is_arrow = word.chars().all(|c| NEXT_PAGE_ARROWS.contains(c));
                let is_number = word.len() <= MOST_DIGITS_OF_PAGE_NUMBER && word.bytes().all(|b| b.is_ascii_digit());
                let letters = word.trim_matches(|c: char| !c.is_alphabetic());
                is_arrow || is_number || self.rules.words.links.next_page.contains(letters)
            })
    }

    /// Whether a link whose address names no PDF still reads like one part's datasheet.
    fn reads_like_datasheet(&self, link: &Link, meanings: &LinkMeanings) -> bool {
        let names_file = meanings.text.any(&[Datasheet, File]) || meanings.column.any(&[Datasheet, File]);
        names_file && !link.in_boilerplate && (meanings.names_part || has_part_number(&self.page.subject))
    }

    /// Whether a link is the one that a page such as "Your download will start" offers.
    fn ends_detour(&self, link: &Link, meanings: &LinkMeanings) -> bool {
        let is_offered = || {
            link.kind == LinkKind::Noscript
                || meanings.text.any(&[Datasheet, File])
                || link.kind == LinkKind::Anchor && self.rules.onward.is_in(&link.text)
        };
        let is_own = !link.in_boilerplate && self.rules.vendor.owns(&link.url) && !meanings.text.has(Action);
        self.is_detour && is_own && is_offered()
    }

    /// The topic that the nearest words for a product give a link.
    fn stated_topic(&self, meanings: &LinkMeanings) -> Option<Topic> {
        // In a family's own list, a word for another product more often names a feature of the part.
        let in_family = self.topic.is_relevant() || meanings.heading.has(Wanted);
        let other_item = if in_family && meanings.names_part { Topic::Unknown } else { Topic::Other };
        for (words, if_wanted, if_other) in [
            (meanings.text, Topic::Wanted, other_item),
            (meanings.row, Topic::Likely, other_item),
            (meanings.heading, Topic::Likely, Topic::Other),
            (meanings.address, Topic::Wanted, other_item),
        ] {
            if words.has(Wanted) {
                return Some(if_wanted);
            }
            if words.is_only_other_products() {
                return Some(if_other);
            }
        }
        None
    }

    fn rate_document(&self, link: &Link, meanings: &LinkMeanings, is_known_datasheet: bool) -> Option<Rating> {
        // The nearest words that name a kind of document decide which kind it is.
        let mut sources = [meanings.text, meanings.column, meanings.address, meanings.heading].into_iter();
        let kind = sources.find(|words| words.any(&[Datasheet, OtherDocument])).unwrap_or_default();
        let is_datasheet = is_known_datasheet || kind.has(Datasheet) || link.kind == LinkKind::Automatic;
        let is_other_document = kind.has(OtherDocument) || (meanings.text.has(OffTopic) && !meanings.names_part);
        if is_other_document && !is_datasheet {
            return None;
        }
        match self.stated_topic(meanings).unwrap_or(self.topic) {
            Topic::Other => None,
            _ if link.in_boilerplate && !is_datasheet => Some(Rating(DOUBTFUL, Topic::Unknown)),
            topic if topic.is_relevant() => Some(Rating(DATASHEET, topic)),
            _ if is_datasheet || meanings.names_part => Some(Rating(UNSURE_DATASHEET, Topic::Unknown)),
            _ => Some(Rating(PLAIN, Topic::Unknown)),
        }
    }

    fn rate_page(&self, link: &Link, meanings: &LinkMeanings) -> Rating {
        if let Some(rating) = self.rate_continuation(link, meanings) {
            return rating;
        }
        let stated = self.stated_topic(meanings);
        let topic = stated.unwrap_or(if link.in_boilerplate { Topic::Unknown } else { self.topic });
        let is_part = meanings.part.is_some();
        let is_catalog = meanings.text.any(&[Catalog, Datasheet, File]);
        let in_off_topic_section = meanings.address.is_off_topic() || meanings.heading.is_off_topic();
        let is_off_topic =
            if meanings.text.is_empty() { in_off_topic_section && !is_part } else { meanings.text.is_off_topic() };
        if is_off_topic {
            return if is_part && topic.is_relevant() {
                Rating(UNSURE_PART, Topic::Unknown)
            } else if stated == Some(Topic::Wanted) || is_catalog {
                Rating(DOUBTFUL, Topic::Unknown)
            } else {
                Rating(LAST_RESORT, Topic::Other)
            };
        }
        match topic {
            Topic::Wanted | Topic::Likely if is_part => Rating(RELEVANT_PART, topic),
            Topic::Wanted if stated.is_some() && in_off_topic_section => Rating(NEAR_FAMILY, topic),
            Topic::Wanted if stated.is_some() => Rating(NAMES_FAMILY, topic),
            Topic::Other => Rating(LAST_RESORT, topic),
            _ if meanings.text.has(Category) => Rating(CATEGORY, Topic::Broad),
            Topic::Likely if stated.is_some() => Rating(NEAR_FAMILY, topic),
            Topic::Wanted => Rating(NEAR_FAMILY, Topic::Likely),
            // Relevance is inherited only once. Further on, it must come from the datasheets that are found.
            Topic::Likely => Rating(CATEGORY, Topic::Broad),
            _ if is_catalog || meanings.address.has(Category) => Rating(CATALOG, Topic::Broad),
            _ if is_part => Rating(UNSURE_PART, Topic::Unknown),
            _ if topic == Topic::Broad || meanings.address.has(Catalog) => Rating(IN_CATALOG, Topic::Unknown),
            _ if link.in_boilerplate => Rating(DOUBTFUL, Topic::Unknown),
            _ => Rating(PLAIN, Topic::Unknown),
        }
    }

    /// Rates a link that shows more of this page, or the same again; `None` for any other.
    fn rate_continuation(&self, link: &Link, meanings: &LinkMeanings) -> Option<Rating> {
        let names_product = meanings.text.has(Wanted) || meanings.part.is_some();
        let score = if link.kind == LinkKind::Automatic && !link.in_boilerplate {
            AUTOMATIC
        } else if self.is_pagination(link, meanings) {
            if self.topic.is_relevant() { NEXT_PAGE } else { UNSURE_PART }
        } else if !names_product && self.rules.urls.changes_view(&link.url, &self.page.url) {
            DOUBTFUL
        } else {
            return None;
        };
        Some(Rating(if self.topic == Topic::Other { LAST_RESORT } else { score }, self.topic))
    }
}

fn rate_sitemap(address: Meanings) -> Rating {
    if address.is_off_topic() {
        Rating(LAST_RESORT, Topic::Other)
    } else if address.has(Wanted) {
        Rating(NAMES_FAMILY, Topic::Likely)
    } else if address.is_only_other_products() {
        Rating(LAST_RESORT, Topic::Other)
    } else {
        Rating(SITEMAP, Topic::Unknown)
    }
}

fn is_action(link: &Link, meanings: &LinkMeanings) -> bool {
    let by_text = meanings.text.has(Action) && link.text.split(' ').count() <= MOST_WORDS_OF_ACTION;
    let by_address = meanings.address.has(Action) && !meanings.text.any(&[Wanted, Category]);
    by_text || by_address
}
