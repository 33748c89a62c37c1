//! The inside of a worker process: it reads documents under its limits until its input closes.

use std::{
    fs,
    io::{self, BufRead, Read, Write},
    panic, process,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Instant,
};

use advisor_core::{model::Models, text::PlainText};
use advisor_extract::{
    Outcome,
    document::{self, Document, DocumentError, OcrError},
    explain::explain,
    extract, extract_with_text, plain_text, scans,
    survey::survey,
};
use serde::de::DeserializeOwned;

use super::{
    MAX_PAGES, OCR_TIME_FACTOR, Origin, WorkerOptions,
    product_page::skip_if_product_page,
    protocol::{EXIT_OCR_TOO_SLOW, EXIT_TOO_SLOW, Input, Reply, Task, TaskHeader, encode},
};

/// Bounds how deeply a document's content may nest.
const STACK_BYTES: usize = 8 << 20;

/// What the reading thread tells the one that keeps the time.
enum ReadEvent {
    OcrStarted,
    /// The first of two encoded replies.
    FirstReply(io::Result<Vec<u8>>),
    /// The encoded reply.
    Finished(io::Result<Vec<u8>>),
}

/// Serves the pool on standard input and output. Any failure ends the process, with its cause on standard error.
pub fn work() -> io::Result<()> {
    panic::set_hook(Box::new(|panic| {
        eprintln!("{}", panic.to_string().replace('\n', " "));
        process::exit(101);
    }));
    let mut input = io::stdin().lock();
    let Some(options) = receive::<WorkerOptions>(&mut input)? else { return Ok(()) };
    let limits = options.limits;
    #[cfg(unix)]
    limit_memory(limits.megabytes)?;
    let models = crate::shipped::models_with(options.own).map_err(io::Error::other)?;

    // Documents are read on a second thread while this one keeps the time. So even a worker whose
    // pool was killed cannot hang for ever, and a pool that is slow to listen costs no document its time.
    let (jobs, pending) = mpsc::channel::<(Vec<u8>, TaskHeader)>();
    let (progress, news) = mpsc::channel();
    thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        let start_ocr = || {
            if !options.ocr {
                return Err(OcrError::Off);
            }
            _ = progress.send(ReadEvent::OcrStarted);
            Ok(())
        };
        pending.into_iter().try_for_each(|(bytes, TaskHeader { origin, task, .. })| {
            progress.send(ReadEvent::Finished(match task {
                Task::Read { vendor } => encode(&read(bytes, &origin, vendor.as_deref(), &models, start_ocr)),
                Task::ReadWithText { vendor } => {
                    let reply = |outcome| _ = progress.send(ReadEvent::FirstReply(encode(&Reply::Ok(outcome))));
                    encode(&read_with_text(bytes, &origin, &vendor, &models, start_ocr, reply))
                }
                Task::ReadParts => encode(&read(bytes, &origin, None, &models, start_ocr).map(without_statements)),
                Task::Survey(read_as) => encode(&open(bytes, &origin, |document| {
                    scans::survey(document, |document| survey(document, &models, &read_as), start_ocr)
                })),
                Task::Explain(question) => encode(&open(bytes, &origin, |document| {
                    let explain = |document: &Document| explain(document, &models, &question);
                    scans::read(document, explain, start_ocr).map(|(_, explanation)| explanation)
                })),
                Task::PlainText => encode(&open(bytes, &origin, |document| Ok(plain_text(document, &models.words)))),
                Task::Draw { index, ocr } => encode(&open(bytes, &origin, |document| Ok(document.picture(index, ocr)))),
                Task::PlaceWords { index } => encode(&open(bytes, &origin, |document| {
                    Ok(advisor_extract::placed_words(document, index, &models.words))
                })),
            }))
        })
    })?;

    while let Some(request) = receive::<TaskHeader>(&mut input)? {
        let bytes = match &request.input {
            Input::File(path) => fs::read(path)?,
            Input::Following(length) => {
                let mut bytes = vec![0; *length];
                input.read_exact(&mut bytes)?;
                bytes
            }
        };
        jobs.send((bytes, request)).map_err(io::Error::other)?;
        let (start, mut time, mut status) = (Instant::now(), limits.time, EXIT_TOO_SLOW);
        loop {
            match news.recv_timeout(time.saturating_sub(start.elapsed())) {
                Ok(ReadEvent::OcrStarted) => (time, status) = (time.saturating_mul(OCR_TIME_FACTOR), EXIT_OCR_TOO_SLOW),
                Ok(ReadEvent::FirstReply(reply)) => io::stdout().write_all(&reply?)?,
                Ok(ReadEvent::Finished(reply)) => break io::stdout().write_all(&reply?)?,
                Err(RecvTimeoutError::Timeout) => process::exit(status),
                Err(error) => return Err(io::Error::other(error)),
            }
        }
    }
    Ok(())
}

fn read(
    bytes: Vec<u8>,
    origin: &Origin,
    vendor: Option<&str>,
    models: &Models,
    start_ocr: impl FnOnce() -> Result<(), OcrError>,
) -> Reply<Outcome> {
    let extract = |document: &Document| (extract(document, models, vendor.and_then(|name| models.vendor(name))), ());
    open(bytes, origin, |document| {
        let (outcome, ()) = scans::read(document, extract, start_ocr)?;
        Ok(skip_if_product_page(outcome, document.format, origin, models))
    })
}

fn read_with_text(
    bytes: Vec<u8>,
    origin: &Origin,
    vendor: &str,
    models: &Models,
    start_ocr: impl FnOnce() -> Result<(), OcrError>,
    on_outcome: impl FnOnce(Outcome),
) -> Reply<PlainText> {
    let extract = |document: &Document| extract_with_text(document, models, models.vendor(vendor));
    open(bytes, origin, |document| {
        let (outcome, texts) = scans::read(document, extract, start_ocr)?;
        document.check_intact()?;
        on_outcome(skip_if_product_page(outcome, document.format, origin, models));
        Ok(texts.complete(document, &models.words))
    })
}

fn without_statements(mut outcome: Outcome) -> Outcome {
    if let Outcome::Datasheet(sheet) = &mut outcome {
        sheet.statements = Vec::new();
    }
    outcome
}

fn open<T>(bytes: Vec<u8>, origin: &Origin, read: impl FnOnce(&Document) -> Reply<T>) -> Reply<T> {
    document::open_served(bytes, &origin.content_type, |document| match document.page_count() {
        ..=MAX_PAGES => read(document),
        pages => Err(DocumentError::OverLimit(format!("it has {pages} pages, more than the limit of {MAX_PAGES}"))),
    })?
}

fn receive<T: DeserializeOwned>(input: &mut impl BufRead) -> io::Result<Option<T>> {
    input.lines().next().map(|line| Ok(serde_json::from_str(&line?)?)).transpose()
}

/// Makes allocations past the limit fail, which aborts the process; and no core file is left by that.
#[cfg(unix)]
fn limit_memory(megabytes: u64) -> io::Result<()> {
    use rlimit::Resource;

    let (soft, hard) = Resource::DATA.get()?;
    Resource::DATA.set(soft.min(megabytes.saturating_mul(1 << 20)), hard)?;
    Resource::CORE.set(0, 0)
}
