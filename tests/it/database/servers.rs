//! Reaching a server, sharing it, and what is said when that fails.

use std::{
    env, fs,
    io::{Read, Write},
    net::TcpListener,
    os::unix::fs::PermissionsExt,
    thread,
};

use url::Url;

use super::*;
use crate::support::{Run, TestDatabase};

#[test]
fn an_unreachable_server_is_named_without_the_password() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let fails = |settings: &str, cause: &str| {
        let url = format!("postgres://ann:secret@127.0.0.1:{port}/parts?{settings}");
        let run = Sandbox::new().run(&["sql", "--database-url", &url, "select 1"]).exits(2).says(cause);
        assert!(!run.stderr.contains("secret"), "{}", run.stderr);
    };
    thread::scope(|scope| {
        let declines_tls = scope.spawn(|| listener.accept().map(|(mut client, _)| (client.write(b"N"), client)));
        fails("sslmode=require", "does not support TLS");
        declines_tls.join().unwrap().unwrap().0.unwrap();
    });
    fails("connect_timeout=1", &format!("cannot connect to PostgreSQL at 127.0.0.1, port {port}: no answer in 1 s"));
    fails("sslmode=verify-full&sslrootcert=missing.pem", "cannot use sslrootcert missing.pem");
}

#[tokio::test]
async fn a_database_of_a_newer_version_is_refused() {
    let database = TestDatabase::new();
    database.open(&models(PUMP)).await.close().await.unwrap();
    database.administer("insert into store.__diesel_schema_migrations (version) values ('9999')").await;
    database.run(&["sql", "select 1"]).exits(2).says("a newer version of this program");
}

fn on_server() -> (TestDatabase, Url) {
    let database = TestDatabase::new();
    let url = database.url.clone().expect("ADVISOR_TEST_DATABASE_URL names a server");
    (database, url)
}

