//! How a link or a form was reached, so that it can be had afresh when its address or its token has expired.

use std::sync::Arc;

use advisor_core::model::words::NavigationWords;

use super::form::FormIdentity;
use crate::{
    http::Request,
    page::{ParsedResponse, form::FormInput},
};

/// What is done on a page. It is described by what a person sees, since addresses and tokens change.
#[derive(Debug, Clone, PartialEq)]
pub enum PageAction {
    /// Follow the link with this label, after skipping some that have the same.
    FollowLink { label: String, skip: usize },
    /// Send the form with this signature, and of several the one with this instance key.
    SubmitForm { signature: String, instance: String, input: FormInput },
}

impl PageAction {
    /// The request that does this on a fresh copy of the page; `None` if the link or the form is gone.
    pub fn request(&self, fresh: &ParsedResponse, words: &NavigationWords) -> Option<Request> {
        let page = fresh.page().ok()??;
        match self {
            Self::FollowLink { label, skip } => {
                let link = page.links.iter().filter(|link| link.label() == *label).nth(*skip)?;
                Some(Request::linked(link.url.clone(), &page.url))
            }
            Self::SubmitForm { signature, instance, input } => {
                let forms = page.forms.iter().map(|form| (form, FormIdentity::of(form, &words.forms)));
                let (form, _) = forms
                    .filter(|(_, identity)| identity.signature == *signature)
                    .min_by_key(|(_, identity)| identity.instance != *instance)?;
                Some(form.submit(input, &page.url, page.encoding))
            }
        }
    }
}

/// The way to a page from one whose address does not expire.
#[derive(Debug, Clone, PartialEq)]
pub struct Route {
    pub start: Request,
    pub actions: Vec<PageAction>,
}

/// The way to the page that holds a step's link or form, and what the step does there.
#[derive(Debug, Clone)]
pub struct Replay {
    pub route: Arc<Route>,
    pub action: PageAction,
    /// Whether the page must be fetched again even for the first try.
    pub needs_fresh_page: bool,
}

impl Replay {
    /// The way to the page that the step reaches.
    pub(super) fn route_to_target(&self) -> Route {
        let mut route = Route::clone(&self.route);
        route.actions.push(self.action.clone());
        route
    }
}
