//! The pages, parts, headings and tables that a reading saw.

use advisor_core::{model::Structure, text::Text};
use indexmap::IndexSet;

use super::{
    explanation::{AttemptReport, HeadingSeen, PageRead, PartFound, TableSeen},
    wording,
};
use crate::{
    attempt::Attempt,
    document::Rect,
    identify::Part,
    interpret::{Header, Origin, Outline, Statement, section::Heading},
};

pub fn describe(attempt: &Attempt) -> AttemptReport {
    let mut reading = AttemptReport::default();
    for outline in &attempt.contents.outlines {
        reading.pages.push(PageRead { page: outline.page + 1, ocr: outline.ocr });
        reading.headings.extend(outline.headings.iter().map(|seen| heading(seen, outline, attempt)));
        let tables = outline.tables.iter().map(|(bounds, header)| table(*bounds, header.as_ref(), outline, attempt));
        reading.tables.extend(tables);
    }
    reading
}

pub fn part(part: &Part, attempt: &Attempt) -> PartFound {
    let records: Vec<_> = attempt.records.iter().filter(|record| record.part == part.name).collect();
    let dropped = match part.base {
        Some(base) => format!("no value of its own, so an order code of {}", attempt.parts.all[base].name),
        None => "no value".into(),
    };
    PartFound {
        name: part.name.clone(),
        product_type: records.first().and_then(|record| record.product_type.clone()),
        grades: records.iter().filter_map(|record| record.grade.clone()).collect(),
        dropped: records.is_empty().then_some(dropped),
    }
}

fn heading(heading: &Heading, outline: &Outline, attempt: &Attempt) -> HeadingSeen {
    let section = heading.section.map(|index| &attempt.family.document_model.sections[index]);
    HeadingSeen {
        page: outline.page + 1,
        bounds: heading.bounds,
        text: heading.text.clone(),
        section: section.map(|section| section.name.clone()),
        is_ignored: section.is_some_and(|section| section.structure == Structure::Ignored),
    }
}

fn table(bounds: Rect, header: Option<&Header>, outline: &Outline, attempt: &Attempt) -> TableSeen {
    let origin = if header.is_some() { Origin::ParameterTable } else { Origin::PartTable };
    let is_in = |row: &&Statement| {
        row.origin == origin && row.location.page == outline.page && bounds.holds_middle_of(&row.bounds())
    };
    let statements: Vec<_> = attempt.contents.statements.iter().filter(is_in).collect();
    // The statements of one row, as those of its grades, stand side by side.
    let starts_row = |pair: &&[&Statement]| pair[0].bounds().overlap_y(&pair[1].bounds()) <= 0.0;
    TableSeen {
        page: outline.page + 1,
        bounds,
        section: statements.first().and_then(|row| row.location.section_name(&attempt.family.document_model)),
        caption: statements.first().map(|row| row.caption.as_str().to_owned()).unwrap_or_default(),
        has_row_per_part: header.is_none(),
        columns: header.map_or_else(|| parameters(&statements), wording::columns),
        rows: statements.len().min(1) + statements.windows(2).filter(starts_row).count(),
    }
}

/// The columns of a table with a row for each part.
fn parameters(statements: &[&Statement]) -> Vec<String> {
    let names = statements.iter().map(|row| Text::join([row.label.as_str(), &row.symbol]).as_str().to_owned());
    names.collect::<IndexSet<_>>().into_iter().collect()
}
