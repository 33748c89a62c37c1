//! Turns the phrases of a header into columns, with the headings that span several.

use crate::{
    document::Rect,
    layout::{ColumnRole, PageLayout, Phrase, ValueKind},
};
use advisor_core::part_number::looks_like_part_number;

/// A header that starts further into its table than this, in points, has left out the heading of the labels, which
/// is then taken to be this wide.
const UNHEADED_LABELS_GAP: f32 = 60.0;
const UNHEADED_LABELS_WIDTH: f32 = 50.0;
/// A wider gap before the units, in points, is a column of numbers without a heading, within these margins.
const UNHEADED_NUMBERS_GAP: f32 = 30.0;
const UNHEADED_NUMBERS_MARGIN: f32 = 12.0;
/// How far below another, in font sizes, a heading must stand to be on a line of its own.
const NEXT_LINE: f32 = 0.45;
/// A heading this many lines' heights left of the limits is a caption, and heads no numbers.
const CAPTION_DISTANCE: f32 = 22.0;
/// The most letters that a part number has before a break.
const LONGEST_PREFIX: usize = 4;

#[derive(Debug, Clone)]
pub struct Column {
    pub role: ColumnRole,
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
    pub fn value_kind(&self) -> Option<ValueKind> {
        self.role.value_kind()
    }

    /// For what a header leaves without a heading.
    pub fn unheaded(role: ColumnRole, left: f32, right: f32) -> Self {
        let bounds = Rect::new(left, 0.0, right, 0.0);
        Self { role, heading: String::new(), bounds, cell: bounds, group: usize::MAX }
    }
}

struct ColumnDraft {
    role: Option<ColumnRole>,
    /// From the bottom up.
    headings: Vec<String>,
    bounds: Rect,
    cell: Rect,
}

impl ColumnDraft {
    /// A narrow column breaks a part number after its letters.
    fn heading(&self) -> String {
        self.headings.iter().rev().filter(|line| !line.is_empty()).fold(String::new(), |above, line| {
            let is_broken = above.len() <= LONGEST_PREFIX
                && above.bytes().all(|c| c.is_ascii_uppercase())
                && line.starts_with(|c: char| c.is_ascii_digit())
                && looks_like_part_number(&format!("{above}{line}"));
            if above.is_empty() || is_broken { above + line } else { format!("{above} {line}") }
        })
    }

    fn is_limit(&self) -> bool {
        matches!(self.role, Some(ColumnRole::Number(ValueKind::Min | ValueKind::Typ | ValueKind::Max)))
    }

    fn may_hold_numbers(&self) -> bool {
        matches!(self.role, None | Some(ColumnRole::Number(_) | ColumnRole::Rating))
    }
}

/// The columns from left to right, unless the phrases are no header of a parameter table.
pub fn build(phrases: &[&Phrase], table: &Rect, page: &PageLayout) -> Option<Vec<Column>> {
    let mut drafts: Vec<ColumnDraft> = Vec::new();
    let mut upwards = phrases.to_vec();
    upwards.sort_by(|a, b| b.baseline.total_cmp(&a.baseline));
    for phrase in upwards {
        let (role, heading) = match (phrase.exact_role(), page.lexicon.parse_heading(&phrase.text)) {
            (None, (Some(ColumnRole::Notes | ColumnRole::Label), _)) => (None, phrase.as_str().to_owned()),
            (_, named) => named,
        };
        let cell = page.grid.cell(&phrase.bounds);
        let under = columns_under(phrase, role, &cell, &drafts);
        for &index in &under {
            let draft = &mut drafts[index];
            draft.role = role.map(|role| role.or_stronger(draft.role)).or(draft.role);
            draft.headings.push(heading.clone());
        }
        if under.is_empty() {
            drafts.push(ColumnDraft { role, headings: vec![heading], bounds: phrase.bounds, cell });
            drafts.sort_by(|a, b| a.bounds.left.total_cmp(&b.bounds.left));
        }
    }
    let mut columns = assign_roles(drafts)?;
    if !columns.iter().any(|column| column.role == ColumnRole::Label)
        && columns[0].bounds.left - table.left > UNHEADED_LABELS_GAP
    {
        columns.insert(0, Column::unheaded(ColumnRole::Label, table.left, table.left + UNHEADED_LABELS_WIDTH));
    }
    let last = &columns[columns.len() - 1];
    if last.value_kind().is_some() && !columns.iter().any(|column| column.role == ColumnRole::Unit) {
        columns.push(Column::unheaded(ColumnRole::Unit, table.right, table.right));
    }
    Some(columns)
}

