//! Scores a page's links by their words, the words around them and their addresses.

use advisor_core::model::Vendor;

use super::{
    address,
    form::Aim,
    page::{Link, LinkKind, Page},
    step::{Goal, Step, Topic},
    vocabulary::{Meaning::*, Meanings, Vocabulary, part_number},
};
use crate::http::Request;

// Promising steps. A datasheet comes before any page, since its address may expire.
pub(super) const START: f32 = 1.0;
pub(super) const DATASHEET: f32 = 0.98;
const AUTOMATIC: f32 = 0.95;
const RELEVANT_PART: f32 = 0.9;
pub(super) const LEARNT: f32 = 0.9;
const NEXT_PAGE: f32 = 0.85;
const NAMES_FAMILY: f32 = 0.8;
const NEAR_FAMILY: f32 = 0.6;
const UNSURE_DATASHEET: f32 = 0.5;
// Guesses.
pub(super) const SITEMAP: f32 = 0.39;
const CATEGORY: f32 = 0.38;
const CATALOG: f32 = 0.34;
const SITE_SEARCH: f32 = 0.32;
const UNSURE_PART: f32 = 0.3;
pub(super) const UNANNOUNCED_SITEMAP: f32 = 0.28;
const IN_CATALOG: f32 = 0.26;
pub(super) const PLAIN: f32 = 0.2;
pub(super) const DOUBTFUL: f32 = 0.12;
/// Taken only while nothing at all has been found.
pub(super) const LAST_RESORT: f32 = 0.04;

const NEXT_WORDS: &str = "next more older page results load show weiter suivant suivante nächste seite mehr siguiente \
    página pagina successiva avanti próxima volgende далее 下一页 下一頁 次へ 다음";

/// What a page is about: its main heading decides, or else the link that led to it.
pub(super) fn topic_of(page: &Page, step: &Step, vocabulary: &Vocabulary) -> Topic {
    // The heading of a search's results only repeats the question.
    if step.search.is_some() && !step.is_item() {
        return step.topic;
    }
    let subject = vocabulary.read(&page.subject);
    let off_topic = subject.is_noise() && part_number(&page.subject).is_none();
    let disputed = subject.has(Unlike) && step.topic == Topic::Other;
    if subject.has(Wanted) && !disputed {
        if off_topic && !step.topic.is_relevant() { Topic::Unknown } else { Topic::Wanted }
    } else if step.is_start() {
        step.topic
    } else if subject.has(Category) && !step.topic.is_relevant() {
        Topic::Broad
    } else if off_topic || (subject.has(Unlike) && !subject.has(Category)) {
        // A part's heading may well name another product, as in "switch with Schottky diode".
        if step.topic.is_relevant() { Topic::Unknown } else { Topic::Other }
    } else {
        step.topic
    }
}

/// Rates a search from a page about `topic`. The results of any are only likely to be of the family.
pub(super) fn rate_search(aim: Aim, topic: Topic, in_margin: bool) -> (f32, Topic) {
    match aim {
        Aim::Choice => (NAMES_FAMILY, Topic::Likely),
        Aim::Term if in_margin => (SITE_SEARCH, Topic::Likely),
        Aim::Term => (CATEGORY, Topic::Likely),
        Aim::Category => (CATALOG, Topic::Broad),
        Aim::Blind if in_margin || topic == Topic::Other => (DOUBTFUL, Topic::Unknown),
        Aim::Blind if topic.is_relevant() => (CATEGORY, Topic::Likely),
        Aim::Blind => (UNSURE_PART, Topic::Unknown),
    }
}

/// The meanings in and around one link.
struct Clues {
    text: Meanings,
    row: Meanings,
    column: Meanings,
    /// Of the nearest heading that has any.
    heading: Meanings,
    address: Meanings,
    /// The part number in its text or address.
    part: Option<String>,
    /// Whether it or its row has a part number.
    names_part: bool,
}

pub(super) struct Scorer<'a> {
    pub vocabulary: &'a Vocabulary,
    pub vendor: &'a Vendor,
    pub page: &'a Page,
    pub topic: Topic,
}

