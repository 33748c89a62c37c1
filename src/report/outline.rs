//! A report in words: a summary, then tables, with what needs attention first.

use advisor_core::lifecycle::Lifecycle;
use chrono::Local;
use indexmap::IndexMap;

use super::{
    Part, Report, caution,
    changes::{Cause, PartName, Period, ValueChange},
    is_web,
    news::{cause, old_and_new, old_and_new_status, revision_name},
};
use crate::wording::{count, local_time};

#[derive(Debug)]
pub struct Outline {
    pub title: String,
    pub made_at: String,
    /// A sentence on what needs attention, if anything does.
    pub attention: Option<String>,
    /// A sentence on the other changes, or that there were none.
    pub news: Option<String>,
    /// None of them is empty.
    pub sections: Vec<Section>,
}

#[derive(Debug)]
pub struct Section {
    pub title: &'static str,
    pub note: Option<String>,
    pub is_urgent: bool,
    pub columns: &'static [&'static str],
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Debug)]
pub struct Cell {
    pub text: String,
    /// A web address, never one that could run a script.
    pub link: Option<String>,
    /// The path of the part or the value on the program's own site.
    pub page: Option<String>,
}

impl Cell {
    pub fn target(&self, is_on_site: bool) -> Option<&String> {
        self.page.as_ref().filter(|_| is_on_site).or(self.link.as_ref())
    }
}

impl Section {
    /// How many rows are shown unasked.
    const PREVIEW: usize = 20;

    pub(super) fn new(title: &'static str, columns: &'static [&str], rows: impl Iterator<Item = Vec<Cell>>) -> Self {
        Self { title, note: None, is_urgent: false, columns, rows: rows.collect() }
    }

    pub(super) fn noting(self, note: &str) -> Self {
        Self { note: Some(note.into()), ..self }
    }

    pub(super) fn urgent(self) -> Self {
        Self { is_urgent: true, ..self }
    }

    /// The rows that are shown unasked, and the rest.
    pub fn split(&self) -> (&[Vec<Cell>], &[Vec<Cell>]) {
        self.rows.split_at(self.rows.len().min(Self::PREVIEW))
    }
}

impl<T: Into<String>> From<T> for Cell {
    fn from(text: T) -> Self {
        Self { text: text.into(), link: None, page: None }
    }
}

impl Report {
    pub fn outline(&self) -> Outline {
        let (troubles, lifecycle, moves) = (self.troubles(), self.lifecycle(), self.moves());
        let (revised, other): (Vec<_>, Vec<_>) =
            self.changed_values.iter().partition(|value| value.cause == Cause::Revision);
        let attention = listing(&[
            (self.bom_changes.len(), "line", " of your bills of materials"),
            (troubles.rows.len(), "vendor", " to check"),
            (lifecycle.rows.len(), "lifecycle change", ""),
            (self.unlisted.len(), "part", " no longer listed"),
            (self.dropped.len(), "part", " no longer described"),
            (revised.len(), "value", " changed by a new revision"),
        ]);
        let news = listing(&[
            (self.new_revisions.len(), "part", " with a new revision"),
            (other.len(), "value", " corrected or read anew"),
            (self.listed_again.len(), "part", " listed again"),
            (moves.rows.len(), "datasheet", " moved"),
            (self.new_parts.len(), "new part", ""),
        ]);
        let has_urgent_changes =
            self.bom_changes.len() + lifecycle.rows.len() + self.unlisted.len() + self.dropped.len() + revised.len()
                > 0;
        let news = match (news, &attention) {
            (Some(news), Some(_)) => Some(format!("Also: {news}.")),
            (Some(news), None) => Some(format!("Nothing needs attention. {news}.")),
            (None, None) => Some("Nothing changed.".into()),
            (None, Some(_)) if has_urgent_changes => None,
            (None, Some(_)) => Some("Nothing changed in what could be read.".into()),
        };
        let sections = [
            self.saved_lines(),
            troubles,
            lifecycle,
            parts("No longer listed", &self.unlisted)
                .noting("A complete run found no datasheet of these parts. They stay on record.")
                .urgent(),
            parts("No longer described", &self.dropped)
                .noting("Their datasheet, as now revised or read, lacks these parts or grades.")
                .urgent(),
            values("Values changed by a new revision", &revised).urgent(),
            self.revisions(),
            values("Values corrected or read anew", &other).noting("The vendor changed nothing here."),
            parts("Listed again", &self.listed_again),
            moves,
            self.failures(),
            self.notes(),
            self.overview(),
            self.arrivals(),
        ];
        Outline {
            title: match self.period {
                Period::LastRun => "Parts report for the last run".into(),
                Period::Run(id) => format!("Parts report for run {id}"),
                Period::Since(time) => format!("Parts report since {}", local_time(&time)),
            },
            made_at: self.made_at.with_timezone(&Local).format("%Y-%m-%d %H:%M (UTC%:z)").to_string(),
            attention: attention.map(|attention| format!("Needs attention: {attention}.")),
            news,
            sections: sections.into_iter().filter(|section| !section.rows.is_empty()).collect(),
        }
    }

