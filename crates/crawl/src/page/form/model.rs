//! A form, its fields and its buttons.

use url::Url;

#[derive(Debug, Clone)]
pub(crate) struct Form {
    pub target: Target,
    pub multipart: bool,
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
}

impl Form {
    pub fn has(&self, control: Control) -> bool {
        self.fields.iter().any(|field| field.control == control)
    }

    /// Whether there is anything to type or choose.
    pub fn has_inputs(&self) -> bool {
        self.has(Control::Text) || self.has(Control::SingleChoice) || self.has(Control::MultipleChoice)
    }

    pub fn button(&self, label: Option<&str>) -> Option<&Button> {
        self.buttons.iter().find(|button| Some(button.label.as_str()) == label)
    }
}
