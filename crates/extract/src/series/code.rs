//! Order codes as tables print them: with blanks, footnote marks and placeholders.

use advisor_core::{quantity::Decimal, text::Text};

use crate::layout::{PageLayout, Phrase};

/// In the name of a part, this stands for any one character.
pub const PLACEHOLDER: char = '*';
const LENGTHS: std::ops::RangeInclusive<usize> = 7..=32;
/// A shorter word may be just the start of a code.
const SHORTEST_APART: usize = 10;
const MOST_WORDS: usize = 4;
const FEWEST_DIGITS: usize = 2;
/// A code without letters has at least so many digits, and none starts with a placeholder in its first few places.
const SHORTEST_NUMBER: usize = 8;
const SHORTEST_STEM: usize = 3;
/// Letters that makers put for the decimal point.
const POINTS: &[u8] = b"RNKMLUP";

/// The code that is all of a cell, without blanks and with one sign for all placeholders.
pub fn printed(text: &str) -> Option<String> {
    let is_plausible = text.len() >= *LENGTHS.start()
        && text.starts_with(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '•')
        && text.bytes().filter(u8::is_ascii_lowercase).count() <= MOST_WORDS;
    if !is_plausible || text.split(' ').count() > MOST_WORDS || text.contains(['±', ',', '%', '~']) {
        return None;
    }
    let mut code = text.trim_start_matches('•').replace(' ', "").replace("[]", "•").replace("()", "•");
    // Numbers in brackets are placeholders if one stands inside the code. Else they are footnotes, as stars are.
    let marks = (1..=9).map(|number| format!("({number})"));
    if code.contains('(') {
        code = marks.fold(code, |code, mark| code.replace(&mark, "*"));
    }
    let unmarked = code.trim_end_matches('*');
    let code = if unmarked.contains('*') { &code } else { unmarked };
    let plain = |character: char| match character {
        'A'..='Z' | '0'..='9' | '-' | '.' | '/' | '=' => Some(character),
        'Ø' => Some('0'),
        '*' | '#' | '_' | '•' | '?' | '@' | '+' | 'x' | 'y' | 'z' | 'p' | char::REPLACEMENT_CHARACTER => {
            Some(PLACEHOLDER)
        }
        _ => None,
    };
    let code: String = code.chars().map(plain).collect::<Option<_>>()?;
    let digits = code.bytes().filter(u8::is_ascii_digit).count();
    let is_named = match code.contains(|c: char| c.is_ascii_uppercase()) {
        true => digits >= FEWEST_DIGITS && !starts_with_amount(text),
        false => digits >= SHORTEST_NUMBER && !text.contains([' ', '.', '/']),
    };
    let has_stem = code.find(PLACEHOLDER).is_none_or(|at| at >= SHORTEST_STEM)
        && code.find('=').is_none_or(|at| at > *LENGTHS.start() && !text.contains(' '));
    (LENGTHS.contains(&code.len()) && is_named && has_stem).then_some(code)
}

/// Parts each code from a number or a further code that is set too close to it.
pub fn set_apart(mut page: PageLayout) -> PageLayout {
    let apart = |phrase: Phrase| {
        let is_code =
            |index: usize| phrase.word(index).len() >= SHORTEST_APART && printed(phrase.word(index)).is_some();
        let is_number = |index: usize| phrase.word(index).contains('.') && phrase.word(index).parse::<f32>().is_ok();
        let cuts = |at: usize| is_code(at - 1) && (is_code(at) || is_number(at)) || is_code(at) && is_number(at - 1);
        if (1..phrase.words.len()).any(cuts) { phrase.split(cuts) } else { vec![phrase] }
    };
    page.phrases = page.phrases.into_iter().flat_map(apart).collect();
    page
}

/// As `100KHZ/1V` and `10X12.5` do.
fn starts_with_amount(text: &str) -> bool {
    let is_measure = || text.bytes().all(|c| c.is_ascii_digit() || b". xX".contains(&c));
    let has_unit = || Text::new(text).tokens()[0].amount().is_some_and(|it| it.dimension().is_some());
    text.starts_with(|c: char| c.is_ascii_digit()) && (is_measure() || text.contains(['/', ' ']) && has_unit())
}

/// Where each stretch of a code ends that spells a value, in any unit: `4R7`, `472` or `4700` for 4.7 µH.
pub fn ends_of_value(code: &str, value: Decimal) -> impl Iterator<Item = usize> {
    let wanted = reduced(value.mantissa(), -i64::from(value.scale()));
    let stretches = (0..code.len()).flat_map(|start| (2..=5).map(move |length| start..start + length));
    stretches.filter(move |at| code.get(at.clone()).is_some_and(|piece| spells(piece, wanted))).map(|at| at.end)
}

fn spells(piece: &str, wanted: (i128, i64)) -> bool {
    let is = |digits: &str, exponent: i64| digits.parse().is_ok_and(|number| reduced(number, exponent) == wanted);
    match piece.bytes().position(|c| !c.is_ascii_digit()) {
        None => {
            let (figures, zeros) = piece.split_at(piece.len() - 1);
            is(piece, 0) || piece.len() > 2 && zeros.parse().is_ok_and(|zeros| is(figures, zeros))
        }
        Some(at) => {
            let (whole, fraction) = (&piece[..at], &piece[at + 1..]);
            POINTS.contains(&piece.as_bytes()[at])
                && fraction.bytes().all(|c| c.is_ascii_digit())
                && is(&[whole, fraction].concat(), -(fraction.len() as i64))
        }
    }
}

/// A number's significant digits, and its exponent but for the prefix of a unit.
fn reduced(mut digits: i128, mut exponent: i64) -> (i128, i64) {
    while digits != 0 && digits % 10 == 0 {
        (digits, exponent) = (digits / 10, exponent + 1);
    }
    (digits, exponent.rem_euclid(3))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn placeholders_get_one_sign_and_footnote_marks_go() {
        for (text, code) in [
            ("XYA106*016#NJ", "XYA106*016*NJ"),
            ("XY C2012T100[]R", "XYC2012T100*R"),
            ("XY6030-181ME_", "XY6030-181ME*"),
            ("XY21BR61A106KL*", "XY21BR61A106KL"),
            ("XY1A106(1)016A(2)", "XY1A106*016A*"),
            ("XY6030-181M(1)", "XY6030-181M"),
        ] {
            assert_eq!(printed(text).as_deref(), Some(code));
        }
        for text in ["10X12.5", "100 KHZ/1V", "0.8+0.20/-0", "Type 1234", "1000000"] {
            assert_eq!(printed(text), None, "{text}");
        }
    }
}
