use std::io::{Cursor, Write};

use proptest::{prelude::*, test_runner::RngSeed};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::*;

fn parts(bytes: impl AsRef<[u8]>) -> Result<Vec<Row>, TableError> {
    let part = Column { headings: vec!["Part number", "MPN"], required: true };
    read(bytes.as_ref(), &[part, Column { headings: vec!["Status"], required: false }])
}

fn texts(bytes: impl AsRef<[u8]>) -> Vec<String> {
    parts(bytes).unwrap().iter().map(|row| format!("{}={}", row.cells[0].text, row.cells[1].text)).collect()
}

fn complaint(bytes: impl AsRef<[u8]>) -> String {
    parts(bytes).unwrap_err().to_string()
}

/// A workbook of a cover sheet and a sheet with this XML, in which the link `ds` leads to `/b.pdf`.
fn workbook(sheet: &str) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let relation = |id, kind, target| format!(r#"<Relationship Id="{id}" Type="{KINDS}/{kind}" Target="{target}"/>"#);
    let relations = |all: String| format!("<Relationships>{all}</Relationships>");
    let sheets = r#"<sheet name="Cover" sheetId="1" r:id="a"/><sheet name="Parts" sheetId="2" r:id="b"/>"#;
    let places = relation("a", "worksheet", "worksheets/a.xml") + &relation("b", "worksheet", "worksheets/b.xml");
    let files = [
        ("_rels/.rels", relations(relation("w", "officeDocument", "xl/workbook.xml"))),
        ("xl/workbook.xml", format!(r#"<workbook xmlns:r="{KINDS}"><sheets>{sheets}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels", relations(places)),
        ("xl/worksheets/a.xml", "<worksheet><sheetData></sheetData></worksheet>".into()),
        ("xl/worksheets/b.xml", format!(r#"<worksheet xmlns:r="{KINDS}">{sheet}</worksheet>"#)),
        ("xl/worksheets/_rels/b.xml.rels", relations(relation("ds", "hyperlink", "/b.pdf"))),
    ];
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = "Part number,Note,Status\nXY1,\"a, b;\nc\",Active\nXY2,,Obsolete\n";
    let utf16 = format!("\u{feff}{}", clean.replace(',', "\t"));
    let variants: [Vec<u8>; 9] = [
        clean.into(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
        clean.replace('\n', "\r").into(),
        format!("sep=;\n{}", clean.replace(',', ";")).into(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("Parts, as of May; all, sorted, by name\n\n,,\n{clean},,\n\nPart number,Note,Status").into(),
        clean.replace("Part number", " PART_NUMBER ").replace("XY1", "\u{a0}XY1 ").into(),
        "status,mpn\nActive,XY1,\nObsolete,XY2".into(),
        b"MPN,Note,Status\nXY1,5 \xb5A,Active\nXY2,,Obsolete".into(),
    ];
    for variant in variants {
        assert_eq!(texts(&variant), ["XY1=Active", "XY2=Obsolete"], "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn what_cannot_be_read_for_sure_is_refused_with_its_cause() {
    assert_eq!(
        complaint("List\nType;Status\n"),
        "it has no column `Part number` or `MPN`; the row most like a header has `Type`, `Status`"
    );
    assert!(complaint("MPN,Status\r\n\r\nXY1,new, in stock").starts_with("row 3 has more cells"));
    assert!(complaint("MPN,Status\nXY1,\"new\nXY2,old\n").starts_with("a quote in row 2"));
    assert!(complaint(b"MPN,Status\nXY1,abgek\xfcndigt").starts_with("row 2 is not in UTF-8"));
    assert!(complaint("MPN,Status,status\n").starts_with("two columns"));
    assert!(complaint(b"\xD0\xCF\x11\xE0").contains("no readable XLS workbook"));
    assert!(complaint(b"PK\x03\x04torn").contains("no readable XLSX"));
    assert_eq!(complaint("\n\n"), "it is empty");
}

#[test]
fn limits_hold() {
    assert!(matches!(parts(vec![b' '; MAX_BYTES + 1]), Err(TableError::TooLarge)));
    assert!(matches!(parts(format!("MPN\n{}", "X\n".repeat(MAX_ROWS + 1))), Err(TableError::TooManyRows)));
    let mut swollen = workbook("");
    // An entry of the archive's directory states its unpacked size 24 bytes after its mark.
    let entry = swollen.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    swollen[entry + 24..entry + 28].copy_from_slice(&(1u32 << 30).to_le_bytes());
    assert!(matches!(parts(swollen), Err(TableError::UnpacksTooLarge)));
}

#[test]
fn a_workbook_gives_its_texts_numbers_and_links() {
    let text = |at: &str, text: &str| format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    let rows = [
        text("A1", "Export"),
        text("B11", "Part Number") + &text("D11", "Status"),
        r#"<c r="B12" t="str"><f>HYPERLINK("/a.pdf","XY1")</f><v>XY1</v></c>"#.to_owned() + &text("D12", "Active"),
        r#"<c r="B14"><v>4711</v></c><c r="D14"><v>0.30000000000000004</v></c>"#.to_owned(),
        text("XFD1048576", "stray"),
    ];
    let rows = rows.map(|cells| format!("<row>{cells}</row>")).concat();
    let book =
        workbook(&format!(r#"<sheetData>{rows}</sheetData><hyperlinks><hyperlink ref="B14" r:id="ds"/></hyperlinks>"#));
    assert_eq!(texts(&book), ["XY1=Active", "4711=0.3"]);
    let rows = parts(&book).unwrap();
    let links: Vec<_> = rows.iter().map(|row| (row.number, row.cells[0].link.as_deref())).collect();
    assert_eq!(links, [(12, Some("/a.pdf")), (14, Some("/b.pdf"))]);
}

#[test]
fn a_formula_with_no_result_is_an_error_and_not_an_empty_cell() {
    let header = r#"<row><c r="A1" t="inlineStr"><is><t>MPN</t></is></c></row>"#;
    let book = workbook(&format!(r#"<sheetData>{header}<row><c r="A2"><f>1*2</f><v></v></c></row></sheetData>"#));
    let table = read_table(&book, &[Column { headings: vec!["MPN"], required: true }]).unwrap();
    assert!(table.rows[0].cells[0].is_error());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_cells_come_back_as_written(
        cells in prop::collection::vec(("X[a-zµ,;\"\t\n|]{0,8}1", "([a-z][,;\"\n ]{0,3}[a-z])?"), 0..6),
        delimiter in prop::sample::select(b",;\t".to_vec()),
    ) {
        let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
        writer.write_record(["MPN", "Status"]).unwrap();
        cells.iter().for_each(|(part, status)| writer.write_record([part, status]).unwrap());
        let expected: Vec<_> = cells.iter().map(|(part, status)| format!("{part}={status}")).collect();
        prop_assert_eq!(texts(writer.into_inner().unwrap()), expected);
    }
}

#[test]
fn an_open_document_gives_its_texts_and_is_bounded() {
    let cell = |repeats: u32, text: &str| {
        format!(r#"<table:table-cell table:number-columns-repeated="{repeats}">{text}</table:table-cell>"#)
    };
    let row = |repeats: u32, cells: &[String]| {
        format!(r#"<table:table-row table:number-rows-repeated="{repeats}">{}</table:table-row>"#, cells.concat())
    };
    let noted = "<office:annotation><text:p>Ask Kim</text:p></office:annotation><text:p>R&amp;D<text:s/>only</text:p>";
    let rows = [
        row(1, &[cell(1, "<text:p>MPN</text:p>"), cell(2, ""), cell(1, "<text:p>Status</text:p>")]),
        row(3, &[cell(1024, "")]),
        row(1, &[cell(3, "<text:p>XY1</text:p>"), cell(1, noted)]),
        row(1_048_000, &[cell(1024, "")]),
    ];
    let book = test_files::ods(&rows.concat());
    assert_eq!((texts(&book), parts(&book).unwrap()[0].number), (vec!["XY1=R&D only".to_owned()], 5));
    let swollen = test_files::ods(&row(1_000_000, &[cell(1000, "<text:p>x</text:p>")]));
    assert!(matches!(parts(swollen), Err(TableError::TooManyCells)));
}
