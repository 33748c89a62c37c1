//! Turns the phrases of a header into columns, with the headings that span several.

use super::role::{self, Role};
use crate::{
    document::Rect,
    page::{PageText, Phrase},
    statement::Limit,
    structure::cell,
};

#[derive(Debug, Clone)]
pub struct Column {
    pub role: Role,
    /// What else stands over it: parts, grades, packages, a unit.
    pub heading: String,
    /// Of its lowest heading.
    pub bounds: Rect,
    /// The ruled cell of that heading.
    pub cell: Rect,
    /// Columns of numbers that belong together, as min, typ and max of one grade do, share this.
    pub group: usize,
}

impl Column {
    pub fn limit(&self) -> Option<Limit> {
        self.role.limit()
    }

    /// For what a header leaves without a heading.
    fn unheaded(role: Role, left: f32, right: f32) -> Self {
        let bounds = Rect::new(left, 0.0, right, 0.0);
        Self { role, heading: String::new(), bounds, cell: bounds, group: usize::MAX }
    }
}

struct Draft {
    role: Option<Role>,
    /// From the bottom up.
    headings: Vec<String>,
    bounds: Rect,
    cell: Rect,
}

impl Draft {
    /// A narrow column breaks a part number after its letters.
    fn heading(&self) -> String {
        self.headings.iter().rev().filter(|line| !line.is_empty()).fold(String::new(), |above, line| {
            let is_broken = above.len() <= 4
                && above.bytes().all(|c| c.is_ascii_uppercase())
                && line.starts_with(|c: char| c.is_ascii_digit())
                && cell::is_name(&format!("{above}{line}"));
            if above.is_empty() || is_broken { above + line } else { format!("{above} {line}") }
        })
    }

    fn is_limit(&self) -> bool {
        matches!(self.role, Some(Role::Number(Limit::Min | Limit::Typ | Limit::Max)))
    }

    fn may_hold_numbers(&self) -> bool {
        matches!(self.role, None | Some(Role::Number(_) | Role::Rating))
    }
}

/// The columns from left to right, unless the phrases are no header of a parameter table.
pub fn build(phrases: &[&Phrase], table: &Rect, page: &PageText) -> Option<Vec<Column>> {
    let mut drafts: Vec<Draft> = Vec::new();
    let mut upwards = phrases.to_vec();
    upwards.sort_by(|a, b| b.baseline.total_cmp(&a.baseline));
    for phrase in upwards {
        let (role, heading) = match (role::pure(phrase), role::read(phrase)) {
            (None, (Some(Role::Aside | Role::Label), _)) => (None, phrase.as_str().to_owned()),
            (_, named) => named,
        };
        let cell = page.grid.cell(&phrase.bounds);
        let under = columns_under(phrase, role, &cell, &drafts);
        for &index in &under {
            let draft = &mut drafts[index];
            draft.role = role.map(|role| role::stronger(draft.role, role)).or(draft.role);
            draft.headings.push(heading.clone());
        }
        if under.is_empty() {
            drafts.push(Draft { role, headings: vec![heading], bounds: phrase.bounds, cell });
            drafts.sort_by(|a, b| a.bounds.left.total_cmp(&b.bounds.left));
        }
    }
    let mut columns = settle_roles(drafts)?;
    if !columns.iter().any(|column| column.role == Role::Label) && columns[0].bounds.left - table.left > 60.0 {
        columns.insert(0, Column::unheaded(Role::Label, table.left, table.left + 50.0));
    }
    let last = &columns[columns.len() - 1];
    if last.limit().is_some() && !columns.iter().any(|column| column.role == Role::Unit) {
        columns.push(Column::unheaded(Role::Unit, table.right, table.right));
    }
    Some(columns)
}

/// The columns that a heading stands over.
fn columns_under(phrase: &Phrase, role: Option<Role>, cell: &Rect, drafts: &[Draft]) -> Vec<usize> {
    let lower = |index: &usize| drafts[*index].bounds.centre_y() > phrase.bounds.centre_y() + 0.45 * phrase.size;
    let those = |test: &dyn Fn(&Draft) -> bool| {
        (0..drafts.len()).filter(lower).filter(|index| test(&drafts[*index])).collect::<Vec<_>>()
    };
    let touched = those(&|draft| draft.bounds.overlap_x(&phrase.bounds) > 0.0);
    if !matches!(role, None | Some(Role::Number(_) | Role::Rating)) {
        return touched.into_iter().filter(|index| !drafts[*index].is_limit()).take(1).collect();
    }
    let enclosed = those(&|draft| (cell.left..cell.right).contains(&draft.bounds.centre_x()));
    let is_walled = cell.left.is_finite() && cell.right.is_finite();
    if is_walled && enclosed.iter().all(|index| drafts[*index].may_hold_numbers()) {
        return enclosed;
    }
    let limits = those(&Draft::is_limit);
    let limit = |index: usize| drafts[index].role.and_then(Role::limit);
    let runs = limits.chunk_by(|a, b| b - a == 1 && limit(*a) < limit(*b));
    let extent = |run: &[usize]| drafts[run[0]].bounds.union(drafts[run[run.len() - 1]].bounds);
    let covered: Vec<_> = runs.filter(|run| extent(run).overlap_x(&phrase.bounds) > 0.0).flatten().copied().collect();
    match (covered.is_empty(), role) {
        (false, _) => covered,
        (true, Some(_)) if !those(&|draft| draft.role.is_none()).is_empty() => those(&|draft| draft.role.is_none()),
        (true, _) => touched,
    }
}

