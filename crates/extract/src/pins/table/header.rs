//! The header of a pin table, found from the heading of its names.

use advisor_core::model::words::PinWords;

use crate::{
    document::Rect,
    layout::Phrase,
    pins::{caption, name::is_among, number, page::PinPage},
};

/// How far above or below the heading of the names a word for pins may stand, and a title above it.
const PIN_WORD_REACH: f32 = 6.0;
const TITLE_REACH: f32 = 7.0;
/// How far a header may reach above and below the heading of the names.
const TALLEST: f32 = 9.0;
const UNRULED_HEIGHT: f32 = 1.5;
/// How far a column that has no rule at its side may reach past its heading.
const OPEN_SIDE: f32 = 6.0;
/// A gap that is wider than a space.
pub const COLUMN_GAP: f32 = 0.45;
/// How far above a table its caption may start.
const CAPTION_REACH: f32 = 3.6;
const MOST_HEADING_WORDS: usize = 6;

#[derive(Clone)]
pub struct Column {
    /// Between its rules, or else as wide as its heading.
    pub span: Rect,
    /// From the top down, with what stands over several columns.
    pub heading: Vec<String>,
}

#[derive(Clone)]
pub struct Header {
    /// From left to right.
    pub columns: Vec<Column>,
    pub names: usize,
    /// Whether the names are the first words of descriptions.
    pub has_no_names: bool,
    /// As wide as the table.
    pub bounds: Rect,
    pub size: f32,
    pub caption: Vec<String>,
}

/// From the top down, and from left to right.
pub fn find_all(page: &PinPage) -> Vec<Header> {
    let words = page.words;
    let short = || page.layout.phrases.iter().filter(|phrase| phrase.words.len() <= MOST_HEADING_WORDS);
    let opens_with = |phrase: &Phrase, list: &[String]| is_among(first_word(phrase), list);
    let for_pins: Vec<_> = short().filter(|it| opens_with(it, &words.pins) || opens_with(it, &words.numbers)).collect();
    if for_pins.is_empty() {
        return Vec::new();
    }
    let is_announced = |heading: &&Phrase| {
        let above = |other: &Phrase| (heading.baseline - other.baseline) / heading.size;
        for_pins.iter().any(|word| above(word).abs() < PIN_WORD_REACH)
            || opens_with(heading, &words.names)
                && page.titles().iter().any(|title| (0.0..TITLE_REACH).contains(&above(title)))
    };
    let is_heading = |phrase: &&Phrase| {
        [&words.pins, &words.numbers, &words.names, &words.descriptions].iter().any(|list| opens_with(phrase, list))
    };
    let headings: Vec<_> =
        short().filter(is_heading).filter(is_announced).flat_map(|phrase| split(phrase, words)).collect();
    let (of_names, others): (Vec<_>, Vec<_>) =
        headings.iter().partition(|heading| is_only(heading, &words.names, words));
    let of_descriptions = others.into_iter().filter(|heading| {
        (is_only(heading, &words.descriptions, words) || opens_with(heading, &words.names))
            && for_pins.iter().any(|word| word.is_level_with(heading) && word.bounds.left < heading.bounds.left)
            && !of_names
                .iter()
                .any(|names| (names.baseline - heading.baseline).abs() < PIN_WORD_REACH / 2.0 * heading.size)
    });
    let anchors = of_names.iter().map(|it| (*it, false)).chain(of_descriptions.map(|it| (it, true)));
    let mut headers: Vec<_> =
        anchors.filter_map(|(anchor, has_no_names)| Header::new(anchor, has_no_names, page)).collect();
    let place =
        |header: &Header| ((header.bounds.bottom / 4.0).round() as i32, header.columns[header.names].span.left as i32);
    headers.sort_by_key(place);
    headers
}

fn first_word(phrase: &Phrase) -> &str {
    phrase
        .word(0)
        .split(['(', '/'])
        .next()
        .unwrap_or_default()
        .trim_end_matches(|c: char| c == '#' && phrase.word(0).len() > 1)
}

/// Whether a heading has a word of the list, and besides only words for pins and a remark in brackets.
pub fn is_only(heading: &Phrase, list: &[String], words: &PinWords) -> bool {
    says_only(heading.as_str(), list, words)
}

pub fn says_only(heading: &str, list: &[String], words: &PinWords) -> bool {
    let own = || heading.split(['(', '[']).next().unwrap_or_default().split_whitespace();
    own().any(|word| is_among(word, list)) && own().all(|word| is_among(word, list) || is_among(word, &words.pins))
}

/// Parts headings that stand too close to be phrases of their own: `Pin No. Name Type`.
fn split(phrase: &Phrase, words: &PinWords) -> Vec<Phrase> {
    let lists = [&words.pins, &words.names, &words.numbers, &words.descriptions, &words.type_headings];
    let list_of = |index: usize| lists.iter().position(|list| is_among(phrase.word(index), list));
    phrase.split(|index| {
        let is_wide = phrase.words[index].1.left - phrase.words[index - 1].1.right > COLUMN_GAP * phrase.size;
        matches!((list_of(index - 1), list_of(index)), (Some(before), Some(own)) if is_wide || before > 1 && own != before)
    })
}

