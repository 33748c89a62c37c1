//! The part numbers to ask for.

use indexmap::IndexMap;

use crate::{
    db::{Database, DbError},
    supply::bom::Line,
};

#[derive(Debug, Clone)]
pub struct Wanted {
    pub code: String,
    /// Those that its lines name; empty text for a line that names none.
    pub makers: Vec<String>,
}

/// As `store.code_key`.
pub(super) fn code_key(code: &str) -> String {
    code.to_uppercase().replace([' ', '-', '_', '/', '#', ','], "")
}

impl Wanted {
    /// Each part number of the fitted lines once, with second sources last.
    pub fn of(lines: &[Line]) -> Vec<Self> {
        let fitted = || lines.iter().filter(|line| line.is_fitted);
        let own = fitted().filter_map(|line| Some((line.part_number()?, &line.maker)));
        let second = fitted().flat_map(|line| &line.second_sources).map(|source| (source.code.as_str(), &source.maker));
        let mut wanted = IndexMap::new();
        for (code, maker) in own.chain(second) {
            let Self { makers, .. } =
                wanted.entry(code_key(code)).or_insert(Self { code: code.into(), makers: Vec::new() });
            if !makers.contains(maker) {
                makers.push(maker.clone());
            }
        }
        wanted.into_values().collect()
    }

    /// Those with no answer of the last hours, the longest unasked first.
    pub async fn due(db: &Database, distributor: &str, all: &[Self], hours: u16) -> Result<Vec<Self>, DbError> {
        let sql = "select place from unnest($2) with ordinality as wanted (code_key, place)
            left join store.api_answer a on (a.distributor, a.code_key) = ($1, wanted.code_key)
            where a.is_listed is null or a.answered_at <= now() - make_interval(hours => $3)
            order by a.answered_at nulls first, place";
        let keys: Vec<_> = all.iter().map(|it| code_key(&it.code)).collect();
        let places: Vec<usize> = db.column(sql, &[&distributor, &keys, &i32::from(hours)]).await?;
        Ok(places.into_iter().map(|place| all[place - 1].clone()).collect())
    }
}