/// The columns that a heading stands over.
fn columns_under(phrase: &Phrase, role: Option<ColumnRole>, cell: &Rect, drafts: &[ColumnDraft]) -> Vec<usize> {
    let lower = |index: &usize| drafts[*index].bounds.centre_y() > phrase.bounds.centre_y() + NEXT_LINE * phrase.size;
    let those = |test: &dyn Fn(&ColumnDraft) -> bool| {
        (0..drafts.len()).filter(lower).filter(|index| test(&drafts[*index])).collect::<Vec<_>>()
    };
    let touched = those(&|draft| draft.bounds.overlap_x(&phrase.bounds) > 0.0);
    if !matches!(role, None | Some(ColumnRole::Number(_) | ColumnRole::Rating)) {
        return touched.into_iter().filter(|index| !drafts[*index].is_limit()).take(1).collect();
    }
    let enclosed = those(&|draft| (cell.left..cell.right).contains(&draft.bounds.centre_x()));
    let has_side_rules = cell.left.is_finite() && cell.right.is_finite();
    if has_side_rules && enclosed.iter().all(|index| drafts[*index].may_hold_numbers()) {
        return enclosed;
    }
    let limits = those(&ColumnDraft::is_limit);
    let limit = |index: usize| drafts[index].role.and_then(ColumnRole::value_kind);
    let runs = limits.chunk_by(|a, b| b - a == 1 && limit(*a) < limit(*b));
    let extent = |run: &[usize]| drafts[run[0]].bounds.union(drafts[run[run.len() - 1]].bounds);
    let covered: Vec<_> = runs.filter(|run| extent(run).overlap_x(&phrase.bounds) > 0.0).flatten().copied().collect();
    match (covered.is_empty(), role) {
        (false, _) => covered,
        (true, Some(_)) if !those(&|draft| draft.role.is_none()).is_empty() => those(&|draft| draft.role.is_none()),
        (true, _) => touched,
    }
}

/// Repairs what a table's order of columns shows to be misread or left out.
fn repair(drafts: &mut Vec<ColumnDraft>) {
    let position = |drafts: &[ColumnDraft], role: ColumnRole| drafts.iter().position(|draft| draft.role == Some(role));
    // The section's own heading may stand over the labels.
    if position(drafts, ColumnRole::Symbol).is_some_and(|symbol| symbol > 0)
        && position(drafts, ColumnRole::Label).is_none()
        && drafts[0].role != Some(ColumnRole::Notes)
    {
        (drafts[0].role, drafts[0].headings) = (Some(ColumnRole::Label), Vec::new());
    }
    // So it may where the only other headings are the limits.
    let is_captioned = matches!(drafts[0].role, None | Some(ColumnRole::Number(ValueKind::Value) | ColumnRole::Rating));
    if is_captioned
        && drafts.len() > 2
        && drafts[1..].iter().all(ColumnDraft::is_limit)
        && drafts[1].bounds.left - drafts[0].bounds.left > CAPTION_DISTANCE * drafts[1].bounds.height()
    {
        (drafts[0].role, drafts[0].headings) = (Some(ColumnRole::Label), Vec::new());
    }
    let Some(unit) = position(drafts, ColumnRole::Unit)
        .filter(|unit| *unit > 0 && !drafts.iter().any(ColumnDraft::may_hold_numbers))
    else {
        return;
    };
    let (before, after) = (drafts[unit - 1].bounds, drafts[unit].bounds);
    if drafts[unit - 1].role == Some(ColumnRole::Label) && position(drafts, ColumnRole::Label) != Some(unit - 1) {
        drafts[unit - 1].role = Some(ColumnRole::Number(ValueKind::Value));
    } else if after.left - before.right > UNHEADED_NUMBERS_GAP {
        let bounds =
            Rect { left: before.right + UNHEADED_NUMBERS_MARGIN, right: after.left - UNHEADED_NUMBERS_MARGIN, ..after };
        drafts.insert(
            unit,
            ColumnDraft {
                role: Some(ColumnRole::Number(ValueKind::Value)),
                headings: Vec::new(),
                bounds,
                cell: bounds,
            },
        );
    }
}

