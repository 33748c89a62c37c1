//! The sections on the vendors: how their runs went, what moved, and how old their data is.

use chrono::TimeDelta;

use super::{
    Report,
    changes::{Period, RunOutcome, VendorState},
    outline::Section,
};
use crate::wording::{count, local_time};

/// A nightly run that has not come for so long has stopped.
const STALE_AFTER: TimeDelta = TimeDelta::hours(48);

impl Report {
    pub(super) fn troubles(&self) -> Section {
        let row = |vendor: &VendorState| {
            Some(vec![(&vendor.vendor).into(), self.trouble(vendor)?.into(), self.age(vendor).into()])
        };
        Section::new(
            "Vendors to check",
            &["Vendor", "Trouble", "Last complete run"],
            self.vendors.iter().filter_map(row),
        )
        .noting("Their data is kept. A part that a troubled run misses still counts as listed.")
        .urgent()
    }

    /// One row for each cause, since a site that blocks fails every address alike.
    pub(super) fn failures(&self) -> Section {
        let rows = self.vendors.iter().flat_map(|vendor| {
            vendor.failures.chunk_by(|a, b| a.cause == b.cause).map(|alike| {
                let (first, times) = (&alike[0], alike.len().to_string());
                vec![(&vendor.vendor).into(), times.into(), (&first.cause).into(), (&first.url).into()]
            })
        });
        Section::new("Failures", &["Vendor", "Times", "Cause", "First address"], rows)
    }

    pub(super) fn notes(&self) -> Section {
        let rows = self.vendors.iter().flat_map(|vendor| {
            vendor.notes.iter().map(|it| vec![(&vendor.vendor).into(), (&it.url).into(), (&it.note).into()])
        });
        Section::new("Notes on the sites", &["Vendor", "Page", "Note"], rows)
    }

    pub(super) fn moves(&self) -> Section {
        let rows = self.vendors.iter().flat_map(|vendor| {
            vendor.moves.iter().map(|it| vec![(&vendor.vendor).into(), (&it.old_url).into(), (&it.new_url).into()])
        });
        Section::new("Moved datasheets", &["Vendor", "Dead address", "New address"], rows)
    }

    pub(super) fn overview(&self) -> Section {
        let row = |vendor: &VendorState| {
            let outcome = match vendor.outcome {
                None => "loaded from files",
                Some(RunOutcome::Complete) => "complete",
                Some(RunOutcome::Partial) => "partly failed",
                Some(RunOutcome::Unreachable) => "unreachable",
                Some(RunOutcome::Unfinished) => "unfinished",
            };
            let earlier = match vendor.earlier_troubled_runs {
                0 => String::new(),
                runs => format!(", after {}", count(runs, "incomplete run")),
            };
            let cells = [
                vendor.vendor.clone(),
                vendor.parts.to_string(),
                vendor.run_id.map(|id| id.to_string()).unwrap_or_default(),
                vendor.started_at.as_ref().map(local_time).unwrap_or_default(),
                format!("{outcome}{earlier}"),
                self.age(vendor),
            ];
            cells.map(Into::into).into()
        };
        let columns = &["Vendor", "Parts", "Run", "Started", "Outcome", "Last complete run"];
        Section::new("Vendors", columns, self.vendors.iter().map(row))
    }

    fn trouble(&self, vendor: &VendorState) -> Option<String> {
        let files = (vendor.failed_files > 0).then(|| format!("{} not loaded", count(vendor.failed_files, "file")));
        [self.trouble_of_run(vendor), files].into_iter().flatten().reduce(|run, files| format!("{run}; {files}"))
    }

    fn trouble_of_run(&self, vendor: &VendorState) -> Option<String> {
        let started_at = vendor.started_at?;
        let is_stale = self.made_at - started_at > STALE_AFTER && !matches!(self.period, Period::Run(_));
        let outcome = match vendor.outcome? {
            RunOutcome::Complete => None,
            RunOutcome::Partial => Some(count(vendor.failures.len() - vendor.failed_files, "failure")),
            RunOutcome::Unreachable => Some("the site is down or refuses us".into()),
            RunOutcome::Unfinished => Some("the run was cut short or is still under way".into()),
        };
        let stale = is_stale.then(|| format!("not mined since {}", local_time(&started_at)));
        let missed = (vendor.unconfirmed > 0).then(|| format!("{} not seen", count(vendor.unconfirmed, "part")));
        let troubles: Vec<_> = [stale, outcome, missed].into_iter().flatten().collect();
        (!troubles.is_empty()).then(|| troubles.join("; "))
    }

    fn age(&self, vendor: &VendorState) -> String {
        match vendor.complete_at.map(|time| (self.made_at - time).num_hours().max(0) as usize) {
            None => "never".into(),
            Some(0) => "within the hour".into(),
            Some(hours @ 1..48) => format!("{} ago", count(hours, "hour")),
            Some(hours) => format!("{} ago", count(hours / 24, "day")),
        }
    }
}
