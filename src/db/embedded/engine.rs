//! PostgreSQL itself, on a thread of its own. No other file touches the library that runs it.

use std::{
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    sync::mpsc,
    thread::{self, JoinHandle},
};

use anyhow::{Context, Result, ensure};
use bytes::BytesMut;
use oliphaunt_wasix::{
    DatabaseStorage,
    session::{PostgresConfig, PreparedDatabase, ProtocolSession, StartupConfig, default_catalog_profile},
};
use postgres_protocol::message::frontend;
use tokio::sync::oneshot;

enum Job {
    Answer(Vec<u8>, oneshot::Sender<Vec<u8>>),
    Stop,
}

pub(super) struct Engine {
    /// The server's answer to a startup message, which each client gets.
    pub welcome: Vec<u8>,
    jobs: mpsc::Sender<Job>,
    thread: JoinHandle<Result<()>>,
}

impl Engine {
    /// Makes the cluster if there is none.
    pub fn start(cluster: PathBuf) -> Result<Self> {
        let ((jobs, pending), (started, has_started)) = (mpsc::channel::<Job>(), mpsc::channel());
        let thread = thread::spawn(move || {
            if !cluster.exists() {
                create(&cluster)?;
            }
            with_session(&cluster, |session, welcome| {
                started.send(welcome)?;
                // An engine that is dropped may be broken, and must not write a checkpoint.
                while let Job::Answer(request, reply) = pending.recv()? {
                    _ = reply.send(session.send_buffered(&request)?);
                }
                Ok(())
            })
        });
        match has_started.recv() {
            Ok(welcome) => Ok(Self { welcome, jobs, thread }),
            Err(error) => join(thread).and(Err(error.into())),
        }
    }

    pub async fn ask(&self, request: Vec<u8>) -> Result<Vec<u8>> {
        let (reply, has_replied) = oneshot::channel();
        // If the thread has ended, the reply is dropped with the job.
        _ = self.jobs.send(Job::Answer(request, reply));
        has_replied.await.context("the server has stopped")
    }

    pub async fn run(&self, sql: &str) -> Result<Vec<u8>> {
        let mut request = BytesMut::new();
        frontend::query(sql, &mut request)?;
        self.ask(request.into()).await
    }

    /// Shuts the server down, so that its next start needs no recovery.
    pub fn stop(self) -> Result<()> {
        _ = self.jobs.send(Job::Stop);
        join(self.thread)
    }
}

fn join(thread: JoinHandle<Result<()>>) -> Result<()> {
    thread.join().ok().context("the server crashed")?
}

/// Under another name, so that a first start that is killed leaves nothing in the way.
fn create(cluster: &Path) -> Result<()> {
    let draft = cluster.with_extension("new");
    if draft.exists() {
        fs::remove_dir_all(&draft)?;
    }
    prepare(&draft)?.release()?;
    fs::set_permissions(&draft, Permissions::from_mode(0o700))?;
    Ok(fs::rename(&draft, cluster)?)
}

fn prepare(cluster: &Path) -> Result<PreparedDatabase> {
    let storage = DatabaseStorage::Directory(cluster.to_owned());
    PreparedDatabase::prepare(storage, default_catalog_profile(), &StartupConfig::default().username)
}

fn with_session(cluster: &Path, work: impl FnOnce(&mut ProtocolSession, Vec<u8>) -> Result<()>) -> Result<()> {
    let (mut database, login) = (prepare(cluster)?, StartupConfig::default());
    let mut session = database.runtime()?.open(PostgresConfig::default(), login.clone())?;
    let mut startup = BytesMut::new();
    let settings = [("user", &*login.username), ("database", &*login.database), ("client_encoding", "UTF8")];
    frontend::startup_message(settings, &mut startup)?;
    let answer = session.startup_with_packet(&startup)?;
    ensure!(answer.accepted, "the server refused to start a session");
    work(&mut session, answer.output)?;
    session.shutdown()?;
    database.release()
}
