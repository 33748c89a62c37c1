//! Serves the built-in site of invented manufacturers on loopback.

use std::{io, net::Ipv4Addr, time::Duration};

use advisor_core::model::Vendor;
use axum::{
    Router,
    http::{StatusCode, Uri, header::CONTENT_TYPE},
    response::IntoResponse,
};
use include_dir::{Dir, include_dir};
use tokio::{net::TcpListener, task::JoinHandle};
use url::Url;

static SAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/samples");

/// The running site. It stops when dropped.
pub struct SampleSite {
    pub root: Url,
    server: JoinHandle<io::Result<()>>,
}

impl SampleSite {
    pub async fn start() -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let root = Url::parse(&format!("http://{}/", listener.local_addr()?)).map_err(io::Error::other)?;
        Ok(Self { root, server: tokio::spawn(axum::serve(listener, Router::new().fallback(file)).into_future()) })
    }

    /// A vendor for each folder that has a home page. They share a host, so each avoids the others' folders.
    pub fn vendors(&self) -> Vec<Vendor> {
        let folders = SAMPLES.dirs().filter(|folder| folder.contains(folder.path().join("index.html")));
        let names: Vec<_> = folders.filter_map(|folder| folder.path().to_str()).collect();
        let vendor = |name: &&str| {
            let others = names.iter().filter(|other| *other != name);
            let avoid = others.filter_map(|other| format!("/{other}/").parse().ok()).collect();
            let home = self.root.join(&format!("{name}/")).ok()?;
            Some(Vendor { avoid, delay: Duration::ZERO, ..Vendor::new(name, home) })
        };
        names.iter().filter_map(vendor).collect()
    }
}

impl Drop for SampleSite {
    fn drop(&mut self) {
        self.server.abort();
    }
}

async fn file(uri: Uri) -> Result<impl IntoResponse, StatusCode> {
    let mut path = percent_encoding::percent_decode_str(uri.path()).decode_utf8_lossy().into_owned();
    if path.ends_with('/') {
        path.push_str("index.html");
    }
    let file = SAMPLES.get_file(path.trim_start_matches('/')).ok_or(StatusCode::NOT_FOUND)?;
    let content_type = match path.rsplit('.').next() {
        Some("html") => mime::TEXT_HTML_UTF_8,
        Some("pdf") => mime::APPLICATION_PDF,
        _ => mime::TEXT_PLAIN_UTF_8,
    };
    Ok(([(CONTENT_TYPE, content_type.to_string())], file.contents()))
}
