//! A characteristic that is to be learned, with the values that are expected of it.

use advisor_core::{
    model::{check_column_name, several},
    quantity::{Decimal, Dimension, Quantity, Unit},
    spelling::snake_case,
    text::Text,
};
use advisor_extract::{Value, survey::Survey};
use indexmap::IndexMap;

use super::Sheets;
use crate::workbench::{draft::by_frequency, expected::Example};

/// A list may hold a number rounded, to this share of it.
const ROUNDING: Decimal = Decimal::from_parts(1, 0, 0, false, 9);
const LIMITS: [&str; 3] = ["min", "typ", "max"];

pub struct Target {
    pub name: String,
    /// `None` for a choice.
    pub dimension: Option<Dimension>,
    pub choices: Vec<String>,
    pub several: bool,
    /// Whether the other end of its range is expected too, as `vin_max` is beside `vin_min`.
    pub is_range_end: bool,
    pub cases: Vec<Case>,
}

pub struct Case {
    /// Index of its sheet.
    pub sheet: usize,
    pub part: String,
    /// `None` if there must be no value.
    pub value: Option<Value>,
}

impl Target {
    /// In the list's order; and why some characteristics cannot be among them.
    pub fn all(examples: &[Example], sheets: &Sheets) -> (Vec<Self>, Vec<String>) {
        let mut by_name: IndexMap<_, Vec<_>> = IndexMap::new();
        for example in examples {
            if let Some(sheet) = sheets.files.iter().position(|file| file.path == example.file) {
                by_name.entry(snake_case(&example.characteristic)).or_default().push((sheet, example));
            }
        }
        let (mut targets, mut omissions) = (Vec::new(), Vec::new());
        for (name, examples) in &by_name {
            match check_column_name(name).and_then(|()| Self::new(name, examples, sheets.surveys)) {
                Ok(target) => targets.push(target),
                Err(cause) => omissions.push(cause),
            }
        }
        for target in &mut targets {
            let has_end = |end: &str| by_name.contains_key(&format!("{}_{end}", target.stem()));
            target.is_range_end = has_end("min") && has_end("max") && target.limit() != Some("typ");
        }
        (targets, omissions)
    }

    fn new(name: &str, examples: &[(usize, &Example)], sheets: &[Survey]) -> Result<Self, String> {
        let given = || examples.iter().map(|(_, example)| example).filter(|example| example.value.is_some());
        let (choices, cases) = Default::default();
        let mut target =
            Self { name: name.into(), dimension: None, choices, several: false, is_range_end: false, cases };
        if given().all(|example| example.amount.is_some()) {
            target.dimension = Some(dimension(name, examples, sheets)?);
        } else {
            let typed = || given().filter_map(|example| example.value.as_deref());
            target.several = typed().any(|value| value.contains(','));
            for choice in typed().flat_map(several::split) {
                if !target.choices.iter().any(|known| known.eq_ignore_ascii_case(choice)) {
                    target.choices.push(choice.into());
                }
            }
        }
        for &(sheet, example) in examples {
            let value = example.value.as_ref().and_then(|typed| match target.dimension {
                Some(dimension) => Some(Value::Number(magnitude(example.amount?.value, dimension))),
                None => several::read(typed, &target.choices, str::eq_ignore_ascii_case).map(Value::Text),
            });
            target.cases.push(Case { sheet, part: example.part.clone(), value });
        }
        Ok(target)
    }

    /// `min`, `typ` or `max`, if its name ends so.
    pub fn limit(&self) -> Option<&str> {
        self.name.rsplit_once('_').map(|(_, end)| end).filter(|end| LIMITS.contains(end))
    }

    /// Its name without the limit.
    pub fn stem(&self) -> &str {
        self.limit().map_or(self.name.as_str(), |limit| &self.name[..self.name.len() - limit.len() - 1])
    }

