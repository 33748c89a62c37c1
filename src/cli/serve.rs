//! `advisor serve`: the parts in a browser.

use std::net::SocketAddr;

use advisor_core::model::OwnYaml;
use anyhow::{Context, Result};
use tokio::{
    net::TcpListener,
    signal::unix::{SignalKind, signal},
};

use super::{Access, Exit, Globals, output};
use crate::{
    scout::directory::{self, Descriptors},
    serve::{Auth, Site},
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
    let listener = TcpListener::bind(args.listen).await.with_context(|| format!("cannot listen on {}", args.listen))?;
    let options = globals.clone();
    let load_models = Box::new(move |kept: &OwnYaml| {
        let models = options.models_over(kept)?;
        let workers = options.workers(&models, false);
        Ok((models, workers))
    });
    let serving = globals.with_database(Access::Annotate, async |db, models| {
        directory::refresh(db, models, Descriptors::Keep).await;
        serve(listener, Site::new(db.clone(), auth, load_models).await?).await
    });
    serving.await.map(|()| Exit::Done)
}

async fn serve(listener: TcpListener, site: Site) -> Result<()> {
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    output::line(&format!("http://{}/", listener.local_addr()?))?;
    tracing::info!("Open that address in a browser. Ctrl-C stops the server.");
    site.serve_until(listener, async {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
    .await;
    Ok(())
}
