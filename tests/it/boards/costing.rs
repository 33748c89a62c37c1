//! Each line gets one offer that somebody made, for its own code and quantity.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};

use super::*;

const OFFERS: &str = "XY1,,North,1,,$2.00,9000,
    XY1,,North,1000,,$1.00,9000,
    XY1,,South,1,,$0.10,3,20 weeks
    XY1,,West,5000,2500,$0.30,50000,
    XY2,,South,1,,$0.50,0,30 weeks";

#[test]
fn the_lowest_total_wins_among_the_offers_whose_stock_covers_the_order() {
    let database = TestDatabase::new();
    import(&database, OFFERS);
    for (boards, expected) in [
        ("1", "South 2 0.1 0.2"),
        ("100", "North 200 2 400"),
        // The next break costs less in all.
        ("400", "North 1000 1 1000"),
        ("1000", "West 5000 0.3 1500"),
        ("3000", "West 7500 0.3 2250"),
    ] {
        let lines = checked(&database, "Reference,Qty,MPN\n\"U1,U2\",2,XY1", &["--boards", boards]);
        assert_eq!(shown(&lines, &["supplier", "order_quantity", "unit_price", "cost"]), [expected]);
    }
}

#[test]
fn the_totals_name_what_is_unpriced_short_and_slowest() {
    let database = TestDatabase::new();
    import(&database, OFFERS);
    let bom = "Reference,Qty,MPN,DNP\nU1,1,XY1,\nU2,1,XY2,\nU3,1,XY3,\nU4,1,xy1,\nU5,1,XY2,DNP";
    let lines = checked(&database, bom, &["--boards", "500"]);
    // The two lines of XY1 reach the break together.
    let expected = ["500 1000 1000 -", "500 500 250 -", "500 - - -", "500 - - 2", "- - - -"];
    assert_eq!(shown(&lines, &["needed", "order_quantity", "cost", "ordered_with"]), expected);
    let table = database.run(&["bom", "board.csv", "--boards", "500"]).exits(0).stdout;
    for sentence in [
        "Total for 500 boards: 1250.00 USD, or 2.50 USD a board.",
        "No price, and so not in the total: line 4.",
        "Short of stock: line 3.",
        "Longest lead time: 30 weeks, on line 3.",
    ] {
        assert!(table.contains(sentence), "{sentence}\n{table}");
    }
}

#[tokio::test]
async fn a_code_gets_no_offer_of_another_grade_product_or_maker() {
    let database = stocked().await;
    import(
        &database,
        "XY1117DT50G,,North,1,,$0.20,90000,
        XY1117ST33T3G,,North,1,,$0.55,0,30 weeks
        XY2302-Q1,,North,1,,$0.01,500,
        XY2302-EVB,,North,1,,$0.02,500,
        XY7002,Nexperia,North,1,,$0.03,500,
        XY7002,TI,South,1,,$0.04,600,",
    );
    let bom =
        "Reference,Manufacturer,MPN\nU1,,XY1117ST33T3G\nQ1,,XY2302\nQ2,Texas Instruments Inc.,XY7002\nQ3,,XY2302-Q1";
    let expected = ["exact 0.55 0 18144000", "exact - - -", "exact 0.04 600 0", "similar 0.01 500 0"];
    assert_eq!(shown(&checked(&database, bom, &[]), &["match", "price", "stock", "lead_time"]), expected);
}

#[tokio::test]
async fn a_search_shows_the_price_stock_and_lead_time_of_one_offer() {
    let database = stocked().await;
    import(&database, "XY2302,,North,1,,$0.10,0,20 weeks\nXY2302,,South,1,,$0.90,700,");
    let found = |filters: &[&str]| {
        let run = database.run(&[&["search", "mosfet", "XY2302", "--format", "json"], filters].concat()).exits(0);
        let rows = run.records()[0]["rows"].as_array().unwrap().clone();
        let offer = |row: &Value| format!("{} {}", row["offer"]["supplier"], row["values"]["stock"]["value"]);
        Vec::from_iter(rows.iter().map(offer))
    };
    assert_eq!(found(&[]), ["\"North\" 0"]);
    assert_eq!(found(&["lead_time<=2weeks"]), ["\"South\" 700"]);
    assert_eq!(found(&["lead_time<=2weeks", "price<0.5"]), [""; 0]);
}

#[test]
fn a_second_source_is_bought_if_it_is_the_better_offer() {
    let database = TestDatabase::new();
    import(&database, OFFERS);
    let lines = checked(&database, "Reference,Qty,MPN,MPN\nU1,1,XY2,XY1", &["--boards", "10"]);
    assert_eq!(shown(&lines, &["code", "offered_code", "cost"]), ["XY2 XY1 20"]);
    assert!(lines[0]["findings"].to_string().contains("the offer is for XY1"), "{}", lines[0]);
}

#[test]
fn a_workbook_has_numbers_under_headings_with_units_and_no_formula() {
    let database = TestDatabase::new();
    import(&database, OFFERS);
    database.sandbox.write("board.csv", "Reference,Qty,MPN\n=1+1,1,XY2");
    let file = database.command().args(["bom", "board.csv", "--boards", "10", "--format", "xlsx"]).output().unwrap();
    let mut workbook = Xlsx::new(Cursor::new(file.stdout)).unwrap();
    assert!(workbook.worksheet_formula("Lines").unwrap().used_cells().all(|(.., formula)| formula.is_empty()));
    let sheet = workbook.worksheet_range("Lines").unwrap();
    let cell = |heading: &str| &sheet[(1, sheet.headers().unwrap().iter().position(|it| it == heading).unwrap())];
    assert_eq!([cell("Cost"), cell("Lead time (days)")], [&Data::Float(5.0), &Data::Float(210.0)]);
    assert_eq!([cell("Currency"), cell("References")].map(Data::to_string), ["USD", "=1+1"]);
}
