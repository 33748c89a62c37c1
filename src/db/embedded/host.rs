//! The process that owns the embedded server, and gives it to one connection after another.

use std::{
    fs::{self, DirBuilder, File},
    io,
    os::{
        fd::{AsFd, FromRawFd, OwnedFd},
        unix::fs::DirBuilderExt,
    },
    path::Path,
    process,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use futures::{StreamExt, stream::FuturesUnordered};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, BufReader},
    net::{UnixListener, UnixStream, unix::OwnedReadHalf},
    signal::unix::{Signal, SignalKind, signal},
    sync::mpsc,
    time::{sleep, timeout},
};

use super::{
    engine::Engine,
    folder::{DataFolder, QUERY_SOCKET, TICKET_SOCKET},
    wire::{self, State},
};

/// How long a client may keep the others waiting without a request, as when its process is suspended.
const LONGEST_SILENCE: Duration = Duration::from_secs(120);
/// How long a statement may go on after its client has gone.
const LONGEST_ORPHAN: Duration = Duration::from_secs(3);
/// As `discard all`, but functions keep their plans.
const RESET: &str = "close all; reset role; reset all; deallocate all; discard temp; select pg_advisory_unlock_all()";

struct Host {
    engine: Engine,
    queries: UnixListener,
    tickets: UnixListener,
    terminate: Signal,
}

/// Serves until the last ticket is back. Standard input is the first ticket, and standard output holds the lock.
///
/// After an error the server is not shut down. The next host then recovers from the log, as after a crash.
pub fn run(data_dir: &Path) -> Result<()> {
    close_inherited_files();
    let folder = DataFolder::new(&data_dir.canonicalize()?)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(start_and_serve(folder))
}

/// The host may outlive the command that started it, and must not keep a lock of that command's caller, such as `flock`.
fn close_inherited_files() {
    let listed: Vec<_> = fs::read_dir("/dev/fd").into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    // The listing's own descriptor is closed by now.
    let open = listed.iter().filter(|path| path.symlink_metadata().is_ok());
    for descriptor in open.filter_map(|path| path.file_name()?.to_str()?.parse().ok()).filter(|number| *number > 2) {
        // SAFETY: it is open, and this process has opened no file yet, so nothing else owns it.
        drop(unsafe { OwnedFd::from_raw_fd(descriptor) });
    }
}

async fn start_and_serve(folder: DataFolder) -> Result<()> {
    let first = std::os::unix::net::UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    first.peer_addr().context("the program starts this command by itself")?;
    first.set_nonblocking(true)?;
    let mut first = UnixStream::from_std(first)?;

    let served = match Host::start(&folder) {
        Ok(host) => host.serve(first).await,
        Err(error) => {
            _ = first.write_all(format!("{}\n", explain(&error)).as_bytes()).await;
            Err(error)
        }
    };
    _ = fs::remove_dir_all(folder.private());
    // The last client goes on when its ticket closes, and may then expect the lock to be free. After an error the
    // server may still be running, so the lock stays until this process ends.
    let _last_ticket = served?;
    Ok(File::from(io::stdout().as_fd().try_clone_to_owned()?).unlock()?)
}

fn explain(error: &anyhow::Error) -> String {
    let cause = format!("{error:#}").replace('\n', " ");
    let advice =
        if cause.contains("cache") { "; XDG_CACHE_HOME can name a folder that this user may write" } else { "" };
    cause + advice
}

impl Host {
    fn start(folder: &DataFolder) -> Result<Self> {
        let (private, terminate) = (folder.private(), signal(SignalKind::terminate())?);
        let listen = || {
            // A host that was killed has left it.
            if private.exists() {
                fs::remove_dir_all(&private)?;
            }
            DirBuilder::new().mode(0o700).create(&private)?;
            fs::write(private.join("pid"), format!("{}\n", process::id()))?;
            let bind = |socket| folder.socket_path(socket).and_then(|(path, _folder)| UnixListener::bind(path));
            io::Result::Ok((bind(QUERY_SOCKET)?, bind(TICKET_SOCKET)?))
        };
        let (queries, tickets) = listen().with_context(|| format!("cannot listen in {}", private.display()))?;
        Ok(Self { engine: Engine::start(folder.cluster())?, queries, tickets, terminate })
    }

    /// Gives the last ticket, whose holder waits until it is closed.
    async fn serve(mut self, first: UnixStream) -> Result<Option<UnixStream>> {
        let mut tickets = FuturesUnordered::from_iter([hold(first)]);
        let last = loop {
            // Those who wait for a turn are queued by the system, in the order in which they came.
            tokio::select! {
                biased;
                _ = self.terminate.recv() => break None,
                accepted = self.tickets.accept() => tickets.push(hold(accepted?.0)),
                Some(mut returned) = tickets.next() => {
                    if tickets.is_empty() {
                        break Some(returned);
                    }
                    // Dropping would not close the first ticket, which is also standard input.
                    _ = returned.shutdown().await;
                    // The server makes none by itself, so its log would grow for as long as `serve` runs.
                    self.run("checkpoint").await?;
                }
                accepted = self.queries.accept() => self.give_turn(accepted?.0).await?,
            }
        };
        self.engine.stop()?;
        Ok(last)
    }

    async fn give_turn(&self, client: UnixStream) -> Result<()> {
        let ((reader, mut writer), (sender, mut requests)) = (client.into_split(), mpsc::unbounded_channel());
        let mut reader = BufReader::new(reader);
        if !matches!(timeout(LONGEST_SILENCE, wire::read_startup(&mut reader)).await, Ok(Ok(()))) {
            return Ok(());
        }
        let answer = async {
            let (mut reply, mut state) = (self.engine.welcome.clone(), State::Idle);
            loop {
                let next = async {
                    writer.write_all(&reply).await.ok()?;
                    if state == State::Broken { None } else { requests.recv().await }
                };
                let Ok(Some(request)) = timeout(LONGEST_SILENCE, next).await else { return anyhow::Ok(state) };
                reply = self.engine.ask(request).await?;
                state = wire::state_after(&reply);
            }
        };
        let abandoned = async {
            forward_requests(reader, sender).await;
            sleep(LONGEST_ORPHAN).await;
        };
        let state = tokio::select! {
            state = answer => state?,
            // The server cannot cancel a statement. The clients that wait lose nothing, and start another host.
            () = abandoned => State::Broken,
        };
        ensure!(state != State::Broken, "the server must start anew");
        if state == State::InTransaction {
            self.run("rollback").await?;
        }
        self.run(RESET).await
    }

    async fn run(&self, sql: &str) -> Result<()> {
        ensure!(wire::state_after(&self.engine.run(sql).await?) == State::Idle, "the server failed at `{sql}`");
        Ok(())
    }
}

/// Greets a client, and waits until it leaves.
async fn hold(mut ticket: UnixStream) -> UnixStream {
    _ = ticket.write_all(b"\n").await;
    _ = ticket.read_u8().await;
    ticket
}

/// Returns when the client has gone. Half a request never reaches the server.
async fn forward_requests(mut client: BufReader<OwnedReadHalf>, requests: mpsc::UnboundedSender<Vec<u8>>) {
    while let Ok(Some(request)) = wire::read_request(&mut client).await {
        _ = requests.send(request);
    }
}
