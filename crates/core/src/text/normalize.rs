//! One spelling for the many ways in which sheets print dashes, degrees, exponents and footnote marks.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

/// A quick test for the many words that [`normalize`] leaves alone, as they have no superscript and no degrees.
pub fn is_normal(word: &str) -> bool {
    let may_be_degrees = word.as_bytes().windows(2).any(|pair| matches!(pair, [b'o' | b'O', b'C']));
    !may_be_degrees && word.bytes().all(|byte| byte.is_ascii() && byte != b'^')
}

/// A word of a page in plain characters: an exponent becomes `10^4`, and footnote marks go.
pub fn normalize(word: &str) -> String {
    if is_normal(word) {
        return word.to_owned();
    }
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
        plain = resolve_superscripts(&plain.replace("}^{", ""));
    }
    restore_degree_sign(plain)
}

/// Rewrites or drops each `^{...}`.
fn resolve_superscripts(word: &str) -> String {
    let (mut plain, mut rest) = (String::new(), word);
    while let Some((before, after)) = rest.split_once("^{") {
        let (raised, after) = after.split_once('}').unwrap_or((after, ""));
        plain.push_str(before);
        if is_degree_sign(raised, after) {
            plain.push('°');
        } else if is_power_of_ten(&plain, raised) {
            plain.extend(["^", raised]);
        } else if is_power_of_unit(&plain, raised) || is_part_of_name(raised, after) {
            plain.push_str(raised);
        }
        // Anything else is a footnote mark.
        rest = after;
    }
    plain + rest
}

fn is_degree_sign(raised: &str, after: &str) -> bool {
    ["o", "O", "0", "°"].contains(&raised) && (after.is_empty() || after.starts_with('C'))
}

fn is_power_of_ten(before: &str, raised: &str) -> bool {
    let is_exponent = raised.trim_start_matches('-').parse::<u8>().is_ok();
    let Some(before_ten) = before.strip_suffix("10") else { return false };
    is_exponent && !before_ten.ends_with(|c: char| c.is_ascii_digit() || c == '.')
}

fn is_power_of_unit(before: &str, raised: &str) -> bool {
    let unit = before.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    matches!((unit, raised), ("m" | "cm" | "mm", "2" | "3") | ("min", "-1"))
}

/// As in `I²C` and `V⁺`.
fn is_part_of_name(raised: &str, after: &str) -> bool {
    (raised == "2" && after.starts_with(char::is_alphabetic)) || ["+", "-", "°C"].contains(&raised)
}

/// Typists write the letter o for a degree sign, and some fonts map it to a dot.
fn restore_degree_sign(mut word: String) -> String {
    if let Some(dot) = find_dot_for_degree(&word) {
        word.replace_range(dot, "°");
    }
    if let Some(letter) = find_letter_for_degree(&word) {
        word.replace_range(letter, "°");
    }
    word
}

/// The dot of `25·C`.
fn find_dot_for_degree(word: &str) -> Option<Range<usize>> {
    let mut dots = word.match_indices(['•', '·', '⋅', '\u{fffd}']).map(|(start, dot)| start..start + dot.len());
    dots.find(|dot| word[..dot.start].ends_with(|c: char| c.is_ascii_digit()) && word[dot.end..].starts_with('C'))
}

/// The o of `25oC`, or of `oC` by itself.
fn find_letter_for_degree(word: &str) -> Option<Range<usize>> {
    let start = word.find("oC").or_else(|| word.find("OC"))?;
    let follows_number = word[..start].ends_with(|c: char| c.is_ascii_digit());
    let opens_word = word.starts_with("oC");
    let ends_word = !word[start + "oC".len()..].starts_with(char::is_alphanumeric);
    ((follows_number || opens_word) && ends_word).then_some(start..start + 1)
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
