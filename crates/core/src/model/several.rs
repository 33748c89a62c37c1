//! Several choices of one characteristic, which are written as one text: `i2c, spi`.

pub const SEPARATOR: &str = ", ";

pub fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').map(str::trim).filter(|item| !item.is_empty())
}

/// The choices that `typed` lists, as the model spells and orders them. `None` if it lists anything else, or nothing.
pub fn read(typed: &str, choices: &[String], means: impl Fn(&str, &str) -> bool) -> Option<String> {
    let are_known = split(typed).all(|item| choices.iter().any(|choice| means(item, choice)));
    let listed = choices.iter().map(String::as_str).filter(|choice| split(typed).any(|item| means(item, choice)));
    Some(listed.collect::<Vec<_>>().join(SEPARATOR)).filter(|text| are_known && !text.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_choices_take_the_models_order_and_spelling() {
        let choices = ["i2c", "spi", "uart"].map(String::from);
        let read = |typed| read(typed, &choices, str::eq_ignore_ascii_case);
        assert_eq!(read("UART,i2c , uart").as_deref(), Some("i2c, uart"));
        assert_eq!((read("spi, can"), read(",")), (None, None));
    }
}
