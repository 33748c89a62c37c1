//! How a link or a form was reached, so that it can be had afresh when its address or its token has expired.

use std::sync::Arc;

use super::{form::Filling, page::Page};
use crate::http::{Request, Response};

/// What is done on a page. It is described by what a person sees, since addresses and tokens change.
#[derive(Debug, Clone, PartialEq)]
pub struct Move(pub(super) Act);

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Act {
    /// Follow the link with this label, after skipping some that have the same.
    Follow { label: String, skip: usize },
    /// Send the form with this signature, and of several the one with this mark.
    Send { signature: String, mark: String, filling: Filling },
}

/// The way to a page from one whose address lasts.
#[derive(Debug, Clone, PartialEq)]
pub struct Approach {
    pub start: Request,
    pub moves: Vec<Move>,
}

/// The way to a step's page, and what the step does there.
#[derive(Debug, Clone)]
pub struct Trail {
    pub approach: Arc<Approach>,
    pub last: Move,
    /// Whether the page must be fetched anew even for the first try.
    pub is_stale: bool,
}

impl Trail {
    /// The way to the page that the step reaches.
    pub(super) fn onward(&self) -> Approach {
        let mut approach = Approach::clone(&self.approach);
        approach.moves.push(self.last.clone());
        approach
    }
}

/// A page that was fetched again.
pub struct FreshPage(Page);

impl FreshPage {
    pub fn read(response: &Response) -> Option<Self> {
        Page::of(response)?.ok().map(Self)
    }

    /// The request that makes a move on this copy of the page; `None` if its link or form is gone.
    pub fn request(&self, Move(act): &Move) -> Option<Request> {
        let page = &self.0;
        match act {
            Act::Follow { label, skip } => {
                let link = page.links.iter().filter(|link| link.label() == *label).nth(*skip)?;
                Some(Request::linked(link.url.clone(), &page.url))
            }
            Act::Send { signature, mark, filling } => {
                let copies = page.forms.iter().filter(|form| form.signature() == *signature);
                let form = copies.min_by_key(|form| form.mark() != *mark)?;
                Some(form.submit(filling, &page.url, page.encoding))
            }
        }
    }
}
