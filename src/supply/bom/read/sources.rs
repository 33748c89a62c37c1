//! The part numbers of a row: the maker's, its second sources, and the distributors' own.

use std::sync::LazyLock;

use advisor_core::text::squash;
use regex::Regex;

use super::{
    headings::{Vocabulary, is_same},
    layout::{Column, Layout},
    role::Role,
    shapes,
};
use crate::{
    supply::{bom::line::SecondSource, code},
    tabular::Row,
};

/// After Mouser's prefix, so few digits may be its own number as well as the maker's.
const MOST_DOUBTFUL_DIGITS: usize = 7;

#[derive(Default)]
pub(super) struct Sources {
    /// The maker's number, and that maker.
    pub first: Option<SecondSource>,
    pub others: Vec<SecondSource>,
    /// The maker of a line that has no number.
    pub maker: String,
    pub skus: Vec<String>,
    /// A value or a name that stands in place of the number.
    pub value: Option<String>,
    /// A number that a spreadsheet has rounded.
    pub rounded: Option<String>,
}

struct Cells<'a> {
    row: &'a Row,
    layout: &'a Layout,
    vocabulary: &'a Vocabulary<'a>,
}

impl Sources {
    pub fn of(row: &Row, layout: &Layout, vocabulary: &Vocabulary) -> Self {
        let cells = Cells { row, layout, vocabulary };
        let first_maker = layout.all(Role::Maker).find(|column| !column.group.is_second_source);
        let maker = first_maker.and_then(|column| cells.text(column)).map(latin_name).unwrap_or_default();
        let mut sources = Self { maker, ..Self::default() };
        for column in layout.all(Role::Part).chain(layout.all(Role::SecondSource)) {
            cells.text(column).into_iter().for_each(|text| sources.add(text, column, &cells));
        }
        for column in layout.all(Role::Sku) {
            cells.text(column).into_iter().for_each(|text| sources.add_sku(text, column, &cells));
        }
        let remarks = layout.others.iter().filter_map(|at| row.cells.get(*at));
        sources.others.extend(remarks.filter_map(|cell| in_remark(&cell.text, vocabulary)));
        sources
    }

    fn add(&mut self, text: &str, column: &Column, cells: &Cells) {
        if shapes::is_digikey_number(text) {
            self.skus.push(text.into());
        } else if shapes::is_mouser_number(text)
            && cells.beside(column, Role::Supplier).is_some_and(is_mouser)
            && !cells.layout.has(Role::Sku)
            && !cells.layout.has(Role::Maker)
        {
            self.add_sku(text, column, cells);
        } else if shapes::is_value(text) || column.may_have_names && !shapes::may_be_part_number(text) {
            self.value = Some(text.into());
        } else if code::is_rounded(text) {
            self.rounded = Some(text.into());
        } else if !shapes::is_address(text) && text.len() <= code::LONGEST {
            let maker = cells.beside(column, Role::Maker).map(latin_name).unwrap_or_default();
            for (place, code) in several(text).into_iter().enumerate() {
                // One maker's name may not hold for all the numbers of a cell.
                let source =
                    SecondSource { code: code.into(), maker: if place == 0 { maker.clone() } else { String::new() } };
                match column.role {
                    Role::Part if self.first.is_none() => self.first = Some(source),
                    _ if shapes::may_be_part_number(code) => self.others.push(source),
                    _ => {}
                }
            }
        }
    }

