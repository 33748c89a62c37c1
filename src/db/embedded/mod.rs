//! The embedded database, which the commands on one data folder share.
//!
//! Its PostgreSQL has a single session. So the first command starts a `host` process that owns it, and serves one
//! connection after another. A command connects for each transaction, and so takes turns with the others. For as long
//! as it runs it also holds a *ticket*, a second connection that carries nothing. The host ends with the last ticket.

#[cfg(feature = "embedded")]
mod engine;
mod folder;
#[cfg(feature = "embedded")]
pub mod host;
mod ticket;
#[cfg(feature = "embedded")]
mod wire;

use std::{net::Shutdown, os::unix::net::UnixStream, path::Path, sync::Arc};

use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio_postgres::{Client, Config, NoTls};

pub(super) use self::folder::DataFolder;
pub use self::ticket::{HOST_COMMAND, set_host_program};
use self::{folder::QUERY_SOCKET, ticket::Ticket};
use super::{DbError, error::chain};

/// How often to join a new host while waiting for one turn.
const MOST_REJOINS: usize = 5;

pub(super) struct Embedded {
    pub folder: DataFolder,
    /// Locked during a turn, so that each process has one place in the host's queue.
    ticket: Arc<Mutex<Option<Ticket>>>,
}

/// The use of the server, which all other processes wait for.
pub(super) struct Turn {
    socket: UnixStream,
    _ticket: OwnedMutexGuard<Option<Ticket>>,
}

impl Embedded {
    pub async fn join(data_dir: &Path) -> Result<Self, DbError> {
        let folder = DataFolder::new(data_dir)?;
        let ticket = Ticket::get(&folder).await.map_err(|error| folder.explain(error))?;
        Ok(Self { folder, ticket: Arc::new(Mutex::new(Some(ticket))) })
    }

    /// Waits for a turn. If the host has died, another is started.
    pub async fn connect(&self) -> Result<(Client, Turn), DbError> {
        let mut ticket = self.ticket.clone().lock_owned().await;
        let mut rejoins = 0;
        loop {
            if ticket.is_none() {
                return Err(DbError::Closed);
            }
            match self.try_connect().await {
                Ok((client, socket)) => return Ok((client, Turn { socket, _ticket: ticket })),
                Err(error) if rejoins == MOST_REJOINS => return Err(DbError::Embedded(chain(&*error))),
                Err(_) => *ticket = Some(Ticket::get(&self.folder).await.map_err(|error| self.folder.explain(error))?),
            }
            rejoins += 1;
        }
    }

    /// If no other process uses the database, this waits until the host has ended.
    pub async fn leave(&self) {
        if let Some(ticket) = self.ticket.lock().await.take() {
            ticket.give_back().await;
        }
    }

    async fn try_connect(&self) -> anyhow::Result<(Client, UnixStream)> {
        let socket = self.folder.connect(QUERY_SOCKET).await?.into_std()?;
        let stream = tokio::net::UnixStream::from_std(socket.try_clone()?)?;
        let (client, driver) = Config::new().user("postgres").connect_raw(stream, NoTls).await?;
        tokio::spawn(driver);
        Ok((client, socket))
    }
}

/// At once, and not only when the task that drives the connection runs next.
impl Drop for Turn {
    fn drop(&mut self) {
        _ = self.socket.shutdown(Shutdown::Both);
    }
}
