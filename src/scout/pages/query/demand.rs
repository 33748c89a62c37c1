//! What a query needs of the web: pages by their addresses, or searches for words.

use std::{collections::BTreeSet, ops::ControlFlow};

use sqlparser::ast::{Query, Select, Statement, TableFactor, Visit, Visitor};

use super::{mentions::ColumnUses, scope::Scope, table::Table};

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
pub(super) type Tables = BTreeSet<(usize, usize)>;

/// A walk through the query. The last scope is the `select` at hand, and the others enclose it.
#[derive(Default)]
pub(super) struct DemandFinder {
    pub scopes: Vec<Scope>,
    pub withs: Vec<Option<String>>,
    /// For each scope. They follow those of its subqueries, whose pages may rule rows out.
    pending: Vec<Vec<Demand>>,
    pub demands: Vec<Demand>,
    /// The names of tags and attributes that the query has written with capitals.
    pub in_capitals: BTreeSet<String>,
}

pub(super) fn walk(statements: &Vec<Statement>) -> DemandFinder {
    let mut walk = DemandFinder::default();
    _ = statements.visit(&mut walk);
    walk
}

impl Visitor for DemandFinder {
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
        for index in 0..self.scope().relations.len() {
            self.in_capitals.extend(self.names_in_capitals(index));
        }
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

impl DemandFinder {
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
            let url_conditions =
                open().flat_map(|index| self.url_conditions(index).into_iter().map(move |naming| (index, naming)));
            let named = url_conditions
                .filter(|(_, naming)| is_known(&naming.needs))
                .min_by_key(|(_, naming)| naming.needs.len());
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
                            !self.url_conditions(index).is_empty(),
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

    pub fn scope(&self) -> &Scope {
        self.scopes.last().expect("tables are resolved within a select")
    }

    /// The tables whose columns a piece of SQL at this depth takes, and those that they take in turn.
    pub fn needs(&self, sql: &impl Visit, depth: usize) -> Tables {
        let mut needs = Tables::new();
        let mut columns: Vec<_> = ColumnUses::of(sql).columns.into_iter().map(|column| (depth, column)).collect();
        while let Some((depth, column)) = columns.pop() {
            let owners = (0..=depth).rev().map(|at| (at, self.scopes[at].owners(&column)));
            for (at, owners) in owners.filter(|(_, owners)| !owners.is_empty()).take(1) {
                for index in owners.into_iter().filter(|&index| needs.insert((at, index))) {
                    let taken = ColumnUses::of(&self.scopes[at].relations[index].sql).columns;
                    columns.extend(taken.into_iter().map(|column| (at, column)));
                }
            }
        }
        needs
    }
}
