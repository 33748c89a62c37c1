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
