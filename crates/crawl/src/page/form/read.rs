//! Finds a page's forms, with their fields and the words that describe those.

use std::collections::HashMap;

use encoding_rs::Encoding;
use scraper::ElementRef;
use url::Url;

use super::{
    model::{Button, Choice, Control, Enctype, Field, Form, Target},
    postback,
};
use crate::{
    address::web_url,
    page::element::{MAX_TEXT, column_heading, enclosing, in_boilerplate, label, row_text, text_of},
};

const MAX_FORMS: usize = 2000;
/// A form with this many fields and buttons is dropped.
const MAX_CONTROLS: usize = 1000;
/// How many siblings of a control are searched for its text.
const NEAR_SIBLINGS: usize = 2;

/// Gathers the elements of forms. They are read at the end, since a control may come before its form or its label.
#[derive(Default)]
pub(in crate::page) struct FormCollector<'a> {
    /// Forms and controls, in document order.
    elements: Vec<ElementRef<'a>>,
    labels: HashMap<&'a str, ElementRef<'a>>,
}

impl<'a> FormCollector<'a> {
    pub fn open(&mut self, element: ElementRef<'a>) {
        match element.value().name() {
            "form" | "input" | "select" | "textarea" | "button" => self.elements.push(element),
            "label" => self.labels.extend(element.attr("for").map(|id| (id, element))),
            _ if postback::of(element).is_some() => self.elements.push(element),
            _ => {}
        }
    }

    /// The forms of the page at `url`, whose relative addresses start from `base`.
    pub fn finish(self, url: &Url, base: &Url) -> Vec<Form> {
        let reader = FormReader { url, base, labels: self.labels };
        let mut forms = Vec::new();
        let mut by_node = HashMap::new();
        let mut by_id = HashMap::new();
        for element in self.elements.iter().filter(|element| is_form(**element)).take(MAX_FORMS) {
            by_node.insert(element.id(), forms.len());
            by_id.extend(element.attr("id").map(|id| (id, forms.len())));
            forms.push(reader.form(*element));
        }
        // A form that opens between the rows of a table is parsed as empty, yet owns the controls of that table.
        let mut table_form: Option<(usize, ElementRef)> = None;
        for element in self.elements {
            if is_form(element) {
                let table = if element.has_children() { None } else { enclosing(element, &["table"]) };
                table_form = by_node.get(&element.id()).copied().zip(table);
                continue;
            }
            let owner = match (element.attr("form"), enclosing(element, &["form"]), table_form) {
                (Some(id), _, _) => by_id.get(id).copied(),
                (None, Some(form), _) => by_node.get(&form.id()).copied(),
                (None, None, Some((index, table))) if element.ancestors().any(|outer| outer == *table) => Some(index),
                _ => None,
            };
            if let Some(form) = owner.and_then(|index| forms[index].as_mut()) {
                reader.add_control(form, element);
            }
        }
        forms.into_iter().flatten().filter(|form| !is_full(form)).collect()
    }
}

fn is_form(element: ElementRef) -> bool {
    element.value().name() == "form"
}

fn is_full(form: &Form) -> bool {
    form.fields.len() + form.buttons.len() >= MAX_CONTROLS
}

struct FormReader<'a> {
    url: &'a Url,
    base: &'a Url,
    /// The labels, by the id of their control.
    labels: HashMap<&'a str, ElementRef<'a>>,
}

