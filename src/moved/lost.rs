//! What is known of the lost page, and how it is recognised.

use advisor_core::{Format, sha256, text::squash};
use advisor_crawl::page::ParsedResponse;
use advisor_extract::Outcome;
use url::Url;

use super::{KnownSheet, queries};
use crate::{
    db::{Database, DbError},
    page_store,
    worker::{Origin, WorkerPool},
};

pub struct LostPage {
    /// The dead address.
    pub url: Url,
    pub title: Option<String>,
    /// Words that its text has.
    pub phrase: Option<String>,
    /// If it is a datasheet, the parts that it describes. Its title then proves nothing, since siblings share it.
    pub parts: Vec<String>,
    /// Where a run last found the same file, if that is another address.
    pub(super) last_seen_at: Option<Url>,
    sha256: Option<String>,
    is_pdf: bool,
    vendor: Option<String>,
}

impl LostPage {
    fn page(url: Url) -> Self {
        let is_pdf = url.path().to_lowercase().ends_with(".pdf");
        Self {
            url,
            title: None,
            phrase: None,
            parts: Vec::new(),
            last_seen_at: None,
            sha256: None,
            is_pdf,
            vendor: None,
        }
    }

    pub fn sheet(sheet: &KnownSheet, vendor: Option<&str>) -> Self {
        Self {
            title: sheet.title.clone(),
            parts: sheet.parts.clone(),
            sha256: Some(sheet.sha256.clone()),
            is_pdf: sheet.is_pdf,
            vendor: vendor.map(str::to_owned),
            ..Self::page(sheet.url.clone())
        }
    }

    /// What the database knows of an address.
    pub async fn recall(url: Url, db: &Database) -> Result<Self, DbError> {
        Ok(match queries::sheet_at(db, &url).await? {
            Some(sheet) => {
                let last_seen_at = Some(sheet.url.clone()).filter(|last| *last != url && last.scheme() != "file");
                Self { url, last_seen_at, ..Self::sheet(&sheet, None) }
            }
            None => Self { title: page_store::title_at(db, &url).await?, ..Self::page(url) },
        })
    }

    /// What a user says counts in place of the stored title.
    pub fn tell(&mut self, title: Option<String>, phrase: Option<String>) {
        if title.is_some() || phrase.is_some() {
            (self.title, self.phrase) = (title, phrase);
        }
    }

    /// What to ask a search engine for; `None` if nothing is known to tell the page by.
    pub fn words(&self) -> Option<String> {
        let part = self.parts.first().map(|part| format!("{part} datasheet"));
        part.or_else(|| self.title.clone()).or_else(|| self.phrase.clone())
    }

    /// Why this is the lost page, if it is. Lists repeat the names of their items, so text counts only if `is_likely`.
    pub(super) async fn recognise(
        &self,
        parsed: &ParsedResponse,
        is_likely: bool,
        workers: &WorkerPool,
    ) -> Option<String> {
        let (response, page) = (parsed.response(), parsed.snapshot());
        if self.sha256.as_ref().is_some_and(|known| *known == sha256(&response.body)) {
            return Some("it is the same file, byte for byte".into());
        }
        let is_pdf = response.format() == Some(Format::Pdf);
        let is_fitting_page = !self.is_pdf && page.is_some();
        if !is_pdf && !is_fitting_page {
            return None;
        }
        if !self.parts.is_empty() {
            let reading = if is_likely {
                workers.read(&response.body, &Origin::of(response), self.vendor.as_deref()).await.ok()
            } else {
                None
            };
            let Outcome::Datasheet(sheet) = reading? else { return None };
            let part = sheet.records.iter().find(|record| self.parts.contains(&record.part))?;
            return Some(format!("it is a datasheet of {}", part.part));
        }
        let plain_text;
        let text = match page {
            Some(page) => &page.text,
            None => {
                plain_text = workers.plain_text(&response.body, &Origin::of(response)).await.ok()?;
                &plain_text
            }
        };
        let opening = if is_pdf { text.contents.split('\u{c}').next() } else { text.headings.lines().next() };
        let titles = [Some(text.title.as_str()), opening.filter(|_| is_likely || !is_pdf)];
        let has_title = |title: &&String| titles.into_iter().flatten().any(|own| has_words(own, title));
        let has_phrase = |phrase: &&String| has_words(&text.contents, phrase);
        match (&self.title, &self.phrase) {
            (Some(title), None) => has_title(&title).then(|| format!("it has the title \"{title}\"")),
            (None, Some(phrase)) => has_phrase(&phrase).then(|| format!("it has the phrase \"{phrase}\"")),
            (Some(title), Some(phrase)) => (has_title(&title) && has_phrase(&phrase))
                .then(|| format!("it has the title \"{title}\" and the phrase \"{phrase}\"")),
            (None, None) => None,
        }
    }
}

pub(super) fn words_of(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(squash).collect()
}

/// Whether `text` has the whole words of `sought` in a row, whatever their case and the marks between them.
pub(super) fn has_words(text: &str, sought: &str) -> bool {
    let sought = words_of(sought);
    !sought.is_empty() && words_of(text).windows(sought.len()).any(|words| words == sought)
}
