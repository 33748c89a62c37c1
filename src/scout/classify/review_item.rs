//! One page or document before a reviewer, and the decision on it.

use advisor_core::model::Models;
use serde::Serialize;
use serde_json::json;

use super::{
    classifier::{Classifier, Suggestion},
    profile,
    queries::{self, FamilyDecision, Item},
    signal::{NONE, name},
};
use crate::{
    db::{Database, DbError},
    parts,
    review::{self, ReviewError, line},
    scout::directory::{self, Descriptors},
};

#[derive(Serialize)]
pub struct ReviewItem {
    pub url: String,
    pub title: String,
    pub datasheet_id: Option<i64>,
    /// The family that the extractor gave it.
    pub placed: Option<String>,
    pub skip_reason: Option<String>,
    /// `None` if only a decision is left of the item.
    pub suggestion: Option<Suggestion>,
    pub decision: Option<FamilyDecision>,
    /// The command that tells why a skipped document of the decided family gives no parts.
    pub next_step: Option<String>,
    #[serde(skip)]
    item: Option<Item>,
}

/// What a reviewer does.
pub enum ReviewerAction<'a> {
    /// A family's name as it was typed, or `none`.
    Give(&'a str),
    Undo,
}

impl ReviewItem {
    /// Makes the suggestion afresh. `None` if nothing is stored or decided of the URL.
    pub async fn open(db: &Database, models: &Models, url: &str) -> Result<Option<Self>, DbError> {
        let ids = queries::ids_at(db, url).await?;
        profile::update(db, &ids).await?;
        let (item, suggestion) = Classifier::new(db, models).await?.classify(&ids).await?.pop().unzip();
        let decision = queries::decision(db, url, item.as_ref()).await?;
        if item.is_none() && decision.is_none() {
            return Ok(None);
        }
        let (title, datasheet_id, placed, skip_reason) = item
            .as_ref()
            .map(|item| (item.title.clone(), item.datasheet_id, item.placed.clone(), item.skip_reason.clone()))
            .unwrap_or_default();
        let url = item.as_ref().map_or(url, |item| &item.url).to_owned();
        let mut review_item =
            Self { url, title, datasheet_id, placed, skip_reason, suggestion, decision, next_step: None, item };
        review_item.next_step = review_item.next_step(db).await?;
        Ok(Some(review_item))
    }

    /// Its place in the order of the suggestions.
    pub fn id(&self) -> i64 {
        self.item.as_ref().map_or(0, |item| item.id)
    }

    /// Refuses an author whose page showed the decision `seen`, if someone else has made another since.
    pub fn check_is_informed(&self, seen: Option<i64>, author: &str) -> Result<(), ReviewError> {
        match &self.decision {
            Some(made) if Some(made.id) != seen && !review::is_same_person(&made.author, author.trim()) => {
                let deed = format!("has decided on {}", name(&made.family));
                Err(ReviewError::Unfit(review::overtaken(&made.author, &deed)))
            }
            _ => Ok(()),
        }
    }

    /// Keeps the decision, and lets the suggestions near it follow.
    pub async fn decide(
        &mut self,
        db: &Database,
        models: &Models,
        choice: ReviewerAction<'_>,
        author: &str,
    ) -> Result<(), ReviewError> {
        let unfit = |complaint: &str| ReviewError::Unfit(complaint.into());
        let author = line(author, "your name").map_err(ReviewError::Unfit)?;
        let is_stored = match (choice, self.item.as_ref().zip(self.suggestion.as_ref())) {
            (ReviewerAction::Undo, _) => {
                let latest = self.decision.as_ref().ok_or_else(|| unfit(review::NOTHING_TO_UNDO))?;
                review::check_is_own(&latest.author, author).map_err(ReviewError::Unfit)?;
                queries::unclassify(db, &self.url, self.item.as_ref(), author, latest.id).await?
            }
            (ReviewerAction::Give(_), None) => {
                return Err(unfit("It is no longer stored, so its decision can only be undone."));
            }
            (ReviewerAction::Give(typed), Some((item, suggestion))) => {
                let family = family_named(models, typed)?;
                let decision = json!({"family": family, "suggested": suggestion.family, "votes": suggestion.votes()});
                queries::classify(db, item, author, &decision, self.decision.as_ref().map(|made| made.id)).await?
            }
        };
        self.decision = queries::decision(db, &self.url, self.item.as_ref()).await?;
        if !is_stored {
            let other = self.decision.as_ref().map_or("someone", |made| &made.author);
            return Err(ReviewError::Unfit(review::overtaken(other, "has changed the decision")));
        }
        self.next_step = self.next_step(db).await?;
        if let Some(item) = &self.item {
            super::suggest(db, models, &queries::ids_near(db, item).await?).await?;
        }
        directory::refresh(db, models, Descriptors::Keep).await;
        Ok(())
    }

    async fn next_step(&self, db: &Database) -> Result<Option<String>, DbError> {
        let family = self.decision.as_ref().and_then(|decision| decision.family.as_ref());
        let Some((id, family)) = self.datasheet_id.zip(family).filter(|_| self.placed.is_none()) else {
            return Ok(None);
        };
        let quoted = |file: std::path::PathBuf| file.to_string_lossy().replace('\'', r"'\''");
        Ok(parts::archived_file(db, id)
            .await?
            .map(|(file, _)| format!("advisor explain --family {family} '{}'", quoted(file))))
    }
}

/// The family that was typed; `None` for `none`.
pub fn family_named<'m>(models: &'m Models, typed: &str) -> Result<Option<&'m str>, ReviewError> {
    if typed.eq_ignore_ascii_case(NONE) {
        return Ok(None);
    }
    models.family(typed).map(|family| Some(family.name.as_str())).ok_or_else(|| {
        let names: Vec<_> = models.families.iter().map(|family| family.name.as_str()).collect();
        ReviewError::Unfit(format!("There is no family `{typed}`. Give {}, or {NONE}.", names.join(", ")))
    })
}
