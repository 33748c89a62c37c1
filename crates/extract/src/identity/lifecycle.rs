//! The status that a sheet is stamped with.

use advisor_core::{lifecycle::Lifecycle, model::words::LifecycleWords, text::Text};

use super::{Note, Place};

/// The gravest status that stands out on the front page.
pub(super) fn find(notes: &[Note], words: &LifecycleWords) -> Option<Lifecycle> {
    // In the body, such words are a cell or a footnote about one order code, or a glossary of statuses.
    let candidates = notes.iter().filter(|note| note.on_front && note.place != Place::Body);
    let stamped = |note: &Note| {
        let status = words.in_stamp(&Text::new(note.text))?;
        let stands_out = note.place == Place::Head || note.place == Place::Title && note.alone;
        (stands_out || status == Lifecycle::Preliminary).then_some(status)
    };
    candidates.filter_map(stamped).max()
}
