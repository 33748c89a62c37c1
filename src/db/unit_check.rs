//! Refuses a query that compares a column with an amount of another kind, as in `vds_max > si('5 A')`.
//!
//! To PostgreSQL both are plain numbers, so this reads the query's text. What it cannot tell, it lets pass.

use std::ops::ControlFlow;

use advisor_core::{
    model::{Family, Models},
    quantity::{Dimension, QuantityError, Typed},
};
use sqlparser::{
    ast::{
        BinaryOperator, Expr, FunctionArg, FunctionArgExpr, FunctionArguments, InTarget, ObjectName, Select,
        SelectItem, Visit, Visitor,
    },
    dialect::PostgreSqlDialect,
    parser::Parser,
};

use super::DbError;

/// The columns of the other views that have a unit.
const OTHER_COLUMNS: [(&str, &str, Dimension); 2] =
    [("supply", "lead_time", Dimension::TIME), ("offers", "lead_time", Dimension::TIME)];

/// All names are in lower case.
#[derive(Default)]
struct Mentions {
    relations: Vec<String>,
    /// A name that the query gives to something is no longer surely the column's.
    aliases: Vec<String>,
    /// A column, and the argument of an `si()` that it is compared with or added to.
    pairs: Vec<(String, String)>,
}

pub fn check(sql: &str, models: &Models) -> Result<(), DbError> {
    let mut mentions = Mentions::default();
    _ = Parser::parse_sql(&PostgreSqlDialect {}, sql).unwrap_or_default().visit(&mut mentions);
    for (column, amount) in mentions.pairs.iter().filter(|(column, _)| !mentions.aliases.contains(column)) {
        let readings =
            mentions.dimensions_of(column, models).map(|dimension| Typed { dimension, binary: false }.read(amount));
        let refusals = readings.map(|read| read.err().filter(|error| matches!(error, QuantityError::WrongUnit { .. })));
        if let Some(refusal) = refusals.collect::<Option<Vec<_>>>().and_then(|mut all| all.pop()) {
            return Err(DbError::Query(format!("si() does not suit {column}: {refusal}")));
        }
    }
    Ok(())
}

impl Mentions {
    /// In each of the views that the query names.
    fn dimensions_of(&self, column: &str, models: &Models) -> impl Iterator<Item = Dimension> {
        let is_named = |view: &str| self.relations.iter().any(|relation| relation == view);
        let has_view = move |family: &&Family| {
            let views = family.types.iter().map(|kind| kind.name.as_str()).chain(["parts"]);
            is_named(&family.name)
                || family.types.iter().any(|kind| is_named(&kind.name))
                || views.map(|view| format!("{}_{view}", family.name)).any(|view| is_named(&view))
        };
        let characteristics = models.families.iter().filter(has_view).flat_map(|family| &family.characteristics);
        let others = OTHER_COLUMNS.into_iter().filter(move |(view, name, _)| is_named(view) && *name == column);
        let of_families = characteristics.filter(move |it| it.name == column).filter_map(|it| it.dimension());
        of_families.chain(others.map(|(.., dimension)| dimension))
    }

    fn note(&mut self, one: &Expr, other: &Expr) {
        self.pairs.extend(column(one).zip(amount(other)).or_else(|| column(other).zip(amount(one))));
    }
}

impl Visitor for Mentions {
    type Break = ();

    fn pre_visit_relation(&mut self, relation: &ObjectName) -> ControlFlow<()> {
        self.relations.extend(last_part(relation));
        ControlFlow::Continue(())
    }

    fn pre_visit_select(&mut self, select: &Select) -> ControlFlow<()> {
        for item in &select.projection {
            if let SelectItem::ExprWithAlias { expr, alias } = item
                && column(expr) != Some(alias.value.to_lowercase())
            {
                self.aliases.push(alias.value.to_lowercase());
            }
        }
        ControlFlow::Continue(())
    }

    fn pre_visit_expr(&mut self, expr: &Expr) -> ControlFlow<()> {
        use BinaryOperator::{Eq, Gt, GtEq, Lt, LtEq, Minus, NotEq, Plus};
        match expr {
            Expr::BinaryOp { left, op: Eq | NotEq | Lt | LtEq | Gt | GtEq | Plus | Minus, right } => {
                self.note(left, right)
            }
            Expr::Between { expr, low, high, .. } => [low, high].into_iter().for_each(|end| self.note(expr, end)),
            Expr::In { expr, target: InTarget::List(list), .. } => list.iter().for_each(|item| self.note(expr, item)),
            _ => {}
        }
        ControlFlow::Continue(())
    }
}

fn last_part(name: &ObjectName) -> Option<String> {
    Some(name.0.last()?.as_ident()?.value.to_lowercase())
}

/// The name and the only argument of a call.
fn call(expr: &Expr) -> Option<(String, &Expr)> {
    let Expr::Function(function) = expr else { return None };
    let FunctionArguments::List(list) = &function.args else { return None };
    let [FunctionArg::Unnamed(FunctionArgExpr::Expr(argument))] = &list.args[..] else { return None };
    Some((last_part(&function.name)?, argument))
}

/// Without the brackets, signs and functions that leave its unit as it is.
fn bare(expr: &Expr) -> &Expr {
    match (expr, call(expr)) {
        (Expr::Nested(inner) | Expr::UnaryOp { expr: inner, .. }, _) => bare(inner),
        (_, Some((name, argument))) if ["abs", "avg", "max", "min", "sum"].contains(&name.as_str()) => bare(argument),
        _ => expr,
    }
}

fn column(expr: &Expr) -> Option<String> {
    match bare(expr) {
        Expr::Identifier(name) => Some(name.value.to_lowercase()),
        Expr::CompoundIdentifier(names) => Some(names.last()?.value.to_lowercase()),
        _ => None,
    }
}

fn amount(expr: &Expr) -> Option<String> {
    match call(bare(expr))? {
        (name, Expr::Value(text)) if name == "si" => text.clone().into_string(),
        _ => None,
    }
}
