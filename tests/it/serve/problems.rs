//! Requests that go wrong or take long.

use futures::future::join_all;

use super::*;

#[tokio::test]
async fn every_error_is_a_page_that_names_its_cause() {
    let database = TestDatabase::new();
    load(&database, datasheet("A", &["6.6"]));
    let server = Server::start(&database, &[]);
    for (path, status, cause) in [
        ("/parts/abc", 404, "`abc` where a number belongs"),
        ("/datasheets/1/pages/x", 404, "`x` where a number belongs"),
        ("/find?q=gate&offset=abc", 400, "`offset` must be a whole number"),
        ("/review/items?state=odd", 400, "`state` must be one of `waiting`"),
        ("/review/item", 400, "`url` must be given"),
        ("/changes?since=soon", 400, "“soon”: it is no date"),
        ("/read?datasheet=1&page=9", 404, "no such page"),
        ("/login", 405, "kind of request"),
    ] {
        let (got, page) = answer(server.get(path)).await;
        assert!(
            got == status && select(&page, "main [role=alert]", "").concat().contains(cause),
            "{path}: {got} {page}"
        );
    }
    let (_, api) = answer(server.get("/api/parts/abc")).await;
    assert!(serde_json::from_str::<Value>(&api).unwrap()["error"].is_string());
    assert_eq!(answer(server.get("/families")).await.0, 303);
}

#[tokio::test]
async fn searches_that_hang_hold_up_no_other_page() {
    let database = TestDatabase::new();
    if database.url.is_none() {
        // The embedded server has one session.
        return;
    }
    load(&database, datasheet("A", &["6.6"]));
    let server = Server::start(&database, &[]);
    let wait_for = async |condition: &str| {
        let locks = format!(
            "select {condition} from pg_locks where relation = 'store.wording'::regclass
            and database = (select oid from pg_database where datname = current_database())"
        );
        while database.administer(&locks).await != ["t"] {}
    };
    let meanwhile = async {
        wait_for("count(*) > 0").await;
        let part = async {
            wait_for("count(*) filter (where not granted) >= 4").await;
            server.text("/parts/1").await
        };
        tokio::select! {
            _ = join_all([(); 20].map(|()| server.text("/find?q=gate"))) => panic!("the searches did not wait"),
            part = part => part,
        }
    };
    tokio::select! {
        _ = database.administer("lock store.wording; select pg_sleep(120)") => panic!("the part's page waited"),
        part = meanwhile => assert!(part.contains("XY60N06")),
    }
}
