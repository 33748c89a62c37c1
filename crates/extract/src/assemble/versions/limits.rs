//! Which rows hold only for some versions: by their conditions, or by standing in one version's table.

use std::collections::{BTreeMap, HashMap};

use advisor_core::quantity::Decimal;

use super::{number, standing::Stated};
use crate::{
    identify::Limit,
    interpret::{Origin, Statement},
    matching::{Candidate, Source},
};

/// By the index of each statement that gives a candidate.
pub fn find(stated: &Stated, candidates: &[Vec<Candidate>]) -> HashMap<usize, Limit> {
    let values: Vec<_> = stated.credible.iter().filter_map(|it| number(&it.finding.value)).collect();
    if values.is_empty() {
        return HashMap::new();
    }
    let by_table = by_table(stated);
    let limit = |candidate: &Candidate| {
        let Source::Row(index) = candidate.source else { return None };
        let own = stated.parts.limit_of(&stated.contents.statements[index], stated.characteristic, &values);
        let of_table = by_table.get(&index).filter(|_| candidate.scope.is_general()).map(|value| Limit::to(*value));
        Some((index, own.or(of_table)?))
    };
    candidates.iter().flatten().filter_map(limit).collect()
}

/// The version of each row, on a sheet that has a table for each version.
fn by_table(stated: &Stated) -> HashMap<usize, Decimal> {
    let of_row = |candidate: &&Candidate| match candidate.source {
        Source::Row(index) => Some((index, number(&candidate.finding.value)?)),
        Source::Passage(_) => None,
    };
    let given: BTreeMap<_, _> = stated.credible.iter().filter_map(of_row).collect();
    let rows = stated.contents.statements.iter().enumerate().filter(|(_, row)| row.origin == Origin::ParameterTable);
    let rows: Vec<_> = rows.collect();
    let mut versions = HashMap::new();
    // The version and the last row of the table before.
    let mut open: Option<(Decimal, &Statement)> = None;
    for table in rows.chunk_by(|a, b| a.1.caption.as_str() == b.1.caption.as_str()) {
        let stating: Vec<_> =
            table.iter().filter_map(|(index, row)| Some((*given.get(index)?, *row, *index))).collect();
        let lists_versions = stating.windows(2).any(|pair| {
            let mut between = table.iter().filter(|(index, _)| (pair[0].2..pair[1].2).contains(index));
            pair[0].0 != pair[1].0
                && between
                    .all(|(_, row)| row.label.as_str() == pair[0].1.label.as_str() || row.symbol == pair[0].1.symbol)
        });
        let first = &table[0].1.location;
        let continued =
            open.filter(|(_, last)| first.page > last.location.page && first.section == last.location.section);
        let mut version = stating.first().map(|(value, ..)| *value).or(continued.map(|(value, _)| value));
        if lists_versions {
            version = None;
        }
        for (index, _) in table {
            version = version.map(|version| given.get(index).copied().unwrap_or(version));
            versions.extend(version.map(|version| (*index, version)));
        }
        open = version.filter(|_| !stating.is_empty()).zip(table.last().map(|(_, row)| *row));
    }
    let mut values = versions.values();
    let has_several = values.next().is_some_and(|first| values.any(|other| other != first));
    if has_several { versions } else { HashMap::new() }
}
