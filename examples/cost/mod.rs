//! Measures the time and memory of commands, for the benchmarks. Linux only.

use std::{
    collections::HashMap,
    fs,
    process::{self, Command, Stdio},
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};

const SAMPLE_EVERY: Duration = Duration::from_millis(20);

pub struct Cost {
    pub cpu: Duration,
    pub wall: Duration,
    pub peak_bytes: u64,
    /// How many of the commands ended with an error.
    pub failures: usize,
}

/// Runs the commands one after another, and counts every process that they start.
pub fn measure(commands: impl IntoIterator<Item = Command>) -> Result<Cost> {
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
