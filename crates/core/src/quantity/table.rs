//! Every unit: how it is spelled, how it is displayed, and when a message suggests it. To add one, add a row.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{Decimal, dimension::Dimension};

/// In bytes; no unit has a longer name.
const LONGEST_SPELLING: usize = 16;

/// Of two hints that are equally close to a misspelling, the earlier is given.
#[rustfmt::skip]
const UNITS: &[UnitRow] = &[
    prefixable(Dimension::VOLTAGE).symbol("V").hint("V", "volt")
        .any_case(&["v", "vdc", "vac", "vrms", "vpp", "vp-p", "vpk", "vpeak", "volt", "volts"]),
    prefixable(Dimension::CURRENT).symbol("A").hint("A", "ampere")
        .any_case(&["a", "adc", "arms", "amp", "amps", "ampere", "amperes"]),
    prefixable(Dimension::POWER).symbol("W").hint("W", "watt").exact(&["VA"]).any_case(&["w", "watt", "watts"]),
    prefixable(Dimension::RESISTANCE).symbol("Ω").hint("ohm", "ohms").exact(&["Ω", "\u{2126}"])
        .any_case(&["ohm", "ohms"]),
    prefixable(Dimension::CAPACITANCE).symbol("F").hint("F", "farad").any_case(&["f"]),
    prefixable(Dimension::INDUCTANCE).symbol("H").hint("H", "henry").exact(&["H"]),
    prefixable(Dimension::FREQUENCY).symbol("Hz").hint("Hz", "hertz").any_case(&["hz", "sps", "bps", "bd", "baud"]),
    prefixable(Dimension::TIME).symbol("s").hint("s", "second").exact(&["s"]).any_case(&["sec", "second", "seconds"]),
    plain(Dimension::TEMPERATURE).symbol("°C").hint("degC", "celsius").any_case(&["°c", "degc", "℃"]),
    // Datasheets use kelvins for differences only, as in K/W.
    plain(Dimension::TEMPERATURE).hint("K", "kelvin").exact(&["K"]),
    prefixable(Dimension::CHARGE).symbol("C").hint("C", "coulomb").exact(&["C"]),
    prefixable(Dimension::ENERGY).symbol("J").hint("J", "joule").exact(&["J"]),
    prefixable(Dimension::CONDUCTANCE).symbol("S").hint("S", "siemens").exact(&["S"]).any_case(&["mho", "mhos"]),
    // Not in any case, because `pA` is a current.
    prefixable(Dimension::PRESSURE).symbol("Pa").hint("Pa", "pascal").exact(&["Pa", "pa", "PA"]),
    prefixable(Dimension::PRESSURE).factor(100_000, 0).hint("bar", "bars").any_case(&["bar"]),
    plain(Dimension::PRESSURE).factor(6_894_757, 3).hint("psi", "psig").any_case(&["psi"]),
    prefixable(Dimension::LENGTH).symbol("m").hint("m", "meter").exact(&["m"]),
    plain(Dimension::LENGTH).hint("mm", "millimeter"),
    prefixable(Dimension::MASS).factor(1, 3).hint("g", "gram").exact(&["g"]),
    plain(Dimension::MASS).symbol("kg").hint("kg", "kilogram"),
    prefixable(Dimension::FORCE).symbol("N").hint("N", "newton").exact(&["N"]),
    prefixable(Dimension::TORQUE).symbol("N·m").hint("Nm", "newton meter").exact(&["Nm"]),
    prefixable(Dimension::VOLUME).factor(1, 3).hint("l", "liter").any_case(&["l"]),
    plain(Dimension::FLOW).hint("l/min", "lpm"),
    plain(Dimension::FLOW).hint("m3/h", "cbm/h"),
    plain(Dimension::REVOLUTIONS).symbol("rpm").hint("rpm", "revolutions").any_case(&["rpm"])
        .formulas(&["r/min", "rev/min", "1/min", "min-1", "min^-1"]),
    plain(Dimension::PERCENT).symbol("%").hint("%", "percent").any_case(&["%", "%rh"]),
    plain(Dimension::DECIBEL).symbol("dB").hint("dB", "decibel").any_case(&["db", "dba", "dbc"]),
    prefixable(Dimension::INFORMATION).symbol("bit").hint("bit", "bits").exact(&["b"])
        .any_case(&["bit", "bits", "ibit"]),
    plain(Dimension::YEARS).symbol("years").hint("years", "year").any_case(&["year", "years", "yr", "yrs"]),
    plain(Dimension::TIME).factor(3600, 0).hint("h", "hour").exact(&["h"]).any_case(&["hr", "hrs", "hour", "hours"]),
    prefixable(Dimension::FLUX_DENSITY).symbol("T").hint("T", "tesla").exact(&["T"]),
    prefixable(Dimension::LUMINOUS_FLUX).symbol("lm").hint("lm", "lumen").exact(&["lm"]),
    prefixable(Dimension::LUMINOUS_INTENSITY).symbol("cd").hint("cd", "candela").exact(&["cd"]),
    prefixable(Dimension::ILLUMINANCE).symbol("lx").exact(&["lx", "lux"]),
    plain(Dimension::POWER_LEVEL).symbol("dBm").any_case(&["dbm"]),
    plain(Dimension::CONVERTER_STEPS).symbol("LSB").any_case(&["lsb"]),
    plain(Dimension::ANGLE).symbol("°").any_case(&["°", "deg", "degree", "degrees"]),
    plain(Dimension::ROOT_FREQUENCY).any_case(&["√hz", "rthz"]),
    plain(Dimension::NONE).any_case(&["cycle", "cycles", "times"]),

    // Other multiples of a base unit.
    prefixable(Dimension::CHARGE).factor(3600, 0).exact(&["Ah"]),
    prefixable(Dimension::ENERGY).factor(3600, 0).exact(&["Wh"]),
    prefixable(Dimension::FORCE).factor(980_665, 8).exact(&["gf"]),
    prefixable(Dimension::INFORMATION).factor(8, 0).exact(&["B"]).any_case(&["byte", "bytes", "ib"]),
    plain(Dimension::TEMPERATURE).fahrenheit().any_case(&["°f", "degf", "℉"]),
    plain(Dimension::PERCENT).factor(1, 4).any_case(&["ppm"]),
    plain(Dimension::TIME).factor(60, 0).any_case(&["min", "minute", "minutes"]),
    plain(Dimension::TIME).factor(86_400, 0).any_case(&["day", "days"]),
    plain(Dimension::TIME).factor(604_800, 0).any_case(&["week", "weeks", "wk", "wks"]),
    plain(Dimension::LENGTH).factor(1, 2).any_case(&["cm"]),
    plain(Dimension::LENGTH).factor(254, 4).exact(&["in"]).any_case(&["inch", "inches"]),
    plain(Dimension::LENGTH).factor(3048, 4).exact(&["ft"]),
    plain(Dimension::FLUX_DENSITY).factor(1, 4).exact(&["G"]).any_case(&["gauss"]),
    plain(Dimension::POWER).factor(7457, 1).any_case(&["hp"]),
    plain(Dimension::FLOW).factor(630_901_964, 13).any_case(&["gpm"]),
    plain(Dimension::FLOW).factor(4_719_474_432, 13).any_case(&["cfm"]),
    plain(Dimension::MASS).factor(28_349_523_125, 12).any_case(&["oz"]),
    plain(Dimension::MASS).factor(45_359_237, 8).any_case(&["lb", "lbs"]),
    plain(Dimension::FORCE).factor(44_482_216_152_605, 13).any_case(&["lbf"]),

    // These are parsed as prefixes, products and quotients of the above, so they need no spellings.
    plain(Dimension::VOLTAGE).hint("mV", "millivolt"),
    plain(Dimension::CURRENT).hint("mA", "milliampere"),
    plain(Dimension::CURRENT).hint("kA", "kiloampere"),
    plain(Dimension::RESISTANCE).hint("mohm", "milliohm"),
    plain(Dimension::RESISTANCE).hint("kohm", "kiloohm"),
    plain(Dimension::FREQUENCY).hint("kHz", "kilohertz"),
    plain(Dimension::FREQUENCY).hint("MHz", "megahertz"),
    plain(Dimension::CAPACITANCE).hint("pF", "picofarad"),
    plain(Dimension::TIME).hint("ns", "nanosecond"),
    plain(Dimension::TEMPERATURE.per(Dimension::POWER)).symbol("°C/W").hint("degC/W", "c/w"),
    prefixable(Dimension::RESISTANCE.times(Dimension::CHARGE)).symbol("Ω·C"),
    prefixable(Dimension::VOLTS_PER_AMPERE).symbol("V/A"),
    prefixable(Dimension::VOLTAGE.per(Dimension::FLUX_DENSITY)).symbol("V/T"),
    prefixable(Dimension::VOLTAGE.per(Dimension::TIME)).symbol("V/s"),
    prefixable(Dimension::CURRENT.per(Dimension::TIME)).symbol("A/s"),
    prefixable(Dimension::VOLTAGE.per(Dimension::TEMPERATURE)).symbol("V/°C"),
    prefixable(Dimension::CURRENT.per(Dimension::TEMPERATURE)).symbol("A/°C"),
    prefixable(Dimension::POWER.per(Dimension::TEMPERATURE)).symbol("W/°C"),
    prefixable(Dimension::VOLTAGE.per(Dimension::ROOT_FREQUENCY)).symbol("V/√Hz"),
    prefixable(Dimension::CURRENT.per(Dimension::ROOT_FREQUENCY)).symbol("A/√Hz"),
];

