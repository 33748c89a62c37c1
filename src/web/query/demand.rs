//! What a query needs of the web: pages by their addresses, or searches for words.

use std::{collections::BTreeSet, ops::ControlFlow};

use sqlparser::ast::{
    BinaryOperator, Expr, InTarget, Query, Select, Statement, TableFactor, Visit, Visitor, visit_expressions,
};

use super::{
    mentions::{Column, Mentions},
    scope::{Condition, Scope},
    table::Table,
};

/// The most addresses that one probe gives.
const MOST_ADDRESSES: usize = 100_000;

#[derive(Debug, PartialEq)]
pub(super) enum Demand {
    /// The probe gives the addresses.
    Pages {
        table: Table,
        probe: String,
    },
    Search {
        words: String,
    },
}

/// Tables, each by the depth of its `select` and its place there.
type Tables = BTreeSet<(usize, usize)>;

/// A condition that names the pages of a table.
struct Naming {
    /// A query with one column.
    values: String,
    needs: Tables,
}

/// A walk through the query. The last scope is the `select` at hand, and the others enclose it.
#[derive(Default)]
struct Walk {
    scopes: Vec<Scope>,
    withs: Vec<Option<String>>,
    /// For each scope. They follow those of its subqueries, whose pages may rule rows out.
    pending: Vec<Vec<Demand>>,
    demands: Vec<Demand>,
}

pub(super) fn of(statements: &Vec<Statement>) -> Vec<Demand> {
    let mut walk = Walk::default();
    _ = statements.visit(&mut walk);
    walk.demands
}

impl Visitor for Walk {
    type Break = ();

    fn pre_visit_query(&mut self, query: &Query) -> ControlFlow<()> {
        self.withs.push(query.with.as_ref().map(ToString::to_string));
        ControlFlow::Continue(())
    }

    fn post_visit_query(&mut self, _: &Query) -> ControlFlow<()> {
        self.withs.pop();
        ControlFlow::Continue(())
    }

    fn pre_visit_select(&mut self, select: &Select) -> ControlFlow<()> {
        self.scopes.push(Scope::of(select));
        let demands = self.resolve();
        self.pending.push(demands);
        ControlFlow::Continue(())
    }

    fn post_visit_select(&mut self, _: &Select) -> ControlFlow<()> {
        self.scopes.pop();
        self.demands.extend(self.pending.pop().into_iter().flatten());
        ControlFlow::Continue(())
    }

    fn pre_visit_table_factor(&mut self, table: &TableFactor) -> ControlFlow<()> {
        if let Some(scope) = self.scopes.last_mut() {
            scope.inside = scope.relations.iter().position(|relation| relation.sql == *table);
        }
        ControlFlow::Continue(())
    }

    fn post_visit_table_factor(&mut self, _: &TableFactor) -> ControlFlow<()> {
        self.scopes.last_mut().into_iter().for_each(|scope| scope.inside = None);
        ControlFlow::Continue(())
    }
}

impl Walk {
    /// Takes the tables one by one, each as soon as those that name its pages are known.
    fn resolve(&mut self) -> Vec<Demand> {
        let (depth, mut demands) = (self.scopes.len() - 1, Vec::new());
        for rank in 0..self.scopes[depth].relations.len() {
            let relations = &self.scopes[depth].relations;
            let open = || (0..relations.len()).filter(|&index| relations[index].rank.is_none());
            let is_known =
                |needs: &Tables| needs.iter().all(|&(at, index)| self.scopes[at].relations[index].rank.is_some());
            let plain = open().find(|&index| {
                let mut needs = self.needs(&relations[index].sql, depth);
                needs.retain(|&need| need < (depth, index));
                relations[index].web.is_none() && is_known(&needs)
            });
            let namings = open().flat_map(|index| self.namings(index).into_iter().map(move |naming| (index, naming)));
            let named =
                namings.filter(|(_, naming)| is_known(&naming.needs)).min_by_key(|(_, naming)| naming.needs.len());
            let next = match (plain, named) {
                (Some(index), _) => index,
                (None, Some((index, naming))) => {
                    let probe = self.probe(index, naming);
                    demands.extend(relations[index].web.map(|table| Demand::Pages { table, probe }));
                    index
                }
                (None, None) => {
                    // Few of the stored pages have tags, so the other tables are the better start.
                    let merit = |&index: &usize| {
                        let has_tags = matches!(relations[index].web, Some(Table::Tag | Table::Att));
                        (
                            relations[index].web.is_none(),
                            !self.namings(index).is_empty(),
                            has_tags,
                            self.search(index).is_none(),
                        )
                    };
                    let index = open().min_by_key(merit).expect("there is a turn for each table");
                    demands.extend(self.search(index));
                    index
                }
            };
            self.scopes[depth].relations[next].rank = Some(rank);
        }
        demands
    }

    fn scope(&self) -> &Scope {
        self.scopes.last().expect("tables are resolved within a select")
    }

    /// The tables whose columns a piece of SQL at this depth takes, and those that they take in turn.
    fn needs(&self, sql: &impl Visit, depth: usize) -> Tables {
        let mut needs = Tables::new();
        let mut columns: Vec<_> = Mentions::of(sql).columns.into_iter().map(|column| (depth, column)).collect();
        while let Some((depth, column)) = columns.pop() {
            let owners = (0..=depth).rev().map(|at| (at, self.scopes[at].owners(&column)));
            for (at, owners) in owners.filter(|(_, owners)| !owners.is_empty()).take(1) {
                for index in owners.into_iter().filter(|&index| needs.insert((at, index))) {
                    let taken = Mentions::of(&self.scopes[at].relations[index].sql).columns;
                    columns.extend(taken.into_iter().map(|column| (at, column)));
                }
            }
        }
        needs
    }