/// Mends what a table's order of columns shows to be misread or left out.
fn mend(drafts: &mut Vec<Draft>) {
    let position = |drafts: &[Draft], role: Role| drafts.iter().position(|draft| draft.role == Some(role));
    // The section's own heading may stand over the labels.
    if position(drafts, Role::Symbol).is_some_and(|symbol| symbol > 0)
        && position(drafts, Role::Label).is_none()
        && drafts[0].role != Some(Role::Aside)
    {
        (drafts[0].role, drafts[0].headings) = (Some(Role::Label), Vec::new());
    }
    let Some(unit) =
        position(drafts, Role::Unit).filter(|unit| *unit > 0 && !drafts.iter().any(Draft::may_hold_numbers))
    else {
        return;
    };
    let (before, after) = (drafts[unit - 1].bounds, drafts[unit].bounds);
    if drafts[unit - 1].role == Some(Role::Label) && position(drafts, Role::Label) != Some(unit - 1) {
        drafts[unit - 1].role = Some(Role::Number(Limit::Value));
    } else if after.left - before.right > 30.0 {
        let bounds = Rect { left: before.right + 12.0, right: after.left - 12.0, ..after };
        drafts
            .insert(unit, Draft { role: Some(Role::Number(Limit::Value)), headings: Vec::new(), bounds, cell: bounds });
    }
}

fn settle_roles(mut drafts: Vec<Draft>) -> Option<Vec<Column>> {
    mend(&mut drafts);
    let has = |role: Role| drafts.iter().any(|draft| draft.role == Some(role));
    let is_label = |index: usize| !has(Role::Label) && drafts[index + 1..].iter().any(|draft| draft.may_hold_numbers());
    let first_number = (0..drafts.len()).find(|&index| match drafts[index].role {
        Some(Role::Rating) => !is_label(index),
        role => matches!(role, Some(Role::Number(_))),
    });
    let unit = drafts.iter().position(|draft| draft.role == Some(Role::Unit));
    let last_text = drafts.iter().rposition(|draft| matches!(draft.role, Some(Role::Label | Role::Symbol)));
    let mut columns: Vec<Column> = Vec::new();
    for (index, draft) in drafts.iter().enumerate() {
        let heading = draft.heading();
        let is_first_of_many =
            index == 0 && drafts.len() > 1 && !cell::is_name(heading.split([' ', ',']).next().unwrap_or(""));
        let role = match (draft.role, first_number) {
            (Some(Role::Rating), _) if is_label(index) => Role::Label,
            (Some(Role::Rating), _) => Role::Number(Limit::Value),
            (Some(role), _) => role,
            (None, _) if is_first_of_many && !has(Role::Label) && !has(Role::Rating) => Role::Label,
            (None, Some(first)) if index < first || unit.is_none_or(|unit| index > unit) => Role::Conditions,
            (None, None)
                if last_text.is_some_and(|last| index < last) || heading.starts_with('T') && heading.len() <= 2 =>
            {
                Role::Conditions
            }
            (None, _) => Role::Number(Limit::Value),
        };
        let group = columns.last().map_or(0, |previous| {
            let repeats = columns.iter().any(|other| other.group == previous.group && other.role == role);
            let goes_on =
                previous.limit().is_some() && role.limit().is_some() && !repeats && previous.heading == heading;
            previous.group + usize::from(!goes_on)
        });
        columns.push(Column { role, heading, bounds: draft.bounds, cell: draft.cell, group });
    }
    is_header(&drafts, &columns).then_some(columns)
}

/// Whether the headings say enough to be those of a table of parameters.
fn is_header(drafts: &[Draft], columns: &[Column]) -> bool {
    let has_unit = drafts.iter().any(|draft| draft.role == Some(Role::Unit));
    let named = drafts
        .iter()
        .filter(|draft| {
            draft.role.is_some_and(|role| role != Role::Aside) && draft.headings.iter().all(String::is_empty)
        })
        .count();
    let limits = drafts.iter().filter(|draft| draft.is_limit()).count();
    let only_parts = drafts.iter().all(|draft| {
        draft.role.is_none()
            && draft.headings.iter().all(|line| line.split([' ', ',', '/']).next().is_some_and(cell::is_name))
    });
    let is_prose =
        2 * columns.iter().filter(|column| column.heading.starts_with(char::is_lowercase)).count() > columns.len();
    let says_enough = named >= 2 || has_unit || limits >= 2 && limits == drafts.len() || only_parts;
    says_enough && !is_prose && columns.iter().any(|column| column.limit().is_some())
}
