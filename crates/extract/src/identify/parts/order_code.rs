//! The codes by which a sheet's parts are ordered, and whose each is.

use advisor_core::{model::words::OrderingWords, part_number::looks_like_part_number, text::Text};

use super::{Part, Parts, is_ordering_section, title};
use crate::{
    interpret::{Contents, OrderingRow, OrderingTable, Origin, codes_in},
    part_names,
};

/// A part's number, without its maker's letters, shows whose a code is only from this length.
const SHORTEST_NUMBER: usize = 3;
/// No more letters than these stand before that number in a code.
const LONGEST_PREFIX: usize = 5;

pub struct OrderCode<'c> {
    pub code: String,
    /// The index of its part.
    pub owner: usize,
    pub listing: Listing<'c>,
}

/// Where a sheet prints a code.
pub enum Listing<'c> {
    Row(&'c OrderingTable, &'c OrderingRow),
    /// A line that has no other code.
    Line(&'c Text),
    /// As the name of a variant that has nothing of its own but, perhaps, this package.
    Variant(Option<String>),
    /// Among others, so that nothing around it is surely its own.
    Bare,
}

impl Parts<'_> {
    /// The codes that the sheet lists for its eligible parts, as often as it does.
    pub fn order_codes<'c>(
        &self,
        contents: &'c Contents,
        words: &OrderingWords,
        is_eligible: impl Fn(&Part) -> bool + Copy,
    ) -> Vec<OrderCode<'c>> {
        let of_row = |(table, row): (&'c OrderingTable, &'c OrderingRow)| {
            // A code may be a mere stock number, beside the name of its part.
            let is_in_row =
                |part: &Part| is_eligible(part) && row.cells.iter().any(|cell| cell.text.as_str() == part.name);
            let owner = self.owner_of_code(&row.code, is_eligible).or_else(|| self.all.iter().position(is_in_row))?;
            Some(OrderCode { code: row.code.clone(), owner, listing: Listing::Row(table, row) })
        };
        let mut codes: Vec<_> = contents.ordering_rows().filter_map(of_row).collect();
        let in_tables = codes.len();
        for (text, own_text) in self.ordering_lines(contents, words) {
            let mut found = codes_in(own_text, words);
            found.retain(|code| looks_like_part_number(code) && !self.is_list_or_document_number(code));
            let is_alone = found.len() == 1;
            for code in found {
                let Some(owner) = self.owner_of_code(&code, is_eligible) else { continue };
                // Beside a table, text only tells of endings to add; its other names are markings and examples.
                let is_new = match &codes[..in_tables] {
                    [] => !self.all[owner].key.starts_with(&part_names::key(&code)),
                    listed => {
                        listed.iter().any(|it| code.starts_with(&it.code))
                            && !listed.iter().any(|it| it.code.starts_with(&code))
                    }
                };
                if is_new {
                    codes.push(OrderCode {
                        code,
                        owner,
                        listing: if is_alone { Listing::Line(text) } else { Listing::Bare },
                    });
                }
            }
        }
        codes
    }

    /// The text of the ordering sections outside their tables, and lines such as `Order number XY100N or XY100M`.
    fn ordering_lines<'c>(&self, contents: &'c Contents, words: &OrderingWords) -> Vec<(&'c Text, &'c str)> {
        let passages = contents.passages.iter().filter(|passage| {
            let is_listed = is_ordering_section(passage.location.section, self.family)
                || passage.text.squashed().starts_with("order")
                    && words.order_codes.end_from(&passage.text, 0).is_some();
            is_listed
                && !contents.is_in_foot(&passage.location, &passage.bounds)
                && !contents.is_in_ordering_table(&passage.location, &passage.bounds)
        });
        let rows = contents.statements.iter().filter(|row| {
            row.origin == Origin::ParameterTable && is_ordering_section(row.location.section, self.family)
        });
        let lines = passages.map(|passage| (&passage.text, passage.own_text()));
        let lines = lines.chain(rows.map(|row| (&row.row_text, row.row_text.as_str())));
        lines.filter(|(text, _)| !words.marking.is_in(text) && !words.boards.is_in(text)).collect()
    }

    /// As `XY100/XY101`, `XY100A/B` and `XY100/D` are.
    fn is_list_or_document_number(&self, code: &str) -> bool {
        // In `XY100-I/P`, one letter is a grade and the other a package.
        let ending = code.rsplit('-').next().unwrap_or(code);
        let ends_in_a_letter = ending.rsplit_once('/').is_some_and(|(start, end)| start.len() > 1 && end.len() == 1);
        let names = part_names::find_all(code);
        ends_in_a_letter || names.iter().skip(1).any(|other| self.all.iter().any(|part| part.name == other.text))
    }

    /// The part whose name a code spells most of.
    pub fn owner_of_code(&self, code: &str, is_eligible: impl Fn(&Part) -> bool + Copy) -> Option<usize> {
        let key = part_names::key(code);
        let longest = |fits: &dyn Fn(&Part) -> bool| {
            let fitting = self.all.iter().enumerate().rev().filter(|(_, part)| is_eligible(part) && fits(part));
            fitting.max_by_key(|(_, part)| part.key.len()).map(|(index, _)| index)
        };
        // The letters of a package may come between a number and its ending: `XY1117T-3.3` is an XY1117-3.3.
        let has_both_ends = |part: &Part| match part.name.rfind('-').map(|dash| part.name.split_at(dash)) {
            Some((start, ending)) => {
                key.starts_with(&part_names::key(start))
                    && code
                        .split_once(ending)
                        .is_some_and(|(_, rest)| !rest.starts_with(|c: char| c.is_ascii_digit() || c == '.'))
            }
            None => false,
        };
        // Other letters in front mark another grade or plant of the same part.
        let has_number = |part: &Part| {
            let number = part.key.trim_start_matches(char::is_alphabetic);
            let Some((before, after)) = key.split_once(number).filter(|_| number.len() >= SHORTEST_NUMBER) else {
                return false;
            };
            let is_prefix = (1..=LONGEST_PREFIX).contains(&before.len()) && before.chars().all(char::is_alphabetic);
            let has_whole_name = part.key.len() > LONGEST_PREFIX && key.contains(&part.key) && !code.contains('_');
            has_whole_name || is_prefix && !after.starts_with(char::is_numeric) && title::is_part(code, self.family)
        };
        longest(&has_both_ends).or_else(|| self.owner(code, is_eligible)).or_else(|| longest(&has_number))
    }
}
