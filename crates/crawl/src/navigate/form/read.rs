//! Finds a page's forms, with their fields and the words that describe those.

use std::collections::HashMap;

use scraper::{ElementRef, Html};
use url::Url;

use super::{Button, Choice, Control, Field, Form, Target};
use crate::navigate::{
    address,
    words_around::{enclosing, in_margin, label, named, row, text_of},
};

const MAX_FORMS: usize = 2000;
const MAX_FIELDS: usize = 1000;

/// The forms of the page at `url`, whose relative addresses start from `base`.
pub fn forms(html: &Html, url: &Url, base: &Url) -> Vec<Form> {
    let elements: Vec<_> = named(html, &["form"]).take(MAX_FORMS).collect();
    if elements.is_empty() {
        return Vec::new();
    }
    let labels = named(html, &["label"]).filter_map(|label| Some((label.attr("for")?, text_of(label, " ")))).collect();
    let reader = Reader { url, base, labels };
    let mut forms: Vec<_> = elements.iter().map(|element| reader.form(*element)).collect();
    let by_node: HashMap<_, _> = elements.iter().enumerate().map(|(index, form)| (form.id(), index)).collect();
    let by_id: HashMap<_, _> =
        elements.iter().filter_map(|form| Some((form.attr("id")?, by_node[&form.id()]))).collect();
    // A form that opens between the rows of a table is parsed as empty, yet owns the controls of that table.
    let mut emptied: Option<(usize, ElementRef)> = None;
    for element in named(html, &["form", "input", "select", "textarea", "button"]) {
        if element.value().name() == "form" {
            let table = enclosing(element, &["table"]).filter(|_| !element.has_children());
            emptied = by_node.get(&element.id()).copied().zip(table);
            continue;
        }
        let owner = match (element.attr("form"), enclosing(element, &["form"])) {
            (Some(id), _) => by_id.get(id).copied(),
            (None, Some(form)) => by_node.get(&form.id()).copied(),
            (None, None) => emptied.filter(|(_, table)| element.ancestors().any(|up| up == **table)).map(|(at, _)| at),
        };
        if let Some(form) = owner.and_then(|index| forms[index].as_mut()).filter(|_| element.attr("disabled").is_none())
        {
            reader.add(form, element);
        }
    }
    forms.into_iter().flatten().filter(|form| form.fields.len() + form.buttons.len() < MAX_FIELDS).collect()
}

struct Reader<'a> {
    url: &'a Url,
    base: &'a Url,
    /// The labels' texts, by the id of their control.
    labels: HashMap<&'a str, String>,
}

