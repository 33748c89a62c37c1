//! The rows of lists as examples for a family that has no model yet.

use std::path::PathBuf;

use advisor_core::quantity::Quantity;

use super::{ListMistake, TestResults, list::Subject, typed};

/// A value that a sheet should give for a part as a whole.
pub struct Example {
    pub file: PathBuf,
    /// May be empty on a sheet of one part.
    pub part: String,
    /// As typed.
    pub characteristic: String,
    /// As typed; `None` if there must be no value.
    pub value: Option<String>,
    /// The value, if it can be read as an amount. It has no dimension if the list gives no unit.
    pub amount: Option<Quantity>,
}

/// Rows of other families and of single grades are left out.
pub fn examples(lists: &[PathBuf], family: &str) -> (Vec<Example>, Vec<ListMistake>) {
    let (mut examples, mut results) = (Vec::new(), TestResults::default());
    for list in lists {
        for ((file, _), rows) in results.gather(list) {
            for row in rows {
                let is_of_family = row.family.is_empty() || row.family.eq_ignore_ascii_case(family);
                let Subject::Value(entry) = row.subject else { continue };
                if !is_of_family || !row.grade.is_empty() {
                    continue;
                }
                match typed::read_without_model(&entry) {
                    Ok(amount) => examples.push(Example {
                        file: file.clone(),
                        part: row.part,
                        characteristic: entry.characteristic,
                        value: (!typed::means_empty(&entry.value)).then_some(entry.value),
                        amount,
                    }),
                    Err(cause) => results.note(list, Some(row.row), format!("{}: {cause}", entry.characteristic)),
                }
            }
        }
    }
    (examples, results.mistakes.into_iter().collect())
}
