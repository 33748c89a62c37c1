//! Compares the cost of `advisor extract --no-ocr` and `pdftotext -layout` over the PDFs of a folder. Linux only.
//!
//! ```text
//! cargo build --release && cargo run --release --example benchmark -- FOLDER [--repeat 10]
//! ```

use std::{
    collections::HashMap,
    env, fs,
    path::PathBuf,
    process::{self, Command, Stdio},
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use walkdir::WalkDir;

const SAMPLE_EVERY: Duration = Duration::from_millis(20);

#[derive(Parser)]
struct Args {
    /// Searched for PDFs, with its subfolders
    folder: PathBuf,
    /// Give each file this many times
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    repeat: u16,
    /// The program to measure [default: the one built with this profile]
    #[arg(long)]
    advisor: Option<PathBuf>,
}

struct Cost {
    cpu: Duration,
    wall: Duration,
    peak_bytes: u64,
    /// How many of the commands ended with an error.
    failures: usize,
}

fn main() -> Result<()> {
    let args = Args::parse();
    ensure!(cfg!(target_os = "linux"), "the benchmark reads /proc, so it needs Linux");
    let mut pdfs = Vec::new();
    for entry in WalkDir::new(&args.folder).follow_links(true).sort_by_file_name() {
        let path = entry?.into_path();
        pdfs.extend(path.extension().is_some_and(|end| end.eq_ignore_ascii_case("pdf")).then_some(path));
    }
    ensure!(!pdfs.is_empty(), "there is no PDF in {}", args.folder.display());
    // Neither program pays for a cold disk.
    pdfs.iter().try_for_each(|path| fs::read(path).map(drop))?;
    let files: Vec<_> = (0..args.repeat).flat_map(|_| &pdfs).collect();

    let mut extract = Command::new(args.advisor.unwrap_or(env::current_exe()?.with_file_name("../advisor")));
    extract.args(["extract", "--no-ocr", "--format", "jsonl"]).args(&files);
    let convert = files.iter().map(|file| {
        let mut command = Command::new("pdftotext");
        command.arg("-layout").arg(file).arg("-");
        command
    });
    let (ours, theirs) = (measure([extract])?, measure(convert)?);

    println!("{} files, {} cores", files.len(), thread::available_parallelism()?);
    println!("{:<26}{:>9}{:>9}{:>9}{:>14}", "", "CPU s", "wall s", "peak MB", "error exits");
    for (name, cost) in [("advisor extract --no-ocr", &ours), ("pdftotext -layout", &theirs)] {
        let (cpu, wall, peak) = (cost.cpu.as_secs_f64(), cost.wall.as_secs_f64(), cost.peak_bytes as f64 / 1e6);
        println!("{name:<26}{cpu:>9.2}{wall:>9.2}{peak:>9.0}{:>14}", cost.failures);
    }
    println!("CPU time of advisor / pdftotext: {:.2}", ours.cpu.div_duration_f64(theirs.cpu));
    Ok(())
}

/// Runs the commands one after another, and counts every process that they start.
fn measure(commands: impl IntoIterator<Item = Command>) -> Result<Cost> {
    let (cpu_before, start, done) = (children_cpu(), Instant::now(), AtomicBool::new(false));
    thread::scope(|scope| {
        let sampler = scope.spawn(|| {
            let mut peak = 0;
            while !done.load(Ordering::Relaxed) {
                peak = descendants_memory().max(peak);
                thread::sleep(SAMPLE_EVERY);
            }
            peak
        });
        let failures: Result<usize> = commands.into_iter().map(|command| Ok(usize::from(!run(command)?))).sum();
        let wall = start.elapsed();
        done.store(true, Ordering::Relaxed);
        let peak_bytes = sampler.join().expect("sampling does not panic");
        Ok(Cost { cpu: children_cpu() - cpu_before, wall, peak_bytes, failures: failures? })
    })
}

/// A worker's time is counted only once it is waited for, so those that outlive their parent are adopted.
fn run(mut command: Command) -> Result<bool> {
    // SAFETY: the call takes no pointer.
    #[cfg(target_os = "linux")]
    ensure!(unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1) } == 0, "cannot adopt orphaned workers");
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
    let status = status.with_context(|| format!("cannot run {}", command.get_program().display()))?;
    // SAFETY: the status pointer may be null.
    while unsafe { libc::wait(std::ptr::null_mut()) } > 0 {}
    Ok(status.success())
}

/// User and system time of all processes that have been waited for.
fn children_cpu() -> Duration {
    // SAFETY: all zeros are a valid `rusage`, which the call only writes to.
    let usage = unsafe {
        let mut usage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    let duration = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    duration(usage.ru_utime) + duration(usage.ru_stime)
}

/// The sum of the resident sets, in bytes. A page that processes share counts for each.
fn descendants_memory() -> u64 {
    let read = |entry: fs::DirEntry| {
        let id: u64 = entry.file_name().to_str()?.parse().ok()?;
        let status = fs::read_to_string(entry.path().join("status")).ok()?;
        let number =
            |name| status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok());
        Some((id, (number("PPid:")?, number("VmRSS:")?)))
    };
    let all: HashMap<u64, (u64, u64)> =
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(read).collect();
    let is_ours = |parent: u64| {
        std::iter::successors(Some(parent), |id| Some(all.get(id)?.0)).any(|id| id == u64::from(process::id()))
    };
    all.values().filter(|(parent, _)| is_ours(*parent)).map(|(_, kibibytes)| kibibytes << 10).sum()
}
