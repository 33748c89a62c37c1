//! Tells a reviewer on the next page what was just stored, with the form that takes it back.

use std::{
    collections::VecDeque,
    sync::{Mutex, MutexGuard, PoisonError},
};

use axum::response::{IntoResponse, Redirect, Response};

/// A receipt waits only while a browser follows a redirect, so this is ample.
const MOST_WAITING: usize = 100;

pub struct Receipt {
    pub message: String,
    /// `None` after an undoing.
    pub undo: Option<UndoForm>,
}

pub struct UndoForm {
    /// The page of what was decided.
    pub address: String,
    pub fields: Vec<(&'static str, String)>,
}

/// Each is shown once, so that a page that is loaded again offers no stale undoing.
#[derive(Default)]
pub struct Receipts(Mutex<VecDeque<(u64, Receipt)>>);

impl Receipts {
    pub fn redirect(&self, address: &str, receipt: Receipt) -> Response {
        let Ok(number) = getrandom::u64() else { return Redirect::to(address).into_response() };
        let mut waiting = self.waiting();
        waiting.push_front((number, receipt));
        waiting.truncate(MOST_WAITING);
        let separator = if address.contains('?') { '&' } else { '?' };
        Redirect::to(&format!("{address}{separator}receipt={number}")).into_response()
    }

    pub fn take(&self, number: Option<u64>) -> Option<Receipt> {
        let mut waiting = self.waiting();
        let place = waiting.iter().position(|(own, _)| Some(*own) == number)?;
        waiting.remove(place).map(|(_, receipt)| receipt)
    }

    fn waiting(&self) -> MutexGuard<'_, VecDeque<(u64, Receipt)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