pub(super) struct UnitRow {
    pub dimension: Dimension,
    pub takes_prefix: bool,
    pub is_fahrenheit: bool,
    digits: i64,
    decimal_places: u32,
    symbol: Option<&'static str>,
    exact: &'static [&'static str],
    any_case: &'static [&'static str],
    formulas: &'static [&'static str],
    hint: Option<UnitHint>,
}

/// A unit to suggest for a text that is close to its spelling or to its name.
#[derive(Clone, Copy)]
pub(crate) struct UnitHint {
    pub spelling: &'static str,
    pub name: &'static str,
}

/// A unit that takes no prefix.
const fn plain(dimension: Dimension) -> UnitRow {
    UnitRow {
        dimension,
        takes_prefix: false,
        is_fahrenheit: false,
        digits: 1,
        decimal_places: 0,
        symbol: None,
        exact: &[],
        any_case: &[],
        formulas: &[],
        hint: None,
    }
}

/// A unit that takes prefixes such as `m` and `k`.
const fn prefixable(dimension: Dimension) -> UnitRow {
    UnitRow { takes_prefix: true, ..plain(dimension) }
}

impl UnitRow {
    /// The unit's size in base units, if it is not 1: `factor(254, 4)` is 0.0254.
    const fn factor(self, digits: i64, decimal_places: u32) -> Self {
        Self { digits, decimal_places, ..self }
    }

