//! The filter page and the comparison, in Chromium.

use serde_json::{Value, json};

use super::stocked;
use crate::serve::{
    Server,
    webdriver::{Browser, ENTER},
};

async fn add_terms(browser: &Browser, terms: &str) {
    browser.click(".terms").await;
    browser.evaluate("document.querySelector('.terms').select()").await;
    browser.press(&format!("{terms}{ENTER}")).await;
}

async fn texts(browser: &Browser, selector: &str) -> Value {
    browser.evaluate(&format!("[...document.querySelectorAll(`{selector}`)].map((it) => it.textContent.trim())")).await
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn terms_controls_and_back_show_one_search_and_the_basket_outlasts_it() {
    let database = stocked().await;
    let server = Server::start(&database, &[]);
    let browser = Browser::start().await;
    browser.open(&format!("{}/families/mosfet", server.root)).await;
    browser.click("[data-name=FWS450P03]").await;

    add_terms(&browser, "channel=n vds>=60 sort=-vds_max").await;
    browser.find("[name=channel][value=N]:checked").await;
    assert_eq!(texts(&browser, ".chips .tag").await, json!(["Channel is N ✕", "Drain-source voltage ≥ 60 V ✕"]));
    assert_eq!(browser.evaluate("location.search").await, "?channel=N&vds_max.min=60+V&sort=-vds_max");
    browser.click("[aria-sort=descending] a").await;
    browser.find("[aria-sort=ascending]").await;
    assert_eq!(texts(&browser, ".value[href$=vds_max]").await[0], "60 V");

    // A bad term stays in the box, and goes when it is typed over.
    add_terms(&browser, "id_max>5V").await;
    browser.find(".terms[value='id_max>5V'][aria-invalid]").await;
    add_terms(&browser, "id_max>5A").await;
    browser.find("[name='id_max.min'][value='>5 A']").await;

    browser.click("[name=channel][value=N]").await;
    browser.find("[name=channel][value=N]:not([checked])").await;
    browser.evaluate("history.back()").await;
    browser.find("[name=channel][value=N][checked]:checked").await;

    browser.click("[data-name=FWP060N06]").await;
    browser.click("#basket .primary").await;
    browser.click("[name=add]").await;
    browser.press(&format!("fwd085n08{ENTER}")).await;
    browser.find(".comparison th:nth-child(4)").await;
    assert_eq!(texts(&browser, "[data-part]").await, json!(["FWS450P03", "FWP060N06", "FWD085N08"]));
    browser.click("[data-remove]").await;
    browser.find(".comparison th:nth-child(3):last-child").await;
    browser.click("a[data-family]").await;
    browser.find("#basket .primary").await;
    assert_eq!(texts(&browser, ".results :checked + a").await, json!(["FWD085N08", "FWP060N06"]));

    browser.open(&format!("{}/families/memory?lead_time.max=14&x=capacity&y=cycle_time", server.root)).await;
    browser.click(".types a[href^='/families/flash']").await;
    browser.find(".types [aria-current][href^='/families/flash']").await;
    assert_eq!(texts(&browser, ".chips .tag").await, json!(["Lead time ≤ 2 weeks ✕"]));
    browser.find(".plot circle").await;
}

/// Scrolls the table to its far corner, and gives whether it had to move and its first row and column did not.
const PART_AND_HEADINGS_STAY: &str = "(() => {
    const box = document.querySelector('.frozen');
    box.style.maxHeight = '150px';
    box.scrollTo(1e4, 1e4);
    const edge = (selector, side) => box.querySelector(selector).getBoundingClientRect()[side] - box.getBoundingClientRect()[side];
    return box.scrollLeft > 0 && box.scrollTop > 0 && edge('th:last-child', 'top') >= 0 && edge('tbody td', 'left') >= 0;
})()";

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn the_table_has_the_chosen_columns_and_fits_a_laptop_and_a_phone() {
    let database = stocked().await;
    let server = Server::start(&database, &[]);
    let browser = Browser::start().await;
    let mosfets = format!("{}/families/mosfet", server.root);
    browser.open(&mosfets).await;
    assert_eq!(
        browser.evaluate("document.querySelector('.results').getBoundingClientRect().right < innerWidth").await,
        true
    );
    browser.click("#columns summary").await;
    browser.click("#columns [value=qg_typ]").await;
    browser.click("#columns [value=vgs_max]").await;
    browser.click("#columns button").await;
    browser.find(".value[href$=qg_typ]").await;
    assert_eq!(texts(&browser, ".value[href$=vgs_max]").await, json!([]));

    browser.emulate_phone().await;
    browser.open(&mosfets).await;
    assert_eq!(browser.evaluate("document.documentElement.scrollWidth").await, 390);
    assert_eq!(
        browser.evaluate("document.querySelector('tbody tr').getBoundingClientRect().bottom < innerHeight").await,
        true
    );
    assert_eq!(browser.evaluate(PART_AND_HEADINGS_STAY).await, true);
}
