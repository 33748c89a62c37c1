//! What people decide about a value: checks it against the model and against others' decisions, and keeps it.

mod amount;
pub mod derived;
pub mod pin_rows;
pub mod pinout;
pub mod queue;
mod range;

use advisor_core::model::{Family, Models};
use serde::Deserialize;

use crate::{
    db::{Database, DbError},
    parts::{
        self, Change, Decision,
        detail::{self, Correction, PartCharacteristic, PartDetail, StoredAmount},
    },
};

const LONGEST_TEXT: usize = 200;
const NEW_REVISION: &str = "A new revision has arrived since you opened the page. This is it; please look again.";

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Accept,
    Correct,
    Reject,
    Withdraw,
}

/// A decision as it was typed.
#[derive(Deserialize)]
pub struct TypedDecision {
    action: Action,
    pub author: String,
    /// The datasheet that the author looked at.
    datasheet_id: i64,
    /// The decisions that the author's page showed, as [`seen`] gives them.
    #[serde(default)]
    seen: String,
    /// Which of a withheld value's candidates is accepted.
    #[serde(default)]
    candidate: usize,
    #[serde(default)]
    pub value: String,
}

#[derive(Debug, thiserror::Error)]
pub enum ReviewError {
    /// Says what the author should change. Nothing was stored.
    #[error("{0}")]
    Unfit(String),
    #[error(transparent)]
    Database(#[from] DbError),
}

impl TypedDecision {
    pub fn is_correction(&self) -> bool {
        matches!(self.action, Action::Correct)
    }

    pub fn is_undoing(&self) -> bool {
        matches!(self.action, Action::Withdraw)
    }

    pub async fn apply(&self, db: &Database, models: &Models, part_id: i64, name: &str) -> Result<(), ReviewError> {
        let author = line(&self.author, "your name").map_err(ReviewError::Unfit)?;
        let gone = || ReviewError::Unfit("The part no longer has this characteristic.".into());
        // Whoever is overtaken between checking and storing checks again.
        loop {
            let part = &detail::part_detail(db, part_id).await?.ok_or_else(gone)?;
            let (entry, family) = (part.entry(name).ok_or_else(gone)?, models.family(&part.family));
            self.check_is_informed(part, entry, author).map_err(ReviewError::Unfit)?;
            let change = self.change(part, entry, family, author).map_err(ReviewError::Unfit)?;
            if let (Change::Set(amount), Some(family)) = (&change, family) {
                range::check(db, family, part, entry, amount).await?;
            }
            if parts::decide(db, Decision { part, entry, author, change }).await? {
                return Ok(());
            }
        }
    }

    /// Whether the author has seen the current datasheet, and all that others have done to the value.
    fn check_is_informed(&self, part: &PartDetail, entry: &PartCharacteristic, author: &str) -> Result<(), String> {
        if self.datasheet_id != part.datasheet_id {
            return Err(NEW_REVISION.into());
        }
        let was_seen = |made: &Correction| self.seen.split(',').any(|id| id == made.id.to_string());
        if let Some(made) = entry.decisions().find(|made| !was_seen(made) && !is_same_person(&made.author, author)) {
            return Err(overtaken(&made.author, &format!("has decided on {}", made.amount)));
        }
        let mut withdrawers =
            entry.corrections.iter().filter(|made| was_seen(made)).flat_map(|made| &made.withdrawn_by);
        match withdrawers.find(|other| !is_same_person(other, author)) {
            Some(other) => Err(overtaken(other, "has taken a decision back")),
            None => Ok(()),
        }
    }

    fn change(
        &self,
        part: &PartDetail,
        entry: &PartCharacteristic,
        family: Option<&Family>,
        author: &str,
    ) -> Result<Change, String> {
        let model = family.and_then(|family| family.characteristic(&entry.name));
        let typed = self.value.trim();
        let amount = match self.action {
            Action::Accept | Action::Reject if !typed.is_empty() => {
                return Err(format!("You have typed “{typed}”. Press Enter to store that, or empty the field first."));
            }
            Action::Accept => entry.acceptable(self.candidate).ok_or("There is no value to accept.")?.clone(),
            Action::Correct => amount::read(line(&self.value, "the right value")?, entry, model)?,
            Action::Reject => StoredAmount::default(),
            Action::Withdraw => {
                let latest = entry.decisions().next().ok_or(NOTHING_TO_UNDO)?;
                check_is_own(&latest.author, author)?;
                return Ok(Change::Undo(latest.id));
            }
        };
        let has_grades = part.kin.len() > 1;
        if has_grades && entry.reaches.is_empty() && entry.places.is_empty() && amount != StoredAmount::default() {
            return Err("Each grade has its own value of this. Choose a grade, and decide there.".into());
        }
        Ok(Change::Set(amount))
    }
}

/// What a form sends back, so that it is known which decisions its author has seen.
pub fn seen(entry: &PartCharacteristic) -> String {
    entry.decisions().map(|made| made.id.to_string()).collect::<Vec<_>>().join(",")
}

pub const NOTHING_TO_UNDO: &str = "There is no decision to take back.";

pub fn is_same_person(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// The complaint to someone whose page is older than what `other` has done.
pub fn overtaken(other: &str, deed: &str) -> String {
    format!("Since you opened the page, {other} {deed}. Nothing of yours was stored; please look again.")
}

/// Only its author can undo a decision.
pub fn check_is_own(decided_by: &str, author: &str) -> Result<(), String> {
    let complaint = || format!("The last decision is {decided_by}'s, so you cannot undo it. You can decide otherwise.");
    is_same_person(decided_by, author).then_some(()).ok_or_else(complaint)
}

/// What was typed, trimmed, or a complaint that asks for `what`.
pub fn line<'a>(typed: &'a str, what: &str) -> Result<&'a str, String> {
    let typed = typed.trim();
    let fits = (1..=LONGEST_TEXT).contains(&typed.chars().count()) && !typed.contains(char::is_control);
    fits.then_some(typed).ok_or_else(|| format!("Give {what}, on one line of at most {LONGEST_TEXT} characters."))
}
