//! Joins the host of a data folder, or starts one.

use std::{
    env,
    fs::{self, File, TryLockError},
    io,
    os::{
        fd::OwnedFd,
        unix::{net, process::CommandExt},
    },
    path::PathBuf,
    process::{Command, Stdio},
    sync::OnceLock,
    thread,
    time::Duration,
};

use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::UnixStream,
    time::{Instant, sleep},
};

use super::folder::{DataFolder, TICKET_SOCKET};
use crate::db::DbError;

/// The subcommand with which the program starts itself as the host.
pub const HOST_COMMAND: &str = "database-host";

/// How long to wait for a process that holds the lock and does not answer as a host.
const LOCK_TIMEOUT: Duration = Duration::from_secs(20);
const ASK_EVERY: Duration = Duration::from_millis(20);

static HOST_PROGRAM: OnceLock<PathBuf> = OnceLock::new();

/// Names the `advisor` program, for a process that is another one, such as a test.
pub fn set_host_program(program: impl Into<PathBuf>) {
    HOST_PROGRAM.get_or_init(|| program.into());
}

/// Keeps the host running. The system gives it back when the process ends, however it ends.
pub(super) struct Ticket(BufReader<UnixStream>);

impl Ticket {
    pub async fn get(folder: &DataFolder) -> Result<Self, DbError> {
        fs::create_dir_all(folder.path()).map_err(DbError::file(folder.path()))?;
        let (path, mut deadline) = (folder.host_lock(), None);
        loop {
            match folder.connect(TICKET_SOCKET).await {
                Ok(stream) => match Self::greeted_on(stream).await? {
                    Some(ticket) => return Ok(ticket),
                    // That host was about to end.
                    None => deadline = None,
                },
                Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                    return Err(DbError::OfAnotherUser(folder.path().into()));
                }
                Err(_) => {}
            }
            let lock = File::create(&path).map_err(DbError::file(&path))?;
            match lock.try_lock() {
                Ok(()) => return Self::of_new_host(folder, lock).await,
                Err(TryLockError::Error(cause)) => return Err(DbError::file(&path)(cause)),
                Err(TryLockError::WouldBlock) => {}
            }
            if Instant::now() >= *deadline.get_or_insert_with(|| Instant::now() + LOCK_TIMEOUT) {
                return Err(DbError::Busy(folder.path().into()));
            }
            sleep(ASK_EVERY).await;
        }
    }

    /// The host closes its end when it has noted this, or else has shut the server down.
    pub async fn give_back(mut self) {
        _ = self.0.shutdown().await;
        _ = self.0.read_to_end(&mut Vec::new()).await;
    }

    async fn of_new_host(folder: &DataFolder, lock: File) -> Result<Self, DbError> {
        let stream =
            spawn_host(folder, lock).map_err(|cause| DbError::Embedded(format!("cannot start it: {cause}")))?;
        Self::greeted_on(stream).await?.ok_or_else(|| DbError::Embedded("its process ended while starting".into()))
    }

    /// The host sends an empty line when it is ready, or else the reason why it cannot start.
    async fn greeted_on(stream: UnixStream) -> Result<Option<Self>, DbError> {
        let (mut stream, mut greeting) = (BufReader::new(stream), String::new());
        match stream.read_line(&mut greeting).await {
            Ok(0) | Err(_) => Ok(None),
            Ok(_) if greeting == "\n" => Ok(Some(Self(stream))),
            Ok(_) => Err(DbError::Embedded(greeting.trim_end().into())),
        }
    }
}

/// The host inherits its first ticket as standard input, and the lock as standard output. So it is never without
/// either, and holds none of the pipes of this process open.
fn spawn_host(folder: &DataFolder, lock: File) -> io::Result<UnixStream> {
    let (ours, theirs) = net::UnixStream::pair()?;
    let mut command = Command::new(HOST_PROGRAM.get().cloned().map_or_else(env::current_exe, Ok)?);
    command.args([HOST_COMMAND, "--data-dir"]).arg(folder.path()).env("TMPDIR", folder.private());
    command.stdin(OwnedFd::from(theirs)).stdout(lock).stderr(Stdio::null());
    // Ctrl-C is meant for this command, and others may still need the host.
    let mut host = command.process_group(0).spawn()?;
    thread::spawn(move || host.wait());
    ours.set_nonblocking(true)?;
    UnixStream::from_std(ours)
}
