//! What people decide about a pin-out: checks it against others' decisions, and keeps it.

use super::{
    NEW_REVISION, NOTHING_TO_UNDO, ReviewError, check_is_own, is_same_person, line, overtaken,
    pin_rows::{PinRow, PinRows},
};
use crate::{
    db::Database,
    parts::{
        self, PinoutChange,
        detail::{self, PartDetail, PartPinout},
    },
};

/// A decision as it was typed.
#[derive(Default)]
pub struct TypedPinout {
    action: String,
    pub author: String,
    /// The datasheet and the reading that the author looked at, as [`reading`] gives them.
    reading: String,
    /// The id of the decision that the author's page showed.
    seen: Option<i64>,
    pub pins: PinRows,
}

/// What a form sends back, so that it is known what its author has seen of the datasheet.
pub fn reading(part: &PartDetail, pinout: &PartPinout) -> String {
    format!("{} {}", part.datasheet_id, pinout.reading)
}

/// A part's or grade's own pin-out.
pub fn find(part: &PartDetail, position: i32) -> Option<&PartPinout> {
    part.pinouts.iter().find(|pinout| (pinout.part_id, pinout.position) == (part.id, position))
}

impl TypedPinout {
    /// Each `number` starts a pin, and is followed by that pin's `name` and `type`.
    pub fn from_fields(fields: Vec<(String, String)>) -> Self {
        let mut typed = Self::default();
        for (field, text) in fields {
            match (field.as_str(), typed.pins.rows.last_mut()) {
                ("action", _) => typed.action = text,
                ("author", _) => typed.author = text,
                ("reading", _) => typed.reading = text,
                ("seen", _) => typed.seen = text.parse().ok(),
                ("pin_count", _) => typed.pins.pin_count = text,
                ("number", _) => typed.pins.rows.push(PinRow { number: text, ..PinRow::default() }),
                ("name", Some(row)) => row.name = text,
                ("type", Some(row)) => row.pin_type = text,
                _ => {}
            }
        }
        typed
    }

    pub fn is_undoing(&self) -> bool {
        self.action == "withdraw"
    }

    pub async fn apply(&self, db: &Database, part_id: i64, position: i32) -> Result<(), ReviewError> {
        let author = line(&self.author, "your name").map_err(ReviewError::Unfit)?;
        let gone = || ReviewError::Unfit("The part no longer has this pin-out.".into());
        // Whoever is overtaken between checking and storing checks again.
        loop {
            let part = &detail::part_detail(db, part_id).await?.ok_or_else(gone)?;
            let pinout = find(part, position).ok_or_else(gone)?;
            self.check_is_informed(part, pinout).map_err(ReviewError::Unfit)?;
            let change = self.change(pinout, author).map_err(ReviewError::Unfit)?;
            if parts::decide_pinout(db, part, pinout, author, &change).await? {
                return Ok(());
            }
        }
    }

    /// Whether the author has seen the current datasheet, and all that others have done to the pin-out.
    pub fn check_is_informed(&self, part: &PartDetail, pinout: &PartPinout) -> Result<(), String> {
        if self.reading != reading(part, pinout) {
            return Err(NEW_REVISION.into());
        }
        let is_other = |name: &str| !is_same_person(name, self.author.trim());
        let is_new = |id: i64| Some(id) > self.seen;
        if let Some(made) = pinout.decision().filter(|made| is_new(made.id) && is_other(&made.author)) {
            return Err(overtaken(&made.author, "has decided on this pin-out"));
        }
        let seen = pinout.decisions.iter().find(|made| Some(made.id) == self.seen);
        match seen.and_then(|made| made.withdrawn_by.as_ref()).filter(|name| is_other(name)) {
            Some(other) => Err(overtaken(other, "has taken a decision back")),
            None => Ok(()),
        }
    }

    fn change(&self, pinout: &PartPinout, author: &str) -> Result<PinoutChange, String> {
        match self.action.as_str() {
            "accept" => self.pins.accepted(),
            "reject" => Ok(PinoutChange::Reject),
            "withdraw" => {
                check_is_own(&pinout.decision().ok_or(NOTHING_TO_UNDO)?.author, author)?;
                Ok(PinoutChange::Undo)
            }
            _ => Err("Choose to accept, reject or undo.".into()),
        }
    }
}