impl Header {
    fn new(anchor: &Phrase, has_no_names: bool, page: &PinPage) -> Option<Self> {
        let bounds = extent(anchor, page)?;
        let pieces: Vec<_> = page.layout.within(bounds).flat_map(|phrase| split(phrase, page.words)).collect();
        if pieces.len() < 2
            || pieces.iter().any(|piece| {
                piece.words.len() == 1
                    && piece.names_value_kind().is_some()
                    && piece.as_str().len() <= 4
                    && !is_among(piece.as_str(), &page.words.type_headings)
            })
        {
            return None;
        }
        let mut columns: Vec<Column> = Vec::new();
        for piece in pieces.iter().rev() {
            let span = span_of(piece, &pieces, bounds, page);
            let mut under: Vec<_> =
                columns.iter_mut().filter(|column| column.span.overlap_x(&span) > piece.size / 4.0).collect();
            under.iter_mut().for_each(|column| column.heading.insert(0, piece.as_str().to_owned()));
            if under.is_empty() {
                columns.push(Column { span, heading: vec![piece.as_str().to_owned()] });
            }
        }
        columns.sort_by(|a, b| a.span.left.total_cmp(&b.span.left));
        let names = columns
            .iter()
            .position(|column| (column.span.left..column.span.right).contains(&anchor.bounds.centre_x()))?;
        let own = columns[names.saturating_sub(1)].span.union(columns[(names + 1).min(columns.len() - 1)].span);
        let above = Rect { top: bounds.top - CAPTION_REACH * anchor.size, bottom: bounds.top, ..bounds };
        let is_over_table =
            |phrase: &&Phrase| bounds.width() < page.layout.width || phrase.bounds.overlap_x(&own) > 0.0;
        let mut caption = caption::texts(page.layout.within(above).filter(is_over_table).collect());
        // What stands above the table's own title belongs to something else.
        let is_title = |line: &String| page.words.titles.is_in(&advisor_core::text::Text::new(line));
        caption.drain(..caption.iter().rposition(is_title).unwrap_or(caption.len().saturating_sub(1)));
        Some(Self { columns, names, has_no_names, bounds, size: anchor.size, caption })
    }
}

/// The header ends at the rule under the heading of the names, or else above the first name.
fn extent(anchor: &Phrase, page: &PinPage) -> Option<Rect> {
    let (layout, size, own) = (page.layout, anchor.size, anchor.bounds);
    let below = Rect { top: own.bottom, bottom: own.bottom + TALLEST * size, left: 0.0, right: layout.width };
    let is_under = |phrase: &&Phrase| phrase.bounds.overlap_x(&own) > -size / 2.0;
    let has_number_beside = |name: &&Phrase| {
        layout
            .within(below)
            .any(|it| it.is_level_with(name) && number::plain(it.word(0).trim_end_matches(',')).is_some())
    };
    let first_row = layout.within(below).filter(is_under).find(has_number_beside);
    let is_border = |rule: &&Rect| rule.top < first_row.map_or(below.bottom, |row| row.bounds.centre_y());
    let rule = layout.grid.rules_below(own.centre_x(), own.centre_y()).next().filter(is_border);
    let bottom = match rule {
        Some(rule) => rule.top,
        None => layout.within(below).find(is_under).or(first_row)?.bounds.top.min(own.bottom + 3.0 * size),
    };
    let across = rule.filter(|rule| rule.width() > 2.0 * own.width() && rule.width() > 8.0 * size);
    let (left, right) = across.map_or((0.0, layout.width), |rule| (rule.left - size / 2.0, rule.right + size / 2.0));
    let is_column_rule = |rule: &&Rect| {
        rule.height() > rule.width() && (left..right).contains(&rule.left) && rule.bottom > own.centre_y()
    };
    let near = own.top - TALLEST * size..own.centre_y();
    let by_columns = page
        .rules()
        .iter()
        .filter(is_column_rule)
        .map(|rule| rule.top)
        .filter(|top| near.contains(top))
        .reduce(f32::min);
    let by_row = layout.grid.rules_above(own.centre_x(), own.centre_y()).next().map(|rule| rule.top);
    let by_row = by_row.filter(|top| *top > own.top - TALLEST / 3.0 * size);
    let top = by_columns.filter(|_| across.is_some()).or(by_row).unwrap_or(own.top - UNRULED_HEIGHT * size);
    Some(Rect::new(left, top, right, bottom))
}

/// The ruled cell of a heading that has it to itself, or else its own box.
fn span_of(piece: &Phrase, all: &[Phrase], table: Rect, page: &PinPage) -> Rect {
    let (own, cell) = (piece.bounds, page.layout.grid.cell(&piece.bounds));
    let is_shared = all.iter().any(|other| other.bounds.overlap_x(&own) < 0.0 && cell.holds_middle_of(&other.bounds));
    if is_shared || cell.left < table.left && cell.right > table.right {
        return own;
    }
    let has_edges = table.width() < page.layout.width;
    let open = if has_edges { table } else { own.grown(OPEN_SIDE * piece.size) };
    let left = if cell.left < table.left { open.left } else { cell.left };
    Rect { left, right: if cell.right > table.right { open.right } else { cell.right }, ..own }
}
