//! PostgreSQL and the datasheet archive: migrations, loading, generated views and read-only queries.

mod address;
mod archive;
pub(crate) mod census;
pub mod changes;
mod claims;
pub(crate) mod classify;
mod contents;
pub(crate) mod directory;
pub mod dossier;
mod edition;
#[cfg(feature = "embedded")]
mod embedded;
mod error;
mod holdings;
mod layout;
pub(crate) mod links;
mod listing;
mod load;
mod migrate;
pub(crate) mod moves;
pub(crate) mod offers;
mod pages;
mod query;
pub(crate) mod remodel;
mod revision;
mod run;
mod schema;
mod select;
mod server;
mod source;
mod tls;
mod transcripts;
mod views;

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use advisor_core::model::Models;
use advisor_crawl::http::Validators;
pub use claims::{Claim, Claims, Night};
use diesel::QueryResult;
use diesel_async::{AsyncPgConnection, SimpleAsyncConnection};
pub use error::StoreError;
pub use holdings::{Gist, Holding};
pub(crate) use layout::{identifier, literal};
pub use listing::{Ending, Gap};
pub use load::{Delivery, Loaded};
pub(crate) use pages::Fetched;
pub use query::{Cell, Rows};
pub use run::{Failure, Run};
pub(crate) use select::Texts;
pub use source::Sighting;
use tokio::sync::Mutex;

use self::{archive::Archive, load::Loader, server::Server, views::Refresh};

/// A handle to the database and the archive. Its clones take turns on one connection.
#[derive(Clone)]
pub struct Store(Arc<Shared>);

struct Shared {
    archive: Archive,
    loader: Loader,
    session: Mutex<Session>,
    /// Whether enough has changed that the embedded server should be vacuumed.
    has_written: AtomicBool,
}

struct Session {
    /// `None` while it is in use or after it was lost; the next call then connects anew.
    connection: Option<AsyncPgConnection>,
    /// `None` once the store is closed.
    server: Option<Server>,
}

impl Session {
    fn server(&self) -> Result<&Server, StoreError> {
        self.server.as_ref().ok_or(StoreError::Closed)
    }

    /// Takes the connection out, so that a cancelled call drops it and leaves no transaction open.
    async fn take(&mut self) -> Result<AsyncPgConnection, StoreError> {
        if let Some(mut connection) = self.connection.take()
            && connection.batch_execute("").await.is_ok()
        {
            return Ok(connection);
        }
        self.server()?.connect_diesel().await
    }

    /// A connection beside the shared one, or in its place if the server takes only one.
    async fn apart(&mut self) -> Result<tokio_postgres::Client, StoreError> {
        if self.server()?.is_embedded() {
            self.connection = None;
        }
        self.server()?.connect().await
    }

    /// Takes the connection back, unless `result` is an error because it broke.
    async fn give_back<T>(
        &mut self,
        mut connection: AsyncPgConnection,
        result: Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        if let Err(error) = &result
            && connection.batch_execute("").await.is_err()
        {
            return Err(StoreError::Lost(error.to_string()));
        }
        self.connection = Some(connection);
        result
    }
}

impl Store {
    /// Connects to `database_url`, or with none starts the embedded server in `data_dir`.
    /// Then migrates the schema and brings the views in line with `models`.
    pub async fn open(data_dir: &Path, database_url: Option<&str>, models: &Models) -> Result<Self, StoreError> {
        let store = Self::start(data_dir, database_url, models).await?;
        let prepared = store.prepare(models, Refresh::Fully).await;
        store.close_on_error(prepared).await
    }

    /// As [`Store::open`], but only ever adds views and columns, and does without if the role may not.
    pub async fn open_for_reading(
        data_dir: &Path,
        database_url: Option<&str>,
        models: &Models,
    ) -> Result<Self, StoreError> {
        let store = Self::start(data_dir, database_url, models).await?;
        let prepared = match store.prepare(models, Refresh::OnlyAdding).await {
            Err(error) if error.is_denial() => Ok(()),
            other => other,
        };
        let store = store.close_on_error(prepared).await?;
        let told = store.connected(async |db| views::tell_of_gaps(db, &models.families).await).await;
        // The notice is no reason to fail a role that may read only the families' views.
        told.unwrap_or_else(|error| tracing::debug!("cannot compare the views with the models: {error}"));
        Ok(store)
    }

    /// Archives a document and stores what was read from it, in one transaction.
    pub async fn load(&self, delivery: Delivery<'_>) -> Result<Loaded, StoreError> {
        self.load_fetched(delivery, &Validators::default()).await
    }

    /// As [`Store::load`], and notes how to ask the server whether the document has changed.
    pub async fn load_fetched(&self, delivery: Delivery<'_>, validators: &Validators) -> Result<Loaded, StoreError> {
        self.store(delivery, Some(validators)).await
    }

    /// Stores a new reading of an archived document. What is known of its URLs stays as it is.
    pub async fn reload(&self, delivery: Delivery<'_>) -> Result<Loaded, StoreError> {
        self.store(delivery, None).await
    }

    /// Makes sure that the archive has a sound copy, and gives its SHA-256.
    pub async fn archive(&self, bytes: &[u8]) -> Result<String, StoreError> {
        Ok(self.0.archive.keep(bytes).await?.sha256)
    }

