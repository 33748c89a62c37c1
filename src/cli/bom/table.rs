//! A checked bill of materials for a terminal.

use crate::{
    cli::output::{self, OutputError},
    supply::bom::{CheckedBom, Entry},
    wording::shortened,
};

/// A longer list of references is cut short.
const SHOWN_REFERENCES: usize = 24;

/// The lines, then what is too long for a column, then the totals.
pub fn print(bom: &CheckedBom) -> Result<(), OutputError> {
    let row = |entry: &Entry| {
        let Entry { line, r#match, .. } = entry;
        let quantity = if line.is_fitted { line.quantity.clone() } else { "not fitted".into() };
        let own =
            [line.line.to_string(), shortened(&line.references, SHOWN_REFERENCES), quantity, entry.shown_code().into()];
        let found = [r#match.words().into(), entry.description(), entry.status().unwrap_or_default().into()];
        [&own[..], &found, &entry.supply(), &entry.costing()].concat()
    };
    let header = [
        "line",
        "references",
        "quantity",
        "code",
        "match",
        "part",
        "status",
        "supplier",
        "price",
        "stock",
        "lead time",
        "needed",
        "order",
        "cost",
    ];
    // With boards to cost, the pieces needed stand for the quantity, and the findings tell of the status.
    let left_out: &[&str] = if bom.boards.is_some() { &["quantity", "status"] } else { &["needed", "order", "cost"] };
    let shown = |cells: Vec<String>| {
        let kept = cells.into_iter().zip(header).filter(|(_, name)| !left_out.contains(name));
        kept.map(|(cell, _)| cell).collect::<Vec<_>>()
    };
    output::table(&shown(header.map(String::from).into()), &Vec::from_iter(bom.entries.iter().map(row).map(shown)))?;

    let findings = |are_problems: bool| {
        move |entry: &Entry| {
            let found = entry.findings.iter().filter(|finding| finding.check.is_problem() == are_problems);
            let messages: Vec<_> = found.map(|finding| finding.message.clone()).collect();
            if are_problems { messages } else { vec![messages.join("; ")] }
        }
    };
    print_notes(bom, "problems", findings(true))?;
    print_notes(bom, "notes", findings(false))?;
    print_notes(bom, "recent changes", |entry| entry.changes.clone())?;
    print_notes(bom, "alternatives", |entry| vec![entry.named_alternatives()])?;
    let sentences = bom.totals().sentences();
    if !sentences.is_empty() {
        output::line("")?;
    }
    sentences.iter().try_for_each(|sentence| output::line(sentence))
}

fn print_notes(bom: &CheckedBom, title: &str, notes: impl Fn(&Entry) -> Vec<String>) -> Result<(), OutputError> {
    let mut rows = Vec::new();
    for entry in &bom.entries {
        let notes = notes(entry).into_iter().filter(|note| !note.is_empty());
        rows.extend(notes.map(|note| vec![entry.line.line.to_string(), entry.shown_code().into(), note]));
    }
    if rows.is_empty() {
        Ok(())
    } else {
        output::line("").and_then(|()| output::table(&["line", "code", title], &rows))
    }
}
