//! How the names of footprints spell the size of a chip.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::model::yaml::Named;

/// How the names of footprints spell the size of a chip.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words of footprints")]
pub struct FootprintWords {
    /// Each imperial size, with its metric one.
    sizes: Named<String>,
    /// Letters right before or after a size that make it a metric one, as in `RESC1005` and `1005Metric`.
    metric_marks: Vec<String>,
}

impl FootprintWords {
    /// The imperial sizes that a footprint's name gives. A size that is not marked as metric is imperial if it can be.
    pub fn sizes_in(&self, footprint: &str) -> Vec<&str> {
        let name = footprint.to_ascii_uppercase();
        let runs: Vec<_> = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).collect();
        let size = |(index, digits): (usize, &&[u8])| {
            let (before, after) = (index.checked_sub(1).map(|at| runs[at]), runs.get(index + 1));
            let is_metric = self.metric_marks.iter().map(|mark| mark.to_ascii_uppercase()).any(|mark| {
                before.is_some_and(|run| run.ends_with(mark.as_bytes()))
                    || after.is_some_and(|run| run.starts_with(mark.as_bytes()))
            });
            let mut sizes = self.sizes.0.iter();
            let imperial = sizes.clone().find(|(imperial, _)| imperial.value.as_bytes() == *digits && !is_metric);
            let (imperial, _) = imperial.or_else(|| sizes.find(|(_, metric)| metric.as_bytes() == *digits))?;
            Some(imperial.value.as_str())
        };
        runs.iter().enumerate().filter_map(size).collect()
    }

    pub fn knows_size(&self, size: &str) -> bool {
        self.sizes.0.iter().any(|(imperial, _)| imperial.value == size)
    }
}

#[cfg(test)]
mod tests {
    use crate::model::test_models;

    #[test]
    fn a_size_is_imperial_unless_it_is_marked_or_cannot_be() {
        let words = test_models().words.footprints;
        for (footprint, sizes) in [
            ("Capacitor_SMD:C_0201_0603Metric", &["0201", "0201"][..]),
            ("R0603", &["0603"]),
            ("RESC0603X30N", &["0201"]),
            ("C1005", &["0402"]),
            ("SOT-23", &[]),
        ] {
            assert_eq!(words.sizes_in(footprint), sizes, "{footprint}");
        }
    }
}
