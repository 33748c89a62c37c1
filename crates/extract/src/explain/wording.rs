//! Rows, refusals and factors in the words of the models.

use advisor_core::{
    model::{Characteristic, Family, Rule, Take},
    quantity::Dimension,
    text::Text,
};

use super::explanation::Reason;
use crate::{
    identify::Parts,
    interpret::{Header, Location, Origin, Statement},
    layout::ValueKind,
    matching::{Agreement, Candidate, Cause, Refusal},
    record::Value,
};

const MOST_NAMES: usize = 6;

/// A row as it was understood: `On-resistance | RDS(on) | VGS = 10 V | typ 4.8 mΩ, max 6 mΩ`.
pub fn row(row: &Statement) -> String {
    let numbers = row.values.iter().map(|cell_value| {
        let ends = [Some(cell_value.amount.first), cell_value.amount.last].into_iter().flatten();
        let ends = ends.map(|end| end.quantity(row.unit, false).map_or(cell_value.text.clone(), |end| end.to_string()));
        let heading = if cell_value.kind == ValueKind::Value { "" } else { cell_value.kind.name() };
        Text::join([heading, &Vec::from_iter(ends).join(" .. ")]).as_str().to_owned()
    });
    let numbers = Vec::from_iter(numbers).join(", ");
    let cells =
        [row.listed_for.as_str(), row.label.as_str(), &row.symbol, &row.conditions, row.column.as_str(), &numbers];
    Vec::from_iter(cells.into_iter().filter(|cell| !cell.is_empty())).join(" | ")
}

/// `index` is that of the rule that refused.
pub fn refusal(
    refusal: &Refusal,
    index: usize,
    characteristic: &Characteristic,
    location: &Location,
    family: &Family,
) -> Reason {
    let rule = &characteristic.rules[index];
    let amount = |number: &_| Value::Number(*number).shown(characteristic);
    let unit_key = if Some(rule.printed_in.dimension) == characteristic.dimension() { "unit" } else { "printed_in" };
    let here = location
        .section_name(&family.document_model)
        .map_or("an unknown section".into(), |name| format!("the section `{name}`"));
    let (key, text) = match refusal {
        Refusal::Unnamed => ("labels", "no label or symbol names it".into()),
        Refusal::NeedsSymbol => ("needs_symbol", "the label fits, but it has none of `symbols`".into()),
        Refusal::OtherSymbol => ("unless_symbols", "the label fits, but its symbol is that of a look-alike".into()),
        Refusal::MisleadingSection => {
            ("misleads", format!("it is in {here}, which only seems to give {}", characteristic.name))
        }
        Refusal::OtherSection => (
            if rule.sections.is_empty() { "gives" } else { "sections" },
            format!("it is outside a table, and in {here}, which is not looked in"),
        ),
        Refusal::Dimension(found) if *found == Dimension::NONE => {
            ("bare", format!("its number has no unit, or an unknown one, and {} is wanted", rule.printed_in.dimension))
        }
        Refusal::Dimension(found) if rule.printed_in.dimension == Dimension::NONE => {
            (unit_key, format!("its number is in {found}, and a plain number is wanted"))
        }
        Refusal::Dimension(found) => {
            (unit_key, format!("its number is in {found}, not in {}", rule.printed_in.dimension))
        }
        Refusal::NoSuchLimit => ("take", format!("it has no {}, or two that differ", wanted(rule.take))),
        Refusal::RangeForNumber => ("take", "it gives a range, and one number is wanted".into()),
        Refusal::NumberForRange => ("take", "it gives one number, and the end of a range is wanted".into()),
        Refusal::RangeCrossesZero => {
            ("signed", "its range crosses zero, as only a rating or a signed value does".into())
        }
        Refusal::ImplausibleOtherEnd => ("at_most", "the other end of its range is not plausible".into()),
        Refusal::Implausible(number) => match characteristic.plausible.filter(|range| !range.contains(*number)) {
            Some(range) => ("plausible", format!("{} is outside {range}", amount(number))),
            None => ("one_of", format!("{} is none of the values allowed", amount(number))),
        },
        Refusal::NotWithin(number) => {
            let range = rule.within.map(|range| range.to_string()).unwrap_or_default();
            ("within", format!("{} is outside {range}", amount(number)))
        }
        Refusal::Incalculable => ("convert", "its number is too large, or cannot be converted".into()),
        Refusal::Sign if rule.if_negative.is_some() => ("if_positive", "a positive number stands for nothing".into()),
        Refusal::Sign => ("if_negative", "the sign of its number stands for nothing".into()),
        Refusal::Unless(words) => ("unless", format!("it says \"{words}\"")),
        Refusal::OnlyWith => ("only_with", "it has none of the words that are needed".into()),
        Refusal::Excepted => ("except", "the words are part of a phrase that means something else".into()),
        Refusal::Unstated(index) => ("when", format!("it does not state {}", condition(rule, *index))),
        Refusal::Contradicted(index) => ("when", format!("its test conditions contradict {}", condition(rule, *index))),
        Refusal::OfOtherProduct => ("", "it speaks of another product".into()),
        Refusal::OfSeries => ("by_part", "it is said of the series, whose parts may differ in it".into()),
        Refusal::WeakHint => ("in_part_order", "it names none of the parts, and is too weak to hold for all".into()),
    };
    Reason { rule: Some(index + 1), ..Reason::new(text, Some(key).filter(|key| !key.is_empty())) }
}

