//! Pairs the numbers of a table with their names and types, whether or not rules set the rows apart.

use advisor_core::model::words::PinWords;

use super::body::{Cell, Line};
use crate::{
    document::Rect,
    pinout::{Pin, PinType},
    pins::{
        label::spell,
        name,
        number::{self, List, PAD},
        page::PinPage,
    },
};

/// Lines that overlap by this much are level, and a line that starts within the second goes on from the one above.
const LEVEL: f32 = 0.25;
const LINE_GAP: f32 = 0.7;
/// A line that ends in one of these goes on in the next.
const JOINERS: [char; 5] = [',', '/', '-', '_', '&'];

/// One or more lines of a column that belong together.
pub struct Entry {
    text: String,
    bounds: Rect,
    /// Its ruled cell.
    ruled: Rect,
}

impl Entry {
    fn shares_row_with(&self, other: &Self) -> bool {
        let holds = |a: &Self, b: &Self| (a.ruled.top..a.ruled.bottom).contains(&b.bounds.centre_y());
        holds(self, other) || holds(other, self)
    }

    fn is_level_with(&self, other: &Rect) -> bool {
        self.bounds.overlap_y(other) > LEVEL * self.bounds.height().min(other.height())
    }
}

/// `goes_on` tells whether a line continues the entry above it, though no mark says so.
pub fn entries(
    lines: &[Line],
    column: usize,
    page: &PinPage,
    text: impl Fn(&Cell) -> String,
    goes_on: impl Fn(&Cell) -> bool,
) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for cell in lines.iter().filter_map(|line| line.cells[column].as_ref()) {
        let own = Entry { text: text(cell), bounds: cell.bounds, ruled: page.layout.grid.cell(&cell.bounds) };
        let is_under = |above: &&mut Entry| {
            above.ruled.top == own.ruled.top && own.bounds.top - above.bounds.bottom < LINE_GAP * own.bounds.height()
        };
        // The minus of `IN-` joins nothing, but that of `D0-` does.
        let is_open =
            |above: &Entry| above.text.len() > 1 && above.text.ends_with(JOINERS) && !above.text.ends_with('-');
        match entries.last_mut().filter(is_under) {
            Some(above) if is_open(above) || own.text.starts_with(['/', '(', '_']) || goes_on(cell) => {
                above.text = joined(&above.text, &own.text);
                above.bounds = above.bounds.union(own.bounds);
            }
            _ => entries.push(own),
        }
    }
    entries
}

fn joined(first: &str, second: &str) -> String {
    let is_one_word = first.ends_with(['/', '-', '_']) || second.starts_with(['/', '_']);
    [first, second].join(if is_one_word { "" } else { " " })
}

pub fn name_of(cell: &Cell, page: &PinPage) -> String {
    spell(&cell.labels, page.short_rules())
}

/// Which of a column's entries are in the row of a number.
fn in_row(number: &Entry, numbers: &[Entry], others: &[Entry]) -> Vec<usize> {
    let mut found: Vec<_> = (0..others.len()).filter(|index| others[*index].shares_row_with(number)).collect();
    let is_alone = numbers.iter().filter(|other| other.ruled.top == number.ruled.top).count() == 1;
    if !is_alone && !matches!(found[..], [_] if others.len() > 1) {
        found.retain(|index| others[*index].is_level_with(&number.bounds));
    }
    found
}

/// What the numbers of some lines are paired with.
pub struct Rows<'r> {
    pub names: &'r [Entry],
    pub types: &'r [Entry],
    /// Whether the names are the first words of descriptions.
    pub are_descriptions: bool,
    /// Whether the table has no other column of numbers.
    pub is_only_column: bool,
}

#[derive(Default)]
pub struct Paired {
    pub pins: Vec<Pin>,
    pub guessed: Vec<String>,
    /// The number of the exposed pad, if it has one.
    pub pad: Option<String>,
}

impl Rows<'_> {
    pub fn pair(&self, numbers: &[Entry], page: &PinPage) -> Paired {
        let listed = numbers.iter().filter_map(|entry| Some((entry, number::list(&entry.text, page.words)?)));
        let rows: Vec<_> = listed.map(|(entry, list)| (entry, list, in_row(entry, numbers, self.names))).collect();
        let mut paired = Paired::default();
        // The numbers of one name may take several lines.
        for row in rows.chunk_by(|a, b| a.2 == b.2).filter(|row| !row[0].2.is_empty()) {
            let (entry, _, names) = &row[0];
            let names: Vec<_> = names.iter().map(|index| &self.names[*index]).collect();
            let text = self.text_of(&names);
            let mut all: Vec<_> = row.iter().flat_map(|(_, list, _)| list.numbers.iter().cloned()).collect();
            let is_pad = name::is_pad(&text, page.words);
            if all.is_empty() && is_pad && self.is_only_column {
                all.push(PAD.to_owned());
            }
            if let [only] = &all[..]
                && (is_pad || row[0].1.is_pad)
            {
                paired.pad = Some(only.clone());
            }
            let lists: Vec<&List> = row.iter().map(|(_, list, _)| list).collect();
            let (own_names, is_guess) = names_for(&text, all.len(), &lists, &names, page.words);
            let types = in_row(entry, numbers, self.types);
            let pin_type = if let [only] = types[..] { pin_type(&self.types[only].text, page.words) } else { None };
            let bounds = names.iter().fold(entry.bounds, |bounds, name| bounds.union(name.bounds));
            for (number, name) in
                all.iter().zip(&own_names).filter(|(_, name)| name::is_plausible(name) && *name != "-")
            {
                paired.pins.push(Pin { pin_type, ..page.pin(number, name::without_marks(name), bounds) });
                paired.guessed.extend(is_guess.then(|| number.clone()));
            }
        }
        paired
    }

    fn text_of(&self, names: &[&Entry]) -> String {
        if self.are_descriptions {
            return names[0].text.split([',', ';', ':']).next().unwrap_or_default().trim_end_matches('.').to_owned();
        }
        let add = |text: String, pair: &[&Entry]| {
            let is_next_row = pair[0].ruled.top != pair[1].ruled.top;
            if is_next_row { format!("{text}/{}", pair[1].text) } else { joined(&text, &pair[1].text) }
        };
        names.windows(2).fold(names[0].text.clone(), add)
    }
}

/// A name for each of `count` numbers, and whether their order is a guess: `D0-D7` at `27-34` may run either way.
fn names_for(text: &str, count: usize, lists: &[&List], lines: &[&Entry], words: &PinWords) -> (Vec<String>, bool) {
    let several = if count > 1 { name::expand(name::without_marks(text), words) } else { Vec::new() };
    if several.len() == count {
        let is_name_range = text.split(',').count() < count;
        (several, is_name_range && lists.iter().any(|list| list.has_range))
    } else if count > 1 && lines.len() == count {
        (lines.iter().map(|line| line.text.clone()).collect(), true)
    } else {
        (vec![text.to_owned(); count], several.len() > 1)
    }
}

fn pin_type(text: &str, words: &PinWords) -> Option<PinType> {
    let types = &words.types;
    let kinds = [
        (&types.input, PinType::Input),
        (&types.output, PinType::Output),
        (&types.bidirectional, PinType::Bidirectional),
        (&types.open_drain, PinType::OpenDrain),
        (&types.power, PinType::Power),
        (&types.ground, PinType::Ground),
        (&types.passive, PinType::Passive),
        (&types.no_connect, PinType::NoConnect),
    ];
    kinds.iter().find(|(spellings, _)| spellings.contains(name::without_marks(text))).map(|(_, kind)| *kind)
}
