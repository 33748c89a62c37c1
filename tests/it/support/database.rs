//! A database for one test: embedded, or a new one on the server that `ADVISOR_TEST_DATABASE_URL` names.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
    thread,
};

use advisor_core::model::Models;
use component_advisor::store::Store;
use tokio_postgres::{NoTls, SimpleQueryMessage};
use url::Url;
use walkdir::WalkDir;

use super::{Run, Sandbox};

pub struct Database {
    pub sandbox: Sandbox,
    /// Unique on the server, so it can also name the test's roles.
    pub name: String,
    pub url: Option<Url>,
}

/// An empty embedded cluster. Copying it is much quicker than making one.
static TEMPLATE: LazyLock<PathBuf> = LazyLock::new(|| {
    let template = Path::new(env!("CARGO_TARGET_TMPDIR")).join("empty-cluster");
    if !template.exists() {
        let draft = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        on_own_thread(run_embedded(&draft.path().join("cluster"), "select"));
        // Fails if another test process was quicker.
        fs::rename(draft.path().join("cluster"), &template).ok();
    }
    template
});

impl Database {
    pub fn new() -> Self {
        let sandbox = Sandbox::new();
        let unique = sandbox.path().file_name().unwrap().to_str().unwrap().trim_start_matches('.').to_lowercase();
        let name = format!("advisor_{unique}");
        let mut url = server();
        match &mut url {
            Some(url) => {
                on_own_thread(run(url.as_str(), &format!("create database {name}")));
                url.set_path(&name);
            }
            None => copy_folder(&TEMPLATE, &sandbox.path().join("data/postgres")),
        }
        Self { sandbox, name, url }
    }

    pub fn data_dir(&self) -> PathBuf {
        self.sandbox.path().join("data")
    }

    pub async fn open(&self, models: &Models) -> Store {
        Store::open(&self.data_dir(), self.url.as_ref().map(Url::as_str), models).await.unwrap()
    }

    /// The program, set to use this database.
    pub fn command(&self) -> Command {
        let mut command = self.sandbox.command();
        command
            .env("ADVISOR_DATA_DIR", self.data_dir())
            .envs(self.url.as_ref().map(|url| ("DATABASE_URL", url.as_str())));
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        Run::of(self.command().args(args))
    }

    /// The answer of `advisor sql`, as lines of CSV.
    #[track_caller]
    pub fn rows(&self, query: &str) -> Vec<String> {
        self.run(&["sql", "--format", "csv", query]).exits(0).stdout.lines().skip(1).map(String::from).collect()
    }

    /// Runs any statements as the superuser, and gives each row as `a|b`. No store may be open.
    pub async fn administer(&self, sql: &str) -> Vec<String> {
        match &self.url {
            Some(url) => run(url.as_str(), sql).await,
            None => run_embedded(&self.data_dir().join("postgres"), sql).await,
        }
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Some(server) = server() {
            on_own_thread(async {
                run(server.as_str(), &format!("drop database {} with (force)", self.name)).await;
                run(server.as_str(), &format!("drop role if exists {}", self.name)).await;
            });
        }
    }
}

fn server() -> Option<Url> {
    env::var("ADVISOR_TEST_DATABASE_URL").ok().map(|url| url.parse().unwrap())
}

async fn run(url: &str, sql: &str) -> Vec<String> {
    let (client, driver) = tokio_postgres::connect(url, NoTls).await.unwrap();
    tokio::spawn(driver);
    let line = |message| match message {
        SimpleQueryMessage::Row(row) => {
            Some((0..row.len()).map(|index| row.get(index).unwrap_or("")).collect::<Vec<_>>().join("|"))
        }
        _ => None,
    };
    client.simple_query(sql).await.unwrap().into_iter().filter_map(line).collect()
}

#[cfg(feature = "embedded")]
async fn run_embedded(cluster: &Path, sql: &str) -> Vec<String> {
    use oliphaunt_pgwire_server::{AsyncOliphauntServer, DatabaseStorage};

    let server = AsyncOliphauntServer::builder().storage(DatabaseStorage::Directory(cluster.into()));
    let server = server.start().await.unwrap();
    let rows = run(server.connection_string(), sql).await;
    server.close().await.unwrap();
    rows
}

#[cfg(not(feature = "embedded"))]
async fn run_embedded(_: &Path, _: &str) -> Vec<String> {
    panic!("without the feature `embedded`, tests need ADVISOR_TEST_DATABASE_URL")
}

/// Waits for a future whether or not the test has a runtime.
fn on_own_thread<T: Send>(future: impl Future<Output = T> + Send) -> T {
    let wait = || tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(future);
    thread::scope(|scope| scope.spawn(wait).join().unwrap())
}

fn copy_folder(from: &Path, to: &Path) {
    for entry in WalkDir::new(from) {
        let entry = entry.unwrap();
        let copy = to.join(entry.path().strip_prefix(from).unwrap());
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy).unwrap();
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}
