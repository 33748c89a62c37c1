//! Turns a page's forms into steps.

use std::sync::Arc;

use super::{
    form::{self, FormIdentity},
    replay::{PageAction, Replay, Route},
    score::{self, Scorer},
    step::{Goal, Step, Topic},
    vocabulary::Meaning,
};
use crate::{
    http::Request,
    page::{
        Link, LinkKind,
        form::{Button, Control, Form, FormInput},
    },
};

/// A page, and how it was reached.
pub(super) struct FormSteps<'a> {
    pub scorer: &'a Scorer<'a>,
    pub parent: &'a Step,
    pub route: &'a Arc<Route>,
}

impl FormSteps<'_> {
    /// The searches that the catalog asks for, or else those that the form's own words suggest.
    pub fn searches(&self, form: &Form) -> Vec<Step> {
        let rules = self.scorer.rules;
        let mut searches = form::hinted_searches(form, rules.vendor, &rules.forms, &rules.vocabulary);
        if searches.is_empty()
            && form.has_inputs()
            && rules.forms.is_search(form, &self.scorer.page.subject, &rules.vocabulary)
        {
            searches = form::plan_searches(form, &rules.forms, &rules.vocabulary);
        }
        let identity = FormIdentity::of(form, &rules.words.forms);
        // The box on every page of a site is one form, whatever it says of the page that it is on.
        let presets = if form.has(Control::Text) { "" } else { &identity.presets };
        let page_topic = if self.parent.search.is_some() { Topic::Unknown } else { self.scorer.topic };
        let mut steps = Vec::new();
        for (input, kind) in searches {
            let rating = score::rate_search(kind, page_topic, form.in_boilerplate);
            let goal = Goal::SearchResults(identity.signature.clone());
            let mut step = Step::new(Request::get(form.target.url.clone()), rating, goal, rules.urls);
            step.key = format!("{} {presets} {:?}", identity.signature, input.entries);
            step.search = Some(step.key.as_str().into());
            steps.extend(self.submitting(form, &identity, input, step));
        }
        steps
    }

    /// The buttons that do what a link would: turn the page, open a family's list or give a datasheet.
    pub fn buttons(&self, form: &Form) -> Vec<Step> {
        let rules = self.scorer.rules;
        let identity = FormIdentity::of(form, &rules.words.forms);
        let safe = form.buttons.iter().filter(|button| rules.forms.is_safe(form, Some(button)));
        safe.filter_map(|button| self.button(form, &identity, button)).collect()
    }

    fn button(&self, form: &Form, identity: &FormIdentity, button: &Button) -> Option<Step> {
        let rules = self.scorer.rules;
        let meanings = rules.vocabulary.read(&button.label);
        // Results often carry their search along in hidden fields, under a button in any words.
        let continues_search = self.parent.search.is_some()
            && !form.has_inputs()
            && button.postback_argument().is_none()
            && meanings.is_empty()
            && form.row.is_empty()
            && button.target.url.path() == self.parent.request.url.path();
        let postback = button.postback_argument();
        let postback_page = postback.and_then(|argument| argument.strip_prefix("Page$"));
        let kind = if continues_search || postback_page.is_some() { LinkKind::Next } else { LinkKind::Anchor };
        let row = if button.row.is_empty() { &form.row } else { &button.row };
        let mut step = self.scorer.step(&Link {
            text: button.label.clone(),
            row: row.clone(),
            column: button.column.clone(),
            in_boilerplate: button.in_boilerplate,
            ..Link::new(button.target.url.clone(), kind)?
        })?;
        let leads_to_products = step.expects_datasheet() || meanings.any(&[Meaning::Wanted, Meaning::Datasheet]);
        let acts_as_link = match postback {
            Some(_) => leads_to_products || step.is_item() || meanings.any(&[Meaning::Category, Meaning::Catalog]),
            None => !form.has_inputs() && (leads_to_products || rules.forms.is_search(form, "", &rules.vocabulary)),
        };
        // A list is entered at its first page.
        let is_way_back = step.is_pagination && postback_page.unwrap_or(&button.label) == "1";
        if is_way_back || !acts_as_link && !step.is_pagination {
            return None;
        }
        step.key = match postback {
            // The names of ASP.NET's controls count the rows of each page anew.
            Some(_) => format!("{} {}", rules.urls.identity(&button.target.url), button.id()),
            None => format!("{} {} {row} {:?}", identity.signature, identity.presets, button.pairs),
        };
        // The pages of one list belong together, whichever of them is pressed first.
        let own_search = if step.is_pagination { &self.parent.key } else { &step.key };
        let goes_on = self.parent.search.clone().filter(|_| postback.is_none() || step.is_pagination);
        step.search = goes_on.or_else(|| Some(own_search.as_str().into()));
        if step.is_pagination {
            // A server may keep the page number to itself, so that only the way here tells two presses apart.
            let is_page_number = postback_page.unwrap_or(&button.label).parse::<u32>().is_ok();
            let depth = if is_page_number { 0 } else { self.route.actions.len() };
            step.key = format!("{:?} {} {depth}", step.search, step.key);
        }
        self.submitting(form, identity, FormInput { entries: Vec::new(), button: Some(button.id()) }, step)
    }

    /// `step` with the request that sends the form, unless the catalog says to avoid its address.
    fn submitting(&self, form: &Form, identity: &FormIdentity, input: FormInput, step: Step) -> Option<Step> {
        let page = self.scorer.page;
        let request = form.submit(&input, &page.url, page.encoding);
        if self.scorer.rules.vendor.avoids(&request.url) {
            return None;
        }
        let is_postback = form.button(input.button.as_deref()).is_some_and(|it| it.postback_argument().is_some());
        let action = PageAction::SubmitForm {
            signature: identity.signature.clone(),
            instance: identity.instance.clone(),
            input,
        };
        // Fetching a page of results again would take the whole search, so its token is given a try. So is a view state.
        let needs_fresh_page = identity.may_be_single_use && self.route.actions.is_empty() && !is_postback;
        Some(Step { request, replay: Some(Replay { route: self.route.clone(), action, needs_fresh_page }), ..step })
    }
}
