//! Which parts a statement holds for.

use advisor_core::text::Text;
use indexmap::IndexSet;

use super::{Part, Parts, listed, series, title};
use crate::{
    interpret::{Origin, PartColumn, Statement},
    part_names::{self, PartName},
};

/// How particularly something is said of a part. What is said more particularly overrules the rest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Specificity {
    /// Of all parts, or of one of its variants.
    General,
    /// By a name that spells so many characters of its own.
    Named(usize),
    /// In its row of a table of parts.
    OwnRow,
}

/// For each part, how particularly something is said of it, if at all.
#[derive(Debug, Clone, PartialEq)]
pub struct Scope(Vec<Option<Specificity>>);

impl Scope {
    pub fn specificity(&self, part: usize) -> Option<Specificity> {
        self.0[part]
    }

    pub fn is_general(&self) -> bool {
        self.0.iter().all(|specificity| *specificity == Some(Specificity::General))
    }
}

impl Parts<'_> {
    /// Whether a scope has every part of the title.
    pub fn are_all_in(&self, scope: &Scope) -> bool {
        self.all.iter().zip(&scope.0).all(|(part, specificity)| part.base.is_some() || specificity.is_some())
    }

    pub fn general(&self) -> Scope {
        Scope(vec![Some(Specificity::General); self.all.len()])
    }

    /// The scope that the first text to name any of the parts gives.
    pub fn scope<'t>(&self, texts: impl IntoIterator<Item = &'t Text>) -> Scope {
        texts
            .into_iter()
            .find_map(|text| self.scope_of(&self.names_in(text.as_str())).or_else(|| self.by_suffix(text)))
            .unwrap_or_else(|| self.general())
    }

    pub fn scope_of_row(&self, row: &Statement) -> Scope {
        if let Some(column) = row.part_column {
            return self.scope_of_column(row.listed_for.as_str(), column);
        }
        if row.origin == Origin::PartTable {
            return self.scope_of_cell(row.listed_for.as_str());
        }
        if row.origin == Origin::OrderingTable {
            // The code of another product holds for none.
            return self.scope_of(&self.names_in(row.row_text.as_str())).unwrap_or(Scope(vec![None; self.all.len()]));
        }
        let by_short_heading = || self.by_ending(row.column.as_str()).filter(|_| row.origin == Origin::ParameterTable);
        let scope =
            self.by_last_letter(&row.label).or_else(by_short_heading).unwrap_or_else(|| self.scope(row.contexts()));
        if !scope.is_general() {
            return scope;
        }
        let limiting = row.footnotes.iter().filter(|note| self.words.limits.is_in(note));
        let by_letters = [&row.column, &row.row_text].into_iter().find_map(|text| self.by_series_letters(text));
        by_letters.unwrap_or_else(|| self.scope(limiting))
    }

    /// The parts that a column or row names by the letters before their number: `XYA`, or `HCT types`.
    pub fn by_series_letters(&self, text: &Text) -> Option<Scope> {
        let is_named = |part: &Part| {
            let stem = part_names::stem(&part.name);
            let before_number = stem.trim_end_matches(|c: char| c.is_ascii_digit());
            let (first, last) = (stem.split(char::is_numeric).next(), before_number.rsplit(char::is_numeric).next());
            let mut words = text.as_str().split([' ', '(', ')', ',', '/']).filter(|word| word.len() > 1);
            words.any(|word| [first, last, Some(before_number)].contains(&Some(word)))
        };
        let named =
            self.all.iter().map(|part| is_named(part).then(|| Specificity::Named(part_names::stem(&part.name).len())));
        let scope: Vec<_> = if self.are_several() { named.collect() } else { Vec::new() };
        (scope.iter().any(Option::is_some) && scope.contains(&None)).then_some(Scope(scope))
    }

    /// The parts that a cell in a column of part numbers names: in full, in a list or by a range.
    fn scope_of_cell(&self, cell: &str) -> Scope {
        let is_part = self.all.iter().any(|part| part.name == cell);
        let names = if is_part { Vec::new() } else { self.names_in(cell) };
        let with_rows = self.all.iter().filter(|part| part.is_listed).map(|part| part.name.as_str());
        let owner = listed::longest_start(cell, with_rows);
        let is_owner = |part: &Part| {
            owner.is_some_and(|owner| part.name == owner || !part.is_listed && series::is_version_of(&part.name, owner))
        };
        let is_named = |part: &Part| {
            part.name == cell
                || is_owner(part)
                || names.iter().any(|name| name.text == part.name || is_in_range(part, name))
        };
        Scope(self.all.iter().map(|part| is_named(part).then_some(Specificity::OwnRow)).collect())
    }

    /// The parts that head a column of a comparison: by name, with a wildcard or by the end of their names.
    fn scope_of_column(&self, heading: &str, column: PartColumn) -> Scope {
        let named = self.scope_of_cell(heading);
        let is_generic = heading.contains('x');
        if !is_generic && named.0.iter().any(Option::is_some) {
            return named;
        }
        let code = |part: &'_ Part| -> Option<String> {
            if is_generic {
                part.name.get(..heading.len()).filter(|start| listed::fills_in(heading, start)).map(str::to_owned)
            } else {
                (part.name.starts_with(heading) || part.name.ends_with(heading)).then(|| part.name.clone())
            }
        };
        let mut codes: Vec<_> = self.all.iter().filter_map(code).collect();
        codes.sort();
        codes.dedup();
        // The codes for sizes run as digits and letters do: 4, 6, 8, B, C.
        let meant = match column {
            PartColumn::Whole => &codes[..],
            PartColumn::Ranked { rank, of } if of == codes.len() => &codes[rank..=rank],
            PartColumn::Ranked { .. } => &[],
        };
        Scope(
            self.all
                .iter()
                .map(|part| code(part).filter(|own| meant.contains(own)).map(|_| Specificity::OwnRow))
                .collect(),
        )
    }

    /// The part that a narrow column names by the end of its number alone: `4933` or `-13`.
    fn by_ending(&self, heading: &str) -> Option<Scope> {
        if self.family.has_speed_grades || heading.len() < 2 || heading.contains(' ') || self.all.len() < 2 {
            return None;
        }
        let is_named = |part: &Part| part.name.ends_with(heading) && part.name != heading;
        let specificity = |part: &Part| is_named(part).then_some(Specificity::Named(part.key.len()));
        self.all.iter().any(is_named).then(|| Scope(self.all.iter().map(specificity).collect()))
    }

    /// The parts that `C suffix` or `voltage range W` speaks of.
    fn by_suffix(&self, text: &Text) -> Option<Scope> {
        let words: Vec<_> = text.as_str().split([' ', '(', ')', ',', ':']).filter(|word| !word.is_empty()).collect();
        let is_marker = |word: &str| word.chars().all(char::is_alphabetic) && self.words.suffix_markers.contains(word);
        let is_suffix = |word: &str| word.len() <= 2 && word.bytes().all(|c| c.is_ascii_uppercase());
        let mut either_way = words.windows(2).flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])]);
        let (_, suffix) = either_way.find(|(marker, suffix)| is_suffix(suffix) && is_marker(marker))?;
        self.with_suffix(suffix)
    }

    /// The parts that a row such as `DC current gain B` is for.
    fn by_last_letter(&self, label: &Text) -> Option<Scope> {
        let mut words = label.as_str().rsplit(' ');
        let (letter, word) = (words.next()?, words.next()?);
        let is_suffix = letter.len() == 1
            && !letter.contains(char::is_numeric)
            && word.len() > 3
            && word.chars().all(char::is_alphabetic);
        self.with_suffix(is_suffix.then_some(letter)?)
    }

    fn with_suffix(&self, suffix: &str) -> Option<Scope> {
        let names = self.all.iter().filter(|part| part.name[part_names::stem(&part.name).len()..].ends_with(suffix));
        self.scope_of(
            &names
                .map(|part| PartName { text: part.name.clone(), is_implied: true, ..PartName::default() })
                .collect::<Vec<_>>(),
        )
    }

    /// Whom one of a list of `count` values goes to, if the title has as many parts, or as many part numbers.
    pub fn scope_by_position(&self, index: usize, count: usize) -> Option<Scope> {
        let number =
            |name: &str| part_names::stem(name).rsplit(char::is_alphabetic).next().unwrap_or_default().to_owned();
        let groupings: [&dyn Fn(&str) -> String; 3] =
            [&number, &|name| part_names::stem(name).to_owned(), &str::to_owned];
        groupings.into_iter().find_map(|grouping| {
            let group_of = |part: &Part| grouping(&part.base.map_or(part, |base| &self.all[base]).name);
            let groups: IndexSet<_> = self.all.iter().map(group_of).collect();
            let specificity = |part: &Part| {
                (groups.get_index_of(&group_of(part)) == Some(index))
                    .then(|| Specificity::Named(part_names::stem(&part.name).len()))
            };
            (count > 1 && groups.len() == count).then(|| Scope(self.all.iter().map(specificity).collect()))
        })
    }

    /// `None` if no name is one of the sheet's.
    pub fn scope_of(&self, names: &[PartName]) -> Option<Scope> {
        let mut scope = vec![None; self.all.len()];
        for (index, specificity) in names.iter().flat_map(|name| self.meant_by(&self.with_prefix(&name.text))) {
            scope[index] = scope[index].max(Some(specificity));
        }
        for (index, part) in self.all.iter().enumerate() {
            if names.iter().any(|name| is_in_range(part, name)) {
                scope[index] = scope[index].max(Some(Specificity::Named(part.key.len())));
            }
        }
        // To name every part in full is to speak of all, unless the sheet has variants to tell from them.
        let is_named_in_full = |(part, specificity): (&Part, &Option<Specificity>)| match specificity {
            Some(Specificity::Named(length)) => {
                part.base.is_none() && (*length >= part.key.len() || self.all.len() == 1)
            }
            _ => false,
        };
        if self.all.iter().zip(&scope).all(is_named_in_full) {
            return Some(self.general());
        }
        scope.iter().any(Option::is_some).then_some(Scope(scope))
    }

    /// Whether a name is that of another product of the same maker: a complement, a predecessor.
    pub fn is_other_product(&self, name: &PartName) -> bool {
        title::is_part(&name.text, self.family)
            && self.all.iter().any(|part| part.name.get(..2) == name.text.get(..2))
            && self.scope_of(std::slice::from_ref(name)).is_none()
    }
}

fn is_in_range(part: &Part, last: &PartName) -> bool {
    last.range_start.as_ref().is_some_and(|first| part_names::is_between(&part.name, first, &last.text))
}
