//! Parts of one family side by side, with their offers.

use askama::Template;
use axum::{
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Redirect},
};
use indexmap::{IndexMap, IndexSet};

use super::{Parameters, part_numbers};
use crate::{
    parts::detail::{PartCharacteristic, PartDetail},
    search::{self, Filter, Grades, PartRow, Query},
    serve::{
        App, Shared,
        page::{PageResult, Problem, render},
    },
};

const MOST_COMPARED: usize = 12;
/// The fields of a search that a comparison has besides the characteristics.
const FACTS: [&str; 5] = ["maker", "lifecycle", "price", "stock", "lead_time"];

#[derive(Template, Default)]
#[template(path = "serve/compare.html")]
struct ComparePage<'a> {
    parts: &'a [PartDetail],
    /// What was left out, and why.
    notices: Vec<String>,
    /// What was typed to be added, and the parts that it may mean.
    wanted: &'a str,
    candidates: Vec<PartRow>,
    facts: Vec<FactRow>,
    rows: Vec<ComparedRow<'a>>,
}

/// One characteristic of each part.
struct ComparedRow<'a> {
    title: &'a str,
    /// The part's id, its entry, and whether that is doubtful.
    cells: Vec<(i64, Option<&'a PartCharacteristic>, bool)>,
    differs: bool,
}

struct FactRow {
    title: String,
    cells: Vec<String>,
}

impl FactRow {
    fn differs(&self) -> bool {
        self.cells.iter().any(|cell| *cell != self.cells[0])
    }
}

pub async fn show(State(app): Shared, parameters: Parameters) -> PageResult {
    let (parts, notices) = chosen_parts(&app, &parameters).await?;
    let wanted = parameters.iter().find(|(name, _)| name == "add").map_or("", |(_, number)| number.trim());
    let mut page = ComparePage { parts: &parts, notices, wanted, ..ComparePage::default() };
    if !wanted.is_empty() {
        match part_numbers::find(&app, wanted, parts.first().map(|part| part.family.as_str())).await {
            Ok(found) => page.candidates = found.into_iter().flat_map(|matches| matches.rows).collect(),
            Err(problem) if problem.status == StatusCode::BAD_REQUEST => {}
            Err(problem) => return Err(problem),
        }
        let called: Vec<_> = page.candidates.iter().filter(|row| part_numbers::is_called(row, wanted)).collect();
        if let [row] = called[..] {
            return Ok(Redirect::to(&page.with(row)).into_response());
        }
    }
    if !parts.is_empty() {
        page.fill(&app).await?;
    }
    Ok(render(&page))
}

async fn chosen_parts(app: &App, parameters: &[(String, String)]) -> PageResult<(Vec<PartDetail>, Vec<String>)> {
    let ids: IndexSet<_> = parameters.iter().filter(|(name, _)| name == "part").map(|(_, id)| id.as_str()).collect();
    let ids = Vec::from_iter(ids);
    let (mut parts, mut notices) = (Vec::<PartDetail>::new(), Vec::new());
    if ids.len() > MOST_COMPARED {
        notices.push(format!(
            "Up to {MOST_COMPARED} parts fit side by side, so these are the first of your {}.",
            ids.len()
        ));
    }
    for id in &ids[..ids.len().min(MOST_COMPARED)] {
        let found = match id.parse() {
            Ok(id) => app.part(id).await,
            Err(_) => Err(Problem::missing("part")),
        };
        match found {
            Ok(part) if parts.first().is_none_or(|first| first.family == part.family) => parts.push(part),
            Ok(part) => {
                notices.push(format!("{} is left out, since only parts of one family can be compared.", part.name))
            }
            Err(problem) if problem.status == StatusCode::NOT_FOUND => {
                notices.push(format!("No part has the id {id}."))
            }
            Err(problem) => return Err(problem),
        }
    }
    Ok((parts, notices))
}

impl ComparePage<'_> {
    /// The fragment tells the script to put the part in the basket too.
    fn with(&self, added: &PartRow) -> String {
        format!("{}#add-{}", link(self.parts.iter().map(|part| part.id).chain([added.part_id])), added.part_id)
    }

    fn without(&self, removed: &PartDetail) -> String {
        link(self.parts.iter().map(|part| part.id).filter(|id| *id != removed.id))
    }

    /// Prices, stock and doubts are those that a search gives.
    async fn fill(&mut self, app: &App) -> PageResult<()> {
        let parts = self.parts;
        let mut query = Query { grades: Grades::All, ..Query::of(&app.models, &parts[0].family)? };
        query.filters.push(Filter::among_parts(parts.iter().map(|part| part.id)));
        let found = search::run(&app.db, &query).await?.rows;
        let row_of = |part: &PartDetail| found.iter().find(|row| row.part_id == part.id);

        let fact = |title: &str, cell: &dyn Fn(&PartRow) -> Option<String>| FactRow {
            title: title.into(),
            cells: parts.iter().map(|part| row_of(part).and_then(cell).unwrap_or_default()).collect(),
        };
        let fields =
            FACTS.iter().filter_map(|name| query.subject.field(name).ok()).filter(|it| !it.is_characteristic());
        self.facts = fields.map(|field| fact(&field.title, &|row| row.shown(&query.subject, field))).collect();
        self.facts.push(fact("Offer", &|row| row.offer.as_ref().map(ToString::to_string)));
        self.facts.push(fact("Made in the packages", &|row| Some(row.packages.join(", "))));

        let known = parts.iter().flat_map(|part| &part.entries).filter(|entry| !entry.is_blank());
        let mut titles = Vec::from_iter(known.map(|entry| (&entry.name, &entry.title)).collect::<IndexMap<_, _>>());
        if let Some(family) = app.models.family(&parts[0].family) {
            titles.sort_by_key(|(name, _)| family.position(name));
        }
        for (name, title) in titles {
            let is_doubtful =
                |part| row_of(part).is_some_and(|row| row.marks.get(name) == Some(&search::Mark::Doubtful));
            let cells: Vec<_> = parts.iter().map(|part| (part.id, part.entry(name), is_doubtful(part))).collect();
            let shown = |entry: Option<&PartCharacteristic>| Some(entry?.present.as_ref()?.to_string());
            let differs = cells.iter().any(|(_, entry, _)| shown(*entry) != shown(cells[0].1));
            self.rows.push(ComparedRow { title, cells, differs });
        }
        Ok(())
    }
}

fn link(ids: impl Iterator<Item = i64>) -> String {
    format!("/compare?{}", ids.map(|id| format!("part={id}")).collect::<Vec<_>>().join("&"))
}