    /// Whether its name is a symbol whose subscript starts one of the words, as in `iout` and `output current`.
    pub fn is_short_for(&self, words: &str) -> bool {
        let subscript = self.stem().get(1..).filter(|subscript| subscript.len() > 1);
        subscript.is_some_and(|subscript| words.split(' ').any(|word| word.starts_with(subscript)))
    }

    pub fn values(&self) -> impl Iterator<Item = &Value> {
        self.cases.iter().filter_map(|case| case.value.as_ref())
    }

    /// The sheets of which a value is expected.
    pub fn sheets(&self) -> Vec<usize> {
        by_frequency(self.cases.iter().filter(|case| case.value.is_some()).map(|case| case.sheet))
    }

    /// Whether an amount is expected of some part of a sheet.
    pub fn is_expected(&self, sheet: usize, amount: Quantity) -> bool {
        let found = Value::Number(magnitude(amount.value, amount.dimension));
        self.dimension == Some(amount.dimension)
            && self.cases.iter().any(|case| case.sheet == sheet && case.is_met_by(&found))
    }
}

impl Case {
    pub fn is_met_by(&self, found: &Value) -> bool {
        match (&self.value, found) {
            (Some(Value::Number(expected)), Value::Number(found)) => are_equal(*expected, *found),
            (expected, _) => expected.as_ref() == Some(found),
        }
    }
}

fn are_equal(expected: Decimal, found: Decimal) -> bool {
    expected.checked_sub(found).is_some_and(|difference| difference.abs() <= found.abs() * ROUNDING)
}

fn magnitude(number: Decimal, dimension: Dimension) -> Decimal {
    if dimension == Dimension::TEMPERATURE { number } else { number.abs() }
}

/// That of the list's units. If it gives none, that in which the most sheets state the numbers.
fn dimension(name: &str, examples: &[(usize, &Example)], sheets: &[Survey]) -> Result<Dimension, String> {
    let amounts = || examples.iter().filter_map(|(sheet, example)| Some((&sheets[*sheet], example.amount?)));
    match by_frequency(amounts().map(|(_, amount)| amount.dimension).filter(|it| *it != Dimension::NONE))[..] {
        [dimension] => return Ok(dimension),
        [first, second, ..] => return Err(format!("`{name}` is expected both in {first} and in {second}")),
        [] => {}
    }
    let stated = amounts().flat_map(|(sheet, expected)| {
        let is_it = |found: &Quantity| are_equal(expected.value.abs(), found.value.abs());
        by_frequency(amounts_of(sheet).filter(is_it).map(|found| found.dimension))
    });
    // Any small number stands somewhere without a unit, so that counts last.
    let with_unit = by_frequency(stated).into_iter().find(|dimension| *dimension != Dimension::NONE);
    let are_counts = amounts().all(|(_, amount)| amount.value.is_integer());
    let is_everywhere = |dimension: &Dimension| {
        let states = |(sheet, expected): &(&Survey, Quantity)| {
            amounts_of(sheet).any(|it| it.dimension == *dimension && are_equal(expected.value.abs(), it.value.abs()))
        };
        2 * amounts().filter(states).count() > amounts().count()
    };
    Ok(with_unit.filter(|dimension| !are_counts || is_everywhere(dimension)).unwrap_or(Dimension::NONE))
}

fn amounts_of(sheet: &Survey) -> impl Iterator<Item = Quantity> {
    let in_rows = sheet.rows.iter().flat_map(|row| {
        let dimension = Unit::parse(&row.unit).map(|unit| unit.dimension).unwrap_or_default();
        row.numbers.iter().map(move |&(_, value)| Quantity { value, dimension })
    });
    let in_text = sheet.passages.iter().flat_map(|passage| {
        let text = Text::new(&passage.text);
        let numbers = text.tokens().iter().filter_map(|token| token.amount()).flat_map(|it| [Some(it.first), it.last]);
        numbers.filter_map(|number| number?.quantity(None, false)).collect::<Vec<_>>()
    });
    in_rows.chain(in_text)
}
