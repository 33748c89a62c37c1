//! All that a filter page shows. It is read from the address, and every control and link is made from it, so a term
//! looks the same whether it was typed, ticked or shared.

use super::SearchUrl;
use crate::{
    search::{Field, Grades, Query, Rows, SearchError, Sort},
    serve::{App, page::PageResult},
};

/// The parameters that name the plot's axes.
pub const AXES: [&str; 2] = ["x", "y"];
/// Names a filter that a change of type has left behind.
pub const DROPPED: &str = "dropped";

#[derive(Clone)]
pub struct SearchState {
    /// The family or type as the address names it.
    pub name: String,
    pub query: Query,
    pub axes: [Option<Field>; 2],
}

impl SearchState {
    /// The search for the parameters that can be read, and what is wrong with the others.
    pub async fn read(app: &App, name: &str, parameters: &[(String, String)]) -> PageResult<(Self, Vec<SearchError>)> {
        let mut query = Query::of(&app.models, name)?;
        let mut mistakes = query.add(&app.db, &app.models, &terms(parameters)).await?;
        let mut axes = [None, None];
        for (axis, parameter) in axes.iter_mut().zip(AXES) {
            let Some((_, name)) = parameters.iter().find(|(own, name)| own == parameter && !name.is_empty()) else {
                continue;
            };
            query.subject.look_up_parameter(&app.db, name).await?;
            *axis = query.subject.field(name).ok().filter(|field| field.is_number()).cloned();
            if axis.is_none() {
                let cause = format!("`{name}` is no number that could be plotted");
                mistakes.push(SearchError::BadTerm { term: format!("{parameter}={name}"), cause });
            }
        }
        Ok((Self { name: name.into(), query, axes }, mistakes))
    }

    /// The one address of this search. A filter that a control can show has that control's parameters.
    pub fn address(&self) -> SearchUrl {
        let Query { filters, sort, columns, rows, grades, limit, offset, .. } = &self.query;
        let mut address = SearchUrl::new(&self.name);
        for filter in filters {
            let name = &filter.field.name;
            let boxes = ["min", "max"].into_iter().zip(filter.ends().unwrap_or_default());
            let boxes: Vec<_> = boxes.filter_map(|(end, amount)| Some((format!("{name}.{end}"), amount?))).collect();
            if let Some(ticks) = filter.ticks() {
                ticks.iter().for_each(|value| address.push(name, value));
            } else if !boxes.is_empty() && boxes.iter().all(|(name, _)| address.get(name).is_none()) {
                address.parameters.extend(boxes);
            } else {
                address.push("q", &filter.term());
            }
        }
        let signed =
            |Sort { field, descending }: &Sort| format!("{}{}", if *descending { "-" } else { "" }, field.name);
        address.push("sort", &sort.iter().map(signed).collect::<Vec<_>>().join(","));
        address.push("columns", &columns.iter().map(|field| field.name.as_str()).collect::<Vec<_>>().join(","));
        address.push("rows", if *rows == Rows::Orderables { "orderables" } else { "" });
        address.push("grades", if *grades == Grades::Auto { "" } else { grades.name() });
        for (parameter, axis) in AXES.into_iter().zip(&self.axes) {
            address.push(parameter, axis.as_ref().map_or("", |field| &field.name));
        }
        address.push("limit", &limit.map(|limit| limit.to_string()).unwrap_or_default());
        if *offset > 0 {
            address.push("offset", &offset.to_string());
        }
        address
    }

    /// The address of the first page of a search that differs from this one.
    pub fn changed(&self, change: impl FnOnce(&mut Self)) -> SearchUrl {
        let mut changed = self.clone();
        changed.query.offset = 0;
        change(&mut changed);
        changed.address()
    }
}

/// What was typed comes last, so that a typed setting wins over that of a control.
fn terms(parameters: &[(String, String)]) -> Vec<String> {
    let (typed, set): (Vec<_>, Vec<_>) = parameters.iter().partition(|(name, _)| name == "q");
    let is_order_typed = typed.iter().any(|(_, line)| line.split_whitespace().any(|word| word.starts_with("sort=")));
    let is_term = |name: &str| !AXES.contains(&name) && !["format", DROPPED].contains(&name);
    let set = set.into_iter().filter(|(name, _)| is_term(name) && !(is_order_typed && name == "sort"));
    set.chain(typed).map(|(name, value)| term(name, value)).collect()
}

/// `q` holds whole terms, `NAME.min` and `NAME.max` the ends of a range, and any other `NAME=VALUE` is that term.
pub fn term(name: &str, value: &str) -> String {
    match (name.rsplit_once('.'), value.trim()) {
        (_, "") if name.contains(['<', '>', '~']) => name.into(),
        (_, "") => String::new(),
        (_, terms) if name == "q" => terms.into(),
        (Some((name, "min")), low) if low.starts_with(['>', '≥']) => format!("{name}{low}"),
        (Some((name, "max")), high) if high.starts_with(['<', '≤']) => format!("{name}{high}"),
        (Some((name, "min")), low) => format!("{name}≥{low}"),
        (Some((name, "max")), high) => format!("{name}≤{high}"),
        (_, value) => format!("{name}={value}"),
    }
}
