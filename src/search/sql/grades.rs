//! Which rows stand for a part that has grades.

use super::{
    Statement,
    condition::{condition, named},
    join,
    joins::Reach,
};
use crate::search::{Grades, Query, field::Source, filter::Test};

pub const IS_HEADLINE: &str = "p.grade is null";

impl Statement<'_> {
    /// Whether the row `p` is one that stands for its part.
    pub(super) fn grades(&self) -> String {
        let (Query { grades, subject, filters, .. }, view) = (self.query, &self.view);
        let shown = match self.query.effective_grades() {
            // A version shows where it passes and its part's summary does not. The two have one maker.
            Grades::No if *grades == Grades::Auto && subject.has_versions && !filters.is_empty() => {
                let filters = filters.iter().filter(|filter| filter.field.source != Source::Maker);
                let passes = filters.map(|filter| condition(subject, filter)).chain([IS_HEADLINE.into()]);
                format!(
                    "(p.grade is null or {} not in (select p.part_id from {view} p {} where {}))",
                    headline_of("p"),
                    self.joins(Reach::Matches),
                    join(passes, " and ")
                )
            }
            Grades::No => IS_HEADLINE.into(),
            Grades::All => "true".into(),
            Grades::Auto | Grades::Yes => is_no_summary(view),
        };
        let codes = filters.iter().filter(|filter| !filter.is_negated).find_map(|filter| match &filter.test {
            Test::AnyPart(codes) if *grades == Grades::Auto => Some(named(codes)),
            _ => None,
        });
        // A code that names a grade finds that grade, and not the best values of any.
        let Some(named) = codes else { return shown };
        format!(
            "case when {} in (select headline_id from {named} where part_id <> headline_id)
                then p.part_id in (select part_id from {named}) else {shown} end",
            headline_of("p")
        )
    }
}

/// Whether the row `p` of a family's view is a grade, or a part that has none.
pub fn is_no_summary(view: &str) -> String {
    format!(
        "(p.grade is not null or not exists (
            select from {view} g where g.part = p.part and g.grade is not null and {} = p.part_id))",
        headline_of("g")
    )
}

fn headline_of(row: &str) -> String {
    format!("(select headline_id from public.parts whole where whole.part_id = {row}.part_id)")
}
