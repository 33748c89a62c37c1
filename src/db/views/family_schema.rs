//! A family's model as SQL: its table, and the columns of its views.

use advisor_core::model::{Characteristic, Family, Kind};
use postgres_protocol::escape::{escape_identifier, escape_literal};
use sha2::{Digest, Sha256};

use super::Grid;
use crate::db::DbError;

/// PostgreSQL would cut a longer name short.
const LONGEST_NAME: usize = 63;
/// PostgreSQL's limit.
const MOST_INDEX_COLUMNS: usize = 32;
/// What a search needs to count its matches and to order them.
const IN_EVERY_INDEX: [&str; 6] = ["_picks", "part_id", "grade", "part", "vendor", "product_type"];

/// Name, type, source and comment of the columns that every view has: those before the characteristics, then after.
const LEADING: [[&str; 4]; 3] = [
    ["vendor", "text", "p", "The vendor under whose name the datasheet was loaded"],
    ["part", "text", "p", "Part number"],
    ["grade", "text", "p", "Speed or temperature grade; null in the row that sums up all grades"],
];
const TRAILING: [[&str; 4]; 4] = [
    ["product_type", "text", "p", "The most specific type that the part belongs to"],
    ["order_codes", "text[]", "r", "Codes by which the part is ordered"],
    ["datasheet_url", "text", "d", "Where the part's newest datasheet was found"],
    ["part_id", "bigint", "p", "A key that lasts, and joins to the other views"],
];

#[derive(Debug, Clone)]
pub(super) struct Column {
    pub name: String,
    pub sql_type: String,
    pub expression: String,
    pub comment: String,
}

/// The view of a whole family, or of one type with those below it.
#[derive(Debug)]
pub(super) struct View {
    pub product_type: Option<String>,
    pub comment: String,
    pub columns: Vec<Column>,
    /// From `from` onwards.
    pub rows: String,
}

pub(super) struct FamilySchema<'a> {
    pub family: &'a Family,
    pub table: String,
    grid: Option<Grid>,
    /// The family's own comes first.
    pub views: Vec<View>,
}

impl<'a> FamilySchema<'a> {
    pub fn of(family: &'a Family) -> Result<Self, DbError> {
        let bad = |cause| Err(DbError::BadName { family: family.name.clone(), cause });
        let columns = || family.characteristics.iter().map(|characteristic| &characteristic.name);
        let is_taken =
            |name: &&String| *name == "datasheet_id" || LEADING.iter().chain(&TRAILING).any(|c| c[0] == *name);
        if let Some(name) = columns().find(is_taken) {
            return bad(format!("every view has a column `{name}`, so the characteristic needs another name"));
        }
        let mut names = columns().chain(family.types.iter().map(|kind| &kind.name)).chain([&family.name]);
        if let Some(name) = names.find(|name| name.len() > LONGEST_NAME) {
            return bad(format!("`{name}` is longer than {LONGEST_NAME} bytes"));
        }

        let table = format!("parametric.{}", escape_identifier(&family.name));
        let rows = format!(
            "from {table} p
            left join store.record r on (r.part_id, r.datasheet_id) = (p.part_id, p.datasheet_id)
            left join (select id, url as datasheet_url from store.datasheet) d on d.id = p.datasheet_id"
        );
        let mut views = vec![view(None, &family.title, family.characteristics.iter(), rows.clone())];
        for kind in &family.types {
            let members: Vec<_> = family.types_within(Some(kind)).map(|member| escape_literal(&member.name)).collect();
            let rows = format!("{rows} where p.product_type in ({})", members.join(", "));
            views.push(view(Some(&kind.name), &kind.title, family.characteristics_within(Some(kind)), rows));
        }
        Ok(Self { family, table, grid: Grid::of(family), views })
    }

    /// Differs whenever the table or a view would.
    pub fn digest(&self) -> String {
        let renames: Vec<_> = self.family.characteristics.iter().map(|c| &c.renamed_from).collect();
        let (table, indexes) = (self.create_table(), self.create_indexes());
        hex::encode(Sha256::digest(format!("{table}{indexes}{:?}{renames:?}", self.views)))
    }

