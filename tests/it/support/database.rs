//! A database for one test: a new one on the shared server, or else an embedded one.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    thread,
};

use advisor_core::model::Models;
use component_advisor::db::{Database, set_host_program};
use tokio_postgres::{Client, NoTls, SimpleQueryMessage};
use url::Url;
use walkdir::WalkDir;

use super::{Run, Sandbox, server::server, template};

pub struct TestDatabase {
    pub sandbox: Sandbox,
    /// Unique on the server, so it can also name the test's roles.
    pub name: String,
    pub url: Option<Url>,
}

enum Contents {
    Template,
    Nothing,
}

const NO_SERVER: &str = "without the feature `embedded`, tests need PostgreSQL installed, or ADVISOR_TEST_DATABASE_URL";

impl TestDatabase {
    /// Migrated, and with the views of the shipped models.
    pub fn new() -> Self {
        Self::create(server(), Contents::Template)
    }

    /// With no schema yet.
    pub fn empty() -> Self {
        Self::create(server(), Contents::Nothing)
    }

    /// As [`Self::new`], on the embedded server.
    #[cfg(feature = "embedded")]
    pub fn embedded() -> Self {
        Self::create(None, Contents::Template)
    }

    /// As [`Self::empty`], on the embedded server and on the real one if there is any.
    pub fn empty_on_each_server() -> impl Iterator<Item = Self> {
        each_server().map(|server| Self::create(server, Contents::Nothing))
    }

    /// As [`Self::new`], for a test of something that the embedded server does in its own way: one on that server,
    /// and one on the real server if there is any.
    pub fn on_each_server() -> impl Iterator<Item = Self> {
        each_server().map(|server| Self::create(server, Contents::Template))
    }

    fn create(server: Option<Url>, contents: Contents) -> Self {
        use_built_program();
        let sandbox = Sandbox::new();
        let unique = sandbox.path().file_name().unwrap().to_str().unwrap().trim_start_matches('.').to_lowercase();
        let name = format!("advisor_{unique}");
        let cluster = sandbox.path().join("data/postgres");
        match (&server, contents) {
            (Some(server), Contents::Template) => {
                let sql = format!("create database {name} template {}", template::on_server(server));
                block_on(|| run(server.as_str(), &sql));
            }
            (Some(server), Contents::Nothing) => {
                let sql = format!("create database {name}");
                block_on(|| run(server.as_str(), &sql));
            }
            (None, Contents::Template) => copy_folder(template::embedded(), &cluster),
            // The embedded server makes its cluster when it first starts.
            (None, Contents::Nothing) => fs::create_dir(sandbox.path().join("data")).unwrap(),
        }
        let url = server.map(|server| database_url(&server, &name));
        Self { sandbox, name, url }
    }

    pub fn data_dir(&self) -> PathBuf {
        self.sandbox.path().join("data")
    }

    pub async fn open(&self, models: &Models) -> Database {
        Database::open(&self.data_dir(), self.url.as_ref().map(Url::as_str), models).await.unwrap()
    }

    /// Spares each command the start of the embedded server, for as long as the result is held.
    pub async fn keep_running(&self) -> Database {
        Database::connect(&self.data_dir(), self.url.as_ref().map(Url::as_str)).await.unwrap()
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

    /// Runs any statements as the superuser, and gives each row as `a|b`.
    pub async fn administer(&self, sql: &str) -> Vec<String> {
        match &self.url {
            Some(url) => run(url.as_str(), sql).await,
            None => run_embedded(&self.data_dir(), sql).await,
        }
    }
}

impl Drop for TestDatabase {
    fn drop(&mut self) {
        if let Some(server) = server()
            && self.url.is_some()
        {
            block_on(|| async {
                run(server.as_str(), &format!("drop database {} with (force)", self.name)).await;
                run(server.as_str(), &format!("drop role if exists {}", self.name)).await;
            });
        }
    }
}

fn each_server() -> impl Iterator<Item = Option<Url>> {
    let embedded = cfg!(feature = "embedded").then_some(None);
    let servers: Vec<_> = embedded.into_iter().chain(server().map(Some)).collect();
    assert!(!servers.is_empty(), "{NO_SERVER}");
    servers.into_iter()
}

pub(super) fn database_url(server: &Url, name: &str) -> Url {
    let mut url = server.clone();
    url.set_path(name);
    url
}

pub(super) async fn connect(url: &str) -> Client {
    let (client, driver) = tokio_postgres::connect(url, NoTls).await.unwrap();
    tokio::spawn(driver);
    client
}

async fn run(url: &str, sql: &str) -> Vec<String> {
    let client = connect(url).await;
    let line = |message| match message {
        SimpleQueryMessage::Row(row) => {
            Some((0..row.len()).map(|index| row.get(index).unwrap_or("")).collect::<Vec<_>>().join("|"))
        }
        _ => None,
    };
    client.simple_query(sql).await.unwrap().into_iter().filter_map(line).collect()
}

async fn run_embedded(data_dir: &Path, sql: &str) -> Vec<String> {
    let db = Database::connect(data_dir, None).await.unwrap();
    let rows = run(&format!("host='{}' user=postgres", data_dir.join("postgres.run").display()), sql).await;
    db.close().await.unwrap();
    rows
}

/// This process cannot start itself as the host of an embedded database.
pub fn use_built_program() {
    set_host_program(env!("CARGO_BIN_EXE_advisor"));
}

/// Waits for a future whether or not the test has a runtime.
pub(super) fn block_on<T: Send, F: Future<Output = T>>(work: impl FnOnce() -> F + Send) -> T {
    let wait = || tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work());
    thread::scope(|scope| scope.spawn(wait).join().unwrap())
}

pub fn copy_folder(from: &Path, to: &Path) {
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
