//! Makes a scheme of a tiled example.

use std::ops::Range;

use advisor_core::{
    quantity::Decimal,
    scheme::{ANY_CHARACTER, ANY_DIGIT, Entry, Field, Reading, Scheme, Value, ValueCode, Values},
};

use super::{
    example::{BLANK, Example, OPEN},
    list::List,
    spelling::Spelling,
    tiling::Tile,
};
use crate::series::vocabulary::Vocabulary;

/// Codes that start with fewer fixed characters need so many lists of values, or they would fit other makers' too.
const SHORTEST_NAME: usize = 2;
const FEWEST_LISTS_WITHOUT_NAME: u32 = 2;
/// A last piece that no list explains may be so much longer.
const LONGER_ENDING: usize = 2;

struct Builder<'a> {
    example: &'a Example,
    lists: &'a [List],
    value: &'a ValueCode,
    value_span: Range<usize>,
    vocabulary: &'a Vocabulary<'a>,
}

pub fn scheme(
    example: &Example,
    tiles: &[Tile],
    lists: &[List],
    spelling: Spelling,
    vocabulary: &Vocabulary,
) -> Option<Scheme> {
    let Spelling { code: mut value, lengths } = spelling;
    let value_span = tiles.iter().find(|tile| tile.list.is_none())?.span.clone();
    let known = || lengths.iter().copied().chain([value_span.len()]);
    value.lengths = (known().min()?..=known().max()?).collect();

    let gives = |tile: &Tile| tile.list.map_or(0, |index| lists[index].gives);
    let start = tiles.iter().find(|tile| gives(tile) != 0 || tile.list.is_none())?.span.start;
    let builder = Builder { example, lists, value: &value, value_span, vocabulary };
    let is_free =
        |at: usize| tiles.iter().all(|tile| !tile.span.contains(&at) || gives(tile) == 0 && tile.span.len() == 1);
    let lacks_tolerance = vocabulary.tolerance().is_some_and(|it| {
        tiles.iter().all(|tile| gives(tile).checked_shr(it.index as u32).is_none_or(|bits| bits & 1 == 0))
    });
    let mut letters = builder.tolerance_letters().filter(|_| lacks_tolerance && is_free(builder.value_span.end));
    let is_value_drawn =
        example.is_drawn && (example.cuts.is_empty() || example.cuts.contains(&builder.value_span.start));
    let valued =
        tiles.iter().map(|tile| gives(tile).count_ones()).sum::<u32>() + u32::from(letters.is_some() && is_value_drawn);
    // What comes before the first value names the series.
    let (mut fields, mut at) = (Vec::new(), 0);
    for tile in tiles.iter().filter(|tile| tile.span.start >= start) {
        if tile.span.start < at {
            continue;
        }
        fields.extend(builder.gap(at..tile.span.start));
        fields.push(builder.field(tile));
        at = tile.span.end;
        if tile.list.is_none()
            && let Some(field) = letters.take()
        {
            fields.push(field);
            at += 1;
        }
    }
    fields.extend(builder.gap(at..example.code.len()));
    if at < example.code.len() && at > builder.value_span.end && !example.is_template && !example.code.ends_with(BLANK)
    {
        fields.extend((0..LONGER_ENDING).map(|_| Field { is_optional: true, ..table([ANY_CHARACTER.to_string()]) }));
    }

    let name = name(&example.code, start, &fields);
    let fewest = if name.is_empty() { FEWEST_LISTS_WITHOUT_NAME } else { 1 };
    let family = vocabulary.family.name.clone();
    (valued >= fewest).then(|| Scheme { name, maker: None, family, layouts: vec![fields], values: Values::new() })
}

/// The fixed start of all codes; empty if it is too short to name a series.
fn name(code: &str, fixed: usize, fields: &[Field]) -> String {
    let name = match &fields[0].reading {
        Reading::Table(entries) if fixed == 0 => {
            let letters = &code[..code.bytes().take_while(u8::is_ascii_uppercase).count()];
            let sharing = entries.iter().filter(|entry| entry.code.starts_with(letters)).count();
            if 2 * sharing > entries.len() { letters } else { "" }
        }
        _ => code[..fixed].split(BLANK).next().unwrap_or_default(),
    };
    if name.len() < SHORTEST_NAME { String::new() } else { name.to_owned() }
}

fn table(codes: impl IntoIterator<Item = String>) -> Field {
    let entries = codes.into_iter().map(|code| Entry { code, values: Values::new() });
    Field { reading: Reading::Table(entries.collect()), is_optional: false }
}

