//! What the lines above a table, or between its rows, say of all the codes below them.

use super::Row;
use crate::{
    document::Rect,
    layout::{PageLayout, Phrase, lines},
    record::Value,
    series::{
        amounts,
        heading::{Heading, Use},
        names::{self, Names, Votes},
        vocabulary::{OF_HEADING, Property, Vocabulary},
    },
};

/// A phrase of more words is a sentence, and one in smaller print than this share of the codes' is a footnote.
const MOST_WORDS: usize = 14;
const SMALLEST_CAPTION: f32 = 0.95;
/// A line of more phrases is a row of some other table.
const MOST_PHRASES: usize = 3;

/// `earlier` has the tables before this one, whose captions may hold for it too.
pub fn add(
    rows: &mut [Row],
    area: &Rect,
    earlier: &[(usize, Rect)],
    page: &PageLayout,
    vocabulary: &Vocabulary,
    votes: &mut [Votes],
) {
    let others: Vec<_> = earlier.iter().rev().take_while(|(index, _)| *index == page.index).map(|it| it.1).collect();
    let (height, first_row) = (rows[0].place.bounds.height(), rows[0].place.bounds.top);
    let above = page.within(Rect::new(0.0, 0.0, page.width, area.bottom)).filter(|it| it.bounds.overlap_x(area) > 0.0);
    let mut captions = lines(above.filter(|it| !others.iter().any(|table| table.holds_middle_of(&it.bounds))));
    captions.retain(|line| line.len() <= if line[0].bounds.bottom < first_row { MOST_PHRASES } else { 1 });
    let is_caption = |it: &&Phrase| it.words.len() <= MOST_WORDS && it.bounds.height() >= SMALLEST_CAPTION * height;
    let captions: Vec<_> = captions.into_iter().flatten().filter(is_caption).collect();
    for property in vocabulary.properties.iter().filter(|it| it.names.is_some() || it.of.tells_parts_apart) {
        // A column of its own says it better, and its cells are no captions.
        if rows.iter().any(|row| row.values[property.index].is_some()) {
            continue;
        }
        let said: Vec<_> = captions.iter().filter_map(|it| Some((*it, Said::by(it, property, page)?))).collect();
        for row in rows.iter_mut() {
            let Some((caption, said)) = said.iter().rfind(|(it, _)| it.baseline < row.place.bounds.top) else {
                continue;
            };
            let value = match (said, &property.names) {
                (Said::Value(value), _) => Some(value.clone()),
                (Said::Words(words), Some(names)) => {
                    name_for(&row.code, words, caption, property, names, &votes[property.index]).map(Value::Text)
                }
                (Said::Words(_), None) => None,
            };
            row.values[property.index] = value.map(|value| property.finding(value, caption, "", page, OF_HEADING));
        }
    }
}

enum Said<'a> {
    Value(Value),
    Words(Vec<&'a str>),
}

impl<'a> Said<'a> {
    fn by(caption: &'a Phrase, property: &Property, page: &PageLayout) -> Option<Self> {
        let text = caption.as_str();
        if let Some(names) = &property.names {
            return Some(names.words_in(text)).filter(|words| !words.is_empty()).map(Self::Words);
        }
        let is_labelled = || Heading::new(&[text], &page.lexicon).use_for(property).is_some();
        let value = amounts::value(text, property, Use::PLAIN);
        let value = value.or_else(|| amounts::stated(text, property).filter(|_| is_labelled()))?;
        Some(Self::Value(Value::Number(value)))
    }
}

/// Of several names, that holds which the code has, or whose short form it has: `R7` for `X7R(R7)`.
fn name_for(
    code: &str,
    words: &[&str],
    caption: &Phrase,
    property: &Property,
    names: &Names,
    votes: &Votes,
) -> Option<String> {
    let agreed = names.agreed(&words.join(" "));
    // A number by itself may be a year.
    let is_sure = !property.of.by_part || words.len() > 1 || code.contains(words[0]) && agreed.len() == 1;
    if !agreed.is_empty() {
        return votes.choose(&agreed).filter(|_| is_sure).map(str::to_owned);
    }
    let short_form = |word: &str| names::words(caption.as_str().split_once(&format!("{word}("))?.1).next();
    let in_code: Vec<_> = words
        .iter()
        .copied()
        .filter(|word| code.contains(word) || short_form(word).is_some_and(|it| code.contains(it)))
        .collect();
    match names.agreed(&in_code.join(" "))[..] {
        [(_, name)] => Some(name.to_owned()),
        _ => None,
    }
}
