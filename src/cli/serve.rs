//! `advisor serve`: the parts in a browser.

use std::{net::SocketAddr, time::Duration};

use anyhow::{Context, Result};
use tokio::{
    net::TcpListener,
    signal::unix::{SignalKind, signal},
    sync::oneshot,
    time::timeout,
};

use super::{Exit, Globals, output};
use crate::{
    scout::directory::{self, Descriptors},
    serve::{Gate, Site},
    store::Store,
};

/// How long the requests that are under way may take once the server is told to stop.
const GRACE: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Args {
    /// Address and port to listen on; any but a loopback address needs a token
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// Secret of at least 16 characters that every visitor must give
    #[arg(long, env = "ADVISOR_TOKEN", hide_env_values = true)]
    token: Option<String>,
}

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    let gate = Gate::new(args.listen.ip(), args.token.as_deref())?;
    let models = globals.models()?;
    let listener = TcpListener::bind(args.listen).await.with_context(|| format!("cannot listen on {}", args.listen))?;
    let store = Store::open_for_reading(globals.data_dir(), globals.database_url(), &models).await?;
    directory::refresh(&store, &models, Descriptors::Keep).await;
    store.close_after(serve(listener, Site::new(store.clone(), models, globals.reader(false), gate))).await?;
    Ok(Exit::Done)
}

async fn serve(listener: TcpListener, site: Site) -> Result<()> {
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    output::line(&format!("http://{}/", listener.local_addr()?))?;
    tracing::info!("Open that address in a browser. Ctrl-C stops the server.");
    let (stop, stopped) = oneshot::channel::<()>();
    let server = axum::serve(listener, site.router()).with_graceful_shutdown(async { _ = stopped.await });
    let server = tokio::spawn(server.into_future());
    tokio::select! {
        _ = interrupt.recv() => {}
        _ = terminate.recv() => {}
    }
    drop(stop);
    _ = timeout(GRACE, server).await;
    Ok(())
}
