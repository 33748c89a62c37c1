//! The rules of a robots.txt, as RFC 9309 has them.

use std::sync::LazyLock;

use regex::bytes::{Captures, Regex};
use texting_robots::Robot;
use url::{Position, Url};

use super::error::HttpError;

/// The name under which robots.txt can address this program.
const ROBOT_NAME: &str = "component-advisor";

static ESCAPE: LazyLock<Regex> = LazyLock::new(|| Regex::new("%([0-9A-Fa-f]{2})").expect("the pattern is valid"));
static EMPTY_DISALLOW: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?imR-u)^[ \t]*disallow[ \t]*:[ \t]*(#[^\r\n]*)?$").expect("the pattern is valid"));

/// The rules of robots.txt, if there are any, or why they are unknown.
pub(super) type Robots = Result<Option<Robot>, HttpError>;

pub(super) fn parse(text: &[u8]) -> Robots {
    // The parser takes an empty rule for `Allow: /`, which would undo a `Disallow: /`. This one changes nothing.
    let text = EMPTY_DISALLOW.replace_all(text, b"Allow: /robots.txt");
    let rules = Robot::new(ROBOT_NAME, &with_plain_escapes(&text));
    rules.map(Some).map_err(|error| HttpError::NoRobots(error.to_string()))
}

pub(super) fn allows(rules: &Robot, url: &Url) -> bool {
    rules.allowed(&String::from_utf8_lossy(&with_plain_escapes(url[..Position::AfterQuery].as_bytes())))
}

/// One spelling for what is compared: `%7E` is `~`, and `%c3` is `%C3`.
fn with_plain_escapes(text: &[u8]) -> Vec<u8> {
    let plain = |escape: &Captures| {
        let byte = percent_encoding::percent_decode(&escape[0]).next().expect("an escape is one byte");
        let is_unreserved = byte.is_ascii_alphanumeric() || b"-._~".contains(&byte);
        if is_unreserved { vec![byte] } else { escape[0].to_ascii_uppercase() }
    };
    ESCAPE.replace_all(text, plain).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_allowed(robots: &str, path: &str) -> bool {
        allows(&parse(robots.as_bytes()).unwrap().unwrap(), &format!("https://example.com{path}").parse().unwrap())
    }

    #[test]
    fn escapes_do_not_hide_a_path() {
        let robots = "User-agent: *\nDisallow: /~docs/\nDisallow: /%7eold/\nDisallow: /ü\nDisallow: /a%2fb";
        for path in ["/%7Edocs/a", "/~old/a", "/%c3%bc", "/a%2Fb"] {
            assert!(!is_allowed(robots, path), "{path}");
        }
        assert!(is_allowed(robots, "/a/b"));
    }

    #[test]
    fn an_empty_rule_allows_nothing_that_another_forbids() {
        assert!(!is_allowed("User-agent: *\r\nDisallow: # none\r\nDisallow: /\r\n", "/a"));
        assert!(is_allowed("User-agent: *\nDisallow:\nUser-agent: other\nDisallow: /", "/a"));
    }
}
