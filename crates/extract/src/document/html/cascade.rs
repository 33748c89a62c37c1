//! Gives each element its style: from a browser's defaults, old attributes, the page's sheets and its own `style`.

use std::{borrow::Cow, sync::LazyLock};

use regex::Regex;
use scraper::ElementRef;
use simplecss::{AttributeOperator, DeclarationTokenizer, PseudoClass, StyleSheet};

use super::style::{Display, Style};

/// A browser's own rules, which those of a page override.
const DEFAULTS: &str = "
    html, body, div, p, h1, h2, h3, h4, h5, h6, ul, ol, dl, dt, dd, pre, hr, center, blockquote, address, article, aside,
    section, header, footer, main, figure, figcaption, details, summary, form, fieldset, caption { display: block }
    head, script, style, template, noscript, nav, select, textarea, button, svg, iframe, [hidden] { display: none }
    s, del, strike { text-decoration: line-through }
    li { display: list-item }
    table { display: table; text-align: left }
    thead, tbody, tfoot { display: table-row-group }
    tr { display: table-row }
    td, th { display: table-cell; padding: 2pt 4pt }
    th, center { text-align: center }
    h1 { font-size: 2em } h2 { font-size: 1.5em } h3 { font-size: 1.25em } h4, h5, h6 { font-size: 1.1em }
    h1, h2, h3, h4, h5, h6, th, b, strong, caption, dt, summary { font-weight: bold }
    h1, h2, h3, h4, h5, h6, ul, ol, dl, pre, hr, table, caption { margin: 0.5em 0 }
    p { margin-bottom: 0.3em }
    ul, ol, dd, blockquote { padding-left: 15pt }
    pre { white-space: pre }
    sub { vertical-align: sub } sup { vertical-align: super }
    small, sub, sup { font-size: smaller } big { font-size: larger }";

static FONT_WITH_LINE_HEIGHT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i-u:(font\s*:[\w\s.%-]*)/\s*[\w.%]+)").expect("the pattern is valid"));

/// The parser stops at the slash of `font: 9pt/12pt Symbol`, and would lose the family.
pub(super) fn parsable(css: &str) -> Cow<'_, str> {
    if css.contains('/') { FONT_WITH_LINE_HEIGHT.replace_all(css, "$1") } else { css.into() }
}

pub(super) struct Cascade<'a> {
    defaults: StyleSheet<'static>,
    page: StyleSheet<'a>,
    /// Whether the page links to a sheet, whose rules are not known.
    has_unseen_sheet: bool,
}

impl<'a> Cascade<'a> {
    pub fn new(sheets: &'a [String], has_unseen_sheet: bool) -> Self {
        let mut page = StyleSheet::new();
        sheets.iter().for_each(|sheet| page.parse_more(sheet));
        Self { defaults: StyleSheet::parse(DEFAULTS), page, has_unseen_sheet }
    }

    pub fn style(&self, element: ElementRef, parent: &Style) -> Style {
        let mut style = parent.inherit();
        let mut set = |property: &str, value: &str| {
            style.set(&property.to_ascii_lowercase(), &value.to_ascii_lowercase(), parent.text.size);
        };
        declarations(&self.defaults, element).for_each(|found| set(found.name, found.value));
        for (attribute, value) in element.value().attrs() {
            match (element.value().name(), attribute) {
                ("font", "face") => set("font-family", value),
                ("font", "size") => set("font-size", legacy_font_size(value)),
                ("font", "color") => set("color", value),
                (_, "bgcolor" | "background") => set("background", value),
                ("table", "align") => {}
                (_, "align") => set("text-align", value),
                (_, "valign") => set("vertical-align", value),
                (_, "nowrap") => set("white-space", "nowrap"),
                _ => {}
            }
        }
        let own = parsable(element.attr("style").unwrap_or_default());
        let own = DeclarationTokenizer::from(&*own);
        declarations(&self.page, element).chain(own).for_each(|found| set(found.name, found.value));
        // A whole block in white is rather a heading, whose ground is set by a rule that is not understood.
        if self.has_unseen_sheet || style.display != Display::Inline && style.text.colours.hide_text() {
            style.text.colours.forget_ground();
        }
        style
    }

    /// Whether a sheet that is not at hand may give the element a font of its own.
    pub fn may_have_unseen_font(&self, element: ElementRef) -> bool {
        let own = parsable(element.attr("style").unwrap_or_default());
        let own = DeclarationTokenizer::from(&*own);
        let sets_font = |found: simplecss::Declaration| ["font", "font-family"].contains(&found.name);
        self.has_unseen_sheet
            && (element.attr("class").is_some() || element.attr("id").is_some())
            && element.attr("face").is_none()
            && !declarations(&self.page, element).chain(own).any(sets_font)
    }
}

fn declarations<'a>(sheet: &StyleSheet<'a>, element: ElementRef) -> impl Iterator<Item = simplecss::Declaration<'a>> {
    let rules = sheet.rules.iter().filter(move |rule| rule.selector.matches(&Selectable(element)));
    rules.flat_map(|rule| rule.declarations.iter().copied())
}

/// The size of `<font size>`, which counts from 1 to 7, or up and down from 3.
fn legacy_font_size(size: &str) -> &'static str {
    let base = if size.starts_with(['+', '-']) { 3 } else { 0 };
    let step = size.parse::<i8>().map_or(3, |step| step.saturating_add(base).clamp(1, 7));
    ["0.7rem", "0.85rem", "1rem", "1.15rem", "1.5rem", "2rem", "3rem"][step as usize - 1]
}

struct Selectable<'a>(ElementRef<'a>);

impl simplecss::Element for Selectable<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent().and_then(ElementRef::wrap).map(Self)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_siblings().find_map(ElementRef::wrap).map(Self)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.value().name().eq_ignore_ascii_case(name)
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator<'_>) -> bool {
        self.0.value().attrs().any(|(attribute, value)| attribute == name && operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass<'_>) -> bool {
        class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}
