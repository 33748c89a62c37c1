//! The links and lists of ASP.NET, which send the page's form through a script.

use std::sync::LazyLock;

use regex::Regex;
use scraper::ElementRef;

/// The hidden fields that tell the server what was pressed.
pub(super) const TARGET_FIELD: &str = "__EVENTTARGET";
pub(super) const ARGUMENT_FIELD: &str = "__EVENTARGUMENT";

/// Quotes are escaped where the call stands in a string, as in `setTimeout`.
static CALL: LazyLock<Regex> = LazyLock::new(|| {
    let text = r#"\\?['"]([^'"\\]*)\\?['"]"#;
    Regex::new(&format!(r"(?:__doPostBack|WebForm_PostBackOptions)\(\s*{text}\s*,\s*{text}")).expect("a valid pattern")
});

/// What pressing or changing an element adds to its form, if it posts back.
pub(in crate::page) fn of(element: ElementRef) -> Option<Vec<(String, String)>> {
    let mut handlers = ["href", "onclick", "onchange"].into_iter().filter_map(|name| element.attr(name));
    let call = handlers.find_map(|code| CALL.captures(code))?;
    Some(vec![(TARGET_FIELD.into(), call[1].into()), (ARGUMENT_FIELD.into(), call[2].into())])
}
