//! Quotes text for the YAML that the program drafts, only where it needs quotes.

pub fn list(texts: &[String]) -> String {
    let item = |text: &String| if text.contains(',') { quoted(text) } else { scalar(text) };
    format!("[{}]", texts.iter().map(item).collect::<Vec<_>>().join(", "))
}

pub fn scalar(text: &str) -> String {
    let is_plain = text.starts_with(|c: char| c.is_alphanumeric() || c == '°')
        && text.chars().all(|c| c.is_alphanumeric() || " _-/().,°·√".contains(c))
        && !["null", "true", "false"].contains(&text.to_lowercase().as_str());
    if is_plain { text.to_owned() } else { quoted(text) }
}

/// JSON's strings are YAML's too.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
