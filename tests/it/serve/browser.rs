//! The site as people use it, in Chromium.

use super::{
    webdriver::{Browser, ENTER},
    *,
};

/// Whether the first highlight is in view, and the page's picture has ink under it.
const HIGHLIGHT_IS_ON_INK: &str = "(async () => {
    const [mark, sheet] = ['.highlight', '.sheet image'].map((selector) => document.querySelector(selector));
    const picture = Object.assign(new Image(), {src: sheet.href.baseVal});
    await picture.decode();
    const canvas = new OffscreenCanvas(2000, 2000).getContext('2d');
    canvas.drawImage(picture, 0, 0, sheet.width.baseVal.value, sheet.height.baseVal.value);
    const {x, y, width, height} = mark.getBBox();
    const hasInk = canvas.getImageData(x + 2, y + 3, width - 4, height - 6).data.some((shade, i) => i % 4 == 0 && shade < 160);
    const seen = mark.getBoundingClientRect();
    return hasInk && seen.top > 0 && seen.bottom < innerHeight;
})()";

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn filters_checks_the_evidence_and_corrects_by_keyboard() {
    let database = with_samples(&["fenwold/fwp060n06.pdf", "fenwold/fws450p03.html"]);
    load(&database, datasheet("A", &["6600", "6.6"]));
    let server = Server::start(&database, &[]);
    let browser = Browser::start().await;

    browser.open(&server.root).await;
    browser.click("a[href='/families/mosfet']").await;
    browser.click("[name='rds_on_max.max']").await;
    browser.press(&format!("10 mohm{ENTER}")).await;
    browser.find("a[title='Remove this filter']").await;
    assert_eq!(browser.evaluate("document.querySelector('#total').textContent").await, "1 match");
    browser.click(".results a[href$='/rds_on_max']").await;
    browser.find(".highlight").await;
    assert_eq!(browser.evaluate(HIGHLIGHT_IS_ON_INK).await, true);

    browser.click("[name=author]").await;
    browser.press(&format!("reviewer{ENTER}c7.5 mohm{ENTER}")).await;
    browser.find("#present .corrected").await;

    browser.open(&format!("{}/review?family=mosfet", server.root)).await;
    browser.press("s").await;
    browser.find("#present .withheld").await;
    browser.press("2").await;
    browser.find(".primary[data-key='2']").await;
    browser.press("a").await;
    browser.find("#queue-is-empty").await;

    server.stop(libc::SIGTERM);
    let decided = "select concat_ws(' ', part, number, author) from corrections where not derived order by made_at";
    assert_eq!(database.rows(decided), ["FWP060N06 0.0075 reviewer", "XY60N06 0.0066 reviewer"]);
}

async fn text_of(browser: &Browser, selector: &str) -> String {
    browser.find(selector).await;
    browser.evaluate(&format!("document.querySelector('{selector}').textContent")).await.as_str().unwrap().to_owned()
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn quick_typing_stores_only_what_was_meant_and_each_decision_can_be_undone() {
    let database = TestDatabase::new();
    load(&database, datasheet("A", &["6600", "6.6"]));
    let (server, browser) = (Server::start(&database, &[]), Browser::start().await);
    let decided = || database.rows("select number from corrections where withdrawn_at is null");
    browser.open(&format!("{}/parts/1/rds_on_max?queue=", server.root)).await;
    browser.click("[name=author]").await;
    browser.press(&format!("ann{ENTER}2a")).await;
    assert!(text_of(&browser, ".receipt").await.contains("XY60N06: 6.6 mΩ"));
    assert_eq!(decided(), ["0.0066"]);
    browser.press("u").await;
    browser.find("#present .withheld").await;
    assert!(text_of(&browser, ".receipt").await.contains("Undone") && decided().is_empty());

    browser.press(&format!("c75{ENTER}")).await;
    browser.find("[role=alert]").await;
    browser.press("7 a").await;
    assert_eq!(browser.evaluate("document.activeElement.value").await, "7 a");
    browser.click("[value=accept]").await;
    browser.find("[name=value][value='7 a']").await;
    assert!(text_of(&browser, "[role=alert]").await.contains("You have typed"));

    // A value that is typed beside its field.
    browser.open(&format!("{}/parts/1/id_max", server.root)).await;
    browser.press("75 a").await;
    assert_eq!(browser.evaluate("isLeaving").await, false);
    assert!(decided().is_empty());
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn hits_statements_and_changes_lead_to_their_place_also_on_a_phone() {
    let database = TestDatabase::new();
    load(&database, datasheet("A", &["6.6"]));
    load(&database, datasheet("B", &["8"]));
    let (server, browser) = (Server::start(&database, &[]), Browser::start().await);
    let open = async |path: &str| browser.open(&format!("{}{path}", server.root)).await;

    open("/find?q=%22gate+charge%22").await;
    assert_eq!(text_of(&browser, ".found mark").await, "gate charge");
    browser.click(".found h2 a").await;
    assert!(text_of(&browser, "main:has(.highlight) h1").await.contains("XY60N06"));
    assert_eq!(browser.evaluate(HIGHLIGHT_IS_ON_INK).await, true);
    browser.click("a[href='/parts/1']").await;
    browser.click("#statements summary").await;
    assert!(text_of(&browser, "#statements").await.contains("Total gate charge"));
    browser.click("#statements a").await;
    browser.find(".highlight").await;
    assert_eq!(browser.evaluate(HIGHLIGHT_IS_ON_INK).await, true);

    browser.emulate_phone().await;
    for path in [
        "/",
        "/parts/1",
        "/review",
        "/find?q=gate",
        "/read?datasheet=2&q=gate",
        "/directory/mosfet",
        "/changes?since=yesterday",
    ] {
        open(path).await;
        assert_eq!(browser.evaluate("document.documentElement.scrollWidth").await, 390, "{path}");
    }
    browser.click("a[href='/parts/1/rds_on_max']").await;
    browser.find(".highlight").await;
    let is_usable = "(() => {
        const [mark, accept] = ['.highlight', '[value=accept]'].map((it) => document.querySelector(it).getBoundingClientRect());
        return mark.height > 12 && mark.left > 0 && mark.right < 390 && mark.bottom < accept.top && accept.bottom < innerHeight;
    })()";
    assert_eq!(browser.evaluate(is_usable).await, true);
}