impl Reader<'_> {
    fn form(&self, element: ElementRef) -> Option<Form> {
        Some(Form {
            target: self.target(
                element.attr("action"),
                element.attr("method"),
                &Target { url: self.url.clone(), post: false },
            )?,
            multipart: element.attr("enctype").is_some_and(|kind| kind.eq_ignore_ascii_case("multipart/form-data")),
            names: attributes(element, &["name", "id", "role", "aria-label", "title"]),
            fields: Vec::new(),
            buttons: Vec::new(),
            row: row(element),
            in_margin: in_margin(element),
        })
    }

    fn target(&self, action: Option<&str>, method: Option<&str>, default: &Target) -> Option<Target> {
        let action = action.map(str::trim).filter(|action| !action.is_empty() && !action.starts_with('#'));
        let url = action.map_or(Some(default.url.clone()), |action| self.base.join(action).ok())?;
        let post = method.map_or(default.post, |method| method.trim().eq_ignore_ascii_case("post"));
        Some(Target { url: address::of_web(url)?, post })
    }

    fn add(&self, form: &mut Form, element: ElementRef) {
        if form.fields.len() + form.buttons.len() >= MAX_FIELDS {
            return;
        }
        let kind = element.attr("type").unwrap_or_default().to_lowercase();
        let control = match (element.value().name(), &*kind) {
            (_, "reset" | "button") => return,
            ("button", _) | (_, "submit" | "image") => {
                return form.buttons.extend(self.button(element, &kind, &form.target));
            }
            ("select", _) if element.attr("multiple").is_some() => Control::Many,
            ("select", _) | (_, "radio") => Control::One,
            ("textarea", _) | (_, "email" | "tel" | "file") => Control::Personal,
            (_, "password") => Control::Password,
            (_, "checkbox") => Control::Many,
            (_, "hidden") => Control::Hidden,
            (_, "number" | "range" | "date" | "month" | "week" | "time" | "color" | "url") => Control::Setting,
            _ if element.attr("readonly").is_some() || is_unseen(element) => Control::Setting,
            _ => Control::Text,
        };
        let name = element.attr("name").unwrap_or_default().to_owned();
        let label = if control == Control::Hidden { String::new() } else { self.label(element, &kind) };
        let required = element.attr("required").is_some();
        let mut field = Field { name, control, label, required, values: Vec::new(), choices: Vec::new() };
        if element.value().name() == "select" {
            add_options(&mut field, element);
        } else if matches!(control, Control::One | Control::Many) {
            let value = element.attr("value").unwrap_or("on").to_owned();
            field.values.extend(element.attr("checked").map(|_| value.clone()));
            field.choices.push(Choice { label: std::mem::take(&mut field.label), value });
            if let Some(group) =
                form.fields.iter_mut().find(|other| other.name == field.name && other.control == control)
            {
                group.values.append(&mut field.values);
                return group.choices.append(&mut field.choices);
            }
        } else {
            field.values.push(element.attr("value").unwrap_or_default().to_owned());
        }
        form.fields.push(field);
    }

    fn button(&self, element: ElementRef, kind: &str, default: &Target) -> Option<Button> {
        let value = element.attr("value").unwrap_or_default();
        let pairs = match (element.attr("name").unwrap_or_default(), kind) {
            ("", "image") => ["x", "y"].map(|axis| (axis.into(), "0".into())).into(),
            (name, "image") => ["x", "y"].map(|axis| (format!("{name}.{axis}"), "0".into())).into(),
            ("", _) => Vec::new(),
            (name, _) => vec![(name.into(), value.into())],
        };
        let shown = if element.value().name() == "input" { value } else { "" };
        let target = self.target(element.attr("formaction"), element.attr("formmethod"), default)?;
        Some(Button { label: format!("{shown} {}", label(element)).trim().to_owned(), pairs, target })
    }

    /// Its label, or else the text beside it: after a checkbox or radio button, and before any other control.
    fn label(&self, element: ElementRef, kind: &str) -> String {
        let stated = element.attr("id").and_then(|id| self.labels.get(id).cloned());
        let is_list = element.value().name() == "select";
        let around = || enclosing(element, &["label"]).filter(|_| !is_list).map(|label| text_of(label, " "));
        let beside = || {
            let follows = matches!(kind, "radio" | "checkbox");
            let near: Vec<_> = if follows {
                element.next_siblings().take(2).collect()
            } else {
                element.prev_siblings().take(2).collect()
            };
            let inline = |inner: &ElementRef| matches!(inner.value().name(), "label" | "span" | "b" | "font");
            let mut texts = near.into_iter().filter_map(|node| match node.value().as_text() {
                Some(text) => Some(text.trim().to_owned()),
                None => ElementRef::wrap(node).filter(inline).map(|inner| text_of(inner, " ")),
            });
            texts.find(|text| !text.is_empty())
        };
        let hints = attributes(element, &["placeholder", "aria-label", "title"]);
        let kind = if kind == "search" { kind } else { "" };
        format!("{} {hints} {kind}", stated.or_else(around).or_else(beside).unwrap_or_default()).trim().to_owned()
    }
}

fn add_options(field: &mut Field, list: ElementRef) {
    let options = list.descendent_elements().filter(|option| option.value().name() == "option");
    for option in options.filter(|option| option.attr("disabled").is_none()) {
        let label = text_of(option, " ");
        let value = option.attr("value").unwrap_or(&label).to_owned();
        field.values.extend(option.attr("selected").map(|_| value.clone()));
        // "Low voltage" says what it is only with the name of its group.
        let group = enclosing(option, &["optgroup"]).and_then(|group| group.attr("label"));
        field.choices.push(Choice { label: group.map_or(label.clone(), |group| format!("{label}, {group}")), value });
    }
    if field.control == Control::One {
        let shown = field.values.pop().or_else(|| field.choices.first().map(|choice| choice.value.clone()));
        field.values = Vec::from_iter(shown);
    }
}

/// A person would not type into it.
fn is_unseen(element: ElementRef) -> bool {
    let style = element.attr("style").unwrap_or_default().replace(' ', "");
    element.attr("hidden").is_some() || style.contains("display:none")
}

fn attributes(element: ElementRef, names: &[&str]) -> String {
    names.iter().filter_map(|name| element.attr(name)).collect::<Vec<_>>().join(" ")
}