    /// The one unit that is no decimal multiple of its base unit, and whose zero lies elsewhere.
    const fn fahrenheit(self) -> Self {
        Self { is_fahrenheit: true, ..self }
    }

    /// Makes it the unit in which its dimension is displayed.
    const fn symbol(self, symbol: &'static str) -> Self {
        Self { symbol: Some(symbol), ..self }
    }

    /// Spellings whose letter case matters.
    const fn exact(self, exact: &'static [&'static str]) -> Self {
        Self { exact, ..self }
    }

    /// Spellings in any letter case, given in lower case.
    const fn any_case(self, any_case: &'static [&'static str]) -> Self {
        Self { any_case, ..self }
    }

    /// Spellings that look like a quotient or a power, but are read as a whole.
    const fn formulas(self, formulas: &'static [&'static str]) -> Self {
        Self { formulas, ..self }
    }

    /// Lets messages about an unknown unit suggest `spelling`.
    const fn hint(self, spelling: &'static str, name: &'static str) -> Self {
        Self { hint: Some(UnitHint { spelling, name }), ..self }
    }

    pub fn in_base_units(&self) -> Decimal {
        Decimal::new(self.digits, self.decimal_places)
    }
}

/// The index of the first row that has each spelling. Every word after a number is looked up, so no list is searched.
struct Spellings {
    exact: FxHashMap<&'static str, usize>,
    /// In lower case.
    any_case: FxHashMap<&'static str, usize>,
}

