//! Finds the parts that the lines mean. Each distinct code is looked up once.

use std::collections::HashMap;

use advisor_core::model::Models;
use indexmap::IndexSet;

use super::{Entry, Line, Match};
use crate::{
    db::{Database, DbError},
    supply::{
        lookup::{self, Identified},
        naming::Wanted,
    },
};

type Found<'a> = HashMap<Wanted<'a>, Vec<Identified>>;

fn by_code(line: &Line) -> Wanted<'_> {
    Wanted { code: &line.code, maker: &line.maker }
}

fn by_value(line: &Line) -> Wanted<'_> {
    Wanted { code: &line.value, maker: &line.maker }
}

/// One for each line, or several if it is ambiguous.
pub async fn entries(db: Option<&Database>, models: &Models, lines: &[Line]) -> Result<Vec<Entry>, DbError> {
    let codes = distinct(lines.iter().map(by_code));
    let known: Found = codes.iter().copied().zip(lookup::identify(db, models, &codes).await?).collect();
    let unknown = || lines.iter().filter(|line| known[&by_code(line)].is_empty());

    let codes = distinct(unknown().map(by_code));
    let similar = if let Some(db) = db { lookup::similar(db, &codes).await? } else { Vec::new() };
    let similar: Found = codes.into_iter().zip(similar).collect();
    let values = distinct(unknown().filter(|line| line.value != line.code).map(by_value));
    let valued: Found = values.iter().copied().zip(lookup::identify(db, models, &values).await?).collect();

    let mut entries = Vec::new();
    for line in lines {
        let tries = [
            (Match::Exact, known.get(&by_code(line))),
            (Match::Similar, similar.get(&by_code(line))),
            (Match::ByValue, valued.get(&by_value(line))),
        ];
        let Some((how, found)) =
            tries.into_iter().find_map(|(how, found)| Some((how, found.filter(|it| !it.is_empty())?)))
        else {
            entries.push(Entry::new(line, Match::None, None));
            continue;
        };
        let how = match (how, &found[..]) {
            (Match::Exact, [first, ..]) if !line.maker.is_empty() && !first.is_of_maker => Match::OtherMaker,
            (Match::Exact, [_, _, ..]) => Match::Ambiguous,
            (Match::Exact, [Identified { part: None, .. }]) => Match::Decoded,
            _ => how,
        };
        entries.extend(found.iter().map(|found| Entry::new(line, how, Some(found.clone()))));
    }
    Ok(entries)
}

fn distinct<'a>(wanted: impl Iterator<Item = Wanted<'a>>) -> Vec<Wanted<'a>> {
    wanted.collect::<IndexSet<_>>().into_iter().collect()
}
