//! Drawings of a package with a number and a name at each pin.

mod names;
mod ring;

use self::{
    names::Name,
    ring::{Mark, Marks, Ring, Side, marks_of},
};
use super::{
    label::Label,
    name,
    number::PAD,
    page::{PinPage, gap},
    reading::{Kind, Reading},
};
use crate::{document::Rect, layout::Phrase};

/// How far the names of a diagram may reach from its numbers.
const LONGEST_NAME: f32 = 60.0;
/// How far the name of an exposed pad may stand from its number.
const PAD_NAME_GAP: f32 = 1.2;
/// Numbers in a phrase of more words that are no numbers belong to a sentence.
const MOST_WORDS_BESIDE: usize = 6;

pub fn find_all(page: &PinPage, tables: &[Rect]) -> Vec<Reading> {
    let is_no_sentence = |phrase: &&Phrase| {
        phrase.words.len() <= MOST_WORDS_BESIDE || phrase.as_str().ends_with(|c: char| c.is_ascii_digit())
    };
    let upright = page.layout.phrases.iter().filter(is_no_sentence).flat_map(Label::all_of);
    let marks = Marks::new(upright.chain(page.sideways()));
    let mut rings = marks.rings();
    rings.retain(|ring| ring.len() > 1 || !tables.iter().any(|table| table.holds_middle_of(&ring[0].marks[0].bounds)));
    let taken: Vec<_> = rings.iter().filter(|ring| ring.len() > 1).flat_map(marks_of).map(|mark| mark.bounds).collect();
    rings.iter().filter_map(|ring| read(ring, &marks, &taken, page)).collect()
}

/// `taken` are the numbers of all diagrams, which are no names.
fn read(ring: &Ring, marks: &Marks, taken: &[Rect], page: &PinPage) -> Option<Reading> {
    let numbers: Vec<&Mark> = marks_of(ring).collect();
    let body = numbers.iter().map(|mark| mark.bounds).reduce(Rect::union)?;
    let reach = body.grown(LONGEST_NAME * numbers[0].size);
    let is_name = |label: &Label| {
        let is_number = label.text.bytes().all(|c| c.is_ascii_digit());
        (label.bounds.overlap_x(&body) > -label.size() || label.bounds.overlap_y(&body) > -label.size())
            && reach.holds_middle_of(&label.bounds)
            && label.text.contains(|c: char| c.is_alphanumeric() || "+-/".contains(c))
            && !(is_number && (ring.len() == 1 || taken.iter().any(|mark| label.bounds.holds_middle_of(mark))))
    };
    let labels: Vec<_> = page.labels().filter(is_name).collect();
    let names =
        if let [row] = &ring[..] { row_names(row, &labels, page)? } else { ring_names(ring, body, &labels, page)? };
    let named = numbers.iter().zip(&names).filter_map(|(mark, name)| Some((mark, name.as_ref()?)));
    let pins = named.map(|(mark, name)| page.pin(mark.number, &name.text, mark.bounds.union(name.bounds))).collect();
    let mut reading = Reading::new(if ring.len() == 1 { Kind::Row } else { Kind::Diagram }, page.layout.index, pins);
    reading.size = numbers.len();
    reading.bounds = reading.bounds.union(body);
    if ring.len() > 1 {
        let within = body.grown(numbers[0].size);
        let is_inside = |label: &&Label| {
            body.holds_middle_of(&label.bounds)
                && !names.iter().flatten().any(|it| it.bounds.holds_middle_of(&label.bounds))
        };
        let inside: Vec<_> = labels.iter().filter(is_inside).collect();
        add_pad(&mut reading, marks, within, &inside, page);
        reading.captions.push(inside.iter().map(|label| label.text.to_owned()).collect());
    }
    has_names_of_pins(&reading, page).then_some(reading)
}

