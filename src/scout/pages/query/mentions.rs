//! The columns that a piece of SQL takes from outside itself.

use std::ops::ControlFlow;

use sqlparser::ast::{Expr, Ident, Query, TableFactor, Visit, Visitor};

/// A column, with its table if that is written.
#[derive(Debug, Clone)]
pub(super) struct Column {
    pub table: Option<String>,
    pub name: String,
}

#[derive(Default)]
pub(super) struct ColumnUses {
    pub columns: Vec<Column>,
    pub has_subquery: bool,
    depth: usize,
    /// The tables of its own subqueries.
    own_tables: Vec<String>,
}

impl Column {
    pub fn of(expr: &Expr) -> Option<Self> {
        match expr {
            Expr::Nested(inner) => Self::of(inner),
            Expr::Identifier(name) => Some(Self { table: None, name: folded(name) }),
            Expr::CompoundIdentifier(path) => match &path[..] {
                [.., table, name] => Some(Self { table: Some(folded(table)), name: folded(name) }),
                _ => None,
            },
            _ => None,
        }
    }
}

impl ColumnUses {
    /// Within a subquery, a column with no table counts as the subquery's own.
    pub fn of(sql: &impl Visit) -> Self {
        let mut found = Self::default();
        _ = sql.visit(&mut found);
        found.columns.retain(|column| column.table.as_ref().is_none_or(|table| !found.own_tables.contains(table)));
        found
    }
}

impl Visitor for ColumnUses {
    type Break = ();

    fn pre_visit_query(&mut self, _: &Query) -> ControlFlow<()> {
        (self.depth, self.has_subquery) = (self.depth + 1, true);
        ControlFlow::Continue(())
    }

    fn post_visit_query(&mut self, _: &Query) -> ControlFlow<()> {
        self.depth -= 1;
        ControlFlow::Continue(())
    }

    fn pre_visit_table_factor(&mut self, table: &TableFactor) -> ControlFlow<()> {
        self.own_tables.extend(alias_of(table).map(folded));
        ControlFlow::Continue(())
    }

    fn pre_visit_expr(&mut self, expr: &Expr) -> ControlFlow<()> {
        self.columns.extend(Column::of(expr).filter(|column| self.depth == 0 || column.table.is_some()));
        ControlFlow::Continue(())
    }
}

/// A name as PostgreSQL compares it.
pub(super) fn folded(name: &Ident) -> String {
    if name.quote_style.is_some() { name.value.clone() } else { name.value.to_lowercase() }
}

/// What the rest of the query calls a table.
pub(super) fn alias_of(table: &TableFactor) -> Option<&Ident> {
    match table {
        TableFactor::Table { name, alias: None, .. } | TableFactor::Function { name, alias: None, .. } => {
            name.0.last()?.as_ident()
        }
        TableFactor::Table { alias, .. }
        | TableFactor::Function { alias, .. }
        | TableFactor::Derived { alias, .. }
        | TableFactor::UNNEST { alias, .. }
        | TableFactor::NestedJoin { alias, .. } => alias.as_ref().map(|alias| &alias.name),
        _ => None,
    }
}
