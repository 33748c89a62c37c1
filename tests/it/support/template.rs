//! A database that is migrated once and then copied for each test. Test processes that race to make it take turns.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    sync::{LazyLock, OnceLock},
};

use component_advisor::db::Database;
use sha2::{Digest, Sha256};
use url::Url;
use walkdir::WalkDir;

use super::database::{block_on, connect, database_url};

/// What decides a migrated database's contents. The manifest pins the embedded server's version.
const SOURCES: [&str; 5] = ["migrations", "models", "src/db", "crates/core/src", "Cargo.toml"];

/// Differs whenever the template would.
static NAME: LazyLock<String> = LazyLock::new(|| {
    let (checkout, mut hash) = (advisor_testkit::checkout(), Sha256::new());
    for entry in SOURCES.iter().flat_map(|source| WalkDir::new(checkout.join(source)).sort_by_file_name()) {
        let path = entry.unwrap().into_path();
        if path.is_file() {
            hash.update(path.strip_prefix(&checkout).unwrap().as_os_str().as_encoded_bytes());
            hash.update(fs::read(path).unwrap());
        }
    }
    format!("advisor_template_{}", hex::encode(&hash.finalize()[..8]))
});

/// The folder of the embedded server's cluster.
pub fn embedded() -> &'static Path {
    static CLUSTER: LazyLock<PathBuf> = LazyLock::new(|| {
        let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
        let lock = File::create(scratch.join("templates.lock")).unwrap();
        lock.lock().unwrap();
        let templates = scratch.join("templates");
        let cluster = templates.join(&*NAME);
        if !cluster.exists() {
            // Those of other sources, and a draft that was cut short.
            if templates.exists() {
                fs::remove_dir_all(&templates).unwrap();
            }
            let draft = templates.join("draft");
            block_on(|| migrate(&draft, None));
            fs::rename(draft.join("postgres"), &cluster).unwrap();
        }
        cluster
    });
    &CLUSTER
}

/// The name of the template on a real server.
pub fn on_server(server: &Url) -> &'static str {
    static MADE: OnceLock<()> = OnceLock::new();
    MADE.get_or_init(|| block_on(|| make_on_server(server, &NAME)));
    &NAME
}

async fn make_on_server(server: &Url, name: &str) {
    let client = connect(server.as_str()).await;
    // Held until the client is dropped.
    client.execute("select pg_advisory_lock(hashtext($1))", &[&name]).await.unwrap();
    if client.query_opt("select from pg_database where datname = $1", &[&name]).await.unwrap().is_some() {
        return;
    }
    let draft = format!("{name}_draft");
    client.batch_execute(&format!("drop database if exists {draft} with (force)")).await.unwrap();
    client.batch_execute(&format!("create database {draft}")).await.unwrap();
    migrate(tempfile::tempdir().unwrap().path(), Some(database_url(server, &draft).as_str())).await;
    client.batch_execute(&format!("alter database {draft} rename to {name}")).await.unwrap();
}

async fn migrate(data_dir: &Path, url: Option<&str>) {
    Database::open(data_dir, url, advisor_testkit::models()).await.unwrap().close().await.unwrap();
}
