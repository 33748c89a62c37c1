//! A datasheet gives two parts two names for a reason. Whether that reason is among what was read.

use advisor_core::text::squash;

/// Whether the values that differ can account for the two names. They cannot if both the number and its ending change,
/// or if the ending loses a letter, which may have stood for a tolerance, a package or a qualification.
pub(super) fn differ_in_one_step(original: &str, candidate: &str) -> bool {
    let (original, candidate) = (squash(original), squash(candidate));
    let ((number, ending), (other_number, other_ending)) = (split_ending(&original), split_ending(&candidate));
    let replaced = ending.chars().zip(other_ending.chars()).filter(|(one, other)| one != other).count();
    let has_one_replaced = replaced == 1 && ending.len() == other_ending.len();
    ending == other_ending || number == other_number && (other_ending.starts_with(ending) || has_one_replaced)
}

/// After the first run of several digits, or else after the first digit.
fn split_ending(name: &str) -> (&str, &str) {
    let mut end = 0;
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).filter_map(|run| {
        end += run.len();
        run[0].is_ascii_digit().then_some((run.len() == 1, end))
    });
    name.split_at(runs.min().map_or(name.len(), |(_, end)| end))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ending_may_grow_or_change_one_letter_but_not_shrink() {
        for (original, candidate, expected) in [
            ("1X4933", "1X4937", true),
            ("XY358", "XY358A", true),
            ("XY1A", "XY1D", true),
            ("XY7805A", "XY7805", false),
            ("XY1001", "XY1002L", false),
            ("XY2840-Q1", "XY2841", false),
        ] {
            assert_eq!(differ_in_one_step(original, candidate), expected, "{original}, {candidate}");
        }
    }
}
