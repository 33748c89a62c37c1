//! One `select` as a list of tables and a list of conditions, all of which must hold.

use std::ops::ControlFlow;

use sqlparser::ast::{
    BinaryOperator, Expr, Ident, JoinConstraint, JoinOperator, Select, TableFactor, TableWithJoins,
    visit_expressions_mut,
};

use super::{
    mentions::{Column, ColumnUses, alias_of, folded},
    table::Table,
};

pub(super) struct Relation {
    pub sql: TableFactor,
    pub alias: Option<Ident>,
    pub web: Option<Table>,
    /// Whether it is on the right of a left join, and so rules no row out.
    pub is_optional: bool,
    /// The order in which the pages of tables are known; `None` while that is open.
    pub rank: Option<usize>,
}

pub(super) struct Condition {
    pub sql: Expr,
    /// The optional table whose `on` this is.
    pub of_optional: Option<usize>,
}

#[derive(Default)]
pub(super) struct Scope {
    pub relations: Vec<Relation>,
    pub conditions: Vec<Condition>,
    /// While a subquery in `from` is looked at, its place. It sees only the tables before it.
    pub inside: Option<usize>,
}

impl Scope {
    pub fn of(select: &Select) -> Self {
        let mut scope = Self::default();
        select.from.iter().for_each(|tables| scope.add_joined(tables, false));
        select.selection.iter().for_each(|condition| scope.add_condition(condition, None));
        scope
    }

    pub fn visible(&self) -> &[Relation] {
        &self.relations[..self.inside.unwrap_or(self.relations.len())]
    }

    /// The tables that a column may belong to. Only the columns of the schema `web` are known.
    pub fn owners(&self, column: &Column) -> Vec<usize> {
        let those = |test: &dyn Fn(&Relation) -> bool| -> Vec<_> {
            self.visible().iter().zip(0..).filter(|(relation, _)| test(relation)).map(|(_, index)| index).collect()
        };
        if let Some(table) = &column.table {
            return those(&|relation| relation.alias.as_ref().is_some_and(|alias| folded(alias) == *table));
        }
        match those(&|relation| relation.web.is_some_and(|web| web.has(&column.name)))[..] {
            [first, ..] => vec![first],
            [] => those(&|relation| relation.web.is_none()),
        }
    }

    fn add_joined(&mut self, tables: &TableWithJoins, is_optional: bool) {
        self.add_table(&tables.relation, is_optional);
        for join in &tables.joins {
            let (constraint, is_left) = match &join.join_operator {
                JoinOperator::Left(on) | JoinOperator::LeftOuter(on) => (on, true),
                JoinOperator::Join(on) | JoinOperator::Inner(on) | JoinOperator::FullOuter(on) => (on, false),
                JoinOperator::Right(on) | JoinOperator::RightOuter(on) => (on, false),
                _ => (&JoinConstraint::None, false),
            };
            let joined = self.relations.len();
            self.add_table(&join.relation, is_optional || is_left);
            let of_optional = is_left.then_some(joined);
            match constraint {
                JoinConstraint::On(condition) => self.add_condition(condition, of_optional),
                JoinConstraint::Using(names) => {
                    for name in names.iter().filter_map(|name| name.0.last()?.as_ident()) {
                        self.conditions.extend(self.using(name, joined).map(|sql| Condition { sql, of_optional }));
                    }
                }
                _ => {}
            }
        }
    }

    fn add_table(&mut self, sql: &TableFactor, is_optional: bool) {
        let web = match sql {
            TableFactor::NestedJoin { table_with_joins, alias: None } => {
                return self.add_joined(table_with_joins, is_optional);
            }
            TableFactor::Table { name, args: None, .. } => {
                let path: Vec<_> = name.0.iter().filter_map(|part| part.as_ident().map(folded)).collect();
                if let [.., schema, name] = &path[..] { Table::named(name).filter(|_| schema == "web") } else { None }
            }
            _ => None,
        };
        self.relations.push(Relation { sql: sql.clone(), alias: alias_of(sql).cloned(), web, is_optional, rank: None });
    }

    fn add_condition(&mut self, condition: &Expr, of_optional: Option<usize>) {
        match condition {
            Expr::Nested(inner) => self.add_condition(inner, of_optional),
            Expr::BinaryOp { left, op: BinaryOperator::And, right } => {
                self.add_condition(left, of_optional);
                self.add_condition(right, of_optional);
            }
            _ => self.conditions.push(Condition { sql: self.qualified(condition), of_optional }),
        }
    }

    /// `using (name)` as an equation.
    fn using(&self, name: &Ident, joined: usize) -> Option<Expr> {
        let may_have = |relation: &&Relation| relation.web.is_none_or(|web| web.has(&folded(name)));
        let earlier = self.relations[..joined].iter().filter(may_have).max_by_key(|relation| relation.web.is_some())?;
        let column = |of: &Relation| Some(Box::new(Expr::CompoundIdentifier(vec![of.alias.clone()?, name.clone()])));
        Some(Expr::BinaryOp { left: column(earlier)?, op: BinaryOperator::Eq, right: column(&self.relations[joined])? })
    }

    /// A column that `using` has merged is ambiguous in a probe, unless it names its table.
    fn qualified(&self, condition: &Expr) -> Expr {
        let mut condition = condition.clone();
        if !ColumnUses::of(&condition).has_subquery {
            _ = visit_expressions_mut(&mut condition, |expr| {
                if let Expr::Identifier(name) = expr
                    && let Some(owner) =
                        self.relations.iter().find(|it| it.web.is_some_and(|web| web.has(&folded(name))))
                {
                    *expr = Expr::CompoundIdentifier(owner.alias.iter().chain([&*name]).cloned().collect());
                }
                ControlFlow::<()>::Continue(())
            });
        }
        condition
    }
}
