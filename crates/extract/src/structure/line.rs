//! Statements in the lines of a list: `Storage temperature ..... -65 to 150 °C`, `RDS(on) < 9 mΩ @ VGS = 10 V`.

use advisor_core::{
    quantity::Dimension,
    text::{Kind, Text, Token},
};

use super::{cell, passage::Passage};
use crate::statement::{Limit, Origin, Reading, Statement};

/// In bytes; a longer line is a sentence.
const LONGEST: usize = 160;

pub fn statements(passage: &Passage) -> Vec<Statement> {
    let (text, raw) = (&passage.text, passage.text.as_str());
    if passage.is_prose
        || passage.own_text().len() > LONGEST
        || !passage.own_text().contains(|c: char| c.is_ascii_digit())
    {
        return Vec::new();
    }
    let values = values(passage);
    // Numbers in a row, with no word between, are the columns of a table whose header was not found.
    if values.windows(2).any(|pair| {
        raw[text.tokens()[pair[0]].span.end..text.tokens()[pair[1]].span.start].trim_matches([' ', '-']).is_empty()
    }) {
        return Vec::new();
    }
    let lead = &raw[..passage.start];
    let mut statements: Vec<Statement> = Vec::new();
    for (order, &index) in values.iter().enumerate() {
        let token = &text.tokens()[index];
        let from = order.checked_sub(1).map_or(passage.start, |previous| text.tokens()[values[previous]].span.end);
        let until = values.get(order + 1).map_or(raw.len(), |next| text.tokens()[*next].span.start);
        let (before, after) = (&raw[from..token.span.start], &raw[token.span.end..until]);
        // Between two values, a comma ends what belongs to the first.
        let before = if order > 0 { before.rsplit([',', ';']).next().unwrap_or(before) } else { before };
        let after =
            if order + 1 < values.len() { after.rsplit_once([',', ';']).map_or("", |(own, _)| own) } else { after };
        let is_labelled = before.contains(char::is_alphabetic) || order > 0;
        let after_label = after.split(['(', '@']).next().filter(|_| values.len() == 1).unwrap_or_default();
        let label = &if is_labelled { format!("{before}{after_label}") } else { after.to_owned() };
        let bounded = before.trim_end().ends_with(['<', '≤']).then_some(Limit::Max);
        let named = |text: &str| Limit::named_in(&Text::new(text));
        let limit = named(after).or(named(before)).or(bounded).or(named(lead)).unwrap_or(Limit::Value);
        let reading = token.amount().map(|amount| Reading {
            limit,
            amount: *amount,
            text: raw[token.span.clone()].to_owned(),
            bounds: passage.bounds_of(&token.span),
        });
        let symbol = before
            .split(['=', ':', '<', '≤', '@'])
            .next()
            .and_then(|named| named.split_whitespace().rfind(|word| cell::is_symbol(word)));
        let repeats = statements.last().filter(|_| !label.contains(char::is_alphabetic));
        statements.push(
            Statement {
                origin: Origin::Line,
                label: repeats.map_or_else(|| Text::join([lead, label.trim()]), |first| first.label.clone()),
                symbol: symbol.unwrap_or_default().to_owned(),
                own: Text::join([before.trim(), after.trim()]),
                shared: Text::new(lead),
                conditions: if is_labelled { after.trim().to_owned() } else { String::new() },
                readings: reading.into_iter().collect(),
                unit: cell::bracketed_unit(before),
                ..Statement::default()
            }
            .at(passage.place.clone()),
        );
    }
    statements
}

/// The amounts that the line states, as against those that are its conditions.
fn values(passage: &Passage) -> Vec<usize> {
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
                    values.push(index);
                }
            }
            _ => {}
        }
    }
    values
}