impl FormReader<'_> {
    fn form(&self, element: ElementRef) -> Option<Form> {
        let default = Target { url: self.url.clone(), post: false, enctype: Enctype::UrlEncoded };
        let charsets = element.attr("accept-charset").unwrap_or_default().split([' ', ',']);
        Some(Form {
            target: self.target(["action", "method", "enctype"].map(|name| element.attr(name)), &default)?,
            encoding: charsets
                .filter_map(|label| Encoding::for_label(label.as_bytes()))
                .map(Encoding::output_encoding)
                .next(),
            text: Some(text_of(element)).filter(|text| text.len() < MAX_TEXT).unwrap_or_default(),
            names: attributes(element, &["name", "id", "role", "aria-label", "title"]),
            fields: Vec::new(),
            buttons: Vec::new(),
            row: row_text(element),
            in_boilerplate: in_boilerplate(element),
        })
    }

    fn target(&self, [action, method, enctype]: [Option<&str>; 3], default: &Target) -> Option<Target> {
        let action = action.map(str::trim).filter(|action| !action.is_empty() && !action.starts_with('#'));
        let url = action.map_or(Some(default.url.clone()), |action| self.base.join(action).ok())?;
        let post = method.map_or(default.post, |method| method.trim().eq_ignore_ascii_case("post"));
        let enctype = match enctype.map(str::to_lowercase).as_deref() {
            Some("multipart/form-data") => Enctype::Multipart,
            Some("text/plain") => Enctype::PlainText,
            Some(_) => Enctype::UrlEncoded,
            None => default.enctype,
        };
        Some(Target { url: web_url(url)?, post, enctype })
    }

    fn add_control(&self, form: &mut Form, element: ElementRef) {
        if is_full(form) || is_disabled(element) {
            return;
        }
        let postback = postback::of(element);
        if let Some(pairs) = postback.clone() {
            form.buttons.push(Button { pairs, ..plain_button(element, form, form.target.clone()) });
        }
        let kind = element.attr("type").unwrap_or_default().to_lowercase();
        match (element.value().name(), &*kind) {
            (_, "reset" | "button") => {}
            ("button", _) | (_, "submit" | "image") if postback.is_some() => {}
            ("button", _) | (_, "submit" | "image") => form.buttons.extend(self.button(element, &kind, form)),
            ("input" | "select" | "textarea", _) => self.add_field(form, element, &kind),
            _ => {}
        }
    }

    fn add_field(&self, form: &mut Form, element: ElementRef, kind: &str) {
        let control = control_of(element, kind);
        let mut field = Field {
            name: element.attr("name").unwrap_or_default().to_owned(),
            control,
            label: if control == Control::Hidden { String::new() } else { self.label(element, kind) },
            required: element.attr("required").is_some(),
            values: Vec::new(),
            choices: Vec::new(),
        };
        if element.value().name() == "select" {
            add_options(&mut field, element);
            form.fields.push(field);
        } else if matches!(control, Control::SingleChoice | Control::MultipleChoice) {
            add_to_group(form, field, element);
        } else {
            field.values.push(element.attr("value").unwrap_or_default().to_owned());
            form.fields.push(field);
        }
    }

    fn button(&self, element: ElementRef, kind: &str, form: &Form) -> Option<Button> {
        let value = element.attr("value").unwrap_or_default();
        let pairs = match (element.attr("name").unwrap_or_default(), kind) {
            ("", "image") => ["x", "y"].map(|axis| (axis.into(), "0".into())).into(),
            (name, "image") => ["x", "y"].map(|axis| (format!("{name}.{axis}"), "0".into())).into(),
            ("", _) => Vec::new(),
            (name, _) => vec![(name.into(), value.into())],
        };
        let target =
            self.target(["formaction", "formmethod", "formenctype"].map(|name| element.attr(name)), &form.target)?;
        Some(Button { pairs, ..plain_button(element, form, target) })
    }

    /// Its label or else the text beside it, and then its placeholder and tooltip.
    fn label(&self, element: ElementRef, kind: &str) -> String {
        let mut label = element.attr("id").and_then(|id| self.labels.get(id).copied());
        // The text of a label around a list would hold all of its options.
        if label.is_none() && element.value().name() != "select" {
            label = enclosing(element, &["label"]);
        }
        let text = label.map(text_of).or_else(|| text_beside(element, kind)).unwrap_or_default();
        let hints = attributes(element, &["placeholder", "aria-label", "title"]);
        let kind = if kind == "search" { kind } else { "" };
        format!("{text} {hints} {kind}").trim().to_owned()
    }
}

/// One that adds nothing to the fields. A list that sends its form when it is changed has no label.
fn plain_button(element: ElementRef, form: &Form, target: Target) -> Button {
    let label = match element.value().name() {
        "select" => String::new(),
        "input" => format!("{} {}", element.attr("value").unwrap_or_default(), label(element)).trim().to_owned(),
        _ => label(element),
    };
    Button {
        label,
        pairs: Vec::new(),
        target,
        row: Some(row_text(element)).filter(|row| *row != form.row).unwrap_or_default(),
        column: column_heading(element).unwrap_or_default(),
        in_boilerplate: in_boilerplate(element),
    }
}

