//! Tells the forms that only ask for something from those that do something. In doubt, a form is not sent.

use advisor_core::model::words::{FormWords, NavigationWords};

use crate::{
    address::UrlRules,
    navigate::phrase_matcher::PhraseMatcher,
    page::form::{Control, Field, Form},
};

/// The lists of [`FormWords`], ready for matching.
pub struct FormRules<'a> {
    words: &'a FormWords,
    urls: UrlRules<'a>,
    side_effects: PhraseMatcher,
    personal: PhraseMatcher,
    pub(super) search: PhraseMatcher,
    pub(super) all: PhraseMatcher,
    pub(super) view: PhraseMatcher,
    pub(super) keyword: PhraseMatcher,
}

impl<'a> FormRules<'a> {
    pub fn new(navigation: &'a NavigationWords) -> Self {
        let words = &navigation.forms;
        Self {
            words,
            urls: UrlRules::new(navigation),
            side_effects: PhraseMatcher::new(&words.side_effects),
            personal: PhraseMatcher::new(&words.personal),
            search: PhraseMatcher::new(&words.search),
            all: PhraseMatcher::new(&words.all),
            view: PhraseMatcher::new(&words.view),
            keyword: PhraseMatcher::new(&words.keyword),
        }
    }

    /// Whether nothing in the form, or on the button with this label, names a side effect or asks about the user.
    pub fn is_safe(&self, form: &Form, button: Option<&str>) -> bool {
        let button = form.button(button);
        let address = self.urls.text(&button.map_or(&form.target, |button| &button.target).url);
        let mut texts = vec![&form.names, &address];
        if let Some(button) = button {
            texts.push(&button.label);
            texts.extend(button.pairs.iter().map(|(_, value)| value));
        }
        let commands = form.fields.iter().filter(|field| self.words.command_fields.contains(&field.name));
        texts.extend(commands.flat_map(|field| &field.values));
        let has_side_effect = texts.iter().any(|text| self.side_effects.is_in(text));
        !has_side_effect && !form.fields.iter().any(|field| self.is_personal(field))
    }

    fn is_personal(&self, field: &Field) -> bool {
        match field.control {
            Control::Password | Control::Personal => true,
            Control::Text | Control::Setting => {
                self.personal.is_in(&field.name) || self.personal.is_in(&field.label) || field.label.contains('@')
            }
            Control::Hidden => self.words.quantity_fields.contains(&field.name),
            Control::SingleChoice | Control::MultipleChoice => false,
        }
    }

    /// Whether a safe form on a page with this `subject` is a search.
    pub fn is_search(&self, form: &Form, subject: &str) -> bool {
        self.is_called_search(form) || (is_built_like_search(form) && !self.side_effects.is_in(subject))
    }

    fn is_called_search(&self, form: &Form) -> bool {
        let visible = form.fields.iter().filter(|field| field.control != Control::Hidden);
        visible
            .flat_map(|field| [&field.name, &field.label])
            .chain(form.buttons.iter().map(|button| &button.label))
            .chain([&form.names, &self.urls.text(&form.target.url)])
            .any(|text| self.search.is_in(text))
    }
}

/// In a language that is not known, the structure must tell. GET changes nothing, and a list takes no message.
fn is_built_like_search(form: &Form) -> bool {
    let text_boxes = form.fields.iter().filter(|field| field.control == Control::Text).count();
    let most_text_boxes = if form.target.post { 0 } else { 1 };
    form.has_inputs() && text_boxes <= most_text_boxes
}
