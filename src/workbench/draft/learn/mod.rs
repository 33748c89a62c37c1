//! Drafts a family from expected values: finds the rules that give the most of them and contradict none.
//!
//! `target` sorts the examples by characteristic. `rows`, `phrases` and `meanings` propose rules from the places that
//! hold each value. `search` combines them, and `trials` has the extractor itself judge each combination.

mod definition;
mod meanings;
mod phrases;
mod rows;
mod search;
mod target;
mod trials;

use std::path::Path;

use advisor_extract::survey::Survey;
use anyhow::Result;

use self::{search::Search, target::Target, trials::Trials};
use super::{Draft, terms};
use crate::{
    workbench::expected::Example,
    worker::{InputFile, WorkerPool},
    yaml::{list, scalar},
};

/// The shared piece that a family of electronic parts includes, and the characteristic that it brings.
const ELECTRONICS: &str = "electronics";
const PACKAGE: &str = "package";
/// Sheets are of electronic parts if at least one in so many rows is a voltage or a current.
const ROWS_PER_ELECTRICAL: usize = 4;

/// The sheets that a draft is made from, and what each states.
pub struct Sheets<'a> {
    pub files: &'a [InputFile],
    pub surveys: &'a [Survey],
}

pub struct Learned {
    pub draft: Draft,
    /// How many values were expected, and how many of them the rules give.
    pub expected: usize,
    pub reproduced: usize,
    /// Why characteristics are left out.
    pub omissions: Vec<String>,
}

/// `models` is the user's folder, whose shared words hold for the draft too.
pub async fn family(
    name: &str,
    examples: &[Example],
    sheets: &Sheets<'_>,
    workers: &WorkerPool,
    models: &Path,
) -> Result<Learned> {
    let (mut targets, mut omissions) = Target::all(examples, sheets);
    let is_electronic = is_electronic(sheets.surveys);
    targets.retain(|target| !is_electronic || target.name != PACKAGE);
    let include = if is_electronic { format!("include: [{ELECTRONICS}]\n") } else { String::new() };

    let mut searches: Vec<_> = targets.iter().map(|target| Search::new(target, sheets.surveys)).collect();
    let document = super::yaml::document(searches.iter().any(Search::needs_part_tables));
    let trials = Trials::new(&include, &document, sheets.files, workers, models)?;
    search::run(&mut searches, &trials).await?;

    let (found, lacking): (Vec<_>, Vec<_>) = searches.iter().partition(|search| search.tally.right > 0);
    let no_rule = |search: &&Search| format!("no rule gives `{}` without a contradiction", search.target.name);
    omissions.extend(lacking.iter().map(no_rule));

    let qualified =
        found.iter().filter_map(|search| terms::qualified(&search.best.words_of_meanings(), sheets.surveys));
    let terms = terms::of(name, qualified.collect(), sheets.surveys);
    let entry = |search: &&Search| {
        let (target, right) = (search.target, search.tally.right);
        let comment = format!("  # Gives {right} of the {} expected values.\n", target.values().count());
        comment + &search.best.yaml(&target.name, target)
    };
    let concept = format!(
        "# A draft from expected values. To improve it, list more sheets and run `advisor model test`.
family: {family}
{include}# What titles and sites call these products.
terms: {terms}
# Other products whose titles have one of the terms.
unlike: []

characteristics:
{characteristics}",
        family = scalar(name),
        terms = list(&terms),
        characteristics = Vec::from_iter(found.iter().map(entry)).join("\n"),
    );
    Ok(Learned {
        draft: Draft { concept, document, characteristics: found.len(), left_out: 0 },
        expected: targets.iter().map(|target| target.values().count()).sum(),
        reproduced: found.iter().map(|search| search.tally.right).sum(),
        omissions,
    })
}

fn is_electronic(sheets: &[Survey]) -> bool {
    let rows = || sheets.iter().flat_map(|sheet| &sheet.rows);
    let electrical = rows().filter(|row| ["V", "A"].contains(&row.unit.as_str()));
    electrical.count() * ROWS_PER_ELECTRICAL > rows().count()
}
