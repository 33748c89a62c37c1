//! The status that a sheet is stamped with.

use advisor_core::{
    lifecycle::Lifecycle,
    model::words::LifecycleWords,
    text::{Text, normalize},
};

use super::{Snippet, Zone};

/// The gravest status that stands out on the title page, or is among the `stamps` across it.
pub(super) fn find(snippets: &[Snippet], stamps: &[String], words: &LifecycleWords) -> Option<Lifecycle> {
    // In the body, such words are a cell or a footnote about one order code, or a glossary of statuses.
    let candidates = snippets.iter().filter(|snippet| snippet.on_title_page && snippet.zone != Zone::Body);
    let stamped = |snippet: &Snippet| {
        let status = words.in_stamp(&Text::new(snippet.text))?;
        let stands_out = snippet.zone == Zone::Head || snippet.zone == Zone::Title && snippet.alone;
        (stands_out || status == Lifecycle::Preliminary).then_some(status)
    };
    let across = stamps.iter().filter_map(|stamp| words.in_stamp(&Text::new(normalize(stamp))));
    candidates.filter_map(stamped).chain(across).max()
}
