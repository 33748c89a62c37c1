use std::sync::LazyLock;

use advisor_core::model::Models;

use super::*;
use crate::tabular::test_files::{ods, xls};

static MODELS: LazyLock<Models> = LazyLock::new(|| crate::shipped::load_models(None, None).unwrap());

fn list(bytes: impl AsRef<[u8]>) -> OfferList {
    let defaults = Defaults { supplier: Some("North".into()), ..Defaults::default() };
    OfferList::read(bytes.as_ref(), &defaults, &MODELS.words).unwrap()
}

#[track_caller]
fn offers(bytes: impl AsRef<[u8]>) -> Vec<Offer> {
    let list = list(bytes);
    assert!(list.bad_rows.is_empty(), "{:?}", list.bad_rows);
    list.offers
}

/// As `quantity:price`.
#[track_caller]
fn prices(bytes: impl AsRef<[u8]>) -> String {
    let price = |offer: &Offer| format!("{}:{}", offer.min_quantity.unwrap_or(1), offer.price.unwrap_or_default());
    offers(bytes).iter().map(price).collect::<Vec<_>>().join(" ")
}

#[test]
fn price_breaks_read_the_same_as_rows_as_columns_and_in_a_cell() {
    for text in [
        "MPN,Price Break,Price\nXY1,1,0.5\nXY1,10,0.4\nXY1,\"1,000\",0.25",
        "MPN,Qty,Price\nXY1,1-9,0.5\n,10-999,0.4\n,1000+,0.25",
        "MPN,1+,10+,100+,1k+\nXY1,0.5,0.4,,0.25",
        "MPN,Price (1-9),Price @ 10,\"Unit price 1,000 pcs\"\nXY1,0.5,0.4,0.25",
        "MPN;Preis;Preis ab 10;Preis ab 1000\nXY1;0,5;0,4;0,25",
        "MPN,Qty 1,Qty 10,Qty 1000\nXY1,0.5,0.4,0.25",
        "MPN,Quantity 1,Unit Price 1,Quantity 2,Unit Price 2,Quantity 3,Unit Price 3\nXY1,1,0.5,10,0.4,1000,0.25",
        "MPN,Price Breaks\nXY1,1: $0.50; 10: $0.40; 1000: $0.25",
        "MPN,Price\nXY1,\"1-9:0.5,10-999:0.4,1000-:0.25\"",
        "MPN,Pricing\nXY1,\"$0.50 @ 1, $0.40 @ 10, $0.25 @ 1,000\"",
        "MPN,Pricing\nXY1,1+ $0.50 10+ $0.40 1000+ $0.25",
        "MPN;Staffelpreise\nXY1;\"1 0,50 €\n10 0,40 €\n1.000 0,25 €\"",
    ] {
        assert_eq!(prices(text), "1:0.5 10:0.4 1000:0.25", "{text}");
    }
}

#[test]
fn numbers_in_headings_that_are_no_quantities_make_no_breaks() {
    assert_eq!(prices("MPN,Price 1,Price 2,Price 3\nXY1,0.5,0.4,0.3"), "1:0.5");
    assert_eq!(prices("MPN,Price,Price 2025,Price 2026\nXY1,0.5,0.4,0.3"), "1:0.5");
    assert_eq!(prices("MPN,Price per 100\nXY1,50"), "1:0.5");
    // A broker's quantity is its stock.
    assert_eq!(prices("MPN,Qty,Price\nXY1,5000,0.5"), "1:0.5");
    assert_eq!(list("MPN,Price\nXY1,5 @ 10").bad_rows.len(), 1);
}

#[test]
fn a_break_starts_at_the_smallest_order_that_can_be_placed() {
    assert_eq!(prices("MPN,MOQ,1+,10+,100+\nXY1,25,0.5,0.4,0.3"), "25:0.4 100:0.3");
    assert_eq!(prices("MPN,Min./Mult.,1+,100+\nXY1,30 / 30,0.5,0.3"), "30:0.5 120:0.3");
    assert_eq!(prices("MPN,MOQ,Price Break,Price\nXY1,25,1,0.5\nXY1,,100,0.3"), "25:0.5 100:0.3");
}

#[test]
fn the_later_breaks_of_an_offer_have_its_stock() {
    let offers = offers("MPN,Mouser No,Break,Price,Stock,Mult,Status\nXY1,9-XY1,5,0.5,70,5,End of Life\n,,10,0.4,,,");
    let Offer { sku, stock, multiple, lifecycle, .. } = &offers[1];
    assert_eq!(
        (sku.as_deref(), *stock, *multiple, *lifecycle),
        (Some("9-XY1"), Some(70), Some(5), Some("discontinued"))
    );
}

#[test]
fn stock_is_only_what_is_there() {
    for (text, stock) in [
        ("27140 Auf Lager", Some(27140)),
        ("In stock: 1,250", Some(1250)),
        ("640 In Stock, 1500 On Order", Some(640)),
        ("1500 On Order", Some(0)),
        ("Out of stock", Some(0)),
        ("In Stock", None),
    ] {
        assert_eq!(offers(format!("MPN;Availability\nXY1;{text}"))[0].stock, stock, "{text}");
    }
    assert_eq!(list("MPN,Stock\nXY1,40 reels").bad_rows.len(), 1);
}

#[test]
fn the_other_dates_settle_day_and_month() {
    let day =
        |dates: &str| offers(format!("MPN;Stock;Date\nXY1;1;{dates}"))[0].seen_at.unwrap().date_naive().to_string();
    for dates in
        ["2025-02-01", "2025-02-01 08:30", "1.2.25", "45689", "01-Feb-2025", "Feb 1, 2025", "2/1/2025\nXY2;1;2/28/2025"]
    {
        assert_eq!(day(dates), "2025-02-01", "{dates}");
    }
    assert!(list("MPN,Stock,Date\nXY1,1,02/01/2025").bad_rows[0].cause.contains("--dates day-first for 2025-01-02"));
}

#[test]
fn a_currency_in_a_format_is_read_or_asked_for() {
    let text = |text: &str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let price = r#"<table:table-cell office:value="140" office:currency="JPY" table:number-rows-spanned="2"/>"#;
    let rows = [text("MPN") + &text("Price"), text("XY1") + price, text("XY2") + "<table:covered-table-cell/>"];
    let book = ods(&rows.map(|cells| format!("<table:table-row>{cells}</table:table-row>")).concat());
    assert_eq!((prices(&book).as_str(), offers(&book)[1].currency.as_deref()), ("1:140 1:140", Some("JPY")));
    assert!(list(xls(&[&["MPN", "Price"], &["XY1", "140"]])).bad_rows[0].cause.contains("give --currency"));
    assert_eq!(prices(xls(&[&["MPN", "Price (JPY)"], &["XY1", "140"]])), "1:140");
}
