//! HTML forms: `read` finds them, `purpose` tells searches from the rest, and `plan` decides what to ask.
//! This file sends a filled form as a browser would.

mod hint;
mod plan;
mod purpose;
mod read;

use encoding_rs::Encoding;
use url::{Url, form_urlencoded::Serializer};

pub(super) use self::{
    hint::hinted,
    plan::{Aim, searches},
    purpose::{is_harmless, is_search},
    read::forms,
};
use super::address;
use crate::http::{Body, Request};

const BOUNDARY: &str = "----component-advisor-7d1f0c5b9e3a";
const TOKEN_NAMES: &[&str] = &["token", "csrf", "xsrf", "nonce", "viewstate", "validation", "form_key", "formkey"];

#[derive(Debug, Clone)]
pub(super) struct Form {
    pub target: Target,
    pub multipart: bool,
    /// What it calls itself: its name, id, role and label.
    pub names: String,
    pub fields: Vec<Field>,
    pub buttons: Vec<Button>,
    /// The table row or list item that holds it.
    pub row: String,
    pub in_margin: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Target {
    pub url: Url,
    pub post: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Control {
    Hidden,
    Text,
    /// A number, a date or the like, which is left as it is.
    Setting,
    /// A list or a group of radio buttons.
    One,
    /// Checkboxes, or a list that allows several choices.
    Many,
    Password,
    /// Asks about the visitor: an e-mail address, a telephone number, a message or a file.
    Personal,
}

#[derive(Debug, Clone)]
pub(super) struct Field {
    pub name: String,
    pub control: Control,
    pub label: String,
    pub required: bool,
    /// What is sent if the field is not touched.
    pub values: Vec<String>,
    pub choices: Vec<Choice>,
}

#[derive(Debug, Clone)]
pub(super) struct Choice {
    pub label: String,
    pub value: String,
}

#[derive(Debug, Clone)]
pub(super) struct Button {
    pub label: String,
    /// What pressing it adds to the fields.
    pub pairs: Vec<(String, String)>,
    pub target: Target,
}

/// What is entered into a form. It holds no hidden value, so it also fits a fresh copy of the form.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Filling {
    /// Values by the field's name.
    pub entries: Vec<(String, Vec<String>)>,
    /// The label of the button to press.
    pub button: Option<String>,
}

impl Field {
    fn is_token(&self) -> bool {
        let name = self.name.to_lowercase();
        let by_name = TOKEN_NAMES.iter().any(|word| name.contains(word));
        self.control == Control::Hidden && (by_name || self.values.iter().any(|value| address::is_ticket(value)))
    }
}

impl Form {
    /// The same for each copy of the form, on whatever page.
    pub fn signature(&self) -> String {
        let names: Vec<_> = self.fields.iter().filter(|field| !field.is_token()).map(|field| &field.name).collect();
        format!("{} {} {names:?}", self.target.post, address::without_tickets(self.target.url.path()))
    }

    /// The hidden values that say what is asked for, such as a category or a page number.
    pub fn presets(&self) -> String {
        let hidden = self.fields.iter().filter(|field| field.control == Control::Hidden && !field.is_token());
        format!("{:?}", hidden.map(|field| &field.values).collect::<Vec<_>>())
    }

    /// What tells it from the other forms with its signature on one page.
    pub fn mark(&self) -> String {
        format!("{}{}", self.row, self.presets())
    }

    /// Whether a copy of it may be good for one use only.
    pub fn is_perishable(&self) -> bool {
        self.fields.iter().any(Field::is_token) || (self.target.post && self.has(Control::Hidden) && self.has_inputs())
    }

    pub fn has(&self, control: Control) -> bool {
        self.fields.iter().any(|field| field.control == control)
    }

    pub fn has_inputs(&self) -> bool {
        self.has(Control::Text) || self.has(Control::One) || self.has(Control::Many)
    }

    /// The request that a browser would send from `page`, whose text is in `encoding`.
    pub fn submit(&self, filling: &Filling, page: &Url, encoding: &'static Encoding) -> Request {
        let button = self.buttons.iter().find(|button| Some(&button.label) == filling.button.as_ref());
        let fields = self.fields.iter().filter(|field| !field.name.is_empty()).flat_map(|field| {
            let entered =
                filling.entries.iter().find(|(name, _)| *name == field.name && field.control != Control::Hidden);
            entered.map_or(&field.values, |(_, values)| values).iter().map(|value| (&field.name, value))
        });
        let pairs = fields.chain(button.iter().flat_map(|button| &button.pairs).map(|(name, value)| (name, value)));
        let target = button.map_or(&self.target, |button| &button.target);
        let mut request = Request::linked(target.url.clone(), page);
        if target.post && self.multipart {
            let part = |(name, value): (&String, &String)| {
                let name = name.replace('"', "%22").replace('\r', "%0D").replace('\n', "%0A");
                format!("--{BOUNDARY}\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n{value}\r\n")
            };
            let text = pairs.map(part).collect::<String>() + &format!("--{BOUNDARY}--\r\n");
            let content_type = format!("multipart/form-data; boundary={BOUNDARY}");
            request.body = Some(Body { content_type, bytes: encoding.encode(&text).0.into() });
            return request;
        }
        let query = Serializer::new(String::new())
            .encoding_override(Some(&|text| encoding.encode(text).0))
            .extend_pairs(pairs)
            .finish();
        if target.post {
            request.body = Some(Body { content_type: "application/x-www-form-urlencoded".into(), bytes: query.into() });
        } else {
            request.url.set_query(Some(&query));
        }
        request
    }
}

#[cfg(test)]
mod tests;