    /// Narrow, with what a search filters and counts by, so that a search needs no join.
    pub fn create_table(&self) -> String {
        let column = |c: &Characteristic| format!(", {} {}", escape_identifier(&c.name), sql_type(c));
        let columns: String = self.family.characteristics.iter().map(column).collect();
        format!(
            "create table {} (part_id bigint not null, datasheet_id bigint not null,
                vendor text not null, part text not null, grade text, product_type text{columns},
                _maker text, _lifecycle text, _packages text[], _codes text, _picks uuid); {}",
            self.table,
            self.grid.as_ref().map(|grid| grid.create_tally(&self.table)).unwrap_or_default()
        )
    }

    pub fn drop_table(&self) -> String {
        let (view, tally) = (search_view(&self.family.name), Grid::drop_tally(&self.family.name));
        format!("drop view if exists {view}; drop table if exists {}; {tally}", self.table)
    }

    /// The index of each number holds the rest of the row too, so that a search reads one stretch of one index, and
    /// not matches scattered over the whole table. The other numbers are keys, so that a row that fails a filter on
    /// them never leaves the index.
    pub fn create_indexes(&self) -> String {
        // Free text may be too long for an index.
        let indexable = self.family.characteristics.iter().filter(|c| c.kind != Kind::Text);
        let (numbers, choices): (Vec<_>, Vec<_>) = indexable.partition(|c| c.dimension().is_some());
        let [numbers, choices] = [numbers, choices].map(|all| Vec::from_iter(all.iter().map(|c| c.name.as_str())));
        let grid = self.grid.as_ref().map(|grid| grid.create_index(&self.table, &IN_EVERY_INDEX)).unwrap_or_default();
        let index = |first: &str| {
            let others = numbers.iter().copied().filter(|name| *name != first);
            let keys = [first].into_iter().chain(others).take(MOST_INDEX_COLUMNS - IN_EVERY_INDEX.len());
            let keys: Vec<_> = keys.map(escape_identifier).collect();
            let rest = IN_EVERY_INDEX.iter().chain(&choices).copied().filter(|name| *name != first);
            let rest: Vec<_> = rest.take(MOST_INDEX_COLUMNS - keys.len()).map(escape_identifier).collect();
            format!("create index on {} ({}) include ({});", self.table, keys.join(", "), rest.join(", "))
        };
        let indexes: String = ["part"].into_iter().chain(numbers.iter().copied()).map(index).collect();
        format!(
            "alter table {0} add primary key (part_id); create index on {0} using gin (parametric.trigrams(_codes));
            create index on {0} (_picks); {indexes}{grid}",
            self.table
        )
    }
}

/// The view of a family's table that searches read. `store.open_to_search` makes it.
pub fn search_view(family: &str) -> String {
    format!("parametric.{}", escape_identifier(&format!("_{family}")))
}

fn view<'a>(
    product_type: Option<&str>,
    title: &str,
    characteristics: impl Iterator<Item = &'a Characteristic>,
    rows: String,
) -> View {
    let column = |[name, sql_type, source, comment]: [&str; 4]| Column {
        name: name.into(),
        sql_type: sql_type.into(),
        expression: format!("{source}.{}", escape_identifier(name)),
        comment: comment.into(),
    };
    let own = characteristics.map(|c| column([&c.name, sql_type(c), "p", &describe(c)]));
    View {
        product_type: product_type.map(Into::into),
        comment: format!("{title}: a row with no grade for each part, and a row for each grade."),
        columns: LEADING.map(column).into_iter().chain(own).chain(TRAILING.map(column)).collect(),
        rows,
    }
}

/// The base unit of a number, which may be empty; `None` for a text.
pub(super) fn unit(kind: &Kind) -> Option<String> {
    match kind {
        Kind::Number(dimension) => Some(dimension.to_string()),
        Kind::Choice(_) | Kind::Text => None,
    }
}

pub(super) fn choices(kind: &Kind) -> Option<&[String]> {
    match kind {
        Kind::Choice(choices) => Some(choices),
        Kind::Number(_) | Kind::Text => None,
    }
}

fn sql_type(characteristic: &Characteristic) -> &'static str {
    match characteristic.kind {
        Kind::Number(_) => "numeric",
        Kind::Choice(_) if characteristic.several => "text[]",
        Kind::Choice(_) | Kind::Text => "text",
    }
}

fn describe(Characteristic { title, kind, .. }: &Characteristic) -> String {
    match (kind, unit(kind)) {
        (Kind::Choice(choices), _) => format!("{title}: {}", choices.join(", ")),
        (_, Some(unit)) if !unit.is_empty() => format!("{title}, in {unit}"),
        _ => title.clone(),
    }
}
