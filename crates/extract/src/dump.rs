//! What each stage of extraction gives, as text: for snapshot tests, and for finding the stage that is at fault.

use std::str::FromStr;

use advisor_core::model::{Family, Models};

use crate::{
    attempt::Attempt,
    document::{Document, Rect},
    explain::{series, wording},
    identify::Introduction,
    interpret::Location,
    layout::{Lexicon, PageLayout, lines},
    pinout::{Pin, Pinout},
    pins::Reading,
    pipeline::{Step, extract_watched},
    record::{Datasheet, Legend, Orderable, Outcome, Record},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Stage {
    Document,
    Layout,
    Interpret,
    Identify,
    Matching,
    Assemble,
    Pins,
}

impl Stage {
    pub const ALL: [Self; 7] =
        [Self::Document, Self::Layout, Self::Interpret, Self::Identify, Self::Matching, Self::Assemble, Self::Pins];

    /// That of its module.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

impl FromStr for Stage {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|stage| stage.name() == name);
        found
            .ok_or_else(|| format!("no stage is called `{name}`; choose from {}", Self::ALL.map(Self::name).join(", ")))
    }
}

/// The stages that depend on a family are given for the one that is chosen.
pub fn dump(document: &Document, models: &Models, stage: Stage) -> String {
    let mut out = Vec::new();
    match stage {
        Stage::Document => (0..document.page_count()).for_each(|index| words(document, index, &mut out)),
        Stage::Layout => {
            let lexicon = Lexicon::new(&models.words.tables);
            (0..document.page_count())
                .for_each(|index| phrases(&PageLayout::new(index, document.page(index), &lexicon), &mut out));
        }
        _ => match extract_watched(document, models, None, |step| watch(&step, stage, &mut out)) {
            Outcome::Skipped(reason) => out.push(format!("skipped: {reason}")),
            Outcome::Datasheet(sheet) if stage == Stage::Identify => metadata(&sheet, &mut out),
            Outcome::Datasheet(_) => {}
        },
    }
    out.join("\n")
}

fn watch(step: &Step, stage: Stage, out: &mut Vec<String>) {
    match (step, stage) {
        (Step::TitlePage(Introduction { title_page, .. }, bar), Stage::Identify) => {
            out.push(format!("title on page {}: {}", title_page.page.index + 1, title_page.title.as_str()));
            out.push(format!("  a family needs more than {bar:.2}"));
        }
        (Step::Weighed(_, family, evidence), Stage::Identify) if evidence.words != 0.0 => {
            out.push(format!("  {}: words {:.2}", family.name, evidence.words));
        }
        (Step::Tried(attempt), Stage::Identify) => {
            out.push(format!("  {}: fit {:.2}", attempt.family.name, attempt.evidence.fit));
        }
        (Step::Pins(readings, records), Stage::Pins) => pinouts(readings, records, out),
        (_, Stage::Pins) => {}
        (Step::Chosen(attempt), _) => {
            out.push(format!("as {}", attempt.family.name));
            match stage {
                Stage::Interpret => contents(attempt, out),
                Stage::Identify => parts(attempt, out),
                Stage::Matching => candidates(attempt, out),
                _ => records(attempt.family, &attempt.records, out),
            }
        }
        (Step::Series(family, sheet), _) => {
            out.push(format!("as a series of {}", family.name));
            if stage != Stage::Identify {
                sheet.legends.iter().for_each(|it| legend(it, out));
                records(family, &sheet.records, out);
            }
        }
        _ => {}
    }
}

fn legend(Legend { page, scheme }: &Legend, out: &mut Vec<String>) {
    out.push(format!("  legend of {} on page {page}", scheme.name));
    out.extend(scheme.layouts.iter().flatten().map(|field| format!("    {}", series::field(field))));
}

fn corners(bounds: &Rect) -> String {
    format!("{:.0},{:.0} to {:.0},{:.0}", bounds.left, bounds.top, bounds.right, bounds.bottom)
}

fn words(document: &Document, index: usize, out: &mut Vec<String>) {
    let page = document.page(index);
    let flaw = page.flaw.map(|flaw| format!(": {flaw}")).unwrap_or_default();
    out.push(format!("page {}, {:.0} by {:.0}{flaw}", index + 1, page.width, page.height));
    out.extend(
        page.words
            .iter()
            .map(|word| format!("  {:.0},{:.0} size {:.0}: {}", word.bounds.left, word.baseline, word.size, word.text)),
    );
    out.extend(page.rules.iter().map(|rule| format!("  rule {}", corners(rule))));
}

fn phrases(page: &PageLayout, out: &mut Vec<String>) {
    out.push(format!("page {}, body size {:.1}", page.index + 1, page.body_size));
    for line in lines(&page.phrases) {
        let phrases: Vec<_> =
            line.iter().map(|phrase| format!("@{:.0} {}", phrase.bounds.left, phrase.as_str())).collect();
        out.push(format!("  {:.0} size {:.0}: {}", line[0].baseline, line[0].size, phrases.join(" | ")));
    }
}

