//! The pins of a pin-out as a form has them, and whether they are whole.

use crate::parts::{
    DecidedPin, PinoutChange,
    pinouts::{EXPOSED_PAD, StoredPin, StoredPinout, ball, is_pad},
};

const MOST_PINS: u32 = 3000;
/// Empty rows in which to add pins.
const SPARE_ROWS: usize = 2;
pub const PIN_TYPES: [&str; 8] =
    ["input", "output", "bidirectional", "open_drain", "power", "ground", "passive", "no_connect"];

#[derive(Default, Clone)]
pub struct PinRows {
    pub pin_count: String,
    pub rows: Vec<PinRow>,
}

#[derive(Default, Clone)]
pub struct PinRow {
    pub number: String,
    /// A row without one is no pin.
    pub name: String,
    /// Empty if it is unknown.
    pub pin_type: String,
}

impl PinRows {
    pub fn of(pinout: &StoredPinout) -> Self {
        let row = |pin: &StoredPin| PinRow {
            number: pin.number.clone(),
            name: pin.name.clone(),
            pin_type: serde_json::json!(pin.pin_type).as_str().unwrap_or_default().to_owned(),
        };
        Self { pin_count: pinout.pin_count.to_string(), rows: pinout.pins.iter().map(row).collect() }
    }

    /// With a row for each pin that is missing, and a few more.
    pub fn with_room(mut self) -> Self {
        self.rows.retain(|row| !row.name.trim().is_empty());
        let count = self.count().unwrap_or_default();
        let mut empty_rows = SPARE_ROWS;
        if self.rows.iter().any(|row| ball(&row.number).is_some()) {
            empty_rows += (count as usize).saturating_sub(self.rows.len());
        } else {
            let numbers = (1..=count).map(|number| number.to_string());
            let missing: Vec<_> = numbers.filter(|it| self.rows.iter().all(|row| row.number.trim() != it)).collect();
            self.rows.extend(missing.into_iter().map(|number| PinRow { number, ..PinRow::default() }));
            self.rows.sort_by_key(|row| row.number.trim().parse().unwrap_or(u32::MAX));
        }
        self.rows.extend(vec![PinRow::default(); empty_rows]);
        self
    }

    /// The pins in the order of their numbers, if each is there once.
    pub(super) fn accepted(&self) -> Result<PinoutChange, String> {
        let count = self.count().ok_or(format!("Give the number of pins, from 1 to {MOST_PINS}."))?;
        let named = self.rows.iter().filter(|row| !row.name.trim().is_empty());
        let mut pins = named.map(PinRow::read).collect::<Result<Vec<_>, _>>()?;
        pins.sort_by_cached_key(|pin| {
            let place = ball(&pin.number).map(|(row, column)| (row.len(), row.to_owned(), column));
            (pin.number == EXPOSED_PAD, place, pin.number.parse::<u32>().ok())
        });
        if let Some(pair) = pins.windows(2).find(|pair| pair[0].number == pair[1].number) {
            return Err(format!("Pin {} is there twice. Clear the name of the wrong one.", pair[0].number));
        }
        let numbers: Vec<_> = pins.iter().map(|pin| &pin.number).filter(|number| !is_pad(number, count)).collect();
        if !numbers.iter().all(|number| ball(number).is_some())
            && let Some(missing) = (1..=count).find(|wanted| !numbers.contains(&&wanted.to_string()))
        {
            return Err(format!("Pin {missing} has no name. Write NC if it is not connected."));
        }
        if numbers.len() != count as usize {
            return Err(format!("The package is to have {count} pins, but {} are named besides a pad.", numbers.len()));
        }
        Ok(PinoutChange::Accept { pin_count: count, pins })
    }

    fn count(&self) -> Option<u32> {
        self.pin_count.trim().parse().ok().filter(|count| (1..=MOST_PINS).contains(count))
    }
}

impl PinRow {
    fn read(&self) -> Result<DecidedPin, String> {
        let typed = self.number.trim().to_uppercase();
        let number = match (typed.parse::<u32>(), ball(&typed)) {
            (Ok(number), _) => number.to_string(),
            (_, Some((row, column))) => format!("{row}{column}"),
            _ if typed == EXPOSED_PAD => EXPOSED_PAD.into(),
            _ => return Err(format!("Number the pin {} as in 1, A1 or, for an exposed pad, EP.", self.name.trim())),
        };
        let name = super::line(&self.name, &format!("the name of pin {number}"))?.to_owned();
        let pin_type = Some(self.pin_type.as_str()).filter(|typed| !typed.is_empty());
        let pin_type =
            serde_json::from_value(pin_type.into()).map_err(|_| format!("Choose the type of pin {number}."))?;
        Ok(DecidedPin { number, name, pin_type })
    }
}
