//! The names of a sheet's versions: parts that differ in the characteristic that makes grades, as fixed voltages do.

use advisor_core::{quantity::Decimal, text::Text};

use super::{Part, Parts, is_ordering_section, printed_names, specifications};
use crate::{
    interpret::{Contents, Statement},
    part_names,
};

/// So many names in a row show a pattern.
const FEWEST_SIBLINGS: usize = 2;
/// Values that differ by more than one part in this many are those of two versions.
const APART: u8 = 20;
/// The most bytes that the digits of a value take in a name.
const LONGEST_DIGITS: usize = 4;
/// Names of one series start with so many bytes in common.
const SHARED_START: usize = 3;
/// What a series has in place of its members' digits, and the most letters that may follow.
const SERIES_DIGITS: &str = "00";
const LONGEST_SERIES_SUFFIX: usize = 2;

/// Whether the digits of a name can stand for a value: `3.3`, `3V3`, `33` and `330` for 3.3, and `05` for 5.
pub fn spells(digits: &str, value: Decimal) -> bool {
    let Ok(number) = digits.replace('V', ".").parse::<Decimal>() else { return false };
    let divisors: &[u8] = match digits.len() {
        _ if digits.contains(['.', 'V']) => &[1],
        1 => &[1],
        2 => &[1, 10],
        3 => &[10, 100],
        _ => &[],
    };
    divisors.iter().any(|divisor| number / Decimal::from(*divisor) == value)
}

/// The digits that a text starts with, with a decimal point or the V that stands for one.
pub fn leading_number(text: &str) -> &str {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let whole = digits(text);
    let fraction = text[whole..].strip_prefix(['.', 'V']).map_or(0, digits);
    &text[..if whole > 0 && fraction > 0 { whole + 1 + fraction } else { whole }]
}

impl Parts<'_> {
    /// Makes a part of each version that the sheet has a name for, and drops the name of their series.
    ///
    /// `rows` state the characteristic that makes grades, and `values` are the numbers that the sheet gives it.
    pub fn add_versions(&mut self, title: &Text, contents: &Contents, rows: &[&Statement], values: &[Decimal]) {
        let mut titled: Vec<_> = self.all.iter().filter(|part| part.base.is_none()).map(|it| it.name.clone()).collect();
        let series = title.as_str().split([' ', '\n', ',', '/', ';', '(', ')']).filter(|word| may_name_a_series(word));
        titled.extend(series.map(|word| word.replace('µ', "u")));
        let mut names = self.names_in_rows(rows, &titled);
        names.extend(names_in_codes(contents, &titled, &names, values));
        let has_series = self.all.iter().any(|part| series_of(&part.name, &names).is_some());
        let has_several = values.iter().any(|a| values.iter().any(|b| *a - *b > *b / Decimal::from(APART)));
        if has_series || has_several || names.iter().any(|name| !titled.contains(name)) {
            self.rebuild(&names, contents);
        }
        for (_, row) in contents.ordering_rows() {
            let name = part_names::find_all(&row.code).into_iter().next();
            if let Some((name, owner)) = name.zip(self.owner_of_code(&row.code, |_| true)) {
                self.listed_codes.insert(part_names::key(&name.text), owner);
            }
        }
    }

    fn names_in_rows(&self, rows: &[&Statement], titled: &[String]) -> Vec<String> {
        let specified =
            rows.iter().filter(|row| !is_ordering_section(row.location.section, self.family) && row.origin.is_table());
        let names_of = |row: &&Statement| {
            let heading = Text::new(&row.location.heading);
            let texts = row.contexts().into_iter().chain([&heading]);
            Vec::from_iter(texts.flat_map(|text| printed_names(text, self.family)))
        };
        let printed = specified.flat_map(names_of);
        let is_of_series = |name: &String| {
            let starts_alike = |a: &str, b: &str| a.get(..SHARED_START).is_some_and(|start| b.starts_with(start));
            !name.contains("XX")
                && titled.iter().any(|other| starts_alike(name, other) || starts_alike(number(name), number(other)))
        };
        let mut names: Vec<_> = printed.map(|name| plain(&name.text)).filter(is_of_series).collect();
        names.dedup();
        names
    }

    /// Keeps the title's parts and the variants that tables specify, and adds `versions`.
    fn rebuild(&mut self, versions: &[String], contents: &Contents) {
        let family = self.family;
        let texts = specifications(contents, family)
            .filter(|row| row.origin.is_table())
            .flat_map(|row| [&row.column, &row.row_text, &row.caption]);
        let specified: Vec<_> = texts.flat_map(|text| printed_names(text, family)).map(|name| name.text).collect();
        let (titled, variants): (Vec<_>, Vec<_>) =
            std::mem::take(&mut self.all).into_iter().partition(|part| part.base.is_none());
        for part in titled {
            match series_of(&part.name, versions) {
                Some(series) => self.series.push(series),
                None => self.add(&part.name, None),
            }
        }
        let bases = self.all.len();
        let variants =
            variants.iter().map(|part| &part.name).filter(|name| specified.contains(name) && plain(name) == **name);
        for name in versions.iter().chain(variants).filter(|name| series_of(name, versions).is_none()) {
            let key = part_names::key(name);
            let extended = (0..bases).filter(|base| key.starts_with(&self.all[*base].key));
            self.add(name, extended.max_by_key(|base| self.all[*base].key.len()));
        }
        self.has_versions = true;
    }

    /// A name's key, with an x for each zero that stands for the digits of a series' members.
    pub(super) fn with_open_digits(&self, key: String) -> String {
        match self.series.iter().find(|series| key.starts_with(*series)) {
            Some(series) => format!("{}xx{}", &series[..series.len() - SERIES_DIGITS.len()], &key[series.len()..]),
            None => key,
        }
    }

    /// The digits by which a part's name differs from its base's or its siblings'. They may stand for a value.
    pub fn telling_digits<'p>(&'p self, part: &'p Part) -> Option<&'p str> {
        let by_ending = match part.base {
            Some(base) => part.name.strip_prefix(&self.all[base].name).and_then(first_number),
            None => part.name.rsplit_once('-').map(|(_, ending)| leading_number(ending)).filter(|it| !it.is_empty()),
        };
        by_ending.or_else(|| {
            let stem = part_names::stem(&part.name);
            let (start, digits) = stem.split_at_checked(stem.len().checked_sub(SERIES_DIGITS.len())?)?;
            let stems = self.all.iter().map(|other| part_names::stem(&other.name));
            let mut siblings = stems.filter(|other| other.len() == stem.len() && *other != stem);
            siblings.any(|other| other.starts_with(start)).then_some(digits)
        })
    }
}

