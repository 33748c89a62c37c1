//! A datasheet whose encoding only the server names.

use advisor_testkit::site::{Reply, Site};

use super::command::mine;
use crate::{serve::Server, support::TestDatabase};

/// In Latin-1, where µ is one byte.
fn sheet() -> Vec<u8> {
    let html = "<html><h1>XYN6012 N-channel power MOSFET</h1>
        <h2>Absolute Maximum Ratings</h2><table border=1><tr><td>Parameter<td>Symbol<td>Value<td>Unit
        <tr><td>Drain-source voltage<td>VDS<td>60<td>V<tr><td>Gate-source voltage<td>VGS<td>20<td>V
        <tr><td>Continuous drain current<td>ID<td>12<td>A</table>
        <h2>Electrical Characteristics</h2><table border=1><tr><td>Parameter<td>Symbol<td>Min<td>Typ<td>Max<td>Unit
        <tr><td>Input capacitance<td>Ciss<td><td>0.002<td><td>~F</table>";
    html.bytes().map(|byte| if byte == b'~' { 0xb5 } else { byte }).collect()
}

#[tokio::test]
async fn the_charset_of_the_header_holds_for_every_later_reading() {
    let site = Site::start(|request| match &*request.path {
        "/" => Reply::page("MOSFETs", &[("/xyn6012", "XYN6012 datasheet")]),
        "/xyn6012" => Reply::ok(sheet()).header("Content-Type", "text/html; Charset=ISO-8859-1"),
        _ => Reply::status(404),
    });
    let database = TestDatabase::new();
    let is_read = || database.rows("select ciss_typ = 2e-9 from mosfet") == ["true"];
    mine(&database, &site.url, &[]).exits(0);
    assert!(is_read());

    database.administer("update store.datasheet set read_by = 'an earlier version'").await;
    database.run(&["reread"]).exits(0).says("0 changed, 1 unchanged");
    database.sandbox.write("saved.html", sheet());
    database.run(&["load", "--vendor", "acme", "saved.html"]).exits(0);
    assert!(is_read());
    let picture = Server::start(&database, &[]).text("/datasheets/1/pages/1").await;
    assert!(picture.contains("µF"), "{picture}");
}
