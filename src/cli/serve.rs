//! `advisor serve`: the parts in a browser.

use std::net::SocketAddr;

use anyhow::{Context, Result};
use tokio::{
    net::TcpListener,
    signal::unix::{SignalKind, signal},
};

use super::{Exit, Globals, output};
use crate::{
    db::{Database, views},
    scout::directory::{self, Descriptors},
    serve::{App, Auth},
};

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
    let auth = Auth::new(args.listen.ip(), args.token.as_deref())?;
    let mut models = globals.models()?;
    let listener = TcpListener::bind(args.listen).await.with_context(|| format!("cannot listen on {}", args.listen))?;
    let db = Database::open_for_reading(globals.data_dir(), globals.database_url(), &models).await?;
    directory::refresh(&db, &models, Descriptors::Keep).await;
    // A role that may only read the views cannot ask this.
    let misfits = views::without_own_model(&db, &models).await.unwrap_or_default();
    models.families.retain(|family| !misfits.contains(&family.name));
    db.close_after(serve(listener, App::new(db.clone(), models, globals.workers(false), auth))).await?;
    Ok(Exit::Done)
}

async fn serve(listener: TcpListener, app: App) -> Result<()> {
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    output::line(&format!("http://{}/", listener.local_addr()?))?;
    tracing::info!("Open that address in a browser. Ctrl-C stops the server.");
    app.serve_until(listener, async {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
    .await;
    Ok(())
}
