//! Families, types and characteristics become views and columns, which users must be able to name without quotes.

/// PostgreSQL cuts longer names short.
const MAX_LENGTH: usize = 63;

/// What `pg_get_keywords()` calls reserved.
const KEYWORDS: &str = "all analyse analyze and any array as asc asymmetric authorization binary both case cast check \
    collate collation column concurrently constraint create cross current_catalog current_date current_role \
    current_schema current_time current_timestamp current_user default deferrable desc distinct do else end except \
    false fetch for foreign freeze from full grant group having ilike in initially inner intersect into is isnull join \
    lateral leading left like limit localtime localtimestamp natural not notnull null offset on only or order outer \
    overlaps placing primary references returning right select session_user similar some symmetric system_user table \
    tablesample then to trailing true union unique user using variadic verbose when where window with";

/// The views that every database has.
const VIEWS: &str = "characteristics corrections datasheets evidence family_views history kept_yaml offers parts \
    review runs statements supply withheld";

/// Columns that every family's view or table has, and words that phrases use for numbers.
const COLUMNS: &str = "vendor part grade product_type order_codes datasheet_url part_id datasheet_id value number \
    tableoid xmin xmax cmin cmax ctid";

fn is_among(words: &str, name: &str) -> bool {
    words.split(' ').any(|word| word == name)
}

/// Why a family or a type cannot have a name, and one that it can have.
pub fn check_name(name: &str) -> Result<(), String> {
    let conflict = (is_among(VIEWS, name) || name.starts_with("pg_")).then_some("the database has such a view already");
    let is_shared = (name == super::source::SHARED).then_some("it is the folder of files to include");
    check(name, conflict.or(is_shared), |name| format!("my_{name}"))
}

/// Why a characteristic cannot have a name, and one that it can have.
pub fn check_column_name(name: &str) -> Result<(), String> {
    let conflict = is_among(COLUMNS, name).then_some("the name is taken in every family");
    check(name, conflict, |name| format!("rated_{name}"))
}

fn check(name: &str, conflict: Option<&str>, add_prefix: fn(&str) -> String) -> Result<(), String> {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let plain = words.collect::<Vec<_>>().join("_").to_lowercase();
    let is_plain = name.bytes().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == b'_');
    let starts_with_letter = |name: &str| name.starts_with(|c: char| c.is_ascii_lowercase());
    let cause = match conflict {
        Some(cause) => cause,
        None if is_among(KEYWORDS, name) => "it is a word of the language itself",
        None if name.len() > MAX_LENGTH => "it has more than 63 characters",
        None if !is_plain || !starts_with_letter(name) => {
            "start with a letter, and use lower-case letters, digits and `_`"
        }
        None => return Ok(()),
    };
    let is_free = conflict.is_none() && [KEYWORDS, VIEWS, COLUMNS].iter().all(|words| !is_among(words, &plain));
    let mut suggestion = if is_free && starts_with_letter(&plain) { plain } else { add_prefix(&plain) };
    suggestion.truncate(MAX_LENGTH);
    Err(format!("`{name}` cannot be a name in SQL: {cause}; write `{suggestion}`, for example"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suggested_name_is_valid() {
        for name in ["order", "Order", "parts", "Rated current", "3phase", "pg_pump", "Ω", "", &"x".repeat(70)] {
            let message = check_name(name).unwrap_err();
            assert_eq!(check_name(message.rsplit('`').nth(1).unwrap()), Ok(()), "{message}");
        }
    }
}
