//! Who is answered, and who may write.

use super::*;

const TOKEN: &str = "a token for this test";
const REJECTION: [(&str, &str); 3] = [("action", "reject"), ("author", "reviewer"), ("datasheet_id", "1")];

#[tokio::test]
async fn other_sites_can_neither_read_nor_write() {
    let database = with_samples(&["fenwold/fws450p03.html"]);
    let server = Server::start(&database, &[]);
    assert_eq!(answer(server.get("/").header("host", "rebound.example")).await.0, 403);
    for (name, value) in [("sec-fetch-site", "cross-site"), ("origin", "http://other.example"), ("origin", "null")] {
        assert_eq!(answer(server.post("/parts/1/vds_max", &REJECTION).header(name, value)).await.0, 403);
    }
    assert_eq!(server.entry("vds_max").await["present"]["number"], "30");
    assert_eq!(answer(server.post("/parts/1/vds_max", &REJECTION).header("origin", &server.root)).await.0, 303);
    assert!(server.entry("vds_max").await["present"].is_null());

    for path in ["/datasheets/1", "/datasheets/1/pages/1"] {
        let archived = server.get(path).send().await.unwrap();
        assert!(archived.headers()["content-security-policy"].to_str().unwrap().starts_with("sandbox;"));
    }
}

#[tokio::test]
async fn a_token_is_asked_of_everyone() {
    let database = TestDatabase::new();
    database.run(&["serve", "--listen", "127.0.0.1:0", "--token", "short"]).exits(2).says("at least 16 characters");
    let server = Server::start(&database, &["--token", TOKEN]);
    for path in ["/", "/api/families", "/datasheets/1", "/review", "/nothing"] {
        assert_eq!(answer(server.get(path)).await.0, 401, "{path}");
    }
    assert_eq!(answer(server.post("/parts/1/vds_max", &REJECTION)).await.0, 401);
    assert_eq!(answer(server.get("/").bearer_auth("another long token")).await.0, 401);
    assert_eq!(answer(server.get("/").bearer_auth(TOKEN)).await.0, 200);

    assert_eq!(answer(server.post("/login", &[("token", "wrong"), ("next", "/")])).await.0, 401);
    let welcome = server.post("/login", &[("token", TOKEN), ("next", "/review")]).send().await.unwrap();
    assert_eq!(welcome.headers()["location"], "/review");
    let cookie = welcome.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap();
    assert_eq!(answer(server.get("/changes").header("cookie", cookie)).await.0, 200);
}

#[tokio::test]
async fn guessing_is_slowed_down_but_shuts_out_nobody_who_has_signed_in() {
    let database = TestDatabase::new();
    for way in ["form", "bearer", "cookie"] {
        let server = Server::start(&database, &["--token", TOKEN]);
        let log_in = |token: &str| server.post("/login", &[("token", token), ("next", "/")]);
        let welcome = log_in(TOKEN).send().await.unwrap();
        let cookie = welcome.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap();
        let guess = |token: &str| match way {
            "form" => log_in(token),
            "bearer" => server.get("/").bearer_auth(token),
            _ => server.get("/").header("cookie", format!("advisor_pass={token}")),
        };
        let mut statuses = Vec::new();
        for number in 0..100 {
            let response = guess(&format!("guess{number}")).send().await.unwrap();
            assert_eq!(response.headers().contains_key("retry-after"), response.status() == 429);
            statuses.push(response.status().as_u16());
        }
        assert_eq!(statuses[..5], [401; 5], "{way}");
        assert!(statuses.iter().filter(|status| **status == 429).count() > 50, "{way}: {statuses:?}");
        assert_eq!(answer(server.get("/").header("cookie", cookie)).await.0, 200);
    }
}