pub fn cause(cause: Cause, rule: &Rule) -> String {
    let text = match cause {
        Cause::RuleWeight => "the rule's `weight`",
        Cause::GivingSection if rule.sections.is_empty() => "its section `gives` it",
        Cause::GivingSection => "it is in one of the rule's `sections`",
        Cause::AnySection => "no section `gives` it, so all are looked in",
        Cause::OtherSection if rule.sections.is_empty() => "it is in no section that `gives` it",
        Cause::OtherSection => "it is in none of the rule's `sections`",
        Cause::Taken(ValueKind::Value) => "the number is one that `take` asks for",
        Cause::Taken(under) => return format!("the number is the {}, which suits `take`", under.name()),
        Cause::Unheaded(_) | Cause::UnheadedMaxInText => {
            return format!("nothing says that the number is the {}", wanted(rule.take));
        }
        Cause::LoneEnd => "the other end of the range is not given",
        Cause::LabelAndSymbol => "label and symbol fit",
        Cause::LabelAlone => "the label fits, with no symbol to confirm it",
        Cause::LabelWithOtherSymbol => "the label fits, but its symbol is not in `symbols`",
        Cause::SymbolAlone => "the symbol fits, with no label to confirm it",
        Cause::SymbolWithOtherLabel => "the symbol fits, but its label is not in `labels`",
        Cause::Structure(Origin::ParameterTable) => "a row of a table",
        Cause::Structure(Origin::PartTable) => "a table with a row for each part",
        Cause::Structure(Origin::SummaryTable) => "a number under a heading, in no table of parameters",
        Cause::Structure(Origin::OrderingTable) => "a row of an ordering table",
        Cause::Structure(Origin::ListLine) => "a line of a list, not a row of a table",
        Cause::InTitle => "a phrase in the title",
        Cause::InProse => "a phrase in a sentence",
        Cause::InList => "a phrase in a line of its own",
        Cause::Avoided => "it has a word of `avoid`",
        Cause::NotPreferred => "it has no word of `prefer`",
        Cause::Condition(index, agreement) => {
            let how = match agreement {
                Agreement::Stated => "is stated",
                Agreement::Covered => "is within a stated range",
                Agreement::Unstated => "is taken for granted",
                Agreement::Contradicted => "is contradicted",
            };
            return format!("{} {how}", condition(rule, index));
        }
        Cause::Ocr => "it was read by OCR",
    };
    text.to_owned()
}

fn condition(rule: &Rule, index: usize) -> String {
    let (symbol, amount) = &rule.when[index];
    format!("{} = {amount}", symbol.to_uppercase())
}

fn wanted(take: Take) -> &'static str {
    match take {
        Take::Min => "minimum",
        Take::Typ => "typical value",
        Take::Max => "maximum",
        Take::Value => "plain or typical value",
        Take::Low => "range or minimum",
        Take::High => "range or maximum",
        Take::Rating => "rating",
    }
}

/// Each column's role, and what else stands over it.
pub fn columns(header: &Header) -> Vec<String> {
    let columns = header.columns.iter().map(|column| match column.heading.as_str() {
        "" => column.role.name().to_owned(),
        heading => format!("{} ({heading})", column.role.name()),
    });
    columns.collect()
}

/// The parts and grades that a candidate is said of.
pub fn holds_for(candidate: &Candidate, parts: &Parts) -> String {
    let parts = parts.all.iter().enumerate();
    let names = parts.filter(|(index, _)| candidate.scope.specificity(*index).is_some()).map(|(_, part)| &*part.name);
    let parts = match Vec::from_iter(names) {
        _ if candidate.scope.is_general() => "all parts".into(),
        names if names.is_empty() => "no part".into(),
        names if names.len() > MOST_NAMES => format!("{} and others", names[..MOST_NAMES].join(", ")),
        names => names.join(", "),
    };
    let grades = [&candidate.grades.coded[..], &candidate.grades.named].concat();
    if grades.is_empty() { parts } else { format!("{parts}, grade {}", grades.join(", ")) }
}
