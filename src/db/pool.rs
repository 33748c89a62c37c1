//! Hands out connections: from a pool on a real server, and a new one each time on the embedded server.

use std::sync::Arc;

use deadpool::managed::{self, Metrics, Object, PoolError, QueueMode, RecycleError, RecycleResult};
use diesel_async::{AsyncPgConnection, SimpleAsyncConnection};
use tokio::sync::{RwLock, RwLockReadGuard};

use super::{
    DbError,
    server::{Server, Session},
};

/// Few, since many processes may share a server.
const MAX_CONNECTIONS: usize = 4;

pub(super) struct Pool {
    server: Arc<Server>,
    connections: managed::Pool<Connector>,
    /// Each lease shares this lock, and closing takes it alone.
    access: RwLock<()>,
}

struct Connector(Arc<Server>);

/// A connection in use. Unless [`Lease::finish`] returns it to the pool, it is closed: a cancelled call may have left
/// a transaction open on it.
pub(super) struct Lease<'a> {
    connection: Option<Object<Connector>>,
    server: &'a Server,
    _access: RwLockReadGuard<'a, ()>,
}

impl Pool {
    pub fn new(server: Server) -> Self {
        let server = Arc::new(server);
        let connections = managed::Pool::builder(Connector(server.clone()))
            .max_size(MAX_CONNECTIONS)
            .queue_mode(QueueMode::Lifo)
            .build()
            .expect("only a pool with timeouts can fail to build");
        Self { server, connections, access: RwLock::new(()) }
    }

    pub fn resize(&self, connections: usize) {
        self.connections.resize(connections);
    }

    pub fn is_embedded(&self) -> bool {
        self.server.embedded().is_some()
    }

    /// For a connection that is not from the pool.
    pub fn server(&self) -> Result<&Server, DbError> {
        if self.connections.is_closed() { Err(DbError::Closed) } else { Ok(&self.server) }
    }

    /// Waits for a free connection. One that was lost while it was idle is replaced.
    pub async fn lease(&self) -> Result<Lease<'_>, DbError> {
        let access = self.access.read().await;
        match self.connections.get().await {
            Ok(connection) => Ok(Lease { connection: Some(connection), server: &self.server, _access: access }),
            Err(PoolError::Backend(error)) => Err(error),
            // The pool has neither timeouts nor hooks.
            Err(_) => Err(DbError::Closed),
        }
    }

    pub async fn close(&self) {
        let _alone = self.access.write().await;
        drop(self.connections.retain(|_, _| false));
        self.connections.close();
        if let Some(embedded) = self.server.embedded() {
            embedded.leave().await;
        }
    }
}

impl managed::Manager for Connector {
    type Type = Session<AsyncPgConnection>;
    type Error = DbError;

    async fn create(&self) -> Result<Self::Type, DbError> {
        self.0.connect_diesel().await
    }

    async fn recycle(&self, session: &mut Self::Type, _: &Metrics) -> RecycleResult<DbError> {
        let is_alive = is_alive(&mut session.connection).await;
        if is_alive { Ok(()) } else { Err(RecycleError::message("the connection was lost")) }
    }
}

impl Lease<'_> {
    pub fn connection(&mut self) -> &mut AsyncPgConnection {
        &mut self.connection.as_mut().expect("only finishing or dropping takes it").connection
    }

    /// Returns the connection to the pool, unless it is a turn that others wait for, or `result` is an error because
    /// it broke.
    pub async fn finish<T>(mut self, result: Result<T, impl Into<DbError>>) -> Result<T, DbError> {
        let result = result.map_err(Into::into);
        if let Err(error) = &result
            && !is_alive(self.connection()).await
        {
            return Err(self.server.explain(DbError::Lost(error.to_string())));
        }
        drop(self.connection.take_if(|session| session.turn.is_none()));
        result.map_err(|error| self.server.explain(error))
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        if let Some(connection) = self.connection.take() {
            drop(Object::take(connection));
        }
    }
}

async fn is_alive(connection: &mut AsyncPgConnection) -> bool {
    connection.batch_execute("").await.is_ok()
}