    /// The conditions that hold for the rows of a table in the `select` at hand.
    fn conditions_on(&self, index: usize) -> impl Iterator<Item = &Expr> {
        let holds = move |condition: &&Condition| condition.of_optional.is_none_or(|optional| optional == index);
        self.scope().conditions.iter().filter(holds).map(|condition| &condition.sql)
    }

    fn is_key(&self, column: &Column, index: usize) -> bool {
        self.scope().owners(column) == [index]
            && self.scope().relations[index].web.is_some_and(|web| web.key() == column.name)
    }

    fn namings(&self, index: usize) -> Vec<Naming> {
        self.conditions_on(index).filter_map(|condition| self.naming(condition, index)).collect()
    }

    fn naming(&self, condition: &Expr, index: usize) -> Option<Naming> {
        let depth = self.scopes.len() - 1;
        let is_key = |expr: &Expr| Column::of(expr).is_some_and(|column| self.is_key(&column, index));
        let one = |value: &Expr| Naming { values: format!("select ({value})::text"), needs: self.needs(value, depth) };
        let either = |a: Naming, b: Naming| Naming {
            values: format!("({}) union all ({})", a.values, b.values),
            needs: &a.needs | &b.needs,
        };
        let rows = |query: &Query| Naming { values: query.to_string(), needs: self.needs(query, depth) };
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
                Some(Naming { values: format!("values {}", values.join(", ")), needs: self.needs(list, depth) })
            }
            Expr::In { expr, target: InTarget::Subquery(subquery), negated: false, .. } if is_key(expr) => {
                Some(rows(subquery))
            }
            Expr::AnyOp { left, compare_op: BinaryOperator::Eq, right, .. } if is_key(left) => Some(match &**right {
                Expr::Subquery(query) => rows(query),
                array => Naming { values: format!("select unnest(({array})::text[])"), ..one(array) },
            }),
            _ => None,
        }
    }

    /// The words that a condition on a table's text asks for.
    fn search(&self, index: usize) -> Option<Demand> {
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

    /// A query for the addresses: the table gives way to its named values, among the tables and conditions that limit them.
    fn probe(&self, index: usize, Naming { values, mut needs }: Naming) -> String {
        let depth = self.scopes.len() - 1;
        let target = &self.scope().relations[index];
        let alias = target.alias.as_ref().expect("a view has a name");
        let key = target.web.expect("only the pages of a view are named").key();
        needs.insert((depth, index));
        let mut probe = self.select(
            depth,
            &mut needs,
            Some(index),
            &format!("{alias}.{key}"),
            &format!("({values}) {alias} ({key})"),
        );
        for outer in (0..depth).rev() {
            probe = self.select(outer, &mut needs, None, "named.*", &format!("({probe}) named"));
        }
        for with in self.withs.iter().rev().flatten() {
            probe = format!("{with} select * from ({probe}) named");
        }
        format!(
            "select distinct url from ({probe}) named (url) where url is not null order by url limit {MOST_ADDRESSES}"
        )
    }

    /// One scope of a probe. `needs` gains the tables that the conditions bring in.
    fn select(&self, depth: usize, needs: &mut Tables, target: Option<usize>, column: &str, last: &str) -> String {
        let scope = &self.scopes[depth];
        let here = |tables: &Tables| -> Vec<_> { tables.iter().filter(|it| it.0 == depth).map(|it| it.1).collect() };
        // An enclosing select may have tables whose pages depend on this one's.
        let latest = here(needs).into_iter().filter_map(|index| scope.relations[index].rank).max();
        let is_known = |index: usize| {
            index < scope.visible().len()
                && scope.relations[index].rank.is_some_and(|rank| target.is_some() || Some(rank) <= latest)
        };
        let fits = |condition: &Condition, needs: &Tables| {
            let (mentions, taken) = (Mentions::of(&condition.sql), here(&self.needs(&condition.sql, depth)));
            let is_needed = |index: usize| needs.contains(&(depth, index));
            let may_join = |index: usize| {
                is_known(index) && (condition.of_optional.is_some() || !scope.relations[index].is_optional)
            };
            let only_its_key =
                |index| mentions.columns.iter().all(|it| !scope.owners(it).contains(&index) || self.is_key(it, index));
            condition.of_optional.is_none_or(is_needed)
                && taken.iter().any(|&index| is_needed(index))
                && taken.iter().all(|&index| is_needed(index) || may_join(index))
                && target.map_or(
                    !mentions.has_subquery && scope.inside.is_none_or(|_| self.sees(depth, &mentions)),
                    only_its_key,
                )
        };
        let (mut left, mut conditions): (Vec<_>, _) = (scope.conditions.iter().collect(), vec!["true".to_owned()]);
        while let Some(place) = left.iter().position(|condition| fits(condition, needs)) {
            let condition = &left.remove(place).sql;
            needs.extend(self.needs(condition, depth));
            conditions.push(format!("({condition})"));
        }
        let tables = here(needs).into_iter().filter(|&index| Some(index) != target);
        let tables: String = tables.map(|index| format!("{}, ", scope.relations[index].sql)).collect();
        format!("select {column} from {tables}lateral {last} where {}", conditions.join(" and "))
    }

    /// Whether all of the columns are of tables that can be seen from here.
    fn sees(&self, depth: usize, mentions: &Mentions) -> bool {
        mentions.columns.iter().all(|column| self.scopes[..=depth].iter().any(|scope| !scope.owners(column).is_empty()))
    }
}
