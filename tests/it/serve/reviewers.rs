//! Two people who decide on the same thing.

use super::*;

#[tokio::test]
async fn the_second_is_told_of_the_first_and_each_undoes_only_their_own_last_step() {
    let database = TestDatabase::new();
    load(&database, datasheet("A", &["6.6"]));
    let (server, path) = (Server::start(&database, &[]), "/parts/1/vds_max");
    let volts = async || server.entry("vds_max").await["present"]["number"].clone();
    let early = server.open_form(path).await;
    server.send(&early, "ann", "correct", "55 V").await.unwrap();
    let complaint = server.send(&early, "bob", "correct", "50 V").await.unwrap_err();
    assert!(complaint.contains("ann has decided on 55 V"), "{complaint}");
    assert_eq!(volts().await, "55");

    let informed = server.open_form(path).await;
    assert!(server.send(&informed, "bob", "withdraw", "").await.unwrap_err().contains("ann's"));
    server.send(&informed, "bob", "correct", "50 V").await.unwrap();
    assert!(server.send(&informed, "ann", "withdraw", "").await.unwrap_err().contains("bob has decided"));
    assert_eq!(volts().await, "50");

    server.send(&server.open_form(path).await, "Bob", "withdraw", "").await.unwrap();
    assert_eq!(volts().await, "55");
    server.decide_on(path, "withdraw", "").await.unwrap();
    assert_eq!(volts().await, "60");
}

#[tokio::test]
async fn of_those_who_decide_at_the_same_moment_one_succeeds() {
    let database = TestDatabase::new();
    load(&database, datasheet("A", &["6.6"]));
    let server = Server::start(&database, &[]);
    let form = server.open_form("/parts/1/vds_max").await;
    let decisions = ["ann", "bob", "cy", "di"].map(|author| server.send(&form, author, "correct", "55 V"));
    let outcomes = futures::future::join_all(decisions).await;
    assert_eq!(outcomes.iter().filter(|outcome| outcome.is_ok()).count(), 1, "{outcomes:?}");
    assert_eq!(database.rows("select count(*) from corrections"), ["1"]);
}
