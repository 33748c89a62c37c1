//! Answers `extract --format jsonl FOLDER` as `advisor` does, but links no database, so an edit is quick to try.
//! `dump STAGE FILE` prints what one stage of extraction gives.
//!
//! It reads the checkout's `models/` when it runs, and has no limits on time or memory: give it files that you trust.

use std::{
    env,
    error::Error,
    fs,
    io::{self, Write},
    num::NonZero,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use advisor_extract::{
    Outcome,
    document::{self, Document, OcrError},
    dump::dump,
    extract,
    json::record_json,
    scans,
};
use walkdir::WalkDir;

const USAGE: &str = "usage: extract extract --format jsonl [--no-ocr] PATH...\n       extract dump STAGE FILE";
const STACK_BYTES: usize = 8 << 20;

/// That of `advisor`, so that times compare.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut args: Vec<_> = env::args().skip(1).collect();
    let ocr = args.extract_if(.., |arg| arg == "--no-ocr").count() == 0;
    if let [command, stage, file] = &args[..]
        && command == "dump"
    {
        let stage = stage.parse()?;
        let text = document::open(fs::read(file)?, |document| dump(document, advisor_testkit::models(), stage))?;
        writeln!(io::stdout(), "{text}")?;
        return Ok(ExitCode::SUCCESS);
    }
    let Some(paths) = args.strip_prefix(&["extract", "--format", "jsonl"].map(String::from)) else {
        eprintln!("{USAGE}");
        return Ok(ExitCode::from(2));
    };
    let files = files_below(paths)?;
    let mut exit = ExitCode::SUCCESS;
    let mut out = io::BufWriter::new(io::stdout().lock());
    for (file, outcome) in files.iter().zip(read_all(&files, ocr)?) {
        let file = file.to_string_lossy();
        match outcome {
            Ok(Outcome::Datasheet(sheet)) => {
                sheet.records.iter().try_for_each(|record| writeln!(out, "{}", record_json(&file, &sheet, record)))?;
            }
            Ok(Outcome::Skipped(reason)) => eprintln!("skipped {file}: {reason}"),
            Err(cause) => {
                eprintln!("{file}: {cause}");
                exit = ExitCode::FAILURE;
            }
        }
    }
    out.flush()?;
    Ok(exit)
}

fn files_below(paths: &[String]) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in paths.iter().flat_map(|path| WalkDir::new(path).follow_links(true).sort_by_file_name()) {
        files.extend(Some(entry?.into_path()).filter(|path| path.is_file()));
    }
    Ok(files)
}

/// On all cores, in the order of `files`.
fn read_all(files: &[PathBuf], ocr: bool) -> io::Result<Vec<Result<Outcome, String>>> {
    let outcomes: Vec<_> = files.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(file) = files.get(index) else { break };
            outcomes[index].get_or_init(|| read(file, ocr));
        }
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        (0..cores).try_for_each(|_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).map(drop))
    })?;
    Ok(outcomes.into_iter().filter_map(OnceLock::into_inner).collect())
}

fn read(file: &Path, ocr: bool) -> Result<Outcome, String> {
    let bytes = fs::read(file).map_err(|error| error.to_string())?;
    let extract = |document: &Document| (extract(document, advisor_testkit::models(), None), ());
    let start_ocr = || if ocr { Ok(()) } else { Err(OcrError::Off) };
    let read = document::open(bytes, |document| scans::read(document, extract, start_ocr));
    read.flatten().map(|(outcome, ())| outcome).map_err(|error| error.to_string())
}