/// The names stand outside the package, or else inside it. `None` if most pins have none.
fn ring_names(ring: &Ring, body: Rect, labels: &[Label], page: &PinPage) -> Option<Vec<Option<Name>>> {
    let outside = |side: &Side| names::beside(&side.marks, side.outward, f32::MAX, labels, page.short_rules());
    let inside = |side: &Side| {
        let (start, end) = side.outward.span(&body);
        names::beside(
            &side.marks,
            side.outward.reversed(),
            (end - start) / 2.0 - side.marks[0].size,
            labels,
            page.short_rules(),
        )
    };
    let count = |names: &[Option<Name>]| names.iter().flatten().count();
    let mut names: Vec<_> = ring.iter().flat_map(outside).collect();
    if count(&names) < names.len() {
        let inner: Vec<_> = ring.iter().flat_map(inside).collect();
        if count(&inner) > count(&names) {
            names = inner;
        }
    }
    (2 * count(&names) > names.len()).then_some(names)
}

/// Any list counts up in a row, so all names must be there, and most must be known as those of pins.
fn row_names(row: &Side, labels: &[Label], page: &PinPage) -> Option<Vec<Option<Name>>> {
    let sides = [row.outward, row.outward.reversed()].map(|toward| {
        let names = names::beside(&row.marks, toward, f32::MAX, labels, page.short_rules());
        let known = names.iter().flatten().filter(|it| name::is_known(&it.text, page.words)).count();
        (names.iter().all(Option::is_some) && 2 * known > names.len()).then_some(names)
    });
    match sides {
        [Some(names), None] | [None, Some(names)] => Some(names),
        _ => None,
    }
}

/// The pad has the next number and stands amid the pins, or is only named there.
fn add_pad(reading: &mut Reading, marks: &Marks, body: Rect, inside: &[&Label], page: &PinPage) {
    let next = reading.size as u16 + 1;
    if let Some(mark) = marks.numbered(next).iter().find(|mark| body.holds_middle_of(&mark.bounds)) {
        let beside = inside
            .iter()
            .filter(|it| it.bounds != mark.bounds && gap(&it.bounds, &mark.bounds) < PAD_NAME_GAP * mark.size);
        let label = beside.min_by(|a, b| gap(&a.bounds, &mark.bounds).total_cmp(&gap(&b.bounds, &mark.bounds)));
        let name = label.map(|label| name::without_marks(label.text));
        // The 9 of `9 x 9 mm` is no pad.
        if name.is_none_or(|name| {
            name.len() > 1 && (name::is_known(name, page.words) || name.chars().all(char::is_uppercase))
        }) {
            reading.pins.push(page.pin(next, name.unwrap_or(PAD), mark.bounds));
            reading.ends_in_pad = true;
        }
    } else if let Some(label) = inside.iter().find(|label| label.text.len() > 1 && page.words.pads.contains(label.text))
    {
        reading.pins.push(page.pin(PAD, PAD, label.bounds));
    }
}

/// The outline of a package has letters for its dimensions, and a graph or a table has more numbers.
fn has_names_of_pins(reading: &Reading, page: &PinPage) -> bool {
    let names = || reading.pins.iter().map(|pin| pin.name.as_str());
    let is_wordy = |name: &&str| {
        name.chars().filter(|c| c.is_alphabetic()).count() > 1 || name.ends_with(['+', '-']) && name.len() > 1
    };
    let is_device = |terminals: &Vec<String>| {
        let is_terminal = |name: &str| {
            terminals.iter().any(|terminal| name::means(name.trim_end_matches(char::is_numeric), terminal, page.words))
        };
        names().all(is_terminal)
    };
    let is_number = |name: &&str| !name.contains(char::is_alphabetic);
    let is_all_one = names().all(|name| name == reading.pins[0].name);
    let has_words = names().filter(is_wordy).count() >= 2 || page.words.devices.iter().any(is_device);
    let is_coupler = names().all(|name| name::is_known(name, page.words)) && names().any(|name| name.len() > 1);
    (has_words || is_coupler) && !is_all_one && 2 * names().filter(is_number).count() <= reading.pins.len()
}
