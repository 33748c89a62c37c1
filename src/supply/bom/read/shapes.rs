//! What the text of a cell looks like.

use std::sync::LazyLock;

use advisor_core::part_number::looks_like_part_number;
use regex::Regex;

/// In bytes.
const LONGEST_PART_NUMBER: usize = 40;

macro_rules! shapes {
    ($($(#[$about:meta])* $name:ident = $pattern:expr;)*) => {$(
        $(#[$about])*
        pub(super) fn $name(text: &str) -> bool {
            static SHAPE: LazyLock<Regex> = LazyLock::new(|| Regex::new($pattern).unwrap());
            SHAPE.is_match(text)
        }
    )*};
}

shapes! {
    /// It starts with an amount, as `33pF`, `4k7` and `10k 1%` do.
    is_value = r"(?x)^(
        [0-9]*[.,]?[0-9]+\ ?((?i:[pnuµμ\x{fffd}mkg]?\ ?(f|h|Ω|ohms?|hz))|[kKmM]?[RV]|[pnuµμmkKMr])
        |[0-9]{1,3}[RkKMunpµμV][0-9]{1,2}[FH]?
    )($|[\ /,;_(@±])";
    is_count = r"^[0-9]{1,4}([.,]0+)?$";
    /// A package, or a library's name for a footprint.
    is_footprint = r"(?xi-u)^(
        [a-z0-9_.-]+:[a-z][a-z0-9_.,+-]+
        |([a-z]{1,9}[-_\ ]?)?(01005|0201|0402|0603|0805|1206|1210|1812|2010|2512)(_[a-z0-9_]*|[a-z])?
        |(so[dtnp]?|soic|[tmqv]?s?sop|[a-z]{0,2}[qd]f[np]|[pc]?dip|dil|sip|[a-z]{0,2}[bl]ga|wl?csp|[uw]son|plcc|to|do|sc)
            [-_\ ]?[0-9]{1,3}([a-z]{1,2})?([-_][a-z0-9_.-]*)?
        |sm[abc]|d2?pak
    )$";
    /// Digi-Key's numbers end so.
    is_digikey_number = r"(?i-u)^[!-~][ -~]*-ND$";
    /// Mouser puts its number for the maker before the maker's for the part.
    is_mouser_number = r"^[0-9]{2,3}-[!-~]*[A-Z][!-~]*$";
    is_lcsc_number = r"^C[0-9]{3,9}$";
    is_address = r"(?i-u)^(https?://|www\.)";
    /// Altium's own keys, and what libraries call a kind of part.
    is_library_name = r"(?i-u)_|^CMP-|^(conn|header|hdr|pinhd|led|res|cap|test|mount|fiducial|jumper)[a-z]*[- ]?[0-9]";
}

/// Whether it could hardly be anything else.
pub(super) fn is_part_number(text: &str) -> bool {
    text.len() <= LONGEST_PART_NUMBER
        && looks_like_part_number(text)
        && text.matches(' ').count() <= 1
        && !(text.contains(", ") || is_value(text) || is_footprint(text) || is_library_name(text) || is_address(text))
}

/// Also takes the short and the numeric ones, such as `S1B` and `61300311121`.
pub(super) fn may_be_part_number(text: &str) -> bool {
    let count = |test: fn(&u8) -> bool| text.bytes().filter(test).count();
    let (digits, capitals) = (count(u8::is_ascii_digit), count(u8::is_ascii_uppercase));
    let is_numeric = digits >= 5 && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    let is_short =
        digits >= 1 && capitals >= 2 && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    text.len() <= LONGEST_PART_NUMBER
        && (is_numeric
            || is_part_number(text)
            || is_short && !(is_value(text) || is_footprint(text) || is_library_name(text)))
}

/// The part number in a value that has more, as `XY6280(SOT23-5)` and `2.2uH/XY3015T2R2M/1.5A` have.
pub(super) fn part_number_within(value: &str) -> Option<&str> {
    let (head, tail) = value.split_once(['(', '/'])?;
    if is_value(head) {
        let mut numbers =
            tail.split('/').filter(|piece| piece.len() >= 8 && !piece.contains(' ') && is_part_number(piece));
        return numbers.next().filter(|_| numbers.next().is_none());
    }
    (is_footprint(tail.trim_end_matches(')')) && is_part_number(head.trim())).then(|| head.trim())
}
