//! One spelling for the many ways in which sheets print dashes, degrees, exponents and footnote marks.

use unicode_normalization::UnicodeNormalization;

/// A word of a page in plain characters: an exponent becomes `10^4`, and footnote marks go.
pub fn normalize(word: &str) -> String {
    let mut plain = String::with_capacity(word.len());
    for character in word.chars() {
        match character {
            _ if character.is_ascii() => plain.push(character),
            '‐'..='―' | '−' | '\u{ad}' | '─' | '⎯' => plain.push('-'),
            'µ' | 'μ' => plain.push('µ'),
            'º' | '˚' | '∘' | '◦' if word.chars().nth(1).is_some() => plain.push('°'),
            '×' | '✕' => plain.push('x'),
            '∼' | '˜' | '〜' => plain.push('~'),
            '≦' | '⩽' => plain.push('≤'),
            '≧' | '⩾' => plain.push('≥'),
            '∆' => plain.push('Δ'),
            '、' => plain.push(','),
            '■'..='◿' | '✓'..='➿' | '∙' | '♦' | '‣' => plain.push('•'),
            '®' | '™' | '†' | '‡' | '①'..='⑳' | '\u{200b}' => {}
            '⁰' | '¹' | '²' | '³' | '⁴'..='⁹' => {
                plain.extend("^{".chars().chain(character.nfkc()).chain(['}']))
            }
            _ => plain.extend(character.nfkc()),
        }
    }
    if plain.contains("^{") {
        plain = lower_superscripts(&plain.replace("}^{", ""));
    }
    restore_degree_sign(plain)
}

fn lower_superscripts(word: &str) -> String {
    let (mut plain, mut rest) = (String::new(), word);
    while let Some((before, after)) = rest.split_once("^{") {
        let (raised, after) = after.split_once('}').unwrap_or((after, ""));
        plain.push_str(before);
        let is_power = raised.trim_start_matches('-').parse::<u8>().is_ok();
        let unit = plain.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let ends_in_ten =
            plain.strip_suffix("10").is_some_and(|lead| !lead.ends_with(|c: char| c.is_ascii_digit() || c == '.'));
        if ["o", "O", "0", "°"].contains(&raised) && (after.is_empty() || after.starts_with('C')) {
            plain.push('°');
        } else if is_power && ends_in_ten {
            plain.extend(["^", raised]);
        } else if is_power
            && (["m", "cm", "mm"].contains(&unit) && ["2", "3"].contains(&raised) || unit == "min" && raised == "-1")
            || raised == "2" && after.starts_with(char::is_alphabetic)
            || ["+", "-", "°C"].contains(&raised)
        {
            plain.push_str(raised);
        }
        rest = after;
    }
    plain + rest
}

/// Typists make do with the letter o, and fonts with a dot.
fn restore_degree_sign(mut word: String) -> String {
    if let Some((at, ring)) = word.char_indices().find(|(at, ring)| {
        "•·⋅\u{fffd}".contains(*ring)
            && word[..*at].ends_with(|c: char| c.is_ascii_digit())
            && word[at + ring.len_utf8()..].starts_with('C')
    }) {
        word.replace_range(at..at + ring.len_utf8(), "°");
    }
    let stands_in = |at: &usize| {
        let (before, after) = (&word[..*at], &word[at + 2..]);
        let follows_number = before.ends_with(|c: char| c.is_ascii_digit());
        (follows_number || before.is_empty() && word.starts_with('o')) && !after.starts_with(char::is_alphanumeric)
    };
    if let Some(at) = word.find("oC").or_else(|| word.find("OC")).filter(stands_in) {
        word.replace_range(at..=at, "°");
    }
    word
}

#[cfg(test)]
mod tests {
    use super::normalize;

    #[test]
    fn keeps_exponents_and_drops_footnote_marks() {
        for (printed, plain) in [
            ("10^{4}", "10^4"),
            ("10¹⁴", "10^14"),
            ("110^{2}", "110"),
            ("45^{(1)}", "45"),
            ("I^{2}C", "I2C"),
            ("[m³/h]", "[m3/h]"),
            ("−55^{o}C", "-55°C"),
            ("25oC", "25°C"),
            ("＋85℃", "+85°C"),
            ("5μA", "5µA"),
        ] {
            assert_eq!(normalize(printed), plain);
        }
    }
}
