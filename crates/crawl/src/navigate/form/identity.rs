//! Recognises a form on another page, or on a later copy of its page.

use advisor_core::model::words::FormWords;

use crate::{
    address,
    page::form::{Control, Field, Form},
};

pub struct FormIdentity {
    /// The same for each copy of the form, on whatever page.
    pub signature: String,
    /// The hidden values that say what is asked for, such as a category or a page number.
    pub presets: String,
    /// What tells it from the other forms with its signature on one page.
    pub instance: String,
    /// Whether a copy of it may be good for one request only.
    pub may_be_single_use: bool,
}

impl FormIdentity {
    pub fn of(form: &Form, words: &FormWords) -> Self {
        let (tokens, fields): (Vec<_>, Vec<_>) = form.fields.iter().partition(|field| is_token(field, words));
        let names: Vec<_> = fields.iter().map(|field| &field.name).collect();
        let hidden = fields.iter().filter(|field| field.control == Control::Hidden);
        let presets = format!("{:?}", hidden.map(|field| &field.values).collect::<Vec<_>>());
        let may_hide_token = form.target.post && form.has(Control::Hidden) && form.has_inputs();
        let path = address::path_without_session_tokens(&form.target.url);
        Self {
            signature: format!("{} {path} {names:?}", form.target.post),
            instance: format!("{}{presets}", form.row),
            presets,
            may_be_single_use: !tokens.is_empty() || may_hide_token,
        }
    }
}

fn is_token(field: &Field, words: &FormWords) -> bool {
    field.control == Control::Hidden
        && (words.token_fields.contains(&field.name)
            || field.values.iter().any(|value| address::is_session_token(value)))
}
