//! The pool of connections: waiting, cancelling, losing and closing.

use component_advisor::db::query;
use tokio::sync::oneshot;

use super::*;
use crate::support::TestDatabase;

const ADD_VENDOR: &str = "insert into store.vendor (name) values ($1)";

async fn vendors(db: &Database) -> Vec<String> {
    db.column("select name from store.vendor order by name", &[]).await.unwrap()
}

#[tokio::test]
#[ignore = "needs a server: run under .ci/with-postgres"]
async fn a_slow_query_holds_up_no_other() {
    let database = TestDatabase::new();
    assert!(database.url.is_some(), "ADVISOR_TEST_DATABASE_URL names a server");
    let db = database.open(advisor_testkit::models()).await;
    let ((locked, is_locked), (release, is_released)) = (oneshot::channel(), oneshot::channel());
    let holder = db.transaction(async |conn| {
        query::lock_until_commit(conn, 1).await?;
        locked.send(()).unwrap();
        is_released.await.unwrap();
        query::execute(conn, ADD_VENDOR, &[&"holder"]).await
    });
    let slow = async {
        is_locked.await.unwrap();
        db.transaction(async |conn| {
            query::lock_until_commit(conn, 1).await?;
            query::column::<String>(conn, "select name from store.vendor order by id", &[]).await
        })
        .await
    };
    // It ends the wait of the slow query, so it must get its answers while that one is waiting.
    let quick = async {
        let waiting = "select pid from pg_stat_activity where datname = current_database() and wait_event = 'advisory'";
        while db.column::<i32>(waiting, &[]).await.unwrap().is_empty() {}
        db.execute(ADD_VENDOR, &[&"quick"]).await.unwrap();
        release.send(()).unwrap();
    };
    let (held, seen_by_slow, ()) = tokio::join!(holder, slow, quick);
    held.unwrap();
    assert_eq!(seen_by_slow.unwrap(), ["quick", "holder"]);
}

#[tokio::test]
async fn a_cancelled_transaction_leaves_nothing_open() {
    for database in TestDatabase::on_each_server() {
        let db = database.open(advisor_testkit::models()).await;
        let (written, is_written) = oneshot::channel();
        let endless = db.transaction(async |conn| {
            query::execute(conn, ADD_VENDOR, &[&"acme"]).await?;
            written.send(()).unwrap();
            std::future::pending::<diesel::QueryResult<()>>().await
        });
        tokio::select! {
            result = endless => panic!("the transaction ended: {result:?}"),
            signal = is_written => signal.unwrap(),
        }
        // The name is unique, so this would fail within the first transaction, or wait for its end.
        db.execute(ADD_VENDOR, &[&"ACME"]).await.unwrap();
        assert_eq!(vendors(&db).await, ["ACME"]);
        db.close().await.unwrap();
    }
}

#[tokio::test]
async fn more_callers_than_connections_take_turns_until_the_database_is_closed() {
    for database in TestDatabase::on_each_server() {
        let db = database.open(advisor_testkit::models()).await;
        let writers = futures::future::try_join_all(
            (0..12).map(async |number| db.execute(ADD_VENDOR, &[&format!("vendor {number}")]).await),
        );
        let (written, answer) = tokio::join!(writers, rows(&db, "select 1"));
        assert_eq!((written.unwrap(), answer), (vec![1; 12], vec!["1".to_owned()]));
        assert_eq!(vendors(&db).await.len(), 12);

        db.clone().close().await.unwrap();
        assert!(matches!(db.execute("select", &[]).await, Err(DbError::Closed)));
        assert!(matches!(db.run_user_sql("select 1").await, Err(DbError::Closed)));
    }
}

#[tokio::test]
#[ignore = "needs a server: run under .ci/with-postgres"]
async fn a_connection_that_breaks_in_a_transaction_is_reported_as_lost_and_replaced() {
    let database = TestDatabase::new();
    assert!(database.url.is_some(), "ADVISOR_TEST_DATABASE_URL names a server");
    let db = database.open(advisor_testkit::models()).await;
    let cut = db.transaction(async |conn| {
        query::execute(conn, ADD_VENDOR, &[&"acme"]).await?;
        query::execute(conn, "select pg_terminate_backend(pg_backend_pid())", &[]).await
    });
    let error = cut.await.unwrap_err();
    assert!(matches!(error, DbError::Lost(_)), "{error}");
    assert!(vendors(&db).await.is_empty());
}
