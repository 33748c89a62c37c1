//! What one row says, before the rows around it are considered.

use std::collections::HashSet;

use advisor_core::text::squash;

use super::{Line, headings::Vocabulary, layout::Layout, quantity, references, role::Role, shapes, sources::Sources};
use crate::{
    supply::{bom::line::SecondSource, code},
    tabular::{Cell, Row},
};

pub(super) struct RowReader<'a> {
    pub layout: &'a Layout,
    pub vocabulary: &'a Vocabulary<'a>,
    pub is_comma_separated: bool,
    /// Values that mean in this file that a line is not fitted.
    pub unfitted_values: HashSet<&'a str>,
}

pub(super) struct Reading {
    pub line: Line,
    /// Whether the code is from a column of part numbers, or from a distributor's number.
    pub has_number: bool,
    /// What is odd in it, if it is taken as a line.
    pub oddities: Vec<String>,
}

impl RowReader<'_> {
    pub fn read(&self, row: &Row) -> Reading {
        let Self { layout, vocabulary, .. } = *self;
        let marks = &vocabulary.marks;
        let stated = |role| layout.cells(row, role).filter(|cell| !code::is_blank(&cell.text) && !cell.is_error());
        let text = |cell: Option<&Cell>| cell.map(|cell| cell.text.clone()).unwrap_or_default();
        let (mut oddities, mut is_fitted) = (Vec::new(), !marks.are_on(row, layout));

        // Cells that are merged over a line and its second sources count once.
        let references = text(stated(Role::References).find(|cell| !cell.is_merged));
        let unmarked = marks.without(&references);
        let reference_count = references::count(unmarked.as_ref().unwrap_or(&references));
        match (unmarked, reference_count) {
            (Some(_), Some(2..)) => {
                oddities.push("has a do-not-fit mark among several references, and counts as fitted".into())
            }
            (Some(_), _) => is_fitted = false,
            (None, _) => {}
        }

        let quantity = layout.cells(row, Role::Quantity).find(|cell| !cell.is_merged && !code::is_blank(&cell.text));
        let pieces = quantity.and_then(|cell| match quantity::pieces(cell, reference_count, self.is_comma_separated) {
            Err(cause) if !marks.is_in(&cell.text) => {
                oddities.push(format!("has the quantity `{:.40}`, which {cause}", cell.text));
                None
            }
            pieces => pieces.ok(),
        });
        is_fitted &= pieces != Some(0) && !quantity.is_some_and(|cell| marks.is_in(&cell.text));

        let Sources { first, mut others, mut maker, mut skus, value: misplaced, rounded } =
            Sources::of(row, layout, vocabulary);
        oddities.extend(rounded.map(|text| format!("has the part number `{text}`, which a spreadsheet has rounded")));
        let mut values = layout.cells(row, Role::Value).filter(|cell| !cell.is_error()).map(|cell| cell.text.as_str());
        let own = values.next().unwrap_or_default();
        // Further columns stand in for an empty one, unless they have a remark.
        let further = || values.find(|text| !code::is_blank(text) && (!text.contains(' ') || shapes::is_value(text)));
        let written =
            Some(own).filter(|own| !own.is_empty()).or(misplaced.as_deref()).or_else(further).unwrap_or_default();
        let unmarked = marks.value_without(written);
        is_fitted &= unmarked.is_none() && !self.unfitted_values.contains(written);
        let value =
            Some(unmarked.unwrap_or_else(|| written.into())).filter(|value| !code::is_blank(value)).unwrap_or_default();

        let first = first.or_else(|| (!others.is_empty() && value.is_empty()).then(|| others.remove(0)));
        let has_number = first.is_some();
        let code = match first {
            Some(first) => {
                maker = first.maker;
                first.code
            }
            None => shapes::part_number_within(&value).unwrap_or(&value).to_owned(),
        };
        skus.dedup();
        let mut line = Line {
            line: row.number,
            references,
            quantity: text(quantity),
            code,
            maker,
            value,
            footprint: text(stated(Role::Footprint).next()),
            description: text(stated(Role::Description).max_by_key(|cell| cell.text.len())),
            skus,
            second_sources: Vec::new(),
            pieces,
            reference_count,
            is_fitted,
        };
        add_second_sources(&mut line, others);
        if [&line.code, &line.value, &line.maker].iter().any(|text| text.contains(char::REPLACEMENT_CHARACTER)) {
            oddities.push("is not in UTF-8 and has lost a character; save the file as \"CSV UTF-8\"".into());
        }
        Reading { line, has_number, oddities }
    }
}

/// Leaves out those that the line has already.
pub(super) fn add_second_sources(line: &mut Line, sources: impl IntoIterator<Item = SecondSource>) {
    for source in sources {
        let is_same = |code: &str, maker: &str| {
            let is_other_maker =
                !maker.is_empty() && !source.maker.is_empty() && squash(maker) != squash(&source.maker);
            squash(code) == squash(&source.code) && !is_other_maker
        };
        if !is_same(&line.code, &line.maker) && !line.second_sources.iter().any(|it| is_same(&it.code, &it.maker)) {
            line.second_sources.push(source);
        }
    }
}
