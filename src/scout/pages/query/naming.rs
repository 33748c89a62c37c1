//! The conditions that name a table's pages, or ask for words in them.

use std::ops::ControlFlow;

use sqlparser::ast::{BinaryOperator, Expr, InTarget, Query, visit_expressions};

use super::{
    demand::{Demand, DemandFinder, Tables},
    mentions::Column,
    scope::Condition,
};

/// A condition that names the pages of a table.
pub(super) struct UrlCondition {
    /// A query with one column.
    pub values: String,
    pub needs: Tables,
}

impl DemandFinder {
    /// The conditions that hold for the rows of a table in the `select` at hand.
    fn conditions_on(&self, index: usize) -> impl Iterator<Item = &Expr> {
        let holds = move |condition: &&Condition| condition.of_optional.is_none_or(|optional| optional == index);
        self.scope().conditions.iter().filter(holds).map(|condition| &condition.sql)
    }

    pub fn is_key(&self, column: &Column, index: usize) -> bool {
        self.scope().owners(column) == [index]
            && self.scope().relations[index].web.is_some_and(|web| web.key() == column.name)
    }

    pub fn url_conditions(&self, index: usize) -> Vec<UrlCondition> {
        self.conditions_on(index).filter_map(|condition| self.naming(condition, index)).collect()
    }

    fn naming(&self, condition: &Expr, index: usize) -> Option<UrlCondition> {
        let depth = self.scopes.len() - 1;
        let is_key = |expr: &Expr| Column::of(expr).is_some_and(|column| self.is_key(&column, index));
        let one =
            |value: &Expr| UrlCondition { values: format!("select ({value})::text"), needs: self.needs(value, depth) };
        let either = |a: UrlCondition, b: UrlCondition| UrlCondition {
            values: format!("({}) union all ({})", a.values, b.values),
            needs: &a.needs | &b.needs,
        };
        let rows = |query: &Query| UrlCondition { values: query.to_string(), needs: self.needs(query, depth) };
        match condition {
            Expr::Nested(inner) => self.naming(inner, index),
            Expr::BinaryOp { left, op, right } => match op {
                BinaryOperator::Eq if is_key(left) => Some(one(right)),
                BinaryOperator::Eq if is_key(right) => Some(one(left)),
                BinaryOperator::And => self.naming(left, index).or_else(|| self.naming(right, index)),
                BinaryOperator::Or => {
                    self.naming(left, index).into_iter().chain(self.naming(right, index)).reduce(either)
                }
                _ => None,
            },
            Expr::In { expr, target: InTarget::List(list), negated: false, .. } if is_key(expr) => {
                let values: Vec<_> = list.iter().map(|value| format!("(({value})::text)")).collect();
                Some(UrlCondition { values: format!("values {}", values.join(", ")), needs: self.needs(list, depth) })
            }
            Expr::In { expr, target: InTarget::Subquery(subquery), negated: false, .. } if is_key(expr) => {
                Some(rows(subquery))
            }
            Expr::AnyOp { left, compare_op: BinaryOperator::Eq, right, .. } if is_key(left) => Some(match &**right {
                Expr::Subquery(query) => rows(query),
                array => UrlCondition { values: format!("select unnest(({array})::text[])"), ..one(array) },
            }),
            _ => None,
        }
    }

    /// The names with capitals that a condition asks of tags or attributes. No stored one has any.
    pub fn names_in_capitals(&self, index: usize) -> Vec<String> {
        let scope = self.scope();
        let is_name =
            |expr: &Expr| Column::of(expr).is_some_and(|it| it.name == "name" && scope.owners(&it) == [index]);
        let compared = self.conditions_on(index).flat_map(|condition| match condition {
            Expr::BinaryOp { left, op: BinaryOperator::Eq, right } if is_name(left) => std::slice::from_ref(&**right),
            Expr::In { expr, target: InTarget::List(list), .. } if is_name(expr) => &list[..],
            _ => &[],
        });
        let texts =
            compared.filter_map(|expr| if let Expr::Value(value) = expr { value.clone().into_string() } else { None });
        texts.filter(|text| scope.relations[index].web.is_some() && text.contains(char::is_uppercase)).collect()
    }

    /// The words that a condition on a table's text asks for.
    pub fn search(&self, index: usize) -> Option<Demand> {
        let web = self.scope().relations[index].web?;
        let mut words = Vec::new();
        for condition in self.conditions_on(index) {
            let (Expr::Like { negated: false, expr: column, pattern: text, .. }
            | Expr::ILike { negated: false, expr: column, pattern: text, .. }
            | Expr::BinaryOp { left: column, op: BinaryOperator::Eq | BinaryOperator::AtAt, right: text }) = condition
            else {
                continue;
            };
            let is_sought = |column: Column| self.scope().owners(&column) == [index] && web.is_searchable(&column.name);
            if Column::of(column).is_some_and(is_sought) {
                let mut last = None;
                _ = visit_expressions(text, |expr| {
                    if let Expr::Value(value) = expr {
                        last = value.clone().into_string();
                    }
                    ControlFlow::<()>::Continue(())
                });
                words.extend(
                    last.iter()
                        .flat_map(|text| text.split(['%', ' ']))
                        .filter(|word| !word.is_empty())
                        .map(str::to_owned),
                );
            }
        }
        (!words.is_empty()).then(|| Demand::Search { words: words.join(" ") })
    }
}