    fn add_sku(&mut self, text: &str, column: &Column, cells: &Cells) {
        if shapes::is_address(text) || !text.contains(|c: char| c.is_ascii_digit()) || text.len() > code::LONGEST {
            return;
        }
        let supplier = cells.beside(column, Role::Supplier).unwrap_or_default();
        let is_mousers = if supplier.is_empty() { column.is_mousers } else { is_mouser(supplier) };
        let is_order_code = || cells.vocabulary.words.parts.order_code.iter().any(|it| is_same(it, &column.heading));
        match &mut self.first {
            _ if shapes::is_digikey_number(text) || column.group.is_second_source => {}
            Some(first) if code::best(&first.code, text) == text && is_order_code() => return first.code = text.into(),
            Some(_) => {}
            // A maker that sells the part itself does so under its own number.
            None if cells.vocabulary.is_maker(supplier) => {
                return self.first = Some(SecondSource { code: text.into(), maker: supplier.into() });
            }
            None if is_mousers => {
                self.first =
                    behind_prefix(text).map(|code| SecondSource { code: code.into(), maker: self.maker.clone() });
            }
            None => {}
        }
        self.skus.push(text.into());
    }
}

impl<'a> Cells<'a> {
    fn text(&self, column: &Column) -> Option<&'a str> {
        self.row
            .cells
            .get(column.at)
            .filter(|cell| self.vocabulary.names_something(cell))
            .map(|cell| cell.text.as_str())
    }

    /// The maker or the supplier that goes with a column of numbers.
    fn beside(&self, numbers: &Column, role: Role) -> Option<&'a str> {
        let layout = self.layout;
        let partners = || layout.all(role).filter(|column| column.group == numbers.group);
        let twins = || layout.all(numbers.role).filter(|column| column.heading == numbers.heading);
        if twins().count() > 1 && !numbers.heading.is_empty() {
            return self.text(partners().nth(twins().position(|twin| twin.at == numbers.at)?)?);
        }
        let is_first = |column: &Column| !column.group.is_second_source && column.group.number <= 1;
        // A column that a distributor's name heads has no other supplier.
        if role == Role::Supplier && self.vocabulary.is_distributor(&numbers.heading) {
            None
        } else if partners().next().is_none() && is_first(numbers) {
            layout.all(role).filter(|column| is_first(column)).find_map(|column| self.text(column))
        } else {
            partners().find_map(|column| self.text(column))
        }
    }
}

fn is_mouser(supplier: &str) -> bool {
    squash(supplier).contains("mouser")
}

/// The maker's number within one of Mouser's.
fn behind_prefix(sku: &str) -> Option<&str> {
    let (prefix, number) = sku.split_once('-')?;
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let is_doubtful = is_digits(number) && number.len() <= MOST_DOUBTFUL_DIGITS;
    let has_prefix = (2..=3).contains(&prefix.len()) && is_digits(prefix);
    (has_prefix && !is_doubtful && shapes::may_be_part_number(number)).then_some(number)
}

/// The numbers of a cell such as `XY100 or XY101`. A comma or slash with no space is part of a number.
fn several(text: &str) -> Vec<&str> {
    static BETWEEN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\s*(?:[;|\n]|, | / | or | OR )\s*").unwrap());
    let pieces: Vec<_> = BETWEEN.split(text).filter(|piece| !piece.is_empty()).collect();
    if pieces.iter().all(|piece| shapes::may_be_part_number(piece)) { pieces } else { vec![text] }
}

/// Reads `Alternative: Acme XY100`. A remark that says more may be a warning.
fn in_remark(remark: &str, vocabulary: &Vocabulary) -> Option<SecondSource> {
    let (label, rest) = remark.split_once(':')?;
    let (maker, code) = rest.trim().rsplit_once(' ').unwrap_or(("", rest.trim()));
    let is_source = vocabulary.is_second_source_word(label) && shapes::is_part_number(code);
    (is_source && (maker.is_empty() || vocabulary.is_maker(maker)))
        .then(|| SecondSource { code: code.into(), maker: maker.into() })
}

/// EasyEDA puts a maker's Chinese name in brackets after the Latin one.
fn latin_name(maker: &str) -> String {
    let latin = maker.split_once('(').filter(|(name, other)| !name.is_empty() && !other.is_ascii());
    latin.map_or(maker, |(name, _)| name.trim()).chars().take(code::LONGEST / 4).collect()
}
