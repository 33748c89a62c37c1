//! Several commands at once on the embedded database, and what a killed one leaves.

use std::{
    fs, io,
    os::unix::{fs::PermissionsExt, process::CommandExt},
    path::Path,
    thread,
    time::Duration,
};

use component_advisor::db::{Database, query};
use tokio::sync::oneshot;

use super::*;
use crate::{
    serve::Server,
    support::{Sandbox, use_built_program},
};

fn host(data_dir: &Path) -> i32 {
    fs::read_to_string(data_dir.join("postgres.run/pid")).unwrap().trim().parse().unwrap()
}

/// Waits until no host holds the database's lock.
fn await_no_host(data_dir: &Path) {
    fs::File::open(data_dir.join("postgres.lock")).unwrap().lock().unwrap();
}

fn kill_host(data_dir: &Path) {
    // SAFETY: the call takes no pointer, and the process is the host that this test has caused to start.
    assert_eq!(unsafe { libc::kill(host(data_dir), libc::SIGKILL) }, 0);
}

#[tokio::test]
async fn commands_work_beside_serve_whichever_started_first() {
    let (database, (site, gate)) = (TestDatabase::embedded(), Gate::start());
    let (mining, mut under_lock) = (mine(&database, &site), Command::new("flock"));
    under_lock.arg("job.lock").arg(mining.get_program()).args(mining.get_args()).current_dir(database.sandbox.path());
    under_lock.env("ADVISOR_DATA_DIR", database.data_dir()).env_remove("DATABASE_URL");
    let run = start(under_lock);
    gate.wait();
    let (server, first_host) = (Server::start(&database, &[]), host(&database.data_dir()));
    while !server.text("/families/mosfet").await.contains("XYN6012") {
        thread::sleep(Duration::from_millis(50));
    }
    assert_eq!(database.rows("select count(*), count(finished_at) from runs"), ["1,0"]);
    drop(gate);
    finish(run).exits(0).says("6 datasheets");

    // The run started the host, which now stays for the server, but not with the run's lock.
    fs::File::open(database.sandbox.path().join("job.lock")).unwrap().try_lock().unwrap();
    Run::of(&mut mine(&database, &site)).exits(0).says("6 datasheets (0 new)");
    database.sandbox.write("new.pdf", datasheet("XYN8012", 80));
    database.sandbox.write("bom.csv", "Reference,MPN,Quantity\nQ1,XYN8012,1");
    database.run(&["load", "--vendor", "acme", "new.pdf"]).exits(0);
    assert!(database.run(&["search", "mosfet", "vds_max=80V"]).exits(0).stdout.contains("XYN8012"));
    database.run(&["bom", "bom.csv"]).exits(0).says("1 matched");
    assert!(server.text("/families/mosfet").await.contains("XYN8012"));
    assert_eq!(host(&database.data_dir()), first_host);

    let private = database.data_dir().join("postgres.run");
    assert_eq!(private.metadata().unwrap().permissions().mode() & 0o777, 0o700);
    server.stop(libc::SIGTERM);
    assert!(!private.exists());
    fs::File::open(database.data_dir().join("postgres.lock")).unwrap().try_lock().unwrap();
}

#[tokio::test]
async fn kill_9_loses_no_commit_and_leaves_no_folder_for_good() {
    let (database, site) = (TestDatabase::embedded(), Site::start(six_sheets));
    let temporary = database.sandbox.path().join("tmp");
    fs::create_dir(&temporary).unwrap();
    let (gated, gate) = Gate::start();
    let mut first = mine(&database, &gated);
    first.env("TMPDIR", &temporary);
    let mut first = start(first);
    gate.wait();
    let server = Server::start(&database, &[]);
    first.kill().unwrap();
    finish(first);
    drop(gate);
    Run::of(&mut mine(&database, &site)).exits(0);

    // Pages are the rows that a real server may commit without waiting for the disk.
    let stored = "select (select count(*) from datasheets), count(*) from store.page where url is not null";
    let (before, killed) = (database.rows(stored), host(&database.data_dir()));
    assert!(before[0].starts_with("6,") && before != ["6,0"], "{before:?}");
    kill_host(&database.data_dir());
    assert!(server.text("/families/mosfet").await.contains("XYN6042"));
    assert_ne!(host(&database.data_dir()), killed);
    assert_eq!(database.rows(stored), before);

    // This kills it.
    drop(server);
    await_no_host(&database.data_dir());
    assert!(!database.data_dir().join("postgres.run").exists());
    assert_eq!(temporary.read_dir().unwrap().count(), 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_client_leaves_nothing_to_the_next_however_long_the_path() {
    let sandbox = Sandbox::new();
    let data_dir = sandbox.path().join("a long name, with Ω ".repeat(8));
    sandbox.write(data_dir.join("postgres.new/pgdata/left by a killed start").to_str().unwrap(), "");
    use_built_program();
    let (one, other) = tokio::join!(Database::connect(&data_dir, None), Database::connect(&data_dir, None));
    let (one, other) = (one.unwrap(), other.unwrap());
    for sql in ["create table seen (name text)", "create temporary table mine ()", "set work_mem = '77MB'"] {
        one.execute(sql, &[]).await.unwrap();
    }
    let left = "select to_regclass('mine') is not null or current_setting('work_mem') = '77MB'";
    assert_eq!(other.column::<bool>(left, &[]).await.unwrap(), [false]);

    let (written, is_written) = oneshot::channel();
    let endless = one.transaction(async |conn| {
        query::execute(conn, "insert into seen values ('abandoned')", &[]).await?;
        written.send(()).unwrap();
        let slow = "select count(*) from generate_series(1, 100000) a, generate_series(1, 1000000) b";
        query::execute(conn, slow, &[]).await
    });
    let is_under_way = async {
        is_written.await.unwrap();
        tokio::time::sleep(Duration::from_secs(1)).await;
    };
    tokio::select! {
        result = endless => panic!("the transaction ended: {result:?}"),
        () = is_under_way => {}
    }
    other.execute("insert into seen values ('committed')", &[]).await.unwrap();
    assert_eq!(one.column::<String>("select name from seen", &[]).await.unwrap(), ["committed"]);
    one.close().await.unwrap();
    other.close().await.unwrap();
}

#[test]
fn a_full_disk_under_the_database_is_named_and_loses_nothing() {
    const LARGEST_FILE: u64 = 1 << 20;
    let database = TestDatabase::embedded();
    database.sandbox.write("a.pdf", datasheet("XYN6012", 60));
    database.sandbox.write("b.pdf", datasheet("XYN8012", 80));
    database.run(&["load", "--vendor", "acme", "a.pdf"]).exits(0);

    let mut command = database.command();
    command.args(["load", "--vendor", "acme", "b.pdf"]);
    let limit_files = || -> io::Result<()> {
        // SAFETY: ignoring a signal installs no handler. Writes then fail as on a full disk.
        unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
        rlimit::Resource::FSIZE.set(LARGEST_FILE, LARGEST_FILE)
    };
    // SAFETY: the closure makes two system calls and allocates nothing.
    Run::of(unsafe { command.pre_exec(limit_files) }).exits(2).says("The disk is full");
    assert_eq!(database.rows("select part from mosfet"), ["XYN6012"]);
}
