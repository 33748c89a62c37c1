//! Tells the forms that only ask for something from those that do something. In doubt, a form is not sent.

use advisor_core::model::words::{FormWords, NavigationWords};

use crate::{
    address::UrlRules,
    navigate::{
        phrase_matcher::PhraseMatcher,
        vocabulary::{Meaning, Vocabulary},
    },
    page::form::{Button, Control, Field, Form},
    text::has_part_number,
};

/// The lists of [`FormWords`], ready for matching.
pub struct FormRules<'a> {
    words: &'a FormWords,
    urls: UrlRules<'a>,
    side_effects: PhraseMatcher,
    opinions: PhraseMatcher,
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
            opinions: PhraseMatcher::new(&words.opinions),
            personal: PhraseMatcher::new(&words.personal),
            search: PhraseMatcher::new(&words.search),
            all: PhraseMatcher::new(&words.all),
            view: PhraseMatcher::new(&words.view),
            keyword: PhraseMatcher::new(&words.keyword),
        }
    }

    /// Whether nothing in the form, or on the button that is pressed, names a side effect or asks about the user.
    pub fn is_safe(&self, form: &Form, button: Option<&Button>) -> bool {
        let address = self.urls.text(&button.map_or(&form.target, |button| &button.target).url);
        let mut texts = vec![&form.names, &address];
        if let Some(button) = button {
            texts.push(&button.label);
            texts.extend(self.opinions.is_in(&button.row).then_some(&button.row));
            texts.extend(button.pairs.iter().map(|(_, value)| value));
        }
        let commands = form.fields.iter().filter(|field| self.words.command_fields.contains(&field.name));
        texts.extend(commands.flat_map(|field| &field.values));
        let has_side_effect = texts.iter().any(|text| self.names_side_effect(text));
        // In ASP.NET one form holds the whole page, and a link in it has nothing to do with the fields elsewhere.
        let is_postback = button.is_some_and(|button| button.postback_argument().is_some());
        let asks_about_user =
            || self.opinions.is_in(&form.text) || form.fields.iter().any(|field| self.is_personal(field));
        !has_side_effect && (is_postback || !asks_about_user())
    }

    /// Whether a text, such as a label or an address, names something that is done rather than shown.
    pub fn names_side_effect(&self, text: &str) -> bool {
        self.side_effects.is_in(text) || self.opinions.is_in(text)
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

    /// Whether a safe form on a page with this `subject` is a search. A POST must show that it is one.
    pub fn is_search(&self, form: &Form, subject: &str, vocabulary: &Vocabulary) -> bool {
        let is_likely = is_built_like_search(form) && (!form.target.post || offers_products(form, vocabulary));
        self.is_called_search(form) || (is_likely && !self.side_effects.is_in(subject))
    }

    fn is_called_search(&self, form: &Form) -> bool {
        // A form often goes to the address of its page, which may be a search while the form is something else.
        let takes_question = form.has(Control::Text) || form.fields.iter().any(|field| field.choices.len() > 2);
        let address = (!form.target.post || takes_question).then(|| self.urls.text(&form.target.url));
        let visible = form.fields.iter().filter(|field| field.control != Control::Hidden);
        let buttons = form.buttons.iter().map(|button| &button.label);
        let mut texts =
            visible.flat_map(|field| [&field.name, &field.label]).chain(buttons).chain([&form.names]).chain(&address);
        texts.any(|text| self.search.is_in(text))
    }
}

/// In a language that is not known, the structure must tell. GET changes nothing, and a list takes no message.
fn is_built_like_search(form: &Form) -> bool {
    let text_boxes = form.fields.iter().filter(|field| field.control == Control::Text).count();
    let most_text_boxes = if form.target.post { 0 } else { 1 };
    form.has_inputs() && text_boxes <= most_text_boxes
}

/// Whether one of its choices is a kind of product or of document, or a part.
fn offers_products(form: &Form, vocabulary: &Vocabulary) -> bool {
    let is_product = |label: &str| {
        has_part_number(label) || vocabulary.read(label).any(&[Meaning::Wanted, Meaning::Category, Meaning::Datasheet])
    };
    form.fields.iter().flat_map(|field| &field.choices).any(|choice| is_product(&choice.label))
}
