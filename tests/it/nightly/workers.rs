//! `mine --all`: vendors side by side, and processes that share them.

use std::io::{BufRead, BufReader};

use super::*;

fn catalog(database: &TestDatabase, name: &str, site: &Site) {
    database.sandbox.write(&format!("own/{name}.yaml"), format!("vendor: {name}\nhome: {}\ndelay: 0", site.url));
}

fn mine_all(database: &TestDatabase, more: &[&str]) -> Command {
    let mut command = database.command();
    command.args(["mine", "--all", "--own-catalogs", "--vendors", "own"]).args(more);
    command
}

fn visits(site: &Site) -> usize {
    site.paths().iter().filter(|path| *path == "/").count()
}

/// Reads the log until it has held each of the messages.
fn await_messages(child: &mut Child, messages: &[&str]) {
    let mut awaited = messages.to_vec();
    let mut lines = BufReader::new(child.stderr.as_mut().unwrap()).lines();
    while !awaited.is_empty() {
        let line = lines.next().unwrap_or_else(|| panic!("it never said {awaited:?}")).unwrap();
        awaited.retain(|message| !line.contains(message));
    }
}

#[test]
fn a_slow_vendor_holds_up_no_other_and_recent_ones_can_be_left_out() {
    let (database, (slow, gate), quick) = (TestDatabase::new(), Gate::start(), Site::start(six_sheets));
    catalog(&database, "a", &slow);
    catalog(&database, "b", &quick);
    let mut child = start(mine_all(&database, &[]));
    gate.wait();
    await_messages(&mut child, &["b: 6 parts"]);
    drop(gate);
    finish(child).exits(0).says("a: 6 parts");

    Run::of(&mut mine_all(&database, &["--skip-recent", "1"])).exits(0).says("a: already mined");
    assert_eq!((visits(&slow), visits(&quick)), (1, 1));
    assert_eq!(database.rows("select vendor from runs order by 1"), ["a", "b"]);
}

#[test]
fn workers_mine_each_vendor_once_a_night() {
    for database in TestDatabase::on_each_server() {
        let (slow, gate) = Gate::start();
        let sites: Vec<_> = (0..4).map(|_| Site::start(six_sheets)).chain([slow]).collect();
        sites.iter().zip(0..).for_each(|(site, n)| catalog(&database, &format!("v{n}"), site));
        let mut workers: Vec<_> = (0..2).map(|_| start(mine_all(&database, &["--jobs", "1"]))).collect();
        gate.wait();
        let mut latecomer = start(mine_all(&database, &[]));
        await_messages(&mut latecomer, &["v4: another process has it"]);
        workers.push(latecomer);
        drop(gate);
        workers.into_iter().for_each(|worker| drop(finish(worker).exits(0)));
        assert_eq!(sites.iter().map(visits).collect::<Vec<_>>(), [1; 5]);

        Run::of(&mut mine_all(&database, &[])).exits(0);
        assert_eq!(sites.iter().map(visits).collect::<Vec<_>>(), [2; 5]);
    }
}

#[test]
fn a_dead_workers_vendor_is_taken_over() {
    for database in TestDatabase::on_each_server() {
        let (site, gate) = Gate::start();
        catalog(&database, "acme", &site);
        let mut first = start(mine_all(&database, &[]));
        gate.wait();
        let mut second = start(mine_all(&database, &[]));
        await_messages(&mut second, &["acme: another process has it"]);
        first.kill().unwrap();
        finish(first);
        drop(gate);
        finish(second).exits(0).says("acme: 6 parts in 6 datasheets");
        assert_eq!(database.rows("select count(*), count(finished_at) from runs"), ["2,1"]);
    }
}
