//! The PostgreSQL in use, embedded or not, and connections to it.

use std::path::Path;

use diesel_async::AsyncPgConnection;
use tokio_postgres::Client;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{
    DbError,
    address::ServerAddress,
    embedded::{Embedded, Turn},
    error::{cause_of, chain},
};

pub(super) enum Server {
    Remote(Box<ServerAddress>, MakeRustlsConnect),
    Embedded(Embedded),
}

/// A connection, which ends when this is dropped. On the embedded server, all others wait until then.
pub(super) struct Session<Connection> {
    pub connection: Connection,
    pub turn: Option<Turn>,
}

impl Server {
    pub async fn start(data_dir: &Path, database_url: Option<&str>) -> Result<Self, DbError> {
        match database_url {
            Some(url) => {
                let address = ServerAddress::parse(url)?;
                let tls = address.tls.connector()?;
                Ok(Self::Remote(Box::new(address), tls))
            }
            None if cfg!(feature = "embedded") => Ok(Self::Embedded(Embedded::join(data_dir).await?)),
            None => Err(DbError::NoServer),
        }
    }

    pub fn embedded(&self) -> Option<&Embedded> {
        match self {
            Self::Remote(..) => None,
            Self::Embedded(embedded) => Some(embedded),
        }
    }

    /// Where the database is, for messages.
    pub fn describe(&self) -> String {
        match self {
            Self::Remote(address, _) => match address.config.get_dbname() {
                Some(name) => format!("the database {name} of {}", address.describe()),
                None => address.describe(),
            },
            Self::Embedded(embedded) => embedded.folder.path().display().to_string(),
        }
    }

    pub async fn connect(&self) -> Result<Session<Client>, DbError> {
        match self {
            Self::Remote(address, tls) => {
                let unreachable = |cause| DbError::Unreachable { server: address.describe(), cause };
                let timeout = address.timeout();
                let (connection, driver) = tokio::time::timeout(timeout, address.config.connect(tls.clone()))
                    .await
                    .map_err(|_| unreachable(format!("no answer in {} s", timeout.as_secs())))?
                    .map_err(|error| unreachable(cause_of(&error)))?;
                tokio::spawn(driver);
                Ok(Session { connection, turn: None })
            }
            Self::Embedded(embedded) => {
                let (connection, turn) = embedded.connect().await?;
                Ok(Session { connection, turn: Some(turn) })
            }
        }
    }

    pub async fn connect_diesel(&self) -> Result<Session<AsyncPgConnection>, DbError> {
        let Session { connection, turn } = self.connect().await?;
        if self.embedded().is_none() {
            // Else a machine that dies in a transaction would keep its vendor locked for hours.
            // Compiling one of the program's queries takes longer than running it.
            let limit = connection.batch_execute("set idle_in_transaction_session_timeout = '2min'; set jit = off");
            limit.await.map_err(|error| DbError::Lost(cause_of(&error)))?;
        }
        let connection = AsyncPgConnection::try_from(connection).await.map_err(|error| DbError::Lost(chain(&error)))?;
        Ok(Session { connection, turn })
    }

    /// The error, or else the full disk behind it.
    pub fn explain(&self, error: DbError) -> DbError {
        match self {
            Self::Remote(..) => error,
            Self::Embedded(embedded) => embedded.folder.explain(error),
        }
    }
}
