//! Commands that a message offers for pasting into a shell.

use crate::cli::Globals;

/// With the models and catalogs of the command that is running.
pub(super) fn command(name: &str, arguments: &[&str], globals: &Globals) -> String {
    let mut words = vec![format!("advisor {name}")];
    words.extend(arguments.iter().filter(|word| !word.is_empty()).map(|word| quoted(word)));
    for (option, folder) in [("--models", &globals.models), ("--vendors", &globals.vendors)] {
        words.extend(folder.iter().map(|folder| format!("{option} {}", quoted(&folder.to_string_lossy()))));
    }
    words.join(" ")
}

/// As one word of a shell's command.
fn quoted(word: &str) -> String {
    let is_plain = word.chars().all(|c| c.is_alphanumeric() || "/._-+,".contains(c));
    if is_plain { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}
