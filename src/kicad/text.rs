//! Text as KiCad takes it. Text from a sheet must not become markup, a variable or the end of a string.

use unicode_width::UnicodeWidthChar;

use super::symbol::Mils;

const OVERBAR: &str = "~{";
const LONGEST_NAME: usize = 80;

/// Every markup and variable of KiCad's needs a brace, so braces become square brackets.
pub fn plain(text: &str) -> String {
    let harmless = text.chars().map(|character| match character {
        '{' => '[',
        '}' => ']',
        control if control.is_control() => ' ',
        other => other,
    });
    harmless.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// KiCad also fills `$(NAME)` and `$NAME` into the address of a datasheet.
pub fn address(url: &str) -> String {
    plain(&url.replace('$', "%24").replace('{', "%7B").replace('}', "%7D"))
}

/// As [`plain`], but overbars stay, and a `#` at the end of a function becomes one. KiCad has no spaces in pin names.
pub fn pin_name(printed: &str) -> String {
    let with_overbar = |function: &str| match function.strip_suffix('#') {
        Some(active_low) if !active_low.is_empty() && !active_low.contains(OVERBAR) => format!("~{{{active_low}}}"),
        _ => function.to_owned(),
    };
    let marked = functions(printed).into_iter().map(with_overbar).collect::<Vec<_>>().join("/").replace(' ', "_");
    let (mut name, mut rest) = (String::new(), marked.as_str());
    while let Some((before, after)) = rest.split_once(OVERBAR)
        && let Some((barred, after)) = after.split_once('}')
    {
        name += &format!("{}~{{{}}}", plain(before), plain(barred));
        rest = after;
    }
    (name + &plain(rest)).replace(' ', "_")
}

/// The pieces of a pin's name between the slashes that no bracket encloses. `I/O` and `R/W` are one piece.
pub fn functions(name: &str) -> Vec<&str> {
    let (mut pieces, mut start, mut depth) = (Vec::new(), 0, 0);
    for (index, character) in name.char_indices() {
        match character {
            '{' | '(' | '[' => depth += 1,
            '}' | ')' | ']' => depth -= 1,
            '/' if depth == 0 && index - start > 1 => {
                pieces.push(name[start..index].trim());
                start = index + 1;
            }
            _ => {}
        }
    }
    pieces.push(name[start..].trim());
    pieces
}

/// A piece of a symbol's name. It has no `_`, which stands between the pieces.
pub fn name_piece(text: &str) -> String {
    let legal = |character: char| if character.is_alphanumeric() || ".+".contains(character) { character } else { '-' };
    let mut characters: Vec<_> = text.trim().chars().take(LONGEST_NAME).map(legal).collect();
    characters.dedup_by(|one, other| (*one, *other) == ('-', '-'));
    characters.into_iter().collect()
}

/// A string of the file's syntax.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// At least the room that a pin's name takes in KiCad's font, at the usual size.
pub fn width(name: &str) -> Mils {
    const LETTER: Mils = 52;
    const WIDE_LETTER: Mils = 68;
    let of_character = |character: char| match character {
        '~' | '{' | '}' => 0,
        'M' | 'W' | 'm' | '+' | '-' | '−' | '&' | '%' | '@' | '<' | '>' | '=' => WIDE_LETTER,
        other => LETTER * other.width().unwrap_or(1) as Mils,
    };
    name.chars().map(of_character).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_overbar_stays_markup() {
        for (printed, name) in [
            ("~{CE}/A 1", "~{CE}/A_1"),
            ("HOLD#/IO3", "~{HOLD}/IO3"),
            ("${HOME}^{2}", "$[HOME]^[2]"),
            ("~{${X}}\n~{open", "~{$[X}]_~[open"),
        ] {
            assert_eq!(pin_name(printed), name);
        }
        assert_eq!(quoted(&plain("a\"b\\\r\n~{c}")), r#""a\"b\\ ~[c]""#);
        assert_eq!(name_piece("XY:1/TR_2 \"µ\""), "XY-1-TR-2-µ-");
        assert_eq!(address("file:///$(A)/${B}"), "file:///%24(A)/%24%7BB%7D");
    }

    #[test]
    fn a_slash_parts_functions() {
        assert_eq!(functions("PB0 (MOSI/AIN0)/~{R/W}/I/O1"), ["PB0 (MOSI/AIN0)", "~{R/W}", "I/O1"]);
    }
}
