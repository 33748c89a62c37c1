//! What people decide about a value: checks it, keeps it, and carries it on to derived values.

pub mod derived;
pub mod queue;

use advisor_core::{
    model::{Characteristic, Models, several},
    quantity::{Quantity, Unit},
};
use serde::Deserialize;

use crate::{
    db::{Database, DbError},
    parts::{
        self, Decision,
        detail::{PartCharacteristic, PartDetail, StoredAmount},
    },
};

const LONGEST_TEXT: usize = 200;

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
    author: String,
    /// The datasheet that the author looked at.
    datasheet_id: i64,
    /// Which of a withheld value's candidates is accepted.
    #[serde(default)]
    candidate: usize,
    #[serde(default)]
    value: String,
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
    pub async fn apply(
        &self,
        db: &Database,
        models: &Models,
        part: &PartDetail,
        entry: &PartCharacteristic,
    ) -> Result<(), ReviewError> {
        let family = models.family(&part.family);
        let model = family.and_then(|family| family.characteristic(&entry.name));
        let decision = self.decision(part, entry, model).map_err(ReviewError::Unfit)?;
        let author = decision.author.clone();
        parts::decide(db, decision).await?;
        if let Some(family) = family {
            for kin in &part.kin {
                derived::follow(db, family, kin.id, &author).await?;
            }
        }
        Ok(())
    }

    fn decision(
        &self,
        part: &PartDetail,
        entry: &PartCharacteristic,
        model: Option<&Characteristic>,
    ) -> Result<Decision, String> {
        if self.datasheet_id != part.datasheet_id {
            return Err("A new revision has arrived since you opened the page. This is it; please look again.".into());
        }
        let candidate = entry.places.get(self.candidate);
        let amount = match self.action {
            Action::Accept => Some(candidate.ok_or("There is no value to accept.")?.amount.clone()),
            Action::Correct => Some(amount(entry, model, line(&self.value, "the right value")?)?),
            Action::Reject => Some(StoredAmount::default()),
            Action::Withdraw => None,
        };
        Ok(Decision::new(part, entry, line(&self.author, "your name")?, amount))
    }
}

/// What was typed, trimmed, or a complaint that asks for `what`.
pub fn line<'a>(typed: &'a str, what: &str) -> Result<&'a str, String> {
    let typed = typed.trim();
    let fits = (1..=LONGEST_TEXT).contains(&typed.chars().count()) && !typed.contains(char::is_control);
    fits.then_some(typed).ok_or_else(|| format!("Give {what}, on one line of at most {LONGEST_TEXT} characters."))
}

fn amount(entry: &PartCharacteristic, model: Option<&Characteristic>, typed: &str) -> Result<StoredAmount, String> {
    let text = |text: &str| StoredAmount { text: Some(text.into()), ..StoredAmount::default() };
    match (&entry.unit, entry.choices.as_ref().filter(|choices| !choices.is_empty())) {
        (Some(unit), _) => number(typed, unit, model),
        (None, Some(choices)) if entry.several => several::read(typed, choices, str::eq_ignore_ascii_case)
            .map(|listed| text(&listed))
            .ok_or_else(|| format!("`{typed}` is no list of some of {}.", choices.join(", "))),
        (None, Some(choices)) => {
            let choice = choices.iter().find(|choice| choice.eq_ignore_ascii_case(typed));
            choice.map(|choice| text(choice)).ok_or_else(|| format!("`{typed}` is none of {}.", choices.join(", ")))
        }
        (None, None) => Ok(text(typed)),
    }
}

/// A number must come with its unit: a bare `6.6` is too easily meant as milliohms and taken as ohms.
fn number(typed: &str, unit: &str, model: Option<&Characteristic>) -> Result<StoredAmount, String> {
    if typed.contains(',') {
        return Err(format!("The comma in `{typed}` is ambiguous: write a decimal point, and no thousands separator."));
    }
    let mut quantity = typed.replace('−', "-").parse::<Quantity>().map_err(|error| format!("{error}."))?;
    if quantity.dimension != Unit::parse(unit).map(|unit| unit.dimension).unwrap_or_default() {
        let wanted = if unit.is_empty() { "no unit".into() } else { format!("a unit such as {unit}") };
        return Err(format!("`{typed}` does not fit: this value needs {wanted}."));
    }
    if let Some(model) = model {
        if !model.signed {
            quantity.value = quantity.value.abs();
        }
        if let Some(range) = model.plausible.filter(|range| !range.contains(quantity.value)) {
            return Err(format!("{quantity} is outside what the model finds plausible, {range}."));
        }
    }
    Ok(StoredAmount::of(quantity.value, unit))
}
