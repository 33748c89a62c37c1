//! `advisor import offers` with workbooks and distributors' own lists.

use rust_xlsxwriter::{Format, Formula, Workbook};

use crate::support::{Run, TestDatabase};

fn import(database: &TestDatabase, file: impl AsRef<[u8]>, options: &[&str]) -> Run {
    database.sandbox.write("list", file);
    database.run(&[&["import", "offers", "list"], options].concat())
}

fn prices(database: &TestDatabase) -> Vec<String> {
    database.rows("select code, price, currency from offers order by 1")
}

#[test]
fn all_sheets_of_a_workbook_are_read() {
    let database = TestDatabase::new();
    import(&database, "MPN,Supplier,Price\nXY1,North,$9\nXY2,North,$9", &[]).exits(0);
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write_row_matrix(0, 0, [["MPN", "Supplier", "Price"], ["XY1", "North", "$1"]]).unwrap();
    workbook.add_worksheet().write_row_matrix(0, 0, [["MPN", "Note"], ["XY1", "Ask first"]]).unwrap();
    let rows = [["Supplier", "Part", "Cost"], ["North", "XY2", "$2"], ["North", "XY3", "cheap"]];
    workbook.add_worksheet().set_name("Memory").unwrap().write_row_matrix(0, 0, rows).unwrap();
    import(&database, workbook.save_to_buffer().unwrap(), &[])
        .exits(1)
        .says("sheet `Memory`, line 3: the price `cheap`");
    assert_eq!(prices(&database), ["XY1,1,USD", "XY2,2,USD"]);
}

#[test]
fn a_cells_format_gives_its_currency_and_a_merged_cell_holds_for_its_rows() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["MPN", "Price", "Price Unit"]).unwrap().write_column(1, 0, ["XY1", "XY2", "XY3"]).unwrap();
    for (row, price, format) in [(1, 14000, "[$¥-411]#,##0"), (2, 71, "[$£-809]#,##0.00"), (3, 5, "\"¥\"0")] {
        sheet.write_with_format(row, 1, price, &Format::new().set_num_format(format)).unwrap();
    }
    sheet.merge_range(1, 2, 2, 2, "100", &Format::new()).unwrap();
    let database = TestDatabase::new();
    import(&database, workbook.save_to_buffer().unwrap(), &["--supplier", "North"])
        .exits(1)
        .says("line 4: the price `5` is ambiguous: several currencies write ¥; give --currency");
    assert_eq!(prices(&database), ["XY1,140,JPY", "XY2,0.71,GBP"]);
}

#[test]
fn a_formula_with_no_result_costs_no_earlier_offer() {
    let database = TestDatabase::new();
    import(&database, "MPN,Price\nXY1,$1\nXY2,$2\nXY3,$3", &["--supplier", "North"]).exits(0);
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row_matrix(0, 0, [["MPN", "Price"], ["XY1", ""], ["XY2", ""], ["XY3", "$4"]]).unwrap();

    sheet.write(1, 1, Formula::new("=Z1/0").set_result("#REF!")).unwrap().write(2, 1, "#N/A").unwrap();
    import(&database, workbook.save_to_buffer().unwrap(), &["--supplier", "North"])
        .exits(1)
        .says("line 2: the price `#REF!` is a formula that has no result")
        .says("line 3: the price `#N/A`");
    assert_eq!(prices(&database), ["XY1,1,USD", "XY2,2,USD", "XY3,4,USD"]);
}

#[test]
fn a_distributors_own_list_gives_all_that_it_says() {
    let list = "Prices may change.\nIndex,Manufacturer Part Number,Availability,Stock Status,Pack Quantity 1,\
        Digi-Key Part Number 1,Unit Price 1,Extended Price 1,Minimum Order Quantity 1,Lead Weeks,Part Status,Date
        1,XY1,\"12,340\",In Stock,10,9-XY1CT-ND,0.71000,$7.10,1,10,Active,2025-03-14
        2,XY2,1500 On Order,Normally Stocking,5,9-XY2-ND,0.94000,$4.70,5,16,Not For New Designs,";
    let database = TestDatabase::new();
    import(&database, list, &["--supplier", "North", "--currency", "USD"]).exits(0).says("price from `Unit Price 1`");
    let columns = "sku, price, min_quantity, stock, lead_time / 86400, lifecycle, seen_at = imported_at";
    assert_eq!(
        database.rows(&format!("select {columns} from offers order by code")),
        ["9-XY1CT-ND,0.71,10,12340,70,active,false", "9-XY2-ND,0.94,5,0,112,not recommended for new designs,true"]
    );
    assert_eq!(database.rows("select code from offers where seen_at = '2025-03-14 12:00Z'"), ["XY1"]);
}
