//! Parameters that datasheets state and no model names, such as the `trr` of a MOSFET.

use advisor_core::{model::Kind, quantity::Unit};
use postgres_protocol::escape::escape_literal;
use serde::Deserialize;

use super::{Field, Subject, field::Source, select};
use crate::db::{Database, DbError};

/// The endings of a name that choose a column of the row, and what a title says of them.
const COLUMNS: [(&str, &str); 3] = [("min", "minimum"), ("typ", "typical"), ("max", "maximum")];
/// The sign of these tells only the polarity of the part.
const UNSIGNED_UNITS: [&str; 2] = ["V", "A"];

/// The unit in which most datasheets give the parameter, and what they call it.
const USUAL: &str = "
    with wanted as (select array(select distinct parametric.parameter_key(name) from unnest($2) as name) as keys)
    select (select keys from wanted), unit,
        mode() within group (order by nullif(label, '')) as label, mode() within group (order by nullif(symbol, '')) as symbol
    from parametric.__statements
    where family = $1 and num_nonnulls(min, typ, max, value) > 0
        and (symbol_key = any((select keys from wanted)::text[]) or label_key = any((select keys from wanted)::text[]))
    group by unit order by unit = '', count(*) desc, unit limit 1";

/// Which statements give a field.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Stated {
    /// Of its symbols or its label.
    keys: Vec<String>,
    unit: String,
    /// `None` takes the first that the row has of its maximum, only value, typical value and minimum.
    column: Option<&'static str>,
}

#[derive(Deserialize)]
struct Usual {
    keys: Vec<String>,
    unit: String,
    label: Option<String>,
    symbol: Option<String>,
}

/// As one word, so that it can stand in any term.
pub(super) fn field_name(typed: &str) -> String {
    typed.split_whitespace().collect::<Vec<_>>().join("_")
}

impl Subject {
    /// Adds the parameter of this symbol or label as a field, if the family's datasheets state it and it is none yet.
    pub async fn look_up_parameter(&mut self, db: &Database, typed: &str) -> Result<bool, DbError> {
        let name = field_name(typed);
        if !name.contains(char::is_alphabetic) || !self.fields_called(&name).is_empty() {
            return Ok(false);
        }
        let (parameter, column) = split_off_column(&name);
        let synonyms = self.fields_with_symbol(parameter).into_iter().flat_map(|field| field.symbols.clone());
        let spellings: Vec<String> = synonyms.chain([parameter.to_owned()]).collect();
        let found: Option<Usual> = select(db, USUAL, &[&self.family, &spellings]).await?.pop();
        let Some(Usual { keys, unit, label, symbol }) = found else { return Ok(false) };
        let Some(Unit { dimension, .. }) = Unit::parse(&unit) else { return Ok(false) };

        let title = match (label, symbol) {
            (Some(label), Some(symbol)) => format!("{label} ({symbol})"),
            (label, symbol) => label.or(symbol).unwrap_or_default(),
        };
        let title = column.map_or(title.clone(), |(_, words)| format!("{title}, {words}"));
        let is_magnitude = UNSIGNED_UNITS.contains(&unit.as_str());
        let source = Source::Statements(Stated { keys, unit, column: column.map(|(column, _)| column) });
        self.fields.push(Field { is_magnitude, ..Field::new(&name, &title, Kind::Number(dimension), source) });
        Ok(true)
    }
}

fn split_off_column(name: &str) -> (&str, Option<(&'static str, &'static str)>) {
    let Some((parameter, ending)) = name.rsplit_once('_') else { return (name, None) };
    match COLUMNS.into_iter().find(|(column, _)| column.eq_ignore_ascii_case(ending)) {
        Some(column) if parameter.contains(char::is_alphabetic) => (parameter, Some(column)),
        _ => (name, None),
    }
}

impl Stated {
    /// A query for the value of each part: that of the first row that states it. It is doubtful if another row gives
    /// another value under the same conditions, since then something that was not read tells them apart.
    pub fn values(&self, condition_on_parts: &str) -> String {
        let printed = self.column.unwrap_or("coalesce(max, value, typ, min)");
        let number = if UNSIGNED_UNITS.contains(&&*self.unit) { format!("abs({printed})") } else { printed.into() };
        let keys = self.keys.iter().map(|key| escape_literal(key)).collect::<Vec<_>>().join(", ");
        format!(
            "select distinct on (t.part_id) t.part_id, t.number, t.page,
                concat_ws(', ', nullif(t.label, ''), nullif(t.conditions, '')) as conditions,
                min(t.number) over alike <> max(t.number) over alike as is_doubtful
            from (
                select *, {number} as number from parametric.__statements
                where (symbol_key in ({keys}) or label_key in ({keys})) and unit = {unit}
            ) t
            where t.number is not null and {condition_on_parts}
            window alike as (partition by t.part_id, t.conditions)
            order by t.part_id, t.position",
            unit = escape_literal(&self.unit)
        )
    }
}
