//! However a run ends, the next one leaves the rows of an undisturbed run.

use std::{io, os::unix::process::CommandExt, thread, time::Duration};

use walkdir::WalkDir;

use super::*;

const ALL_ROWS: &str = "select concat_ws('|', part, characteristic, number, text, until is null) from history
    union all select concat_ws('|', part, vds_max, datasheet_url) from mosfet
    union all select concat_ws('|', sha256, is_current, urls, dense_rank() over (order by first_seen_at)) from datasheets
    order by 1";

#[track_caller]
fn assert_recovers(database: &TestDatabase, site: &Site) {
    let undisturbed = TestDatabase::new();
    for database in [database, &undisturbed] {
        Run::of(&mut mine(database, site)).exits(0).says("6 datasheets");
    }
    assert_eq!(database.rows(ALL_ROWS), undisturbed.rows(ALL_ROWS));
}

/// Starts a run, and waits until it has stored some of its sheets and cannot get the others.
fn halfway(database: &TestDatabase, site: &Site, gate: &Gate) -> Child {
    let mut command = mine(database, site);
    command.process_group(0);
    let mut child = start(command);
    gate.wait();
    let archive = || WalkDir::new(database.data_dir().join("archive")).min_depth(2).into_iter().flatten();
    while archive().count() < 3 {
        assert_eq!(child.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(10));
    }
    child
}

#[test]
fn after_kill_9() {
    for database in TestDatabase::on_each_server() {
        let (site, gate) = Gate::start();
        let mut child = halfway(&database, &site, &gate);
        child.kill().unwrap();
        assert_eq!(finish(child).code, None);
        drop(gate);
        assert_recovers(&database, &site);
    }
}

#[test]
fn after_ctrl_c() {
    let (database, (site, gate)) = (TestDatabase::new(), Gate::start());
    let child = halfway(&database, &site, &gate);
    // SAFETY: the call takes no pointer. As a terminal would, it signals the group that `halfway` made.
    assert_eq!(unsafe { libc::killpg(child.id() as i32, libc::SIGINT) }, 0);
    finish(child).exits(2).says("interrupted");
    drop(gate);
    assert_recovers(&database, &site);
}

#[test]
fn after_a_full_disk() {
    // The embedded server writes its log in files of 16 MB.
    const LARGEST_FILE: usize = 17 << 20;
    let site = Site::start(|request| match &*request.path {
        "/3.pdf" => Reply::ok([datasheet("XYN6032", 33), vec![b'\n'; LARGEST_FILE]].concat()),
        _ => six_sheets(request),
    });
    let database = TestDatabase::new();
    // Unpacks the embedded server while there is room.
    assert_eq!(database.rows("select 1"), ["1"]);
    let mut command = mine(&database, &site);
    let limit_files = || -> io::Result<()> {
        // SAFETY: ignoring a signal installs no handler. Writes then fail as on a full disk.
        unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
        rlimit::Resource::FSIZE.set(LARGEST_FILE as u64, LARGEST_FILE as u64)
    };
    // SAFETY: the closure makes two system calls and allocates nothing.
    Run::of(unsafe { command.pre_exec(limit_files) }).exits(2).says("The disk is full: cannot write").says("archive");
    assert_recovers(&database, &site);
}

#[tokio::test]
#[ignore = "needs .ci/with-postgres"]
async fn after_a_lost_database_connection() {
    let (database, (site, gate)) = (TestDatabase::new(), Gate::start());
    let child = halfway(&database, &site, &gate);
    let cut = "select pg_terminate_backend(pid) from pg_stat_activity
        where datname = current_database() and application_name = 'advisor'";
    database.administer(cut).await;
    finish(child).exits(2).says("the connection to the database was lost");
    drop(gate);
    assert_recovers(&database, &site);
}
