//! The size of a package's body, where the sheet states it beside the package's name.

use std::sync::LazyLock;

use regex::Regex;

use super::{
    Sheet,
    package::{self, Package},
};
use crate::{
    document::Rect,
    layout::{PageLayout, Phrase},
    pinout::BodySize,
};

/// `4.9 mm x 3.9 mm`, `3 x 3 mm` or `2 x 2 x 0.5 mm`.
static SIZE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"([0-9]+(?:\.[0-9]+)?) ?(?:mm)? ?[xX*] ?([0-9]+(?:\.[0-9]+)?) ?(?:(?:mm)? ?[xX*] ?[0-9.]+ ?)?mm")
        .expect("it is valid")
});
/// In millimetres.
const PLAUSIBLE: std::ops::Range<f32> = 0.4..60.0;
/// How far to the left of a size the name of its package may stand, and how far above it its heading.
const NAME_REACH: f32 = 16.0;
const HEADING_REACH: f32 = 30.0;

/// The only size in a text.
pub fn size_in(text: &str) -> Option<BodySize> {
    if !text.contains("mm") {
        return None;
    }
    let mut all = SIZE.captures_iter(text);
    let only = all.next().filter(|_| all.next().is_none())?;
    let side = |index: usize| only[index].parse().ok().filter(|side| PLAUSIBLE.contains(side));
    Some(BodySize { length: side(1)?, width: side(2)? })
}

/// The sizes that the title page, or the table of order codes, gives on the line of one package.
pub fn stated(title_page: &PageLayout, sheet: &Sheet) -> Vec<(Package, BodySize)> {
    let beside = |phrase: &Phrase| {
        let size = size_in(phrase.as_str())?;
        let above = Rect { top: phrase.bounds.top - HEADING_REACH * phrase.size, ..phrase.bounds };
        if title_page.within(above).any(|heading| sheet.words.outer_sizes.is_in(&heading.text)) {
            return None;
        }
        let left =
            Rect { left: phrase.bounds.left - NAME_REACH * phrase.size, right: phrase.bounds.left, ..phrase.bounds };
        let nearest = title_page.within(left).max_by(|a, b| a.bounds.left.total_cmp(&b.bounds.left));
        let is_cell = phrase.as_str().starts_with(char::is_numeric) && phrase.as_str().ends_with("mm");
        let text = if is_cell { nearest?.as_str() } else { phrase.as_str() };
        let [only] = <[Package; 1]>::try_from(package::named_in(text, 0, &sheet.describer)).ok()?;
        Some((only, size))
    };
    title_page.phrases.iter().filter_map(beside).chain(sheet.listed.sizes()).collect()
}

/// The size of a package, if all that are stated for it are the same.
pub fn of(name: &str, count: usize, stated: &[(Package, BodySize)]) -> Option<BodySize> {
    let is_own = |package: &Package| {
        let is_narrowed = name.strip_prefix(&package.name).is_some_and(|rest| rest == format!("-{count}"));
        (package.name == name || is_narrowed) && package.pins.is_none_or(|pins| pins == count)
    };
    let mut sizes = stated.iter().filter(|(package, _)| is_own(package)).map(|(_, size)| *size);
    sizes.next().filter(|first| sizes.all(|other| other == *first))
}
