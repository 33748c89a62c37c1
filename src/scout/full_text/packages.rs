//! The names that the models know for one package.

use advisor_core::{model::Models, text::Pattern};
use indexmap::IndexMap;

use super::lexer::fold;

/// The spellings of each package, its usual name first.
#[derive(Default)]
pub struct Packages(Vec<Vec<String>>);

impl Packages {
    pub fn of(models: &Models) -> Self {
        let characteristics = models.families.iter().filter_map(|family| family.characteristic("package"));
        let mut packages = IndexMap::new();
        for (name, phrases) in characteristics.flat_map(|package| &package.rules).flat_map(|rule| &rule.means) {
            packages.entry(name).or_insert_with(|| {
                let whole = phrases.iter().flat_map(Pattern::spellings).filter(|runs| runs.len() == 1).flatten();
                [name.clone()].into_iter().chain(whole).collect()
            });
        }
        Self(packages.into_values().collect())
    }

    pub(super) fn has(&self, typed: &str) -> bool {
        self.spelled(typed).is_some()
    }

    /// The spellings that mean the same as `typed`, as `DPAK` and `TO-252` do.
    pub(super) fn other_names(&self, typed: &str) -> &[String] {
        let Some(spellings) = self.spelled(typed) else { return &[] };
        let (usual, typed) = (fold(&spellings[0]), fold(typed));
        let has_number = |name: &String| name.contains(|c: char| c.is_ascii_digit());
        // `QFN` gathers packages that are not the same, and `TO-220AB` is only one of the TO-220s.
        let is_one_outline = has_number(&usual) || spellings.iter().all(|name| has_number(name) || fold(name) == usual);
        let is_narrower = typed != usual && typed.starts_with(&usual);
        if is_one_outline && !is_narrower { spellings } else { &[] }
    }

    fn spelled(&self, typed: &str) -> Option<&[String]> {
        let typed = fold(typed);
        self.0.iter().find(|spellings| spellings.iter().any(|name| fold(name) == typed)).map(Vec::as_slice)
    }
}
