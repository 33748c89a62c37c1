//! Small turns of phrase for messages and tables.

use chrono::{DateTime, Local, Utc};

/// `1 part`, `2 parts`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// At most so many characters of a text, and an ellipsis if it has more. A word is cut only if it is the first.
pub fn shortened(text: &str, longest: usize) -> String {
    let Some((end, next)) = text.char_indices().nth(longest) else { return text.to_owned() };
    let end = if next == ' ' { end } else { text[..end].rfind(' ').unwrap_or(end) };
    format!("{}…", text[..end].trim_end())
}

/// `2026-03-14 08:00`, in this machine's time zone.
pub fn local_time(moment: &DateTime<Utc>) -> String {
    moment.with_timezone(&Local).format("%Y-%m-%d %H:%M").to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_cut_between_words() {
        assert_eq!(
            [3, 5, 7, 9].map(|longest| shortened("10 µA max", longest)),
            ["10…", "10 µA…", "10 µA…", "10 µA max"]
        );
        assert_eq!(shortened("R1,R2,R3", 4), "R1,R…");
    }
}
