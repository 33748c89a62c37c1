//! Runs that nobody watches: second nights, changed models, interruptions and several workers.

mod interruptions;
mod passing_faults;
mod recipes;
#[cfg(feature = "embedded")]
mod sharing;
mod unchanged;
mod workers;

use std::{
    process::{Child, Command, Stdio},
    sync::mpsc,
};

use advisor_testkit::{
    Pdf,
    site::{Reply, Request, Site},
};

use crate::support::{Run, TestDatabase};

pub fn datasheet(part: &str, volts: usize) -> Vec<u8> {
    let ratings = format!(
        "Parameter | Symbol | Value | Unit
         Drain-source voltage | VDS | {volts} | V
         Gate-source voltage | VGS | 20 | V
         Continuous drain current | ID | 12 | A"
    );
    Pdf::new().title(part).line("N-channel power MOSFET").heading("Absolute Maximum Ratings").table(&ratings).finish()
}

fn list(addresses: impl IntoIterator<Item = String>) -> Reply {
    let addresses: Vec<_> = addresses.into_iter().collect();
    Reply::page("MOSFETs", &addresses.iter().map(|to| (&**to, "Datasheet")).collect::<Vec<_>>())
}

/// A site of six sheets. The first and the last describe one part, and nothing in them says which is the newer.
fn six_sheets(request: &Request) -> Reply {
    match request.path[1..].strip_suffix(".pdf").map(str::parse::<usize>) {
        Some(Ok(n)) => Reply::ok(datasheet(&format!("XYN60{}2", n % 5), 30 + n)),
        _ if request.path == "/" => list((0..6).map(|n| format!("/{n}.pdf"))),
        _ => Reply::status(404),
    }
}

/// Serves [`six_sheets`], but leaves the first request for the fifth unanswered until this is dropped.
struct Gate {
    reached: mpsc::Receiver<()>,
    _open: mpsc::Sender<()>,
}

impl Gate {
    fn start() -> (Site, Self) {
        let ((reach, reached), (open, opened)) = (mpsc::channel(), mpsc::channel());
        let site = Site::start(move |request| {
            if (&*request.path, request.attempt) == ("/4.pdf", 1) {
                reach.send(()).unwrap();
                _ = opened.recv();
            }
            six_sheets(request)
        });
        (site, Self { reached, _open: open })
    }

    fn wait(&self) {
        self.reached.recv_timeout(std::time::Duration::from_secs(300)).unwrap();
    }
}

pub fn mine(database: &TestDatabase, site: &Site) -> Command {
    let mut command = database.command();
    command.args(["mine", "--vendor", "acme", "--url", &site.url, "--family", "mosfet", "--delay", "0"]);
    command
}

fn start(mut command: Command) -> Child {
    command.stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    Run { code: output.status.code(), stdout: String::new(), stderr: String::from_utf8(output.stderr).unwrap() }
}
