//! The PostgreSQL server that the tests share.
//!
//! In a debug build the embedded server takes seconds to start, and each run of the program starts it anew. So tests
//! use it only where no other server is to be had, or where it is what they test.

use std::{
    env,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::LazyLock,
};

use url::Url;

/// The one that `ADVISOR_TEST_DATABASE_URL` names, or else a throw-away one if PostgreSQL is installed.
/// `None` stands for the embedded server, which the variable can ask for as `embedded`.
pub fn server() -> Option<Url> {
    static THROW_AWAY: LazyLock<Option<(Url, Child)>> = LazyLock::new(start);
    match env::var("ADVISOR_TEST_DATABASE_URL").as_deref() {
        Ok("embedded") => None,
        Ok(url) => Some(url.parse().unwrap()),
        Err(_) => THROW_AWAY.as_ref().map(|(url, _)| url.clone()),
    }
}

/// The script removes its server when its input closes, which happens however this process ends.
fn start() -> Option<(Url, Child)> {
    let mut script = Command::new(advisor_testkit::checkout().join(".ci/with-postgres"));
    script.args(["sh", "-c", r#"echo "$ADVISOR_TEST_DATABASE_URL" && exec cat"#]);
    let mut child = script.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?;
    let first_line = BufReader::new(child.stdout.take()?).lines().next();
    let Some(url) = first_line.and_then(|line| line.ok()?.parse().ok()) else {
        child.wait().ok();
        return None;
    };
    Some((url, child))
}
