//! Accounts for what went wrong with the scripts of a site's pages.

use std::collections::BTreeSet;

use advisor_crawl::{browser::Trouble, http::HttpError};
use url::{Position, Url};

use super::stats::{RunRecorder, Skip};

const NO_BROWSER: &str = "it needs a browser to show its parts; install Chromium";
const BROWSER_FORBIDDEN: &str = "it needs a browser to show its parts, and the catalog says `browser: never`";

#[derive(Default)]
pub(super) struct ScriptTroubles {
    /// The first page that needs a browser which it cannot have, with the reason.
    unshown: Option<(Url, &'static str)>,
    /// The hosts outside the site's on which its pages have scripts or data.
    other_hosts: BTreeSet<String>,
}

impl ScriptTroubles {
    pub fn record(&mut self, page: &Url, trouble: Trouble, recorder: &RunRecorder) {
        match trouble {
            Trouble::NoBrowser | Trouble::BrowserForbidden => {
                let reason = if matches!(trouble, Trouble::NoBrowser) { NO_BROWSER } else { BROWSER_FORBIDDEN };
                self.unshown.get_or_insert_with(|| (page.clone(), reason));
                recorder.skipped_link(page, false);
                recorder.skip(page, Skip::NeedsBrowser, reason, false);
            }
            Trouble::Browser { error, is_plainly_needed: true } => recorder.fail(page, error),
            Trouble::Browser { error, .. } => {
                recorder.skipped_link(page, false);
                recorder.skip(page, Skip::FailedGuess, error, false);
            }
            Trouble::Request(url, error @ HttpError::Forbidden) => recorder.skip(&url, Skip::Forbidden, error, false),
            Trouble::Request(url, error @ (HttpError::OffSite(_) | HttpError::PrivateAddress(_))) => {
                self.other_hosts.insert(url[Position::BeforeHost..Position::AfterPort].to_owned());
                recorder.skip(&url, Skip::OffSite, error, false);
            }
            // Many pages ask for something that always fails. Only a failure that is new keeps parts listed.
            Trouble::Request(mut url, error) => {
                recorder.skip(&url, Skip::FailedGuess, error, false);
                url.set_query(None);
                recorder.skipped_link(&url, false);
            }
        }
    }

    pub fn lacks_browser(&self) -> bool {
        self.unshown.is_some()
    }

    /// Names the page that needed a browser. That is a failure if the run has found nothing.
    pub fn close(&self, has_found_any: bool, recorder: &RunRecorder) {
        match &self.unshown {
            Some((page, reason)) if has_found_any => recorder.note(page, reason),
            Some((page, reason)) => recorder.fail(page, reason),
            None => {}
        }
    }

    /// What to try if the run has found nothing.
    pub fn advice(&self) -> String {
        let hosts = Vec::from_iter(self.other_hosts.iter().map(String::as_str)).join(", ");
        if hosts.is_empty() {
            hosts
        } else {
            format!("; its pages ask for scripts or data from {hosts}, which --host allows")
        }
    }
}
