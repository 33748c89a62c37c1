//! Speed grades, which go by a code, and temperature grades, which go by a name.

use advisor_core::part_number::looks_like_part_number;
use advisor_core::text::{Text, leading_digits};

use super::{Parts, title};
use crate::{
    interpret::{Origin, Statement},
    part_names,
};

/// After a number, these make it an amount and no grade.
const AMOUNT_ENDINGS: [&str; 6] = ["V", "MHz", "kHz", "°C", "pF", "to"];

/// The grades that a value holds for, as the sheet prints them; none if it holds for all.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Grades {
    pub coded: Vec<String>,
    /// The codes that end order codes, which count where no table has a column for each grade.
    pub ordered: Vec<String>,
    pub named: Vec<String>,
}

/// A code such as `-70`, `55`, `-7E` or `-10L`.
fn code(word: &str) -> Option<&str> {
    let word = word.split(['(', '*']).next()?.trim_end_matches([',', '.']);
    let word = word.strip_suffix("ns").unwrap_or(word);
    let plain = word.strip_prefix('-').unwrap_or(word);
    let digits = leading_digits(plain);
    let letters = &plain[digits..];
    let is_letters =
        letters.len() <= 3 && letters.bytes().all(|c| c.is_ascii_uppercase()) && !["V", "K", "M"].contains(&letters);
    ((1..=3).contains(&digits) && is_letters).then_some(word)
}

/// The codes with a dash in a row's own words. Beside a temperature, a dash is a minus sign.
fn codes_in_row(row: &str) -> Vec<String> {
    if row.contains("°C") {
        return Vec::new();
    }
    row.split([' ', '/', ',']).filter(|word| word.starts_with('-')).filter_map(code).map(str::to_owned).collect()
}

impl Parts<'_> {
    /// The code that ends a name: `-70` of `XY62256L-70`, `15` of `6116SA15`.
    pub(super) fn speed_grade<'n>(&self, name: &'n str) -> Option<&'n str> {
        let key = part_names::key(name);
        if !self.family.has_speed_grades || self.all.iter().any(|part| part.key == key) {
            return None;
        }
        let joined = || {
            let number = name.trim_end_matches(|c: char| c.is_ascii_digit()).len();
            let is_known = self.all.iter().any(|part| {
                self.with_prefix(&name[..number])
                    .strip_prefix(part_names::stem(&part.name))
                    .is_some_and(|letters| !letters.is_empty())
            });
            code(&name[number..]).filter(|_| is_known)
        };
        name.rfind('-').and_then(|dash| code(&name[dash..])).or_else(joined)
    }

    pub fn grades(&self, statement: &Statement) -> Grades {
        let mut grades = self.named_grades([&statement.row_text, &statement.column]);
        if !self.family.has_speed_grades {
            return grades;
        }
        grades.coded = self.codes_in_heading(statement.column.as_str());
        if grades.coded.is_empty() && statement.origin != Origin::ListLine {
            grades.coded = codes_in_row(statement.row_text.as_str());
        }
        if grades.coded.is_empty() && matches!(statement.origin, Origin::SummaryTable | Origin::OrderingTable) {
            grades.ordered = self.codes_in_order_codes(statement.row_text.as_str());
        }
        grades.coded.dedup();
        grades
    }

    fn codes_in_heading(&self, heading: &str) -> Vec<String> {
        let words: Vec<_> = heading.split([' ', '/']).collect();
        let lists_parts = looks_like_part_number(words[0]) && !words[0].contains('-');
        let sets_condition = heading.contains(['=', '≤', '≥', '<']);
        let mut codes = Vec::new();
        for (index, word) in words.iter().enumerate() {
            let is_amount = words.get(index + 1).is_some_and(|next| AMOUNT_ENDINGS.contains(next));
            // As the 64 of `XY32/64` is.
            let is_short_name = lists_parts && index > 0 && heading.contains(&format!("/{word}"));
            let may_be_code = !is_amount && (word.starts_with('-') || !is_short_name && !sets_condition);
            let own = if may_be_code { code(word) } else { None };
            codes.extend(own.or_else(|| self.speed_grade(word.split(['(', ',']).next()?)).map(str::to_owned));
        }
        codes
    }

    fn codes_in_order_codes(&self, row: &str) -> Vec<String> {
        let names = part_names::find_all(row);
        let order_codes = names.iter().filter(|name| title::is_part(&name.text, self.family));
        let codes = order_codes.filter_map(|name| self.speed_grade(&name.text));
        codes.map(|code| code.trim_end_matches(char::is_alphabetic).to_owned()).collect()
    }

    pub fn named_grades<'t>(&self, texts: impl IntoIterator<Item = &'t Text> + Copy) -> Grades {
        let named = self
            .family
            .phrases
            .grades
            .iter()
            .filter(|(_, spellings)| texts.into_iter().any(|text| text.has_any(spellings)));
        Grades { named: named.map(|(name, _)| name.clone()).collect(), ..Grades::default() }
    }
}