    fn lifecycle(&self) -> Section {
        let mut changes: Vec<_> = self.lifecycle_changes.iter().collect();
        changes.sort_by_key(|change| gravest_first(&change.new));
        let rows = changes.into_iter().map(|change| {
            row(&change.name, &change.datasheet_url, [old_and_new_status(change), change.stated_by.into()])
        });
        Section::new("Lifecycle changes", &["Vendor", "Part", "Status", "Stated by"], rows).urgent()
    }

    fn revisions(&self) -> Section {
        let rows = self.new_revisions.iter().map(|revision| {
            let (old, new) = (revision_name(&revision.old), revision_name(&revision.new));
            let change = if old == new { format!("another file, still {new}") } else { format!("{old} → {new}") };
            row(&revision.name, &revision.new.url, [change])
        });
        Section::new("New revisions", &["Vendor", "Part", "Datasheet"], rows)
    }

    /// They come last and are counted, since a first night brings thousands. Those with a caution lead.
    fn arrivals(&self) -> Section {
        let mut arrivals: Vec<_> = self.new_parts.iter().collect();
        arrivals.sort_by_key(|part| gravest_first(&part.lifecycle));
        let section = parts("New parts", arrivals);
        if section.rows.len() <= Section::PREVIEW {
            return section;
        }
        let mut counts = IndexMap::<_, usize>::new();
        for Part { name, .. } in &self.new_parts {
            *counts.entry((&name.vendor, &name.family)).or_default() += 1;
        }
        let counts = counts.iter().map(|((vendor, family), parts)| format!("{vendor} {family}: {parts}"));
        section.noting(&counts.collect::<Vec<_>>().join(", "))
    }
}

fn gravest_first(status: &Option<String>) -> impl Ord + use<> {
    std::cmp::Reverse(caution(status).and_then(Lifecycle::from_name))
}

fn parts<'a>(title: &'static str, parts: impl IntoIterator<Item = &'a Part>) -> Section {
    let rows = parts.into_iter().map(|Part { name, lifecycle, datasheet_url }| {
        row(name, datasheet_url, [name.family.clone(), lifecycle.clone().unwrap_or_default()])
    });
    Section::new(title, &["Vendor", "Part", "Family", "Status"], rows)
}

fn values(title: &'static str, changes: &[&ValueChange]) -> Section {
    let rows = changes.iter().map(|change| {
        let what = change.title.as_ref().unwrap_or(&change.characteristic);
        // Without a title, the family no longer has the characteristic.
        let evidence =
            change.title.as_ref().map(|_| format!("/parts/{}/{}", change.name.part_id, change.characteristic));
        let value = Cell { page: evidence, ..old_and_new(change).into() };
        let mut cells = row(&change.name, &change.datasheet_url, [what.clone()]);
        cells.extend([value, cause(change).into()]);
        cells
    });
    Section::new(title, &["Vendor", "Part", "Characteristic", "Value", "Cause"], rows)
}

fn row<const N: usize>(name: &PartName, datasheet_url: &str, rest: [String; N]) -> Vec<Cell> {
    let text = name.grade.as_ref().map_or(name.part.clone(), |grade| format!("{}, grade {grade}", name.part));
    let part = Cell {
        text,
        link: is_web(datasheet_url).then(|| datasheet_url.into()),
        page: Some(format!("/parts/{}", name.part_id)),
    };
    [(&name.vendor).into(), part].into_iter().chain(rest.map(Into::into)).collect()
}

/// `1 vendor to check, 2 new parts`, from counts with their nouns and what follows those.
fn listing(items: &[(usize, &str, &str)]) -> Option<String> {
    let present = items.iter().filter(|(number, ..)| *number > 0);
    let phrases: Vec<_> = present.map(|(number, noun, rest)| count(*number, noun) + rest).collect();
    (!phrases.is_empty()).then(|| phrases.join(", "))
}
