//! Statements in the lines of a list: `Storage temperature ..... -65 to 150 °C`, `RDS(on) < 9 mΩ @ VGS = 10 V`.

use advisor_core::{
    quantity::Dimension,
    text::{Kind, Text, Token},
};

use super::passage::Passage;
use crate::{
    interpret::statement::{CellValue, Origin, Statement},
    layout::{Lexicon, ValueKind, cell},
};

/// In bytes; a longer line is a sentence.
const LONGEST: usize = 160;

pub fn statements(passage: &Passage, lexicon: &Lexicon) -> Vec<Statement> {
    let own_text = passage.own_text();
    if passage.is_prose || own_text.len() > LONGEST || !own_text.contains(|c: char| c.is_ascii_digit()) {
        return Vec::new();
    }
    let values = values(passage);
    let text = passage.text.as_str();
    // Numbers in a row, with no word between, are the columns of a table whose header was not found.
    if values.windows(2).any(|pair| text[pair[0].span.end..pair[1].span.start].trim_matches([' ', '-']).is_empty()) {
        return Vec::new();
    }
    let mut statements: Vec<Statement> = Vec::new();
    for index in 0..values.len() {
        let statement = statement(passage, &values, index, statements.last(), lexicon);
        statements.push(statement.at(passage.location.clone()));
    }
    statements
}

/// The statement of the value at `index`. One with no words of its own has the label of the `previous`.
fn statement(
    passage: &Passage,
    values: &[&Token],
    index: usize,
    previous: Option<&Statement>,
    lexicon: &Lexicon,
) -> Statement {
    let (text, token) = (passage.text.as_str(), values[index]);
    let lead = &text[..passage.start];
    let (before, after) = words_around(passage, values, index);
    let is_labelled = before.contains(char::is_alphabetic) || index > 0;
    let label = match (is_labelled, values.len()) {
        (false, _) => after.to_owned(),
        (true, 1) => format!("{before}{}", after.split(['(', '@']).next().unwrap_or_default()),
        (true, _) => before.to_owned(),
    };
    let kind_in = |words: &str| lexicon.value_kind_in(&Text::new(words));
    let upper_bound = before.trim_end().ends_with(['<', '≤']).then_some(ValueKind::Max);
    let kind = kind_in(after).or(kind_in(before)).or(upper_bound).or(kind_in(lead)).unwrap_or(ValueKind::Value);
    let value = token.amount().map(|amount| CellValue {
        kind,
        amount: *amount,
        text: text[token.span.clone()].to_owned(),
        bounds: passage.bounds_of(&token.span),
    });
    let before_relation = before.split(['=', ':', '<', '≤', '@']).next().unwrap_or_default();
    Statement {
        origin: Origin::ListLine,
        label: match previous {
            Some(previous) if !label.contains(char::is_alphabetic) => previous.label.clone(),
            _ => Text::join([lead, label.trim()]),
        },
        symbol: before_relation
            .split_whitespace()
            .map(without_brackets)
            .rfind(|word| cell::is_symbol(word))
            .unwrap_or_default()
            .to_owned(),
        row_text: Text::join([before.trim(), after.trim()]),
        inherited_text: Text::new(lead),
        conditions: if is_labelled { after.trim().to_owned() } else { String::new() },
        values: value.into_iter().collect(),
        unit: cell::bracketed_unit(before, lexicon),
        ..Statement::default()
    }
}

fn without_brackets(word: &str) -> &str {
    word.strip_prefix('(')
        .and_then(|inner| inner.strip_suffix(')'))
        .filter(|inner| inner.contains(char::is_uppercase) && inner.len() > 1)
        .unwrap_or(word)
}

/// The words before and after a value that belong to it. Between two values, a comma ends those of the first.
fn words_around<'a>(passage: &'a Passage, values: &[&Token], index: usize) -> (&'a str, &'a str) {
    let (text, span) = (passage.text.as_str(), &values[index].span);
    let before = match index.checked_sub(1) {
        Some(previous) => text[values[previous].span.end..span.start].rsplit([',', ';']).next().unwrap_or_default(),
        None => &text[passage.start..span.start],
    };
    let after = match values.get(index + 1) {
        Some(next) => text[span.end..next.span.start].rsplit_once([',', ';']).map_or("", |(own, _)| own),
        None => &text[span.end..],
    };
    (before, after)
}

/// The amounts that the line states, as against those that are its conditions.
fn values(passage: &Passage) -> Vec<&Token> {
    let text = &passage.text;
    let (mut values, mut depth, mut in_condition) = (Vec::new(), 0, false);
    for (index, token) in text.tokens().iter().enumerate().filter(|(_, token)| token.span.start >= passage.start) {
        let follows_name = index > 1
            && text.tokens()[index - 1].kind == Kind::Mark('-')
            && text.tokens()[index - 1].span.start == text.tokens()[index - 2].span.end;
        match &token.kind {
            Kind::Mark('(') => depth += 1,
            Kind::Mark(')') => (depth, in_condition) = (depth - 1, false),
            Kind::Mark('@') => in_condition = true,
            Kind::Word if text.squashed_token(index) == "at" => in_condition = true,
            // Before the value, a condition is one amount; after it, conditions run to the end.
            Kind::Amount(_) if in_condition => in_condition = !values.is_empty(),
            Kind::Amount(amount) if depth <= 0 && !follows_name => {
                let is_set = |token: &Token| text.as_str()[..token.span.start].trim_end().ends_with('=');
                let is_temperature = amount.dimension() == Some(Dimension::TEMPERATURE) && amount.last.is_none();
                let value_follows = || {
                    text.tokens()[index + 1..]
                        .iter()
                        .take_while(|later| !matches!(later.kind, Kind::Mark('(' | '@')))
                        .any(|later| later.amount().is_some() && !is_set(later))
                };
                if !is_set(token) || !is_temperature && !value_follows() {
                    values.push(token);
                }
            }
            _ => {}
        }
    }
    values
}
