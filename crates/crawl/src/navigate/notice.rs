//! Knows the pages that a site sends in place of what was asked for.

use std::sync::LazyLock;

use advisor_core::Format;

use super::{form::Control, page::Page, phrases::Phrases};
use crate::http::Response;

/// A notice is short. A longer page that uses its words is about something else.
const MOST_LINES: usize = 25;
const MOST_BYTES: usize = 64 << 10;

static EXPIRED: LazyLock<Phrases> = LazyLock::new(|| {
    Phrases::new(
        "expir*, timed out, no longer valid, invalid token, stale, abgelaufen, caducad*, scadut*, verlopen, wygas*, \
         истек*, 过期, 失效, 期限切れ, 有効期限, 만료",
    )
});
static CHALLENGE: LazyLock<Phrases> = LazyLock::new(|| {
    Phrases::new(
        "captcha, access denied, just a moment, checking your browser, are you a robot, not a robot, you are human, \
         you are a human, unusual traffic, been blocked, request blocked, request unsuccessful, attention required, \
         zugriff verweigert, accès refusé, acceso denegado, 验证码, 访问被拒绝",
    )
});

/// What keeps this program from a page. It is reported, and never worked around.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum Blocked {
    #[error("the site asks for a login")]
    Login,
    #[error("the site blocks robots: it answers with a challenge or a refusal")]
    Challenge,
}

fn says(page: &Page, phrases: &Phrases) -> bool {
    page.lines.len() <= MOST_LINES && page.lines.iter().chain([&page.subject]).any(|line| phrases.occur_in(line))
}

/// The wall that a page with no way onward is, if any.
pub(super) fn wall(page: &Page) -> Option<Blocked> {
    let asks_password = page.forms.iter().any(|form| form.has(Control::Password) && !form.in_margin);
    if page.lines.len() <= MOST_LINES && asks_password {
        Some(Blocked::Login)
    } else {
        (says(page, &CHALLENGE) && page.forms.iter().all(|form| form.in_margin || page.links.len() < 3))
            .then_some(Blocked::Challenge)
    }
}

/// Whether an answer says that a link, a token or a session has expired.
pub fn tells_of_expiry(response: &Response) -> bool {
    let is_short_page = response.body.len() <= MOST_BYTES && response.format() == Some(Format::Html);
    is_short_page && matches!(Page::of(response), Some(Ok(page)) if says(&page, &EXPIRED))
}
