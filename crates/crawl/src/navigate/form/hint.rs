//! Fills a form as the vendor's catalog says.

use advisor_core::model::{FormHint, Vendor};

use super::{Aim, Control, Field, Filling, Form, is_harmless, plan};
use crate::navigate::vocabulary::Vocabulary;

/// The searches of all hints that fit the form. No hint makes a form harmless.
pub fn hinted(form: &Form, vendor: &Vendor, vocabulary: &Vocabulary) -> Vec<(Filling, Aim)> {
    let fillings = vendor.form_hints().filter_map(|hint| fillings(form, hint, vocabulary)).flatten();
    let harmless = fillings.filter(|filling| is_harmless(form, filling.button.as_deref()));
    harmless.map(|filling| (filling, Aim::Choice)).collect()
}

/// Every combination of the hint's values; `None` if the form lacks one of its fields.
fn fillings(form: &Form, hint: &FormHint, vocabulary: &Vocabulary) -> Option<Vec<Filling>> {
    let blank = Filling { entries: Vec::new(), button: plan::button(form, vocabulary) };
    hint.fields.iter().try_fold(vec![blank], |fillings, (name, values)| {
        let field = form.fields.iter().find(|field| field.name == *name && field.control != Control::Hidden)?;
        let combine = |filling| values.iter().map(move |value| plan::with(filling, field, sent_value(field, value)));
        Some(fillings.iter().flat_map(combine).collect())
    })
}

/// A choice may be given by its label.
fn sent_value<'a>(field: &'a Field, given: &'a str) -> &'a str {
    let by_value = field.choices.iter().find(|choice| choice.value == given);
    let by_label = || field.choices.iter().find(|choice| choice.label.trim().to_lowercase() == given.to_lowercase());
    by_value.or_else(by_label).map_or(given, |choice| &choice.value)
}
