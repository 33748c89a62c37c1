//! The manual's recipes for scheduling and backups, word for word.

use std::{env, fs, path::Path};

use super::*;
use crate::support::docs;

/// Runs a script as cron would: with `/bin/sh`, and these variables only.
fn shell(database: &TestDatabase, script: &str, variables: &[(&str, &str)]) -> Run {
    let program = Path::new(env!("CARGO_BIN_EXE_advisor"));
    let mut command = Command::new("/bin/sh");
    command.args(["-ec", script]).current_dir(database.sandbox.path()).env_clear();
    command.env("PATH", format!("{}:/usr/bin:/bin", program.parent().unwrap().display()));
    command.envs(["HOME", "XDG_CACHE_HOME"].iter().filter_map(|name| Some((name, env::var_os(name)?))));
    command.envs(database.url.as_ref().map(|url| ("DATABASE_URL", url.as_str())));
    Run::of(command.envs(variables.iter().copied())).exits(0)
}

#[test]
fn the_crontab_mines_the_kept_catalogs_and_writes_a_backup() {
    let (database, site) = (TestDatabase::new(), Site::start(six_sheets));
    database.sandbox.write("own/acme.yaml", format!("vendor: acme\nhome: {}\ndelay: 0", site.url));
    database.run(&["reread", "--vendors", "own"]).exits(0);
    fs::remove_dir_all(database.sandbox.path().join("own")).unwrap();

    let (data_dir, backups) = (database.data_dir(), database.sandbox.path().join("backups"));
    fs::create_dir(&backups).unwrap();
    let crontab = docs::blocks(&docs::section("mining.md", "The nightly run"), "crontab").concat();
    let jobs = crontab.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
    for job in jobs.map(|line| line.splitn(6, ' ').last().unwrap()) {
        // Any other `mine` would contact the shipped vendors.
        assert!(!job.contains("mine") || job.contains("--own-catalogs"), "{job}");
        let job = job.replace(r"\%", "%").replace("/var/backups/advisor", backups.to_str().unwrap());
        let run = shell(&database, &job, &[("ADVISOR_DATA_DIR", data_dir.to_str().unwrap())]);
        assert_eq!([run.stdout, run.stderr], ["", ""], "cron would send mail");
    }
    assert_eq!(database.rows("select count(*) from datasheets"), ["6"]);
    assert_eq!(backups.read_dir().unwrap().count(), 1);
}