fn assign_roles(mut drafts: Vec<ColumnDraft>) -> Option<Vec<Column>> {
    drafts.first()?;
    repair(&mut drafts);
    let has = |role: ColumnRole| drafts.iter().any(|draft| draft.role == Some(role));
    let is_label =
        |index: usize| !has(ColumnRole::Label) && drafts[index + 1..].iter().any(|draft| draft.may_hold_numbers());
    let first_number = (0..drafts.len()).find(|&index| match drafts[index].role {
        Some(ColumnRole::Rating) => !is_label(index),
        role => matches!(role, Some(ColumnRole::Number(_))),
    });
    let unit = drafts.iter().position(|draft| draft.role == Some(ColumnRole::Unit));
    let last_text = drafts.iter().rposition(|draft| matches!(draft.role, Some(ColumnRole::Label | ColumnRole::Symbol)));
    let mut columns: Vec<Column> = Vec::new();
    for (index, draft) in drafts.iter().enumerate() {
        let heading = draft.heading();
        let is_first_of_many =
            index == 0 && drafts.len() > 1 && !looks_like_part_number(heading.split([' ', ',']).next().unwrap_or(""));
        let role = match (draft.role, first_number) {
            (Some(ColumnRole::Rating), _) if is_label(index) => ColumnRole::Label,
            (Some(ColumnRole::Rating), _) => ColumnRole::Number(ValueKind::Value),
            (Some(role), _) => role,
            (None, _) if is_first_of_many && !has(ColumnRole::Label) && !has(ColumnRole::Rating) => ColumnRole::Label,
            (None, Some(first)) if index < first || unit.is_none_or(|unit| index > unit) => ColumnRole::Conditions,
            (None, None) if last_text.is_some_and(|last| index < last) => ColumnRole::Conditions,
            (None, _) => ColumnRole::Number(ValueKind::Value),
        };
        let group = columns.last().map_or(0, |previous| {
            let repeats = columns.iter().any(|other| other.group == previous.group && other.role == role);
            let goes_on = previous.value_kind().is_some()
                && role.value_kind().is_some()
                && !repeats
                && previous.heading == heading;
            previous.group + usize::from(!goes_on)
        });
        columns.push(Column { role, heading, bounds: draft.bounds, cell: draft.cell, group });
    }
    is_header(&drafts, &columns).then_some(columns)
}

/// Whether the headings say enough to be those of a table of parameters.
fn is_header(drafts: &[ColumnDraft], columns: &[Column]) -> bool {
    let has_unit = drafts.iter().any(|draft| draft.role == Some(ColumnRole::Unit));
    let named = drafts
        .iter()
        .filter(|draft| {
            draft.role.is_some_and(|role| role != ColumnRole::Notes) && draft.headings.iter().all(String::is_empty)
        })
        .count();
    let limits = drafts.iter().filter(|draft| draft.is_limit()).count();
    let only_parts = drafts.iter().all(|draft| {
        draft.role.is_none()
            && draft.headings.iter().all(|line| line.split([' ', ',', '/']).next().is_some_and(looks_like_part_number))
    });
    let is_prose =
        2 * columns.iter().filter(|column| column.heading.starts_with(char::is_lowercase)).count() > columns.len();
    let says_enough = named >= 2 || has_unit || limits >= 2 && limits == drafts.len() || only_parts;
    says_enough && !is_prose && columns.iter().any(|column| column.value_kind().is_some())
}
