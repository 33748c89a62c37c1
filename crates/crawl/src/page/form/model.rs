//! A form, its fields and its buttons.

use encoding_rs::Encoding;
use url::Url;

use super::postback;

#[derive(Debug, Clone)]
pub(crate) struct Form {
    pub target: Target,
    /// From `accept-charset`, in place of the page's.
    pub encoding: Option<&'static Encoding>,
    /// Its text, if that is short.
    pub text: String,
    /// What it calls itself: its name, id, role and label.
    pub names: String,
    pub fields: Vec<Field>,
    pub buttons: Vec<Button>,
    /// The table row or list item that holds it.
    pub row: String,
    pub in_boilerplate: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Target {
    pub url: Url,
    pub post: bool,
    pub enctype: Enctype,
}

/// How the fields are written into the body of a POST.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Enctype {
    UrlEncoded,
    Multipart,
    PlainText,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Control {
    Hidden,
    Text,
    /// A number, a date or the like, which is left as it is.
    Setting,
    /// A list or a group of radio buttons.
    SingleChoice,
    /// Checkboxes, or a list that allows several choices.
    MultipleChoice,
    Password,
    /// Asks about the user: an e-mail address, a telephone number, a message or a file.
    Personal,
}

#[derive(Debug, Clone)]
pub(crate) struct Field {
    pub name: String,
    pub control: Control,
    pub label: String,
    pub required: bool,
    /// What is sent if the field is not touched.
    pub values: Vec<String>,
    pub choices: Vec<Choice>,
}

#[derive(Debug, Clone)]
pub(crate) struct Choice {
    pub label: String,
    pub value: String,
}

#[derive(Debug, Clone)]
pub(crate) struct Button {
    pub label: String,
    /// What pressing it adds to the fields.
    pub pairs: Vec<(String, String)>,
    pub target: Target,
    /// The table row or list item that holds it within the form, and the heading of its column.
    pub row: String,
    pub column: String,
    pub in_boilerplate: bool,
}

impl Button {
    /// What tells it from the other buttons of its form, also on a later copy of the page.
    pub fn id(&self) -> String {
        match self.postback_argument() {
            Some(argument) if argument.starts_with("Page$") => argument.to_owned(),
            _ if self.row.is_empty() => self.label.clone(),
            _ => format!("{} | {} | {}", self.label, self.row, self.column),
        }
    }

    /// `Page$2` and the like, if it is a link or a list of ASP.NET.
    pub fn postback_argument(&self) -> Option<&str> {
        self.pairs.iter().find(|(name, _)| name == postback::ARGUMENT_FIELD).map(|(_, value)| value.as_str())
    }
}

impl Form {
    pub fn has(&self, control: Control) -> bool {
        self.fields.iter().any(|field| field.control == control)
    }

    /// Whether there is anything to type or choose.
    pub fn has_inputs(&self) -> bool {
        self.has(Control::Text) || self.has(Control::SingleChoice) || self.has(Control::MultipleChoice)
    }

    pub fn button(&self, id: Option<&str>) -> Option<&Button> {
        let id = id?;
        self.buttons.iter().find(|button| button.id() == id)
    }
}
