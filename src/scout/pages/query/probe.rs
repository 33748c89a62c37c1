//! Writes the query that gives the addresses which a condition names.

use super::{
    demand::{DemandFinder, Tables},
    mentions::ColumnUses,
    naming::UrlCondition,
    scope::Condition,
};

/// The most addresses that one probe gives.
const MOST_ADDRESSES: usize = 100_000;

impl DemandFinder {
    /// The table gives way to its named values, among the tables and conditions that limit them.
    pub fn probe(&self, index: usize, UrlCondition { values, mut needs }: UrlCondition) -> String {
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
            let (mentions, taken) = (ColumnUses::of(&condition.sql), here(&self.needs(&condition.sql, depth)));
            let is_needed = |index: usize| needs.contains(&(depth, index));
            let may_join = |index: usize| {
                is_known(index) && (condition.of_optional.is_some() || !scope.relations[index].is_optional)
            };
            let only_its_key =
                |index| mentions.columns.iter().all(|it| !scope.owners(it).contains(&index) || self.is_key(it, index));
            let constrains_needed =
                condition.of_optional.is_none_or(is_needed) && taken.iter().any(|&at| is_needed(at));
            let has_its_tables = taken.iter().all(|&index| is_needed(index) || may_join(index));
            let can_run = || match target {
                Some(target) => only_its_key(target),
                None => !mentions.has_subquery && scope.inside.is_none_or(|_| self.sees(depth, &mentions)),
            };
            constrains_needed && has_its_tables && can_run()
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
    fn sees(&self, depth: usize, mentions: &ColumnUses) -> bool {
        mentions.columns.iter().all(|column| self.scopes[..=depth].iter().any(|scope| !scope.owners(column).is_empty()))
    }
}
