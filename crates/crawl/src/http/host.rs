//! All that is known about one host: its rules, its pace and its health.

use std::time::Duration;

use texting_robots::Robot;
use tokio::time::{Instant, sleep_until};
use url::Url;

use super::{
    error::HttpError,
    retry,
    robots::{self, Robots},
};

/// A host that asks for a longer pause is left until the next run.
const LONGEST_PAUSE: Duration = Duration::from_secs(300);
/// After this many requests in a row have used up their attempts, the host counts as down.
const FAILURES_IN_A_ROW: u32 = 8;
/// RFC 9309 lets robots.txt be cached for a day.
const ROBOTS_LIFETIME: Duration = Duration::from_secs(24 * 3600);

pub(super) struct Host {
    robots: Option<(Robots, Instant)>,
    delay: Duration,
    next_turn: Instant,
    failures: u32,
    /// Why no more requests are sent.
    closed: Option<String>,
}

impl Host {
    pub fn new(delay: Duration) -> Self {
        Self { robots: None, delay, next_turn: Instant::now(), failures: 0, closed: None }
    }

    pub fn needs_robots(&self) -> bool {
        self.robots.as_ref().is_none_or(|(_, fetched)| fetched.elapsed() > ROBOTS_LIFETIME)
    }

    pub fn set_robots(&mut self, robots: Robots) {
        if let Ok(Some(Robot { delay: Some(seconds), .. })) = &robots {
            let asked = Duration::try_from_secs_f32(*seconds).unwrap_or(Duration::MAX);
            self.delay = self.delay.max(asked.min(LONGEST_PAUSE));
            self.pause(asked);
        }
        self.robots = Some((robots, Instant::now()));
    }

    pub fn sitemaps(&self) -> &[String] {
        match &self.robots {
            Some((Ok(Some(rules)), _)) => &rules.sitemaps,
            _ => &[],
        }
    }

    /// Whether robots.txt lets `url` be fetched.
    pub fn check_allowed(&self, url: &Url) -> Result<(), HttpError> {
        match &self.robots {
            Some((Err(error), _)) => Err(error.clone()),
            Some((Ok(Some(rules)), _)) if !robots::allows(rules, url) => Err(HttpError::Forbidden),
            _ => Ok(()),
        }
    }

    pub async fn wait_turn(&self) -> Result<(), HttpError> {
        if let Some(reason) = &self.closed {
            return Err(HttpError::HostClosed(reason.clone()));
        }
        if self.next_turn > Instant::now() {
            sleep_until(self.next_turn).await;
        }
        Ok(())
    }

    /// Holds the next request back by the host's delay, or by `pause` if that is longer.
    fn pause(&mut self, pause: Duration) {
        if pause > LONGEST_PAUSE {
            self.closed = Some(format!("it asks for a pause of {} seconds", pause.as_secs()));
        } else {
            self.next_turn = self.next_turn.max(Instant::now() + pause.max(self.delay));
        }
    }

    /// Notes how an attempt (from 0) has ended, and tells whether to make another.
    pub fn record_attempt(&mut self, error: Option<&HttpError>, attempt: u32) -> bool {
        let Some((error, pause)) = error.and_then(|error| Some((error, retry::pause_after(error, attempt)?))) else {
            self.record_answer();
            return false;
        };
        self.pause(pause);
        let is_last = attempt + 1 == retry::ATTEMPTS;
        if is_last {
            self.record_failure(error);
        }
        !is_last
    }

    /// Notes that a request has ended with an answer, or with an error that is no sign of an outage.
    fn record_answer(&mut self) {
        self.failures = 0;
        self.pause(Duration::ZERO);
    }

    /// Notes that a request has used up its attempts.
    fn record_failure(&mut self, error: &HttpError) {
        self.failures += 1;
        if self.failures == FAILURES_IN_A_ROW {
            self.closed = Some(format!("{FAILURES_IN_A_ROW} requests in a row failed ({error})"));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn host(robots: &str) -> Host {
        let mut host = Host::new(Duration::from_secs(1));
        host.set_robots(robots::parse(robots.as_bytes()));
        host
    }

    fn allows(host: &Host, path: &str) -> bool {
        host.check_allowed(&format!("https://example.com{path}").parse().unwrap()).is_ok()
    }

    #[test]
    fn rules_hold_with_any_line_ending_and_a_byte_order_mark() {
        for end in ["\n", "\r\n", "\r"] {
            let lines = ["\u{feff}User-agent: *", "", "Disallow: /a/", "Allow: /a/open", "Disallow: /*.cgi$"];
            let host = host(&lines.join(end));
            assert!(!allows(&host, "/a/x") && !allows(&host, "/b/run.cgi#top"), "{end:?}");
            assert!(allows(&host, "/a/open/x") && allows(&host, "/A/x") && allows(&host, "/run.cgi?x"), "{end:?}");
        }
    }

    #[test]
    fn the_group_that_names_this_program_replaces_the_general_one() {
        let host = host("User-agent: *\nDisallow: /\n\nUser-agent: Component-Advisor\nDisallow: /private/\n");
        assert!(allows(&host, "/parts") && !allows(&host, "/private/x"));
    }

    #[test]
    fn crawl_delay_slows_the_pace_and_never_quickens_it() {
        assert_eq!(host("User-agent: *\nCrawl-delay: 10").delay, Duration::from_secs(10));
        assert_eq!(host("User-agent: *\nCrawl-delay: 0.1").delay, Duration::from_secs(1));
        assert!(host("User-agent: *\nCrawl-delay: 1e30").closed.is_some());
    }

    #[test]
    fn only_an_unbroken_run_of_failures_closes_a_host() {
        let mut host = host("");
        let failure = HttpError::Network("cannot connect".into());
        (1..FAILURES_IN_A_ROW).for_each(|_| host.record_failure(&failure));
        host.record_answer();
        (1..FAILURES_IN_A_ROW).for_each(|_| host.record_failure(&failure));
        assert!(host.closed.is_none());
        host.record_failure(&failure);
        assert!(host.closed.unwrap().contains("cannot connect"));
    }
}