    /// Notes where a run met documents that are stored already.
    pub async fn note_sightings(&self, vendor: &str, run: Run, sightings: &[Sighting]) -> Result<(), StoreError> {
        self.transaction(async |db| load::note_sightings(db, vendor, run, sightings).await).await
    }

    /// Whether a run of the vendor has come to its end in this night, or within the time given.
    pub async fn was_mined(&self, vendor: &str, night: Option<Night>, within: Duration) -> Result<bool, StoreError> {
        self.connected(async |db| run::was_mined(db, vendor, night, within).await).await
    }

    async fn vendor_id(&self, vendor: &str) -> Result<i32, StoreError> {
        self.connected(async |db| run::lock_vendor(db, vendor).await).await
    }

    async fn connected<T>(
        &self,
        work: impl AsyncFnOnce(&mut AsyncPgConnection) -> QueryResult<T>,
    ) -> Result<T, StoreError> {
        let mut session = self.0.session.lock().await;
        let mut connection = session.take().await?;
        let result = work(&mut connection).await;
        session.give_back(connection, result.map_err(Into::into)).await
    }

    /// A call that is cancelled drops the connection, and the transaction with it.
    async fn transaction<T>(
        &self,
        work: impl AsyncFnOnce(&mut AsyncPgConnection) -> QueryResult<T>,
    ) -> Result<T, StoreError> {
        self.connected(async |db| {
            db.batch_execute("begin").await?;
            let result = work(db).await;
            let ended = db.batch_execute(if result.is_ok() { "commit" } else { "rollback" }).await;
            result.and_then(|value| ended.map(|()| value))
        })
        .await
    }

    async fn store(&self, delivery: Delivery<'_>, validators: Option<&Validators>) -> Result<Loaded, StoreError> {
        let document = self.0.archive.keep(delivery.bytes).await?;
        let loaded =
            self.transaction(async |db| self.0.loader.load(db, &delivery, &document, validators).await).await?;
        self.0.has_written.fetch_or(loaded != Loaded::Unchanged, Ordering::Relaxed);
        Ok(loaded)
    }

    /// Notes that a visit to a vendor's site begins.
    pub async fn begin_run(&self, vendor: &str) -> Result<Run, StoreError> {
        self.transaction(async |db| run::begin(db, vendor).await).await
    }

    /// Notes that the visit came to its end, what failed on the way, and which parts the vendor still lists.
    pub async fn finish_run(&self, run: Run, ending: Ending<'_>) -> Result<(), StoreError> {
        self.0.has_written.store(true, Ordering::Relaxed);
        self.transaction(async |db| run::finish(db, run, &ending).await).await
    }

    /// Runs one statement that returns rows, in a session of its own that cannot write.
    pub async fn query(&self, sql: &str) -> Result<Rows, StoreError> {
        query::read(&self.0.session.lock().await.apart().await?, sql).await
    }

    /// Finds the mistakes that [`Store::query`] would, without running the statement.
    pub(crate) async fn check_query(&self, sql: &str) -> Result<(), StoreError> {
        query::prepare(&self.0.session.lock().await.apart().await?, sql).await.map(drop)
    }

    /// Disconnects, and stops the embedded server. This closes all clones too.
    pub async fn close(&self) -> Result<(), StoreError> {
        let mut session = self.0.session.lock().await;
        // The embedded server has no autovacuum.
        let vacuumed =
            if self.0.has_written.load(Ordering::Relaxed) && session.server.as_ref().is_some_and(Server::is_embedded) {
                async { Ok(session.take().await?.batch_execute("vacuum (analyze)").await?) }.await
            } else {
                Ok(())
            };
        session.connection = None;
        match session.server.take() {
            Some(server) => server.stop().await.and(vacuumed),
            None => Ok(()),
        }
    }

    /// Closes when `work` has ended, well or not.
    pub(crate) async fn close_after<T, E: From<StoreError>>(
        &self,
        work: impl Future<Output = Result<T, E>>,
    ) -> Result<T, E> {
        let (result, closed) = (work.await, self.close().await);
        result.and_then(|value| Ok(closed.map(|()| value)?))
    }

    async fn start(data_dir: &Path, database_url: Option<&str>, models: &Models) -> Result<Self, StoreError> {
        let server = Server::start(data_dir, database_url).await?;
        let session = Mutex::new(Session { connection: None, server: Some(server) });
        Ok(Self(Arc::new(Shared {
            archive: Archive::new(data_dir),
            loader: Loader::new(models),
            session,
            has_written: false.into(),
        })))
    }

    async fn prepare(&self, models: &Models, refresh: Refresh) -> Result<(), StoreError> {
        let mut session = self.0.session.lock().await;
        let mut connection = migrate::run(session.take().await?).await?;
        let refreshed = views::refresh(&mut connection, &models.families, refresh).await;
        session.give_back(connection, refreshed).await
    }

    async fn close_on_error(self, result: Result<(), StoreError>) -> Result<Self, StoreError> {
        if result.is_err() {
            // The first error is the one that explains.
            self.close().await.ok();
        }
        result.map(|()| self)
    }
}