fn contents(attempt: &Attempt, out: &mut Vec<String>) {
    let model = &attempt.family.document_model;
    let section = |location: &Location| location.section_name(model).unwrap_or("-".into());
    for outline in &attempt.contents.outlines {
        out.push(format!("  page {}", outline.page + 1));
        for heading in &outline.headings {
            let name = heading.section.map_or("-", |index| &model.sections[index].name);
            out.push(format!("    heading [{name}] {}", heading.text));
        }
        for (bounds, header) in &outline.tables {
            let columns =
                header.as_ref().map_or("a row for each part".into(), |header| wording::columns(header).join(", "));
            out.push(format!("    table {}: {columns}", corners(bounds)));
        }
        for (_, row) in attempt.contents.ordering_rows().filter(|(table, _)| table.page == outline.page) {
            let cells = row.cells.iter().map(|cell| format!(" | {}: {}", cell.heading.as_str(), cell.text.as_str()));
            out.push(format!("    order code {}{}", row.code, cells.collect::<String>()));
        }
        for row in attempt.contents.statements.iter().filter(|row| row.location.page == outline.page) {
            out.push(format!("    {:?} [{}] {}", row.origin, section(&row.location), wording::row(row)));
        }
        for passage in attempt.contents.passages.iter().filter(|passage| passage.location.page == outline.page) {
            out.push(format!("    passage [{}] {}", section(&passage.location), passage.text.as_str()));
        }
    }
}

fn parts(attempt: &Attempt, out: &mut Vec<String>) {
    let all = &attempt.parts.all;
    out.extend(all.iter().map(|part| match part.base {
        Some(base) => format!("  variant {} of {}", part.name, all[base].name),
        None => format!("  part {}", part.name),
    }));
}

fn metadata(sheet: &Datasheet, out: &mut Vec<String>) {
    let facts = [
        ("maker", &sheet.maker),
        ("revision", &sheet.revision),
        ("date", &sheet.date),
        ("lifecycle", &sheet.lifecycle),
    ];
    out.extend(facts.map(|(name, fact)| format!("{name}: {}", fact.as_deref().unwrap_or("-"))));
}

fn candidates(attempt: &Attempt, out: &mut Vec<String>) {
    for (characteristic, candidates) in attempt.family.characteristics.iter().zip(&attempt.candidates) {
        for candidate in candidates {
            let (found, parts) = (&candidate.finding, wording::holds_for(candidate, &attempt.parts));
            let (name, value) = (&characteristic.name, found.value.shown(characteristic));
            out.push(format!(
                "  {name} {value} at {:.2} for {parts}; page {}: {}",
                found.confidence, found.page, found.context
            ));
        }
    }
}

fn records(family: &Family, records: &[Record], out: &mut Vec<String>) {
    for record in records {
        let name =
            [Some(&record.part), record.grade.as_ref()].into_iter().flatten().cloned().collect::<Vec<_>>().join(" ");
        out.push(format!("  {name}"));
        for characteristic in &family.characteristics {
            let name = &characteristic.name;
            let value = record.values.get(name);
            out.extend(
                value.map(|found| {
                    format!("    {name} {} at {:.2}", found.value.shown(characteristic), found.confidence)
                }),
            );
            out.extend(record.withheld.get(name).map(|doubt| format!("    {name} withheld: {}", doubt.reason)));
        }
        for Orderable { code, package, packing, grade } in &record.orderables {
            let facts = [package, packing, grade].into_iter().flatten().map(|fact| format!(", {fact}"));
            out.push(format!("    order code {code}{}", facts.collect::<String>()));
        }
    }
}

fn pinouts(readings: &[Reading], records: &[Record], out: &mut Vec<String>) {
    let list =
        |pins: &[Pin]| pins.iter().map(|pin| format!("{} {}", pin.number, pin.name)).collect::<Vec<_>>().join(" | ");
    for reading in readings {
        let title = if reading.is_titled { "" } else { ", with no title" };
        out.push(format!("{:?} on page {}, {}{title}", reading.kind, reading.page + 1, corners(&reading.bounds)));
        out.extend(
            reading.captions.iter().filter(|it| !it.is_empty()).map(|it| format!("  caption: {}", it.join(" // "))),
        );
        out.push(format!("  {}", list(&reading.pins)));
        out.extend(reading.fault.iter().map(|fault| format!("  {fault}")));
    }
    let name = |pinout: &Pinout| {
        format!("{} with {} pins", pinout.package.as_deref().unwrap_or("a package"), pinout.pin_count)
    };
    for record in records.iter().filter(|record| record.grade.is_none() || !record.pinouts.is_empty()) {
        out.push(format!("{} {}", record.part, record.grade.as_deref().unwrap_or_default()).trim_end().to_owned());
        out.extend(record.pinouts.iter().map(|pinout| format!("  {}: {}", name(pinout), list(&pinout.pins))));
        out.extend(record.withheld_pinouts.iter().map(|it| format!("  {} withheld: {}", name(&it.pinout), it.reason)));
    }
}
