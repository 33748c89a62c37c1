//! Speed grades, which go by a code, and temperature grades, which go by a name.

use advisor_core::{
    quantity::Dimension,
    text::{Text, leading_digits},
};

use super::{Parts, name, title};
use crate::{
    statement::{Origin, Statement},
    structure::cell,
};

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

impl Parts<'_> {
    pub(super) fn has_speed_grades(&self) -> bool {
        self.family.characteristics.iter().any(|c| {
            c.by_grade
                && c.dimension().is_some_and(|of| of == Dimension::TIME || of == Dimension::NONE / Dimension::TIME)
        })
    }

    /// The code that ends a name: `-70` of `XY62256L-70`, `15` of `6116SA15`.
    pub(super) fn speed_grade<'n>(&self, name: &'n str) -> Option<&'n str> {
        let key = name::key(name);
        if !self.has_speed_grades() || self.all.iter().any(|part| part.key == key) {
            return None;
        }
        let joined = || {
            let number = name.trim_end_matches(|c: char| c.is_ascii_digit()).len();
            let is_known = self.all.iter().any(|part| {
                self.in_full(&name[..number])
                    .strip_prefix(name::stem(&part.name))
                    .is_some_and(|letters| !letters.is_empty())
            });
            code(&name[number..]).filter(|_| is_known)
        };
        name.rfind('-').and_then(|dash| code(&name[dash..])).or_else(joined)
    }

    pub fn grades(&self, statement: &Statement) -> Grades {
        let mut grades = self.named_grades([&statement.own, &statement.column]);
        if !self.has_speed_grades() {
            return grades;
        }
        let heading = statement.column.as_str();
        let words: Vec<_> = heading.split([' ', '/']).collect();
        for (index, word) in words.iter().enumerate() {
            let is_amount =
                words.get(index + 1).is_some_and(|next| ["V", "MHz", "kHz", "°C", "pF", "to"].contains(next));
            let is_short_name = index > 0
                && !word.starts_with('-')
                && heading.contains(&format!("/{word}"))
                && cell::is_name(words[0])
                && !words[0].contains('-');
            let grade = code(word)
                .filter(|_| !is_short_name)
                .filter(|_| !is_amount && (word.starts_with('-') || !heading.contains(['=', '≤', '≥', '<'])));
            grades.coded.extend(grade.or_else(|| self.speed_grade(word.split(['(', ',']).next()?)).map(str::to_owned));
        }
        if grades.coded.is_empty() && statement.origin != Origin::Line && !statement.own.as_str().contains("= -") {
            let dashed = statement
                .own
                .as_str()
                .split([' ', '/', ','])
                .filter(|word| word.starts_with('-') && !statement.own.as_str().contains("°C"));
            grades.coded.extend(dashed.filter_map(code).map(str::to_owned));
        }
        if grades.coded.is_empty() && statement.origin == Origin::Columns {
            let mut names = name::find_all(statement.own.as_str());
            names.retain(|name| title::is_part(&name.text, self.family));
            let digits = |code: &str| code.trim_end_matches(char::is_alphabetic).to_owned();
            grades.ordered.extend(names.iter().filter_map(|name| self.speed_grade(&name.text)).map(digits));
        }
        grades.coded.dedup();
        grades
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