static SPELLINGS: LazyLock<Spellings> = LazyLock::new(|| {
    let index = |spellings: fn(&UnitRow) -> &'static [&'static str]| {
        let rows = UNITS.iter().enumerate().rev();
        rows.flat_map(|(at, row)| spellings(row).iter().map(move |spelling| (*spelling, at))).collect()
    };
    Spellings { exact: index(|row| row.exact), any_case: index(|row| row.any_case) }
});

pub(super) fn by_spelling(text: &str) -> Option<&'static UnitRow> {
    let mut buffer = [0; LONGEST_SPELLING];
    let lower_case = buffer.get_mut(..text.len())?;
    lower_case.copy_from_slice(text.as_bytes());
    lower_case.make_ascii_lowercase();
    let rows = [SPELLINGS.exact.get(text), SPELLINGS.any_case.get(str::from_utf8(lower_case).ok()?)];
    rows.into_iter().flatten().min().map(|at| &UNITS[*at])
}

pub(super) fn by_formula(text: &str) -> Option<&'static UnitRow> {
    if !text.contains(['/', '-']) {
        return None;
    }
    UNITS.iter().find(|row| row.formulas.contains(&text))
}

/// The symbol in which a dimension is displayed, and its row.
pub(super) fn symbol_of(dimension: Dimension) -> Option<(&'static str, &'static UnitRow)> {
    let is_shown_alike = |row: &&UnitRow| {
        row.dimension == dimension && row.dimension.is_volts_per_ampere == dimension.is_volts_per_ampere
    };
    UNITS.iter().filter(is_shown_alike).find_map(|row| Some((row.symbol?, row)))
}

pub(crate) fn unit_hints() -> impl Iterator<Item = UnitHint> {
    UNITS.iter().filter_map(|row| row.hint)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::quantity::Unit;

    #[test]
    fn each_spelling_belongs_to_one_row() {
        for spelling in UNITS.iter().flat_map(|row| [row.exact, row.any_case].concat()) {
            let has_it = |row: &&UnitRow| {
                row.exact.contains(&spelling) || row.any_case.iter().any(|own| own.eq_ignore_ascii_case(spelling))
            };
            assert_eq!(UNITS.iter().filter(has_it).count(), 1, "{spelling}");
            assert!(by_spelling(spelling).is_some_and(|row| has_it(&row)), "{spelling}");
        }
    }

    #[test]
    fn each_symbol_is_the_only_one_of_its_dimension_and_parses_as_its_base_unit() {
        for row in UNITS {
            let Some(symbol) = row.symbol else { continue };
            assert_eq!(row.dimension.to_string(), symbol);
            assert_eq!(Unit::parse(symbol), Some(Unit::base(row.dimension)), "{symbol}");
        }
    }

    #[test]
    fn each_base_dimension_has_a_symbol() {
        for (base, _) in Dimension::NONE.doubled_powers() {
            assert!(symbol_of(base).is_some(), "{base:?}");
        }
    }

    #[test]
    fn each_hint_parses_in_the_dimension_of_its_row() {
        for row in UNITS {
            let Some(UnitHint { spelling, .. }) = row.hint else { continue };
            assert_eq!(Unit::parse(spelling).map(|unit| unit.dimension), Some(row.dimension), "{spelling}");
        }
    }
}
