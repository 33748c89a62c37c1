//! Collects what tells that scripts add to a page.

use scraper::ElementRef;

use super::{
    element::{enclosing, label},
    form::postback,
    position::Position,
};

const MAX_CONTROLS: usize = 200;
/// Inline code without one of these shows nothing and loads nothing.
const ACTIVE_CODE: [&str; 12] = [
    "fetch",
    "XMLHttpRequest",
    "ajax",
    "getJSON",
    "import",
    "HTML",
    "append",
    "document.write",
    "attachShadow",
    "location",
    "open(",
    ".href",
];
/// What scripts fill with a list.
const CONTAINERS: [&str; 7] = ["div", "main", "section", "table", "tbody", "ul", "ol"];
/// A container with no more text than `Loading products…` counts as empty.
const LONGEST_PLACEHOLDER: usize = 24;

#[derive(Debug, Clone, Default)]
pub(crate) struct ScriptSigns {
    /// Whether it has a script that may change it.
    pub has_code: bool,
    /// Whether it has a named container with nothing in it, or an element that a script must define.
    pub has_empty_container: bool,
    /// Whether a script sets a cookie and loads the page again, as a test for robots does.
    pub reloads_with_cookie: bool,
    /// The labels of buttons and links that only a script can answer.
    pub controls: Vec<String>,
}

impl ScriptSigns {
    pub(super) fn open(&mut self, element: ElementRef, position: &Position) {
        if element.value().name() == "script" {
            self.read_script(element);
        } else if !position.boilerplate.is_open() {
            self.has_empty_container = self.has_empty_container || is_empty_container(element);
            if self.controls.len() < MAX_CONTROLS && is_script_control(element) {
                self.controls.push(label(element));
            }
        }
    }

    fn read_script(&mut self, script: ElementRef) {
        let kind = script.attr("type").unwrap_or_default().to_lowercase();
        if !(kind.is_empty() || kind == "module" || kind.ends_with("script")) {
            return;
        }
        let has = |words: &str| script.text().any(|code| code.contains(words));
        self.has_code = self.has_code || script.attr("src").is_some() || ACTIVE_CODE.into_iter().any(has);
        self.reloads_with_cookie |= has("document.cookie") && has("reload(");
    }
}

fn is_empty_container(element: ElementRef) -> bool {
    let name = element.value().name();
    let is_named = name.contains('-') || CONTAINERS.contains(&name) && element.attr("id").is_some();
    is_named
        && element.child_elements().next().is_none()
        && element.text().map(|text| text.trim().len()).sum::<usize>() <= LONGEST_PLACEHOLDER
}

fn is_script_control(element: ElementRef) -> bool {
    let is_control = match element.value().name() {
        "button" | "input" if element.attr("type") == Some("button") => true,
        "button" => element.attr("form").is_none() && enclosing(element, &["form"]).is_none(),
        "a" => element.attr("href").is_none_or(|href| href == "#" || href.starts_with("javascript:")),
        _ => element.attr("role") == Some("button"),
    };
    is_control && postback::of(element).is_none()
}
