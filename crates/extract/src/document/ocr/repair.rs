//! Checks tesseract's words against the shapes of their glyphs. Its English has no µ, Ω or ±.

use std::sync::LazyLock;

use regex::Regex;

use super::{blob::Blob, line::Line, word::OcrWord};

/// A number that is read with less confidence is not passed on.
const MIN_CONFIDENCE: f32 = 60.0;
/// The same for a repaired one: a sign that tesseract does not know costs confidence, however clear the digits are.
const MIN_REPAIRED_CONFIDENCE: f32 = 30.0;
/// In pixels: the rows in which the bar of `±` lies, and how far a decimal point may be off the baseline.
const BAR_ROWS: i32 = 3;
const POINT_BASELINE_TOLERANCE: i32 = 2;

/// Spellings that can mean one thing only.
static SPELLINGS: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
    let spellings = [
        (r"^[‘’“”_|]+(.)|(.)[‘’_|]+$", "$1$2"),
        (r"^[—–~-]+(\d)", "-$1"),
        (r"^[+£]([\d.]+%)", "±$1"),
        (r"^(\(?[\d.]*[mkKM]?)(?:Q[OQ2]?|OQ)(\)?)$", "${1}Ω$2"),
        (r"^([\d.]*m?)[Ww]{2,3}$|^w$", "${1}W"),
        (r"^nc$", "nC"),
        (r"^([A-Z]+\d{3,})O", "${1}0"),
        (r"^S(V[+±]?)$", "5$1"),
        (r"(\dV)\+(\d+%|$)", "$1±$2"),
        (r"\{(\w+)[)}]|\((\w+)\}", "($1$2)"),
        (r"^([-+±]?[\d.]*)[°*]+[Cc]+([),]?)$", "$1°C$2"),
        (r"^(\(?)[Oo](°C|V[,)]?)$", "${1}0$2"),
        (r"^[Vv]{2}$|^v$", "V"),
        (r"^([-+±]?[\d.]+)[Vv]{1,2}([),]?)$", "${1}V$2"),
        (r"^[|l]([A-Z]{1,4}\d?)$", "I$1"),
        (r"^[1|l]/[O0]", "I/O"),
    ];
    spellings.into_iter().map(|(pattern, plain)| (Regex::new(pattern).expect("the pattern is valid"), plain)).collect()
});

/// A unit whose prefix may be a misread µ.
static PREFIXED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^([-+±]?[\d.]*)([pnuywH]{1,2})(A|V|s|W|C|Adc)$").expect("the pattern is valid"));

/// A digit with the letter that it looks like, where one glyph was read as both.
static DOUBLED_DIGIT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("[SO]([580])|([50])[SO]").expect("the pattern is valid"));

/// The corrected text; the replacement character for a number that cannot be trusted.
pub(super) fn repaired_text(word: &OcrWord, line: &Line) -> String {
    let glyphs = &word.glyphs[..];
    if matches!(glyphs, [glyph] if is_bullet(glyph, line)) {
        return "•".into();
    }
    let mut text = respell(&word.text);
    if word.has_more_characters_than_glyphs() && text.chars().count() == glyphs.len() + 1 {
        text = DOUBLED_DIGIT.replace(&text, "$1$2").into_owned();
    }
    let is_number = text.trim_start_matches(|c: char| !c.is_alphanumeric()).starts_with(|c: char| c.is_ascii_digit());
    if let Some(rest) = text.strip_prefix(['+', '£'])
        && opens_with_plus_minus(glyphs, line)
    {
        text = format!("±{rest}");
    }
    if let Some(unit) = PREFIXED.captures(&text)
        && has_micro(glyphs, line)
    {
        text = format!("{}µ{}", &unit[1], &unit[3]);
    }
    let min_confidence = if text == word.text { MIN_CONFIDENCE } else { MIN_REPAIRED_CONFIDENCE };
    let has_lost_point = has_point(glyphs, line) && !text.contains(['.', ',', ':']);
    if is_number && (word.confidence < min_confidence || word.lacks_loop() || has_lost_point) {
        return char::REPLACEMENT_CHARACTER.into();
    }
    text
}

fn respell(text: &str) -> String {
    SPELLINGS.iter().fold(text.to_owned(), |text, (pattern, plain)| pattern.replace(&text, *plain).into_owned())
}

/// A solid square or disc.
fn is_bullet(glyph: &Blob, line: &Line) -> bool {
    let (width, height) = (glyph.width(), glyph.height());
    let is_large = 3 * height > line.height;
    let is_square = 4 * (width - height).abs() < height;
    let is_solid = 4 * glyph.ink() > 3 * width * height && !glyph.has_loop;
    is_large && is_square && is_solid
}

/// The first sign stands on a bar.
fn opens_with_plus_minus(glyphs: &[&Blob], line: &Line) -> bool {
    glyphs
        .iter()
        .take_while(|glyph| glyph.left < glyphs[0].left + line.height / 4)
        .any(|glyph| glyph.runs.iter().any(|run| run.y >= glyph.bottom - BAR_ROWS && 3 * run.length() > line.height))
}

/// A small letter with a tail, and open where `p` is closed.
fn has_micro(glyphs: &[&Blob], line: &Line) -> bool {
    glyphs.iter().any(|glyph| line.descends(glyph) && !glyph.has_loop && 2 * glyph.width() > line.height)
}

/// A dot on the baseline, between two other glyphs.
fn has_point(glyphs: &[&Blob], line: &Line) -> bool {
    glyphs.array_windows().any(|[before, dot, after]| {
        let is_dot = (line.height / 10..=line.height / 4).contains(&dot.width().max(dot.height()));
        let is_on_baseline = (dot.bottom - line.baseline).abs() <= POINT_BASELINE_TOLERANCE;
        let is_between = dot.left >= before.right - 1 && dot.right <= after.left + 1;
        is_dot && is_on_baseline && is_between
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::{bitmap::Bitmap, ocr::blob};

    #[test]
    fn respells_signs_and_units_but_not_names() {
        let respelled = ["12mQ", "+10%", "~65", "O°C", "Vv", "lCC1", "DQ", "Q1", "+10"].map(respell);
        assert_eq!(respelled, ["12mΩ", "±10%", "-65", "0°C", "V", "ICC1", "DQ", "Q1", "+10"]);
    }

    #[test]
    fn a_number_that_is_doubtful_or_has_lost_its_point_is_marked_unreadable() {
        let mut bitmap = Bitmap::blank(80, 40);
        bitmap.fill(0..20, 0..30, 0);
        bitmap.fill(25..30, 25..30, 0);
        bitmap.fill(35..55, 0..30, 0);
        let mut line = Line { glyphs: blob::find(&bitmap), baseline: 30, height: 30 };
        line.glyphs.sort_by_key(|glyph| glyph.left);
        let glyphs: Vec<_> = line.glyphs.iter().collect();
        let read = |text: &str, confidence| {
            repaired_text(&OcrWord { text: text.into(), confidence, glyphs: glyphs.clone() }, &line)
        };
        assert_eq!([read("4.5", 95.0), read("45", 95.0), read("4.5", 20.0)], ["4.5", "\u{fffd}", "\u{fffd}"]);
    }
}
