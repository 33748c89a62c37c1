//! A worker process as the pool sees it.

use std::{
    env, io,
    process::{self, Command, Stdio},
};

use advisor_core::MAX_FILE_BYTES;
use serde::de::DeserializeOwned;
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    process::{ChildStderr, ChildStdin, ChildStdout},
    task::JoinHandle,
};

use super::{
    Limits, OCR_TIME_FACTOR, Origin, ReadError, WORKER_COMMAND, WorkerOptions,
    protocol::{EXIT_OCR_TOO_SLOW, EXIT_TOO_SLOW, Input, Reply, Task, TaskHeader, encode},
};

/// How Rust's runtime starts to report a failed allocation.
const OUT_OF_MEMORY: &str = "memory allocation of";

/// A document to hand to a worker.
pub enum Content<'a> {
    Bytes(&'a [u8]),
    File(String),
}

impl<'a> Content<'a> {
    pub fn of(bytes: &'a [u8]) -> Result<Self, ReadError> {
        if bytes.len() > MAX_FILE_BYTES { Err(ReadError::TooLarge) } else { Ok(Self::Bytes(bytes)) }
    }
}

pub struct Child {
    process: Reaped,
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    last_words: JoinHandle<Option<String>>,
}

/// A process that is killed and waited for when dropped, so that none outlives its pool.
struct Reaped(process::Child);

impl Drop for Reaped {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Child {
    pub async fn start(options: &WorkerOptions) -> io::Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.arg(WORKER_COMMAND).env("RUST_BACKTRACE", "0").env_remove("DATABASE_URL");
        // Otherwise the allocator maps a gigabyte at once, before the limit on memory is set and beyond its reach.
        command.env("MIMALLOC_ARENA_EAGER_COMMIT", "0");
        // Ctrl-C is for the pool's process to handle; it must not look like a document's fault.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut process = Reaped(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?);

        let pipes = &mut process.0;
        let mut requests = ChildStdin::from_std(pipes.stdin.take().expect("stdin is piped"))?;
        let replies = BufReader::new(ChildStdout::from_std(pipes.stdout.take().expect("stdout is piped"))?);
        let last_words =
            tokio::spawn(last_words(ChildStderr::from_std(pipes.stderr.take().expect("stderr is piped"))?));
        requests.write_all(&encode(options)?).await?;
        Ok(Self { process, requests, replies, last_words })
    }

    pub fn if_alive(mut self) -> Option<Self> {
        matches!(self.process.0.try_wait(), Ok(None)).then_some(self)
    }

    pub async fn ask<T: DeserializeOwned>(
        &mut self,
        content: Content<'_>,
        origin: &Origin,
        task: Task,
    ) -> io::Result<Reply<T>> {
        let (input, bytes) = match content {
            Content::Bytes(bytes) => (Input::Following(bytes.len()), bytes),
            Content::File(path) => (Input::File(path), &[][..]),
        };
        self.requests.write_all(&encode(&TaskHeader { input, origin: origin.clone(), task })?).await?;
        self.requests.write_all(bytes).await?;
        self.requests.flush().await?;
        self.next_reply().await
    }

    pub async fn next_reply<T: DeserializeOwned>(&mut self) -> io::Result<Reply<T>> {
        let mut reply = Vec::new();
        self.replies.read_until(b'\n', &mut reply).await?;
        Ok(serde_json::from_slice(&reply)?)
    }

    /// Ends a worker that gave `error` in place of a reply, and finds out why it did.
    pub async fn cause_of_failure(self, error: io::Error, limits: Limits) -> ReadError {
        let Self { mut process, requests, replies, last_words } = self;
        // A worker that is still alive ends when its pipes close.
        drop((requests, replies));
        let last_words = last_words.await.ok().flatten();
        let status = process.0.wait().ok().filter(|status| !status.success());
        let code = status.and_then(|status| status.code());
        match last_words {
            _ if code == Some(EXIT_TOO_SLOW) => ReadError::TooSlow(limits.time),
            _ if code == Some(EXIT_OCR_TOO_SLOW) => ReadError::TooSlow(limits.time.saturating_mul(OCR_TIME_FACTOR)),
            Some(words) if words.starts_with(OUT_OF_MEMORY) => ReadError::OutOfMemory(limits.megabytes),
            Some(words) if words.contains("stack overflow") => ReadError::TooDeep,
            Some(words) => ReadError::Crashed(words),
            None => ReadError::Crashed(status.map_or(error.to_string(), |status| status.to_string())),
        }
    }
}

/// Drains a worker's standard error into the log. Its last line tells why it ended: Rust's runtime
/// reports a failed allocation or a stack overflow in no other way.
async fn last_words(stderr: ChildStderr) -> Option<String> {
    let mut lines = BufReader::new(stderr).split(b'\n');
    let mut last = None;
    while let Ok(Some(line)) = lines.next_segment().await {
        let line = String::from_utf8_lossy(&line).trim().to_owned();
        tracing::debug!("worker: {line}");
        // A second thread that finds no memory adds a line of its own.
        let is_out_of_memory = last.as_ref().is_some_and(|last: &String| last.starts_with(OUT_OF_MEMORY));
        if !line.is_empty() && !line.starts_with("note: ") && !is_out_of_memory {
            last = Some(line);
        }
    }
    last
}
