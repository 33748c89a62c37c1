//! Three letters at the leads of a transistor, with no numbers. Where they stand tells their order.
//!
//! The drawing may show the package from below, so such a pin-out is given only if its order is the package's usual one.

use super::{
    label::Label,
    name,
    page::PinPage,
    reading::{Kind, Reading},
};

/// How far apart the outer two letters may be, and how far the third from their line.
const WIDTHS: std::ops::Range<f32> = 1.2..9.0;
const MOST_HEIGHT: f32 = 12.0;
/// A package that is drawn at an angle has its leads on a line that rises or falls by so much of its width.
const MOST_SLOPE: f32 = 0.7;
/// The middle letter lies within this share of the way from the first to the last.
const MIDDLE: std::ops::Range<f32> = 0.3..0.7;
/// Up to so far from the line of the others, it is in their row.
const ROW_SLACK: f32 = 0.6;
const MOST_LETTERS: usize = 40;

pub fn find_all(page: &PinPage) -> Vec<Reading> {
    let is_letters = |text: &str| {
        text.len() <= "G D S".len() && text.split(' ').all(|word| matches!(word.as_bytes(), [b'A'..=b'Z']))
    };
    let phrases = page.layout.phrases.iter().filter(|phrase| is_letters(phrase.as_str()));
    let letters: Vec<_> = phrases.flat_map(Label::all_of).take(MOST_LETTERS).collect();
    let mut found = Vec::new();
    for device in page.words.devices.iter().filter(|device| device.len() == 3 && letters.len() >= 3) {
        let initial_of = |index: usize| letters.iter().filter(move |letter| device[index].starts_with(letter.text));
        for (first, last) in initial_of(0).flat_map(|first| initial_of(2).map(move |last| (first, last))) {
            for middle in initial_of(1) {
                found.extend(orders(first, middle, last).into_iter().map(|order| {
                    let pins =
                        order.iter().zip(1..).map(|(letter, number)| page.pin(number, letter.text, letter.bounds));
                    Reading::new(Kind::Unnumbered, page.layout.index, pins.collect())
                }));
            }
        }
    }
    // A fourth terminal, such as a second source, makes it another package.
    found.retain(|reading: &Reading| {
        let is_fourth = |letter: &Label| {
            reading.bounds.grown(letter.size()).holds_middle_of(&letter.bounds)
                && reading.pins.iter().all(|pin| pin.bounds != letter.bounds)
                && letter.text != reading.pins[1].name
                && letter.text != reading.pins[2].name
                && name::is_known(letter.text, page.words)
        };
        !letters.iter().any(is_fourth)
    });
    found
}

/// In a row they count from the left. A letter over the middle of two is the tab, which is pin 2, or else pin 3.
fn orders<'a>(first: &Label<'a>, middle: &Label<'a>, last: &Label<'a>) -> Vec<[Label<'a>; 3]> {
    let from_first = |label: &Label| {
        let (own, origin) = (label.bounds, first.bounds);
        ((own.centre_x() - origin.centre_x()) / first.size(), (own.centre_y() - origin.centre_y()) / first.size())
    };
    let ((width, drop), (x, y)) = (from_first(last), from_first(middle));
    if !WIDTHS.contains(&width) || drop.abs() > MOST_SLOPE * width || !MIDDLE.contains(&(x / width)) {
        return Vec::new();
    }
    let height = drop * x / width - y;
    if height.abs() < ROW_SLACK {
        vec![[*first, *middle, *last]]
    } else if (0.0..MOST_HEIGHT).contains(&height) && drop.abs() < ROW_SLACK {
        vec![[*first, *middle, *last], [*first, *last, *middle]]
    } else {
        Vec::new()
    }
}
