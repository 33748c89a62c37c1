//! What changed for the lines of the saved bills of materials.

use advisor_core::scheme::plain;
use serde::Serialize;

use super::{
    Report, caution,
    changes::{LineSupply, SavedLine},
    outline::Section,
};
use crate::wording::{count, shortened};

const SHOWN_REFERENCES: usize = 24;
const SECONDS_A_DAY: i64 = 86_400;

#[derive(Debug, Serialize)]
pub struct LineNews {
    pub bom: String,
    pub line: u64,
    pub references: String,
    pub code: String,
    /// In short phrases, the gravest first.
    pub changes: Vec<String>,
}

impl Report {
    pub(super) fn news_of_line(
        &self,
        SavedLine { bom, line, references, code, parts, supply }: SavedLine,
    ) -> Option<LineNews> {
        let mut changes: Vec<_> = parts.iter().flat_map(|(id, grade)| self.news_of(*id, grade.as_deref())).collect();
        // A part that has left the database is named by no code any more.
        let was_named = |part: &super::Part| plain(&code).starts_with(&plain(&part.name.part));
        if parts.is_empty() && self.dropped.iter().any(was_named) {
            changes.push("no longer described by its datasheet".into());
        }
        changes.extend(supply.iter().flat_map(|[old, new]| supply_news(old, new)));
        (!changes.is_empty()).then_some(LineNews { bom, line, references, code, changes })
    }

    pub(super) fn saved_lines(&self) -> Section {
        let rows = self.bom_changes.iter().flat_map(|news| {
            let place = [news.bom.clone(), news.line.to_string(), shortened(&news.references, SHOWN_REFERENCES)];
            let row = move |change: &String| place.iter().chain([&news.code, change]).map(Into::into).collect();
            news.changes.iter().map(row)
        });
        Section::new("Your bills of materials", &["Bill", "Line", "References", "Code", "Change"], rows).urgent()
    }
}

fn supply_news(old: &LineSupply, new: &LineSupply) -> Vec<String> {
    let price = |it: &LineSupply| match &it.price {
        Some(price) => format!("{price} {}", it.currency.as_deref().unwrap_or_default()).trim_end().to_owned(),
        None => "none".into(),
    };
    let wait = |it: &LineSupply| {
        it.lead_time.map_or("unknown".into(), |seconds| count((seconds / SECONDS_A_DAY) as usize, "day"))
    };
    let status = |it: &LineSupply| caution(&it.lifecycle).unwrap_or("active").to_owned();
    let change = |what: &str, shown: &dyn Fn(&LineSupply) -> String| {
        (shown(old) != shown(new)).then(|| format!("{what} {} → {}", shown(old), shown(new)))
    };
    let stock = if new.is_short { "now short of stock" } else { "no longer short of stock" };
    let news = match (old.is_offered, new.is_offered) {
        (true, false) => vec![Some("no longer offered".into())],
        (false, _) => vec![new.is_short.then(|| "now offered, but short of stock".into())],
        (true, true) => vec![
            change("supplier's status", &status),
            (old.is_short != new.is_short).then(|| stock.into()),
            change("unit price", &price),
            change("lead time", &wait),
        ],
    };
    news.into_iter().flatten().collect()
}
