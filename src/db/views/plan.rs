//! What a family's model would change in the database, and what rests on that. Only reads.

use advisor_core::model::{Characteristic, Family};
use diesel::{ExpressionMethods, QueryDsl, QueryResult, Queryable};
use diesel_async::{AsyncPgConnection, RunQueryDsl};

use super::{
    Alteration, Existing, SchemaChange, existing_views,
    family_schema::{FamilySchema, choices, unit},
};
use crate::db::{query, schema::characteristic};

/// A characteristic as the database knows it.
#[derive(Queryable)]
pub(super) struct Registered {
    pub name: String,
    pub unit: Option<String>,
    choices: Option<Vec<String>>,
    pub unfilled: bool,
    pub several: bool,
}

pub(super) async fn registered(conn: &mut AsyncPgConnection, family: &str) -> QueryResult<Vec<Registered>> {
    use characteristic::{choices, name, several, unfilled, unit};
    let columns = characteristic::table.filter(characteristic::family.eq(family));
    columns.select((name, unit, choices, unfilled, several)).order(name).load(conn).await
}

/// The name that a characteristic had, unless another one has it now or claimed it first.
pub(super) fn former_name<'a>(family: &Family, of: &'a Characteristic) -> Option<&'a str> {
    let former = of.renamed_from.as_deref()?;
    let first_heir = family.characteristics.iter().find(|heir| heir.renamed_from == of.renamed_from)?;
    (first_heir.name == of.name && family.characteristics.iter().all(|other| other.name != former)).then_some(former)
}

/// The column that a characteristic carries on.
pub(super) fn forerunner<'a>(family: &Family, of: &Characteristic, old: &'a [Registered]) -> Option<&'a Registered> {
    let named = |name: &str| old.iter().find(|column| column.name == name);
    named(&of.name).or_else(|| named(former_name(family, of)?))
}

pub(super) async fn alterations(
    conn: &mut AsyncPgConnection,
    schema: &FamilySchema<'_>,
) -> QueryResult<Vec<Alteration>> {
    let family = schema.family;
    let (columns, views) = (registered(conn, &family.name).await?, existing_views(conn, &family.name).await?);
    let mut plan = Plan { conn, family: &family.name, alterations: Vec::new() };
    for new in schema.views.iter().filter(|new| views.iter().all(|old| old.product_type != new.product_type)) {
        plan.add(SchemaChange::ViewAdded, new.product_type.as_ref().unwrap_or(&family.name), None, None);
    }
    let mut kept = Vec::new();
    for Existing { name, product_type } in &views {
        match schema.views.iter().find(|new| new.product_type == *product_type) {
            Some(new) => kept.push((name.as_str(), new)),
            None => {
                let dependents = dependents(plan.conn, &[name], None).await?;
                plan.add(SchemaChange::ViewRemoved, name, None, None).dependents = dependents;
            }
        }
    }

    let names: Vec<_> = kept.iter().map(|(name, _)| *name).collect();
    let mut carried_on = Vec::new();
    for new in &family.characteristics {
        let new_type = describe_type(unit(&new.kind).as_deref(), choices(&new.kind), new.several);
        let Some(old) = forerunner(family, new, &columns) else {
            plan.add(SchemaChange::ColumnAdded, &new.name, None, Some(new_type));
            continue;
        };
        carried_on.push(&old.name);
        if old.name != new.name {
            plan.add(SchemaChange::ColumnRenamed, &new.name, Some(old.name.clone()), None);
            plan.weigh(&names, &old.name).await?;
        }
        if old.describe_type() != new_type {
            plan.add(SchemaChange::ColumnRetyped, &new.name, Some(old.describe_type()), Some(new_type));
            plan.weigh(&names, &old.name).await?;
        }
        let lacking = kept.iter().filter(|(_, view)| view.columns.iter().all(|column| column.name != new.name));
        let losing = giving(plan.conn, lacking.map(|(name, _)| *name).collect(), &old.name).await?;
        if !losing.is_empty() {
            let dependents = dependents(plan.conn, &losing, Some(&old.name)).await?;
            plan.add(SchemaChange::ColumnNarrowed, &new.name, Some(losing.join(", ")), None).dependents = dependents;
        }
    }
    for old in columns.iter().filter(|old| !carried_on.contains(&&old.name)) {
        plan.add(SchemaChange::ColumnRemoved, &old.name, Some(old.describe_type()), None);
        plan.weigh(&names, &old.name).await?;
    }
    Ok(plan.alterations)
}

struct Plan<'a> {
    conn: &'a mut AsyncPgConnection,
    family: &'a str,
    alterations: Vec<Alteration>,
}

impl Plan<'_> {
    fn add(&mut self, change: SchemaChange, name: &str, old: Option<String>, new: Option<String>) -> &mut Alteration {
        let (family, name) = (self.family.to_owned(), name.to_owned());
        self.alterations.push_mut(Alteration { family, change, name, old, new, dependents: Vec::new(), corrections: 0 })
    }

    /// Notes in the last alteration what rests on a column of these views.
    async fn weigh(&mut self, views: &[&str], column: &str) -> QueryResult<()> {
        let sql = "select count(*) from store.correction c join store.part p on p.id = c.part_id
            where (p.family, c.characteristic) = ($1, $2) and c.withdrawn_at is null";
        let count = query::value(self.conn, sql, &[&self.family, &column]).await?;
        if let Some(last) = self.alterations.last_mut() {
            (last.corrections, last.dependents) = (count, dependents(self.conn, views, Some(column)).await?);
        }
        Ok(())
    }
}

async fn dependents(
    conn: &mut AsyncPgConnection,
    views: &[impl AsRef<str> + Sync],
    column: Option<&str>,
) -> QueryResult<Vec<String>> {
    let views: Vec<_> = views.iter().map(AsRef::as_ref).collect();
    query::column(conn, include_str!("dependents.sql"), &[&views, &column]).await
}

/// Those of the views that give values in this column.
async fn giving(conn: &mut AsyncPgConnection, views: Vec<&str>, column: &str) -> QueryResult<Vec<String>> {
    if views.is_empty() {
        return Ok(Vec::new());
    }
    let sql = "select c.relname::text as name from pg_class c join pg_attribute a on a.attrelid = c.oid
        where c.relnamespace = 'public'::regnamespace and c.relname = any($1) and a.attname = $2
            and col_description(c.oid, a.attnum) is distinct from $3
        order by name";
    query::column(conn, sql, &[&views, &column, &super::held::RETIRED_COLUMN]).await
}

impl Registered {
    fn describe_type(&self) -> String {
        describe_type(self.unit.as_deref(), self.choices.as_deref(), self.several)
    }
}

fn describe_type(unit: Option<&str>, choices: Option<&[String]>, several: bool) -> String {
    match (unit, choices) {
        (Some(""), _) => "a plain number".into(),
        (Some(unit), _) => format!("a number in {unit}"),
        (None, Some(choices)) if several => format!("several of {}", choices.join(", ")),
        (None, Some(choices)) => format!("one of {}", choices.join(", ")),
        (None, None) => "a text".into(),
    }
}
