//! Lists of reference designators, such as `R1, R4-R7 R9`.

use std::sync::LazyLock;

use regex::Regex;

/// A wider span is a name with a number after it.
const LONGEST_RANGE: u64 = 2000;

/// Whether a list starts with a designator of one of the usual classes. Others look too much like part numbers.
pub(super) fn are_usual(list: &str) -> bool {
    static USUAL: LazyLock<Regex> = LazyLock::new(|| {
        let class =
            "[A-Z]|ANT|BAT|BT|BZ|CN|CON|CR|DS|FB|FD|FID|FL|IC|JP|LD|LED|LS|MH|MK|RN|RP|RT|RV|SJ|SW|TP|TR|U\\$|VR|XTAL";
        Regex::new(&format!(r"^({class})([0-9]{{1,4}}([A-D]|_[0-9A-Z]+)?|\?)($|[\s,;.~–-])")).unwrap()
    });
    USUAL.is_match(list)
}

/// The designators and ranges of a list.
pub(super) fn entries(list: &str) -> Vec<String> {
    static SPACED_RANGE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"([0-9])\s*(?:[-–—~]|\.{2,3}|\s(?:to|thru)\s)\s*([A-Za-z]*[0-9])").unwrap());
    static REMARK: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\([^)]*\)|[\[\]]|\s(and|&)\s").unwrap());
    let list = REMARK.replace_all(list, |found: &regex::Captures| if found[0].len() == 1 { "" } else { "," });
    let list = SPACED_RANGE.replace_all(&list, "$1-$2");
    let is_numbered = |word: &str| word.contains(|c: char| c.is_ascii_digit() || c == '?');
    let mut entries = Vec::new();
    for piece in list.split([',', ';', '\n', '、']).map(str::trim).filter(|piece| !piece.is_empty()) {
        let words: Vec<_> = piece.split_whitespace().collect();
        let is_list = words.iter().all(|word| is_numbered(word))
            || words.iter().any(|word| are_usual(word)) && !piece.contains(char::is_lowercase);
        for word in if is_list { words } else { vec![piece] } {
            if word.split('/').all(are_usual) {
                entries.extend(word.split('/').map(String::from));
            } else {
                entries.push(word.to_owned());
            }
        }
    }
    entries
}

/// With the ranges counted out.
pub(super) fn count(list: &str) -> Option<u64> {
    let count = entries(list).iter().map(|entry| span(entry).unwrap_or(1)).sum();
    (count > 0).then_some(count)
}

fn span(range: &str) -> Option<u64> {
    fn parted(designator: &str) -> Option<(&str, u64)> {
        let class = designator.trim_end_matches(|c: char| c.is_ascii_digit());
        Some((class, designator[class.len()..].parse().ok()?))
    }
    let (first, last) = range.split_once('-')?;
    let ((class, first), (last_class, last)) = (parted(first)?, parted(last)?);
    let is_range = (last_class.is_empty() || last_class == class) && first < last && last - first < LONGEST_RANGE;
    is_range.then(|| last - first + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_and_ranges_are_counted() {
        for list in [
            "R1,R2,R3,R4",
            "R1 R2 R3 R4 ",
            "R1-R4",
            "R1 - R3, R9",
            "R1-4",
            "R1..R2; R5~R6",
            "R[1-4]",
            "R1, R2. R3 and R4",
            "R1/R2, R3 (top), R4",
            "C7_1,C7_2,GPIO-1, USB HOST",
            "SW1 SW2 RESET SD/MMC1",
        ] {
            assert_eq!(count(list), Some(4), "{list}");
        }
        assert_eq!([count(""), count("J1-1"), count("Main board")], [None, Some(1), Some(1)]);
    }
}