impl Builder<'_> {
    fn field(&self, tile: &Tile) -> Field {
        let Some(list) = tile.list.map(|index| &self.lists[index]) else {
            return Field { reading: Reading::Number(self.value.clone()), is_optional: false };
        };
        if list.gives != 0 {
            return Field { reading: Reading::Table(list.entries.clone()), is_optional: false };
        }
        // Such a list is often found in pieces, and what it says changes no value.
        let others = self
            .lists
            .iter()
            .filter(|it| it.gives == 0 && (it.is_sure || it.is_beside(list)))
            .flat_map(|it| &it.entries);
        let others = others.filter(|it| it.code.len() == tile.span.len());
        let keeps_value_apart = |entry: &&Entry| {
            let ends = [(tile.span.start, entry.code.chars().next()), (tile.span.end - 1, entry.code.chars().last())];
            ends.into_iter()
                .all(|(at, own)| self.beside_value(at).is_none_or(|allowed| own.is_some_and(|c| allowed.contains(&c))))
        };
        let mut codes: Vec<_> =
            list.entries.iter().chain(others).filter(keeps_value_apart).map(|it| it.code.clone()).collect();
        codes.sort();
        codes.dedup();
        table(codes)
    }

    /// The usual letters, if the example has one of them after its value.
    fn tolerance_letters(&self) -> Option<Field> {
        let (series, name) = (self.vocabulary.series, &self.vocabulary.tolerance()?.of.name);
        let after = &self.example.code[self.value_span.end..];
        let entry = |(letter, value): &(char, Decimal)| Entry {
            code: letter.to_string(),
            values: Values::from([(name.clone(), Value::Number(*value))]),
        };
        let is_usual = series.spells.first() == Some(&self.value.gives)
            && series.tolerance_letters.iter().any(|(letter, _)| after.starts_with(*letter));
        is_usual.then(|| Field {
            reading: Reading::Table(series.tolerance_letters.iter().map(entry).collect()),
            is_optional: false,
        })
    }

    /// The characters that may stand where the example has a letter beside a value whose length varies.
    fn beside_value(&self, at: usize) -> Option<Vec<char>> {
        let own = self.example.code[at..].chars().next()?;
        let is_beside = (at + 1 == self.value_span.start || at == self.value_span.end) && self.value.lengths.len() > 1;
        let is_point = |letter: &char| at == self.value_span.end && self.value.points.iter().any(|it| it.0 == *letter);
        (is_beside && own.is_ascii_uppercase()).then(|| ('A'..='Z').filter(|it| *it == own || !is_point(it)).collect())
    }

    /// A stretch that no list explains is fixed if it starts the code, names a value, or is spelled out in a template.
    fn gap(&self, span: Range<usize>) -> Vec<Field> {
        let Example { code, is_template, .. } = self.example;
        let named =
            self.vocabulary.properties.iter().find_map(|it| match it.names.as_ref()?.of_word(&code[span.clone()]) {
                [(_, name)] if !it.of.by_part => Some((it.of.name.clone(), Value::Text((*name).into()))),
                _ => None,
            });
        if let Some(value) = named {
            let entry = Entry { code: code[span].to_owned(), values: Values::from([value]) };
            return vec![Field { reading: Reading::Table(vec![entry]), is_optional: false }];
        }
        let field = |(at, own): (usize, char)| match own {
            BLANK => Field { is_optional: true, ..table([ANY_CHARACTER.to_string()]) },
            _ if if *is_template { own != OPEN } else { span.start == 0 } => table([own.to_string()]),
            _ => match self.beside_value(at) {
                Some(letters) => table(letters.into_iter().map(String::from)),
                None if own.is_ascii_digit() && at + 1 == self.value_span.start => table([ANY_DIGIT.to_string()]),
                None => table([ANY_CHARACTER.to_string()]),
            },
        };
        joined(span.clone().zip(code[span.clone()].chars()).map(field))
    }
}

/// Fixed characters in a row make one field.
fn joined(fields: impl Iterator<Item = Field>) -> Vec<Field> {
    let mut all = Vec::<Field>::new();
    for field in fields {
        if let Some(Field { reading: Reading::Table(last), is_optional: false }) = all.last_mut()
            && let Field { reading: Reading::Table(next), is_optional: false } = &field
            && let ([last], [next]) = (&mut last[..], &next[..])
        {
            last.code.push_str(&next.code);
        } else {
            all.push(field);
        }
    }
    all
}
