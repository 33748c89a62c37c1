//! The page that takes a bill of materials.

use super::*;
use crate::serve::{Server, answer, select, webdriver::Browser};

const BOARD: &str = "Reference,Qty,Value,MPN\n<b>C1</b>,1,10n,CL10B104KB8NNNC";

fn offered() -> TestDatabase {
    let database = TestDatabase::new();
    import(&database, "CL10B104KB8NNNC,,North,1,,$0.02,9000,");
    database
}

fn upload(server: &Server, file: &str) -> reqwest::RequestBuilder {
    let part = "Content-Disposition: form-data; name=\"file\"; filename=\"<i>board.csv\"";
    let body = format!("--edge\r\n{part}\r\n\r\n{file}\r\n--edge--\r\n");
    let headers = [(reqwest::header::CONTENT_TYPE, "multipart/form-data; boundary=edge".parse().unwrap())];
    server.post("/boms", &[]).headers(headers.into_iter().collect()).body(body)
}

#[tokio::test]
async fn an_upload_stays_text_and_a_bad_one_names_its_cause() {
    let database = offered();
    let server = Server::start(&database, &[]);
    let (status, page) = answer(upload(&server, BOARD)).await;
    assert_eq!((status, select(&page, "h1", "")), (200, vec!["<i>board.csv".into()]));
    assert!(select(&page, "#lines td", "")[1].contains("<b>C1</b>") && select(&page, "main b, main i", "").is_empty());

    let (status, page) = answer(upload(&server, "just some words")).await;
    assert!(status == 400 && page.contains("Cannot read"), "{status} {page}");
    assert_eq!(answer(upload(&server, BOARD).header("Sec-Fetch-Site", "cross-site")).await.0, 403);
    assert_eq!(answer(server.get("/boms/7")).await.0, 404);
    assert_eq!(database.rows("select count(*) from store.bom"), ["0"]);
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_board_is_uploaded_costed_and_saved() {
    let database = offered();
    let (server, browser) = (Server::start(&database, &[]), Browser::start().await);
    let text = async |selector: &str| {
        browser.find(selector).await;
        browser.evaluate(&format!("document.querySelector('{selector}').textContent")).await.to_string()
    };
    browser.open(&server.root).await;
    browser.click("a[href='/boms']").await;
    browser.choose_file("[name=file]", &database.sandbox.write("board.csv", BOARD)).await;
    browser.evaluate("document.querySelector('[name=boards]').value = 500").await;
    browser.click("main .primary").await;
    assert!(text("#totals .value").await.contains("Total for 500 boards: 10.00 USD"));
    assert!(text("#lines .rejected").await.contains("100 nF"));
    browser.click("[name=save]").await;
    browser.find("form[action$='/delete']").await;
    assert_eq!(database.rows("select name, boards from store.bom"), ["board.csv,500"]);
}
