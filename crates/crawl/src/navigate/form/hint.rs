//! Fills a form as the vendor's catalog says.

use advisor_core::model::{FormHint, Vendor};

use super::{
    plan::{SearchKind, best_button},
    rules::FormRules,
};
use crate::{
    navigate::vocabulary::Vocabulary,
    page::form::{Control, Field, Form, FormInput},
};

/// The searches of all hints that fit the form. No hint makes an unsafe form safe.
pub fn hinted_searches(
    form: &Form,
    vendor: &Vendor,
    rules: &FormRules,
    vocabulary: &Vocabulary,
) -> Vec<(FormInput, SearchKind)> {
    let mut searches = Vec::new();
    for hint in vendor.form_hints() {
        let blank = FormInput { entries: Vec::new(), button: best_button(form, rules, vocabulary) };
        if rules.is_safe(form, form.button(blank.button.as_deref()))
            && let Some(inputs) = combinations(form, hint, blank)
        {
            searches.extend(inputs.into_iter().map(|input| (input, SearchKind::Choice)));
        }
    }
    searches
}

/// Every combination of the hint's values; `None` if the form lacks one of its fields.
fn combinations(form: &Form, hint: &FormHint, blank: FormInput) -> Option<Vec<FormInput>> {
    let mut inputs = vec![blank];
    for (name, values) in &hint.fields {
        let field = form.fields.iter().find(|field| field.name == *name && field.control != Control::Hidden)?;
        inputs = inputs
            .iter()
            .flat_map(|input| values.iter().map(|value| input.with(field, sent_value(field, value))))
            .collect();
    }
    Some(inputs)
}

/// A choice may be given by its label.
fn sent_value<'a>(field: &'a Field, given: &'a str) -> &'a str {
    let by_value = field.choices.iter().find(|choice| choice.value == given);
    let by_label = || field.choices.iter().find(|choice| choice.label.trim().to_lowercase() == given.to_lowercase());
    by_value.or_else(by_label).map_or(given, |choice| &choice.value)
}
