//! The PostgreSQL in use, embedded or not, and connections to it.

use std::{env, path::Path};

use diesel_async::AsyncPgConnection;
use tokio_postgres::Client;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{
    DbError,
    address::ServerAddress,
    error::{cause_of, chain},
};

#[cfg(feature = "embedded")]
use super::embedded::Embedded;

pub(super) enum Server {
    Remote(Box<ServerAddress>, MakeRustlsConnect),
    #[cfg(feature = "embedded")]
    Embedded(Embedded),
}

impl Server {
    #[cfg_attr(not(feature = "embedded"), expect(unused_variables))]
    pub async fn start(data_dir: &Path, database_url: Option<&str>) -> Result<Self, DbError> {
        match database_url.filter(|url| !url.trim().is_empty()) {
            Some(url) => {
                let mut address = ServerAddress::parse(url)?;
                if let (None, Ok(password)) = (address.config.get_password(), env::var("PGPASSWORD")) {
                    address.config.password(password);
                }
                let tls = address.tls.connector()?;
                Ok(Self::Remote(Box::new(address), tls))
            }
            #[cfg(feature = "embedded")]
            None => Ok(Self::Embedded(Embedded::start(data_dir).await?)),
            #[cfg(not(feature = "embedded"))]
            None => Err(DbError::NoDatabase),
        }
    }

    pub fn is_embedded(&self) -> bool {
        !matches!(self, Self::Remote(..))
    }

    /// The connection ends when the client is dropped.
    pub async fn connect(&self) -> Result<Client, DbError> {
        match self {
            Self::Remote(address, tls) => {
                let unreachable = |cause| DbError::Unreachable { server: address.describe(), cause };
                let timeout = address.timeout();
                let (client, driver) = tokio::time::timeout(timeout, address.config.connect(tls.clone()))
                    .await
                    .map_err(|_| unreachable(format!("no answer in {} s", timeout.as_secs())))?
                    .map_err(|error| unreachable(cause_of(&error)))?;
                tokio::spawn(driver);
                Ok(client)
            }
            #[cfg(feature = "embedded")]
            Self::Embedded(embedded) => embedded.connect().await,
        }
    }

    pub async fn connect_diesel(&self) -> Result<AsyncPgConnection, DbError> {
        let client = self.connect().await?;
        if !self.is_embedded() {
            // Else a machine that dies in a transaction would keep its vendor locked for hours.
            // Compiling one of the program's queries takes longer than running it.
            let limit = client.batch_execute("set idle_in_transaction_session_timeout = '2min'; set jit = off");
            limit.await.map_err(|error| DbError::Lost(cause_of(&error)))?;
        }
        AsyncPgConnection::try_from(client).await.map_err(|error| DbError::Lost(chain(&error)))
    }

    /// The embedded server keeps its folder locked until it is dropped.
    pub async fn stop(&self) -> Result<(), DbError> {
        match self {
            Self::Remote(..) => Ok(()),
            #[cfg(feature = "embedded")]
            Self::Embedded(embedded) => embedded.stop().await,
        }
    }
}