impl Scorer<'_> {
    /// The step that follows `link`, unless it is sure to be useless.
    pub fn step(&self, link: &Link) -> Option<Step> {
        let clues = self.clues(link);
        let listed = self.vendor.datasheets.iter().any(|pattern| pattern.matches(&link.url));
        let avoided = self.vendor.avoids(&link.url);
        let is_sitemap = link.kind == LinkKind::Sitemap || address::names_sitemap(&link.url);
        let is_data = link.kind == LinkKind::Scripted && address::names_json(&link.url);
        if avoided || !(listed || is_sitemap || is_data || address::may_be_page_or_sheet(&link.url)) {
            return None;
        }
        let request = Request::linked(link.url.clone(), &self.page.url);
        if is_sitemap {
            let (score, topic) = rate_sitemap(clues.address);
            return Some(Step::new(request, score, topic, Goal::Sitemap));
        }
        if listed || address::names_pdf(&link.url) || self.offers_datasheet(link, &clues) {
            let (score, topic) = self.rate_document(link, &clues, listed)?;
            return Some(Step::new(request, score, topic, Goal::Datasheet));
        }
        if is_action(link, &clues) || (link.kind == LinkKind::Scripted && !self.is_about_products(link, &clues)) {
            return None;
        }
        let (score, topic) = self.rate_page(link, &clues);
        let borrowed = score == NEAR_FAMILY && self.stated_topic(&clues).is_none();
        let continues = self.turns_page(link, &clues);
        let goal = clues.part.filter(|_| !continues).map_or(Goal::Page, Goal::Part);
        Some(Step { borrowed, continues, ..Step::new(request, score, topic, goal) })
    }

    /// Scripts name many addresses that no click would open, so theirs must show what they are for.
    fn is_about_products(&self, link: &Link, clues: &Clues) -> bool {
        let is_data =
            address::names_json(&link.url) || link.text.starts_with("fetch") || link.url.path().contains("/api/");
        let says_so =
            [clues.text, clues.address].iter().any(|words| words.any(&[Wanted, Category, Catalog, Datasheet]));
        says_so || clues.names_part || self.turns_page(link, clues) || (is_data && self.topic.is_relevant())
    }

    fn turns_page(&self, link: &Link, clues: &Clues) -> bool {
        let by_address = address::turns_page(&link.url, &self.page.url)
            && clues.text.is_empty()
            && part_number(&link.text).is_none();
        link.kind == LinkKind::Next || reads_like_paging(link.text.trim_end_matches([',', ' '])) || by_address
    }

    fn clues(&self, link: &Link) -> Clues {
        let read = |text: &str| self.vocabulary.read(text);
        let address = address::new_words(&link.url, &self.page.url);
        let telling = |meanings: &Meanings| meanings.any(&[Wanted, Unlike, Datasheet, Paperwork, Noise]);
        let part = part_number(&link.text)
            .or_else(|| part_number(address.rsplit('/').find(|piece| !address::is_ticket(piece))?));
        Clues {
            text: read(&link.text),
            row: read(&link.row),
            column: read(&link.column),
            heading: link.headings.iter().map(|heading| read(heading)).find(telling).unwrap_or_default(),
            address: read(&address),
            names_part: part.is_some() || part_number(&link.row).is_some(),
            part,
        }
    }

    /// Whether a link whose address names no PDF still reads like one part's datasheet.
    fn offers_datasheet(&self, link: &Link, clues: &Clues) -> bool {
        let names_file = clues.text.any(&[Datasheet, File]) || clues.column.any(&[Datasheet, File]);
        names_file && !link.in_margin && (clues.names_part || part_number(&self.page.subject).is_some())
    }

    /// The topic that the nearest telling words give a link.
    fn stated_topic(&self, clues: &Clues) -> Option<Topic> {
        // In a family's own list, a word for another product is more often a feature than a stranger.
        let in_family = self.topic.is_relevant() || clues.heading.has(Wanted);
        let unlike_item = if in_family && clues.names_part { Topic::Unknown } else { Topic::Other };
        let sources = [
            (clues.text, Topic::Wanted, unlike_item),
            (clues.row, Topic::Likely, unlike_item),
            (clues.heading, Topic::Likely, Topic::Other),
            (clues.address, Topic::Wanted, unlike_item),
        ];
        sources.into_iter().find_map(|(words, if_wanted, if_unlike)| {
            let unlike = words.has(Unlike) && !words.has(Category);
            words.has(Wanted).then_some(if_wanted).or(unlike.then_some(if_unlike))
        })
    }

    fn rate_document(&self, link: &Link, clues: &Clues, listed: bool) -> Option<(f32, Topic)> {
        // The nearest words that name a kind of document decide which kind it is.
        let mut sources = [clues.text, clues.column, clues.address, clues.heading].into_iter();
        let kind = sources.find(|words| words.any(&[Datasheet, Paperwork])).unwrap_or_default();
        let is_datasheet = listed || kind.has(Datasheet) || link.kind == LinkKind::Automatic;
        if !is_datasheet && (kind.has(Paperwork) || (clues.text.has(Noise) && !clues.names_part)) {
            return None;
        }
        match self.stated_topic(clues).unwrap_or(self.topic) {
            Topic::Other => None,
            _ if link.in_margin && !is_datasheet => Some((DOUBTFUL, Topic::Unknown)),
            topic if topic.is_relevant() => Some((DATASHEET, topic)),
            _ if is_datasheet || clues.names_part => Some((UNSURE_DATASHEET, Topic::Unknown)),
            _ => Some((PLAIN, Topic::Unknown)),
        }
    }

    fn rate_page(&self, link: &Link, clues: &Clues) -> (f32, Topic) {
        if let Some(rating) = self.rate_continuation(link, clues) {
            return rating;
        }
        let stated = self.stated_topic(clues);
        let topic = stated.unwrap_or(if link.in_margin { Topic::Unknown } else { self.topic });
        let is_part = clues.part.is_some();
        let noisy_place = clues.address.is_noise() || clues.heading.is_noise();
        let is_noise = if clues.text.is_empty() { noisy_place && !is_part } else { clues.text.is_noise() };
        let is_catalog = clues.text.any(&[Catalog, Datasheet, File]);
        match topic {
            _ if is_noise && is_part && topic.is_relevant() => (UNSURE_PART, Topic::Unknown),
            _ if is_noise && (stated == Some(Topic::Wanted) || is_catalog) => (DOUBTFUL, Topic::Unknown),
            _ if is_noise => (LAST_RESORT, Topic::Other),
            Topic::Wanted | Topic::Likely if is_part => (RELEVANT_PART, topic),
            Topic::Wanted if stated.is_some() && noisy_place => (NEAR_FAMILY, topic),
            Topic::Wanted if stated.is_some() => (NAMES_FAMILY, topic),
            Topic::Other => (LAST_RESORT, topic),
            _ if clues.text.has(Category) => (CATEGORY, Topic::Broad),
            Topic::Likely if stated.is_some() => (NEAR_FAMILY, topic),
            Topic::Wanted => (NEAR_FAMILY, Topic::Likely),
            // Relevance is lent once; from here on the extractor's verdicts must earn it.
            Topic::Likely => (CATEGORY, Topic::Broad),
            _ if is_catalog || clues.address.has(Category) => (CATALOG, Topic::Broad),
            _ if is_part => (UNSURE_PART, Topic::Unknown),
            _ if topic == Topic::Broad || clues.address.has(Catalog) => (IN_CATALOG, Topic::Unknown),
            _ if link.in_margin => (DOUBTFUL, Topic::Unknown),
            _ => (PLAIN, Topic::Unknown),
        }
    }

    /// Rates a link that shows more of this page, or the same again; `None` for any other.
    fn rate_continuation(&self, link: &Link, clues: &Clues) -> Option<(f32, Topic)> {
        let score = if link.kind == LinkKind::Automatic && !link.in_margin {
            AUTOMATIC
        } else if self.turns_page(link, clues) {
            if self.topic.is_relevant() { NEXT_PAGE } else { UNSURE_PART }
        } else if address::rearranges(&link.url, &self.page.url) && !clues.text.has(Wanted) && clues.part.is_none() {
            DOUBTFUL
        } else {
            return None;
        };
        Some((if self.topic == Topic::Other { LAST_RESORT } else { score }, self.topic))
    }
}

