//! The one place that decides what is tried again, and when.

use std::time::{Duration, SystemTime};

use reqwest::header::{HeaderMap, RETRY_AFTER};

use super::error::HttpError;

pub(super) const ATTEMPTS: u32 = 4;
const FIRST_PAUSE: Duration = Duration::from_millis(250);

pub(super) fn is_transient(error: &HttpError) -> bool {
    match error {
        HttpError::Network(_) => true,
        HttpError::Status { status, .. } => matches!(status.as_u16(), 408 | 425 | 429 | 500 | 502..=504 | 520..=524),
        _ => false,
    }
}

/// How long to wait after `attempt` (from 0) failed; `None` if trying again cannot help.
pub(super) fn pause_after(error: &HttpError, attempt: u32) -> Option<Duration> {
    let asked = match error {
        HttpError::Status { retry_after: Some(asked), .. } => *asked,
        _ => Duration::ZERO,
    };
    is_transient(error).then(|| asked.max(FIRST_PAUSE * 2u32.pow(attempt)))
}

/// The Retry-After header, which holds either seconds or a date.
pub(super) fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let text = headers.get(RETRY_AFTER)?.to_str().ok()?.trim();
    match text.parse() {
        Ok(seconds) => Some(Duration::from_secs(seconds)),
        Err(_) => httpdate::parse_http_date(text).ok()?.duration_since(SystemTime::now()).ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(status: u16, header: &str) -> HttpError {
        let headers = HeaderMap::from_iter([(RETRY_AFTER, header.parse().unwrap())]);
        HttpError::Status { status: status.try_into().unwrap(), retry_after: retry_after(&headers) }
    }

    #[test]
    fn pauses_double_unless_the_server_asks_for_more() {
        assert_eq!(pause_after(&answer(503, "soon"), 0), Some(FIRST_PAUSE));
        assert_eq!(pause_after(&answer(503, "Sun, 06 Nov 1994 08:49:37 GMT"), 2), Some(FIRST_PAUSE * 4));
        assert_eq!(pause_after(&answer(429, "7"), 0), Some(Duration::from_secs(7)));
        assert!(pause_after(&answer(429, "Fri, 31 Dec 9999 23:59:59 GMT"), 0) > Some(Duration::from_secs(3600)));
    }

    #[test]
    fn a_refusal_is_final() {
        for status in [401, 403, 404, 410, 501] {
            assert_eq!(pause_after(&answer(status, "1"), 0), None);
        }
    }
}