/// The first digits in the ending of a name or code.
pub fn first_number(ending: &str) -> Option<&str> {
    let number = leading_number(&ending[ending.find(|c: char| c.is_ascii_digit())?..]);
    // A lone digit among letters is a package's or a reel's.
    (number.len() > 1 || ending.contains(&format!("-{number}"))).then_some(number)
}

/// `XY1117-2.5V` is the XY1117-2.5, with its unit or a symbol run into it.
fn plain(name: &str) -> String {
    let ending = name.rfind('-').map_or(name.len(), |dash| dash + 1);
    let digits = leading_number(&name[ending..]);
    let has_unit = digits.contains('.') && name[ending + digits.len()..].starts_with('V');
    if has_unit { &name[..ending + digits.len()] } else { name }.replace('µ', "u")
}

/// A series may have too few digits for a part number, as `X78` and `XYxxA5` do.
fn may_name_a_series(word: &str) -> bool {
    word.len() >= SHARED_START
        && word.starts_with(|c: char| c.is_uppercase() || c == 'µ')
        && (word.contains(char::is_numeric) || word.contains("xx") || word.contains("XX"))
}

/// A name without its maker's letters.
fn number(name: &str) -> &str {
    name.trim_start_matches(char::is_alphabetic)
}

/// The stem of a name such as `XY78M00`, if the numbers of several versions fill in its zeros.
fn series_of(name: &str, versions: &[String]) -> Option<String> {
    let stem = part_names::stem(name);
    let start = number(stem.strip_suffix(SERIES_DIGITS)?);
    let is_member =
        |other: &&str| other.len() == number(stem).len() && other.starts_with(start) && *other != number(stem);
    let members = versions.iter().map(|version| number(part_names::stem(version))).filter(is_member);
    (name.len() - stem.len() <= LONGEST_SERIES_SUFFIX && members.count() >= FEWEST_SIBLINGS)
        .then(|| part_names::key(stem))
}

/// The starts of order codes that are a name of the title with the digits of a value in it.
fn names_in_codes(contents: &Contents, titled: &[String], known: &[String], values: &[Decimal]) -> Vec<String> {
    let is_open = |code: &&str| !known.iter().any(|name| !titled.contains(name) && code.starts_with(name));
    let codes = contents.ordering_rows().map(|(_, row)| row.code.as_str());
    let start_of = |code| titled.iter().filter_map(|name| filled_in(name, code)).max_by_key(|(start, _)| start.len());
    let is_spelled = |(_, digits): &(&str, &str)| values.iter().any(|value| spells(digits, *value));
    let mut spelled: Vec<_> = codes.clone().filter_map(start_of).filter(is_spelled).collect();
    spelled.sort_unstable();
    spelled.dedup();
    // Where the pattern is borne out, other digits in the same place name versions too, such as the adjustable one.
    let starts =
        codes.filter(is_open).filter_map(start_of).filter(|it| spelled.len() >= FEWEST_SIBLINGS || is_spelled(it));
    starts.map(|(start, _)| start.to_owned()).collect()
}

/// The start of a code that is a name with digits after it, or in place of its xx or 00; and those digits.
fn filled_in<'c>(name: &str, code: &'c str) -> Option<(&'c str, &'c str)> {
    let is_wild = |c: char| c == 'x' || c == 'X';
    let (before, after) = match name.find("xx").or(name.find("XX")) {
        Some(at) => (&name[..at], name[at..].trim_start_matches(is_wild)),
        None if code.starts_with(name) => (name, ""),
        None => (name.strip_suffix(SERIES_DIGITS)?, ""),
    };
    let rest = code.strip_prefix(before)?;
    let rest = rest.strip_prefix('-').unwrap_or(rest);
    let digits = leading_number(rest);
    let ending = rest[digits.len()..].strip_prefix(after)?;
    (2..=LONGEST_DIGITS).contains(&digits.len()).then(|| (&code[..code.len() - ending.len()], digits))
}