fn ask(database: &TestDatabase, url: &Url, query: &str) -> Run {
    database.run(&["sql", "--format", "csv", "--database-url", url.as_str(), query])
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a server: run under .ci/with-postgres"]
async fn several_processes_set_up_and_load_at_once() {
    let database = TestDatabase::empty();
    assert!(database.url.is_some(), "ADVISOR_TEST_DATABASE_URL names a server");
    let work = async |worker: usize| {
        let db = database.open(&models(PUMP)).await;
        for number in 0..12 {
            let revision = ((number + worker * 3) % 12 + 1).to_string();
            let outcome =
                Outcome::Datasheet(sheet(&revision, [record("P1", &[("power", &format!("{revision} W"))])]).into());
            try_load(&db, ["acme", "zenith"][worker % 2], &revision, &revision, outcome).await.unwrap();
        }
    };
    futures::future::join_all((0..4).map(work)).await;
    let sql = "select vendor, power from pump order by 1; select count(*) from store.document";
    assert_eq!(database.administer(sql).await, ["acme|12", "zenith|12", "12"]);
}

#[tokio::test]
#[ignore = "needs a server: run under .ci/with-postgres"]
async fn a_lost_connection_is_made_anew() {
    let (database, _) = on_server();
    let db = database.open(&models(PUMP)).await;
    let cut = "select pg_terminate_backend(pid, 5000) from pg_stat_activity
        where datname = current_database() and application_name = 'advisor'";
    assert_eq!(database.administer(cut).await, ["t"]);
    assert_eq!(load(&db, "p.pdf", "one", sheet("A", [record("P1", &[])])).await, Loaded::New);
}

#[tokio::test]
#[ignore = "needs a server: run under .ci/with-postgres"]
async fn ordinary_roles_can_read_and_own() {
    let (database, mut url) = on_server();
    let role = &database.name;
    database.open(&models(PUMP)).await.close().await.unwrap();
    database.administer(&format!("create role {role} login password 'right'; grant select on pump to {role}")).await;
    url.set_username(role).unwrap();
    url.set_password(Some("mistaken")).unwrap();
    let refused = ask(&database, &url, "select 1").exits(2).says("password authentication failed");
    assert!(!refused.stderr.contains("mistaken"));
    url.set_password(Some("right")).unwrap();
    assert_eq!(ask(&database, &url, "select count(*) from pump").exits(0).stdout, "count\n0\n");

    let empty =
        "drop schema store, parametric, web, public cascade; create schema public authorization pg_database_owner";
    database.administer(&format!("{empty}; alter database {role} owner to {role}")).await;
    let db = Database::open(&database.data_dir(), Some(url.as_str()), &models(PUMP)).await.unwrap();
    // The superuser changes the model while the owner is at work.
    database.open(&models(&PUMP.replace("pressure: {", "head: {"))).await;
    load(&db, "p.pdf", "one", sheet("A", [record("P1", &[("power", "1 W")])])).await;
    ask(&database, &url, "delete from parametric.pump returning 1").exits(2).says("read-only");
    assert_eq!(ask(&database, &url, "select head, power from pump").exits(0).stdout, "head,power\n,1\n");
}

#[tokio::test]
#[ignore = "needs a server: run under .ci/with-postgres"]
async fn tls_checks_what_the_url_asks_for() {
    let (database, mut url) = on_server();
    let folder = env::var("ADVISOR_TEST_CERTIFICATES").expect("the server's certificates are known");
    let connect = |mut url: Url, host, settings: &str| {
        url.set_host(Some(host)).unwrap();
        url.set_query(Some(&settings.replace('~', &folder)));
        ask(&database, &url, "select 1")
    };
    connect(url.clone(), "127.0.0.1", "sslmode=disable").exits(0);
    connect(url.clone(), "127.0.0.1", "sslmode=require").exits(0);
    connect(url.clone(), "127.0.0.1", "sslmode=verify-ca&sslrootcert=~/authority.crt").exits(0);
    connect(url.clone(), "localhost", "sslmode=verify-full&sslrootcert=~/authority.crt").exits(0);
    connect(url.clone(), "127.0.0.1", "sslmode=verify-full&sslrootcert=~/authority.crt")
        .exits(2)
        .says("not valid for name");
    connect(url.clone(), "localhost", "sslmode=require&sslrootcert=~/stranger.crt").exits(2).says("UnknownIssuer");
    connect(url.clone(), "localhost", "sslmode=verify-full").exits(2).says("UnknownIssuer");

    database.administer("create role by_certificate login").await;
    url.set_username("by_certificate").unwrap();
    let (without, with) =
        (connect(url.clone(), "localhost", ""), connect(url, "localhost", "sslcert=~/client.crt&sslkey=~/client.key"));
    database.administer("drop role by_certificate").await;
    without.exits(2).says("certificate");
    with.exits(0);
}

#[test]
#[ignore = "needs a server: run under .ci/with-postgres"]
fn the_variables_of_libpq_fill_in_what_the_url_leaves_out() {
    let (database, url) = on_server();
    let folder = env::var("ADVISOR_TEST_CERTIFICATES").expect("the server's certificates are known");
    let (authority, port) = (format!("{folder}/authority.crt"), url.port().unwrap().to_string());
    let connect = |url: &str, more: &[(&str, &str)]| {
        let mut command = database.command();
        command.env("HOME", database.sandbox.path()).env("DATABASE_URL", url);
        command.envs([
            ("PGHOST", "localhost"),
            ("PGPORT", &port),
            ("PGDATABASE", &database.name),
            ("PGUSER", "postgres"),
        ]);
        Run::of(command.envs(more.iter().copied()).args(["sql", "--format", "csv", "select current_database()"]))
    };
    let (password, verify) = (("PGPASSWORD", url.password().unwrap()), ("PGSSLMODE", "verify-full"));
    let verified = connect("postgres://", &[password, verify, ("PGSSLROOTCERT", &authority)]).exits(0);
    assert!(verified.stdout.contains(&database.name));
    connect("postgres://", &[password, verify]).exits(2).says("UnknownIssuer");
    connect("postgres://?sslmode=require", &[password, verify]).exits(0);
    connect("postgres://?sslrootcert=system", &[password]).exits(2).says("UnknownIssuer");
    connect("postgres://?sslrootcert=system", &[password, ("SSL_CERT_FILE", &authority)]).exits(0);
    connect("postgres://?sslmode=require&sslrootcert=system", &[password]).exits(2).says("needs sslmode=verify-full");

    let passfile = database.sandbox.write(".pgpass", format!("localhost:{port}:*:postgres:{}", password.1));
    fs::set_permissions(passfile, fs::Permissions::from_mode(0o600)).unwrap();
    connect("postgres://", &[]).exits(0);
}

#[test]
fn no_password_goes_in_the_clear_if_a_variable_asks_for_tls() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("postgres://ann:secret@{}/parts", listener.local_addr().unwrap());
    let declines_tls = thread::spawn(move || {
        let (mut client, mut received) = (listener.accept().unwrap().0, Vec::new());
        client.write_all(b"N").unwrap();
        client.read_to_end(&mut received).map(|_| received.len())
    });
    let sandbox = Sandbox::new();
    Run::of(sandbox.command().env("PGSSLMODE", "verify-full").args(["sql", "--database-url", &url, "select 1"]))
        .exits(2)
        .says("does not support TLS");
    // The request for TLS has eight bytes.
    assert_eq!(declines_tls.join().unwrap().unwrap(), 8);
}