/// A disabled `<fieldset>` disables all in it, but for its first `<legend>`.
fn is_disabled(control: ElementRef) -> bool {
    let outward = || control.ancestors().filter_map(ElementRef::wrap);
    let disables = |outer: ElementRef| {
        let legend = || outer.child_elements().find(|child| child.value().name() == "legend");
        outer.value().name() == "fieldset"
            && outer.attr("disabled").is_some()
            && legend().is_none_or(|legend| outward().all(|other| other != legend))
    };
    control.attr("disabled").is_some() || outward().any(disables)
}

fn control_of(element: ElementRef, kind: &str) -> Control {
    match (element.value().name(), kind) {
        ("select", _) if element.attr("multiple").is_some() => Control::MultipleChoice,
        ("select", _) | (_, "radio") => Control::SingleChoice,
        ("textarea", _) | (_, "email" | "tel" | "file") => Control::Personal,
        (_, "password") => Control::Password,
        (_, "checkbox") => Control::MultipleChoice,
        (_, "hidden") => Control::Hidden,
        (_, "number" | "range" | "date" | "month" | "week" | "time" | "color" | "url") => Control::Setting,
        _ if element.attr("readonly").is_some() || is_invisible(element) => Control::Setting,
        _ => Control::Text,
    }
}

/// The text after a checkbox or radio button, or before any other control.
fn text_beside(element: ElementRef, kind: &str) -> Option<String> {
    let siblings: Vec<_> = if matches!(kind, "radio" | "checkbox") {
        element.next_siblings().take(NEAR_SIBLINGS).collect()
    } else {
        element.prev_siblings().take(NEAR_SIBLINGS).collect()
    };
    let mut texts = siblings.into_iter().filter_map(|node| match ElementRef::wrap(node) {
        Some(sibling) => matches!(sibling.value().name(), "label" | "span" | "b" | "font").then(|| text_of(sibling)),
        None => node.value().as_text().map(|text| text.trim().to_owned()),
    });
    texts.find(|text| !text.is_empty())
}

/// Checkboxes or radio buttons that share a name are the choices of one field.
fn add_to_group(form: &mut Form, mut field: Field, element: ElementRef) {
    let value = element.attr("value").unwrap_or("on").to_owned();
    if element.attr("checked").is_some() {
        field.values.push(value.clone());
    }
    field.choices.push(Choice { label: std::mem::take(&mut field.label), value });
    match form.fields.iter_mut().find(|group| group.name == field.name && group.control == field.control) {
        Some(group) => {
            group.values.append(&mut field.values);
            group.choices.append(&mut field.choices);
        }
        None => form.fields.push(field),
    }
}

fn add_options(field: &mut Field, list: ElementRef) {
    let options = list.descendent_elements().filter(|option| option.value().name() == "option");
    for option in options.filter(|option| option.attr("disabled").is_none()) {
        let label = text_of(option);
        let value = option.attr("value").unwrap_or(&label).to_owned();
        if option.attr("selected").is_some() {
            field.values.push(value.clone());
        }
        // "Low voltage" says what it is only with the name of its group.
        let group = enclosing(option, &["optgroup"]).and_then(|group| group.attr("label"));
        field.choices.push(Choice { label: group.map_or(label.clone(), |group| format!("{label}, {group}")), value });
    }
    if field.control == Control::SingleChoice {
        let shown = field.values.pop().or_else(|| field.choices.first().map(|choice| choice.value.clone()));
        field.values = Vec::from_iter(shown);
    }
}

/// A person would not type into it.
fn is_invisible(element: ElementRef) -> bool {
    let style = element.attr("style").unwrap_or_default().replace(' ', "");
    element.attr("hidden").is_some() || style.contains("display:none")
}

fn attributes(element: ElementRef, names: &[&str]) -> String {
    names.iter().filter_map(|name| element.attr(name)).collect::<Vec<_>>().join(" ")
}
