//! Adobe's Symbol font puts Greek letters and signs where other fonts have Latin letters.

/// The character that the Symbol font draws for a Latin one, or for its copy in the private-use range.
pub(super) fn from_symbol_font(latin: char) -> char {
    const CAPITALS: &str = "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ";
    const SMALL: &str = "αβχδεφγηιϕκλµνοπθρστυϖωξψζ";
    let code = u32::from(latin);
    let Ok(code) = u8::try_from(code.checked_sub(0xF000).unwrap_or(code)) else { return latin };
    let letter = |alphabet: &str, index: u8| alphabet.chars().nth(index.into()).unwrap_or(latin);
    match code {
        b'A'..=b'Z' => letter(CAPITALS, code - b'A'),
        b'a'..=b'z' => letter(SMALL, code - b'a'),
        0xA3 => '≤',
        0xA5 => '∞',
        0xAE => '→',
        0xB3 => '≥',
        0xB4 => '×',
        0xBB => '≈',
        0xBC => '…',
        0xBE => '—',
        0xD2 | 0xE2 => '®',
        0xD3 | 0xE3 => '©',
        0xD4 | 0xE4 => '™',
        0xD6 => '√',
        0xD7 => '·',
        0x20..=0x7E | 0xB0 | 0xB1 => char::from(code),
        // The rest are ornaments, here and in the dingbat fonts that share the private-use range.
        _ => '•',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn maps_letters_and_their_private_use_copies() {
        assert_eq!("mW5\u{f06d}\u{f057}\u{f0b1}".chars().map(from_symbol_font).collect::<String>(), "µΩ5µΩ±");
    }
}
