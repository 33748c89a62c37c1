//! The pool of connections: several to a real server, and one to the embedded server, where a second would hang.

use std::{
    ops::Deref,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use deadpool::managed::{self, Metrics, Object, PoolError, QueueMode, RecycleError, RecycleResult};
use diesel_async::{AsyncPgConnection, SimpleAsyncConnection};
use tokio::sync::{RwLock, RwLockReadGuard, RwLockWriteGuard};

use super::{DbError, server::Server};

/// Few, since many processes may share a server.
const MAX_CONNECTIONS: usize = 4;

pub(super) struct Pool {
    connections: managed::Pool<Connector>,
    is_embedded: bool,
    /// Each user of the server shares this lock. Closing takes it alone, as does a client of the embedded server that
    /// is not from the pool.
    access: RwLock<()>,
}

struct Connector {
    /// `None` once the pool is closed.
    server: Mutex<Option<Arc<Server>>>,
}

/// A connection in use. Unless [`Lease::finish`] returns it to the pool, it is closed: a cancelled call may have left
/// a transaction open on it.
pub(super) struct Lease<'a> {
    connection: Option<Object<Connector>>,
    _access: RwLockReadGuard<'a, ()>,
}

/// The server, free for a connection that is not from the pool.
pub(super) struct Reserved<'a> {
    server: Arc<Server>,
    _alone: Option<RwLockWriteGuard<'a, ()>>,
}

impl Pool {
    pub fn new(server: Server) -> Self {
        let is_embedded = server.is_embedded();
        let connections = managed::Pool::builder(Connector { server: Some(Arc::new(server)).into() })
            .max_size(if is_embedded { 1 } else { MAX_CONNECTIONS })
            .queue_mode(QueueMode::Lifo)
            .build()
            .expect("only a pool with timeouts can fail to build");
        Self { connections, is_embedded, access: RwLock::new(()) }
    }

    pub fn is_embedded(&self) -> bool {
        self.is_embedded
    }

    /// Waits for a free connection. One that was lost while it was idle is replaced.
    pub async fn lease(&self) -> Result<Lease<'_>, DbError> {
        let access = self.access.read().await;
        match self.connections.get().await {
            Ok(connection) => Ok(Lease { connection: Some(connection), _access: access }),
            Err(PoolError::Backend(error)) => Err(error),
            // The pool has neither timeouts nor hooks.
            Err(_) => Err(DbError::Closed),
        }
    }

    /// On the embedded server, this closes the pool's connection and keeps others waiting until it is dropped.
    pub async fn reserve(&self) -> Result<Reserved<'_>, DbError> {
        let alone = if self.is_embedded { Some(self.disconnect_all().await) } else { None };
        Ok(Reserved { server: self.connections.manager().server()?, _alone: alone })
    }

    pub async fn close(&self) -> Result<(), DbError> {
        let _alone = self.disconnect_all().await;
        self.connections.close();
        let server = self.connections.manager().slot().take();
        match server {
            Some(server) => server.stop().await,
            None => Ok(()),
        }
    }

    async fn disconnect_all(&self) -> RwLockWriteGuard<'_, ()> {
        let alone = self.access.write().await;
        drop(self.connections.retain(|_, _| false));
        alone
    }
}

impl Connector {
    fn slot(&self) -> MutexGuard<'_, Option<Arc<Server>>> {
        self.server.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn server(&self) -> Result<Arc<Server>, DbError> {
        self.slot().clone().ok_or(DbError::Closed)
    }
}

impl managed::Manager for Connector {
    type Type = AsyncPgConnection;
    type Error = DbError;

    async fn create(&self) -> Result<AsyncPgConnection, DbError> {
        self.server()?.connect_diesel().await
    }

    async fn recycle(&self, connection: &mut AsyncPgConnection, _: &Metrics) -> RecycleResult<DbError> {
        if is_alive(connection).await { Ok(()) } else { Err(RecycleError::message("the connection was lost")) }
    }
}

impl Lease<'_> {
    pub fn connection(&mut self) -> &mut AsyncPgConnection {
        self.connection.as_mut().expect("only finishing or dropping takes it")
    }

    /// Returns the connection to the pool, unless `result` is an error because it broke.
    pub async fn finish<T>(mut self, result: Result<T, impl Into<DbError>>) -> Result<T, DbError> {
        let result = result.map_err(Into::into);
        if let Err(error) = &result
            && !is_alive(self.connection()).await
        {
            return Err(DbError::Lost(error.to_string()));
        }
        drop(self.connection.take());
        result
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        if let Some(connection) = self.connection.take() {
            drop(Object::take(connection));
        }
    }
}

impl Deref for Reserved<'_> {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.server
    }
}

async fn is_alive(connection: &mut AsyncPgConnection) -> bool {
    connection.batch_execute("").await.is_ok()
}
