//! Runs the server, and keeps the site in step with the models, which another command may change meanwhile.

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use advisor_core::model::{Models, OwnYaml};
use anyhow::Result;
use axum::{
    Router,
    extract::{ConnectInfo, Request, State},
    handler::Handler,
    response::Response,
    routing::any_service,
};
use tokio::{net::TcpListener, sync::oneshot, time::timeout};

use super::{App, Auth};
use crate::{
    db::{
        Database,
        own_yaml::{self, Stamp},
        views,
    },
    worker::WorkerPool,
};

/// How long the requests that are under way may take once the server is told to stop.
const GRACE: Duration = Duration::from_secs(5);

/// Gives the models in force when the database keeps this YAML, and workers that have them.
type LoadModels = dyn Fn(&OwnYaml) -> Result<(Models, WorkerPool)> + Send + Sync;

pub struct Site {
    db: Database,
    auth: Auth,
    load_models: Box<LoadModels>,
    /// The pages, and the state of the kept YAML when they were last built.
    current: Mutex<(Router, Option<Stamp>)>,
}

impl Site {
    pub async fn new(db: Database, auth: Auth, load_models: Box<LoadModels>) -> Result<Self> {
        let stamp = own_yaml::stamp(&db).await?;
        let mut site = Self { db, auth, load_models, current: Mutex::default() };
        site.current = Mutex::new((site.build().await?, stamp));
        Ok(site)
    }

    /// Answers requests until `stop` is ready.
    pub async fn serve_until(self, listener: TcpListener, stop: impl Future<Output = ()>) {
        let (running, stopped) = oneshot::channel::<()>();
        let service = Router::new().fallback(answer).with_state(Arc::new(self));
        let server = axum::serve(listener, service.into_make_service_with_connect_info::<SocketAddr>());
        let server = tokio::spawn(server.with_graceful_shutdown(async { _ = stopped.await }).into_future());
        stop.await;
        drop(running);
        _ = timeout(GRACE, server).await;
    }

    async fn build(&self) -> Result<Router> {
        let (mut models, workers) = (self.load_models)(&own_yaml::kept(&self.db).await?)?;
        // A role that may only read the views cannot ask this.
        let misfits = views::without_own_model(&self.db, &models).await.unwrap_or_default();
        models.families.retain(|family| !misfits.contains(&family.name));
        Ok(App::new(self.db.clone(), models, workers, self.auth.clone()).router())
    }

    async fn follow_models(&self) -> Result<()> {
        let stamp = own_yaml::stamp(&self.db).await?;
        if self.current().1 != stamp {
            let pages = self.build().await?;
            *self.current() = (pages, stamp);
        }
        Ok(())
    }

    fn current(&self) -> MutexGuard<'_, (Router, Option<Stamp>)> {
        self.current.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn answer(
    State(site): State<Arc<Site>>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    request: Request,
) -> Response {
    // A stranger's request must cost no query.
    let needs_models = site.auth.lets_in(&request, from.ip()) && !request.uri().path().starts_with("/assets/");
    if needs_models && let Err(error) = site.follow_models().await {
        tracing::warn!("cannot take up the database's models: {error:#}");
    }
    let pages = site.current().0.clone();
    any_service(pages).call(request, ()).await
}
