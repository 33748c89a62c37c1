//! Fields as expressions, and filters as conditions.

use advisor_core::model::{Kind, several::SEPARATOR};
use postgres_protocol::escape::{escape_identifier, escape_literal};

use super::{join, list};
use crate::search::{
    Field, Filter, Subject, field::Source, filter::Test, part_number::PartNumber, subject::NO_LIFECYCLE,
};

/// The index of codes holds their runs of three characters, and cannot find a shorter piece.
const SHORTEST_INDEXED_PIECE: usize = 3;

pub fn condition(subject: &Subject, filter: &Filter) -> String {
    condition_on(column(subject, &filter.field), filter)
}

/// With this expression for the filter's field.
pub fn condition_on(column: String, Filter { field, test, is_negated }: &Filter) -> String {
    // As in `Filter::admits`, and whatever the server's locale, only ASCII letters fold.
    let folded = |text: &str| format!("lower({text} collate \"C\")");
    let is_among = |own: &str, texts: &[String]| {
        format!("{} in {}", folded(own), list(texts.iter().map(|it| it.to_ascii_lowercase())))
    };
    let holds = match test {
        Test::Present => format!("{column} is not null"),
        Test::Compare(operator, number) => format!("{column} {operator} {number}"),
        Test::Between(low, high) if low == high => format!("{column} = {low}"),
        Test::Between(low, high) => format!("{column} between {low} and {high}"),
        Test::AnyNumber(numbers) => format!("{column} in ({})", join(numbers.iter().map(ToString::to_string), ", ")),
        Test::AnyText(texts) if field.several || field.is_package() => format!(
            "(select bool_or({}) from string_to_table({column}, '{SEPARATOR}') as entry)",
            is_among("entry", texts)
        ),
        Test::AnyText(choices) if field.kind != Kind::Text => format!("{column} in {}", list(choices)),
        Test::AnyText(texts) => is_among(&column, texts),
        Test::Contains(text) => {
            format!("strpos({}, {}) > 0", folded(&column), escape_literal(&text.to_ascii_lowercase()))
        }
        Test::AnyPart(codes) => {
            let is_named =
                format!("p.part_id = any(array(select unnest(array[part_id, headline_id]) from {}))", named(codes));
            join(codes.iter().map(|code| is_like(code, !is_negated)).chain([is_named]), " or ")
        }
    };
    format!("{}({holds})", if *is_negated { "not " } else { "" })
}

/// A table of the parts and grades that these codes name.
pub fn named(codes: &[PartNumber]) -> String {
    let codes = join(codes.iter().map(|code| escape_literal(&code.typed)), ", ");
    format!("unnest(array[{codes}]) as typed, public.parts_named(typed)")
}

/// Whether the part's number or one of its order codes holds the typed code, or is a stem of it.
fn is_like(PartNumber { key, stems, .. }: &PartNumber, can_use_index: bool) -> String {
    let holds = |piece: &str| {
        let holds = format!("strpos(p._codes, {}) > 0", escape_literal(piece));
        if !can_use_index || piece.chars().count() < SHORTEST_INDEXED_PIECE {
            return holds;
        }
        format!("{holds} and parametric.trigrams(p._codes) @> parametric.trigrams({})", escape_literal(piece))
    };
    let Some(shortest) = stems.first() else { return holds(key) };
    let stems = join(stems.iter().map(|stem| escape_literal(stem)), ", ");
    format!("{} or {} and string_to_array(p._codes, ' ') && array[{stems}]", holds(key), holds(&format!(" {shortest}")))
}

/// What is filtered, sorted and counted by, as a number or a text.
pub fn column(subject: &Subject, field: &Field) -> String {
    if field.is_package() { format!("array_to_string(p._packages, '{SEPARATOR}')") } else { value(subject, field) }
}

/// As [`column`], but of the packages only that which the datasheet gives for the part as a whole.
pub fn value(subject: &Subject, field: &Field) -> String {
    let name = escape_identifier(&field.name);
    match field.source {
        Source::Maker => "p._maker".into(),
        Source::Lifecycle => format!("coalesce(p._lifecycle, '{NO_LIFECYCLE}')"),
        Source::Offer => format!("s.{name}"),
        Source::Statements(_) => format!("{}.number", stated_alias(subject, field)),
        _ if field.several => format!("array_to_string(p.{name}, '{SEPARATOR}')"),
        Source::Identity | Source::Characteristic => format!("p.{name}"),
    }
}

pub fn stated_alias(subject: &Subject, field: &Field) -> String {
    format!("t{}", subject.fields.iter().filter(|own| own.is_stated()).take_while(|own| *own != field).count())
}