fn rate_sitemap(address: Meanings) -> (f32, Topic) {
    match address {
        _ if address.is_noise() => (LAST_RESORT, Topic::Other),
        _ if address.has(Wanted) => (NAMES_FAMILY, Topic::Likely),
        _ if address.has(Unlike) && !address.has(Category) => (LAST_RESORT, Topic::Other),
        _ => (SITEMAP, Topic::Unknown),
    }
}

fn is_action(link: &Link, clues: &Clues) -> bool {
    // A long text describes something, even if it holds a word such as "delete".
    let by_text = clues.text.has(Action) && link.text.split(' ').count() <= 5;
    by_text || (clues.address.has(Action) && !clues.text.any(&[Wanted, Category]))
}

/// Page numbers, arrows and words such as "Next".
fn reads_like_paging(text: &str) -> bool {
    let is_arrow = |word: &str| word.chars().all(|c| ">»›→…".contains(c));
    let is_number = |word: &str| word.len() <= 3 && word.bytes().all(|b| b.is_ascii_digit());
    let is_next =
        |word: &str| NEXT_WORDS.split(' ').any(|next| next == word.trim_matches(|c: char| !c.is_alphabetic()));
    !text.is_empty() && text.to_lowercase().split(' ').all(|word| is_arrow(word) || is_number(word) || is_next(word))
}
