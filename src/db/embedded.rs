//! PostgreSQL inside this process. It serves one process, and one connection at a time.

use std::{
    env,
    fs::{self, File, Permissions, TryLockError},
    os::unix::fs::PermissionsExt,
    path::Path,
    time::Duration,
};

use oliphaunt_pgwire_server::{AsyncOliphauntServer, DatabaseStorage, ServerListen};
use tempfile::TempDir;
use tokio::time::{Instant, sleep};
use tokio_postgres::{Client, Config, NoTls};

use super::{DbError, error::cause_of};

/// How long to wait for another process to let go of the database.
const LOCK_TIMEOUT: Duration = Duration::from_secs(20);
/// A socket's whole path must fit in about 100 bytes.
const LONGEST_TEMP_DIR: usize = 64;

pub(super) struct Embedded {
    server: AsyncOliphauntServer,
    socket_dir: TempDir,
    _lock: File,
}

impl Embedded {
    pub async fn start(data_dir: &Path) -> Result<Self, DbError> {
        fs::create_dir_all(data_dir).map_err(DbError::file(data_dir))?;
        let lock = lock(data_dir).await?;
        let socket_dir = private_folder()?;
        let cluster = data_dir.join("postgres");
        if !cluster.exists() {
            // Made under another name, so that a first start that is killed leaves nothing in the way.
            let draft = data_dir.join("postgres.new");
            if draft.exists() {
                fs::remove_dir_all(&draft).map_err(DbError::file(&draft))?;
            }
            serve(&draft, socket_dir.path()).await?.close().await.map_err(failed)?;
            fs::rename(&draft, &cluster).map_err(DbError::file(&cluster))?;
        }
        Ok(Self { server: serve(&cluster, socket_dir.path()).await?, socket_dir, _lock: lock })
    }

    /// Waits until the previous client has been dropped.
    pub async fn connect(&self) -> Result<Client, DbError> {
        let mut config = Config::new();
        config.host_path(self.socket_dir.path()).user("postgres").dbname("postgres");
        let (client, driver) = config.connect(NoTls).await.map_err(|error| DbError::Embedded(cause_of(&error)))?;
        tokio::spawn(driver);
        Ok(client)
    }

    pub async fn stop(&self) -> Result<(), DbError> {
        self.server.close().await.map_err(failed)
    }
}

async fn serve(cluster: &Path, socket_dir: &Path) -> Result<AsyncOliphauntServer, DbError> {
    let storage = DatabaseStorage::Directory(cluster.to_owned());
    AsyncOliphauntServer::builder()
        .storage(storage)
        .listen(ServerListen::unix(socket_dir))
        .start()
        .await
        .map_err(failed)
}

fn failed(error: oliphaunt_pgwire_server::Error) -> DbError {
    let cause = format!("{error:#}");
    let advice =
        if cause.contains("cache") { "; XDG_CACHE_HOME can name a folder that this user may write" } else { "" };
    DbError::Embedded(cause + advice)
}

/// The system frees the lock when the process ends, however it ends.
async fn lock(data_dir: &Path) -> Result<File, DbError> {
    let path = data_dir.join("postgres.lock");
    let file = File::create(&path).map_err(DbError::file(&path))?;
    let mut deadline = None;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(cause)) => return Err(DbError::File { path, cause }),
            Err(TryLockError::WouldBlock) => {}
        }
        let deadline = deadline.get_or_insert_with(|| {
            let (folder, seconds) = (data_dir.display(), LOCK_TIMEOUT.as_secs());
            tracing::warn!("another process is using the embedded database in {folder}; waiting up to {seconds} s");
            Instant::now() + LOCK_TIMEOUT
        });
        if Instant::now() >= *deadline {
            return Err(DbError::Busy(data_dir.to_owned()));
        }
        sleep(Duration::from_millis(100)).await;
    }
}

/// The server asks for no password, so only this user may reach its socket.
fn private_folder() -> Result<TempDir, DbError> {
    let usual = env::temp_dir();
    let fits = usual.to_str().is_some_and(|path| path.len() <= LONGEST_TEMP_DIR);
    let parent = if fits { &usual } else { Path::new("/tmp") };
    let private = Permissions::from_mode(0o700);
    tempfile::Builder::new().prefix("advisor-").permissions(private).tempdir_in(parent).map_err(DbError::file(parent))
}
