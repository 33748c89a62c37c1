use std::sync::LazyLock;

use advisor_core::model::Models;
use rust_xlsxwriter::{Format, Workbook};

use super::*;
use crate::tabular::test_files::{ods, xls};

static MODELS: LazyLock<Models> = LazyLock::new(|| crate::shipped::load_models(None, None).unwrap());

fn with_columns(bytes: impl AsRef<[u8]>, named: &[&str]) -> Result<BomFile, BomError> {
    let named: Vec<_> = named.iter().map(|column| column.parse().unwrap()).collect();
    read(bytes.as_ref(), &MODELS.words.supply, &named)
}

fn file(bytes: impl AsRef<[u8]>) -> BomFile {
    with_columns(bytes, &[]).unwrap()
}

/// Each line as `pieces code maker +second sources`, with `!` if it is not fitted.
fn brief(file: &BomFile) -> Vec<String> {
    let line = |line: &Line| {
        let others: String = line.second_sources.iter().map(|it| format!(" +{} {}", it.code, it.maker)).collect();
        let (mark, pieces) = (if line.is_fitted { "" } else { "!" }, line.pieces.or(line.reference_count).unwrap_or(0));
        format!("{mark}{pieces} {} {}{others}", line.code, line.maker).split_whitespace().collect::<Vec<_>>().join(" ")
    };
    file.lines.iter().map(line).collect()
}

const BOARD: [&str; 2] = ["2 XC0402N330 Murata", "1 XY358DR Texas Instruments"];

#[test]
fn each_tool_gives_the_same_board() {
    for text in [
        // KiCad, its older script that lists all twice, and KiBoM with its footer.
        "Reference,Value,Qty,DNP,Manufacturer,MPN\n\"C1,C2\",33pF,2,,Murata,XC0402N330\nU1,XY358,1,,Texas Instruments,XY358DR",
        "Source:,a.sch\nComponent Count:,3\n\nIndividual Components:\nItem,Qty,Reference(s),Value,Mfr,Mfr No
        ,,C1,33pF,Murata,XC0402N330\n,,C2,33pF,Murata,XC0402N330\n,,U1,XY358,Texas Instruments,XY358DR
        Collated Components:\nItem,Qty,Reference(s),Value,Mfr,Mfr No
        1,2,\"C1, C2\",33pF,Murata,XC0402N330\n2,1,U1,XY358,Texas Instruments,XY358DR",
        "Component,Part,References,Value,Quantity Per PCB,manf,manf#\n1,C,C1 C2,33pF,2,Murata,XC0402N330
        2,XY358,U1,XY358,1,Texas Instruments,XY358DR\n\nComponent Groups:,2\nTotal components:,3",
        // Eagle, with attributes that repeat its own headings.
        "# Parts\n\"Qty\";\"Value\";\"Device\";\"Parts\";\"MF\";\"MPN\";\"VALUE\";
        2;33pF;C-EUC0402;C1, C2;Murata;XC0402N330;;\n1;XY358;XY358;U1;Texas Instruments;XY358DR;XY358;",
        "Partlist exported from a.sch\n\nQty Value Parts  MF                MPN\n2   33pF  C1, C2 Murata            XC0402N330\n\
        1   XY358 U1     Texas Instruments XY358DR",
        // A field that few symbols have, with nearly the heading of the references.
        "Reference,References,Manufacturer,MPN\nC1,C1 C2,Murata,XC0402N330\n,U1,Texas Instruments,XY358DR\n,Drawn by Kim,,",
        // Altium, and OrCAD with its rule and wrapped references.
        "Comment,Designator,Quantity,Manufacturer 1,Manufacturer Part Number 1\n\n33pF, \"C1, C2\",2,Murata,XC0402N330
        XY358,U1,1,Texas Instruments,XY358DR\nTotal,,3,,",
        "Board  Revised: May 4\n\nItem\tQuantity\tReference\tPart\tMfg\tMfg P/N\n______\n\n1\t2\tC1,\t33pF\tMurata\tXC0402N330
        \t\tC2\n2\t1\tU1\tXY358\tTexas Instruments\tXY358DR",
        // EasyEDA, and a printed list that repeats its header.
        "ID\tName\tDesignator\tQuantity\tManufacturer Part\tManufacturer\tSupplier Part
        1\t33p\tC1-C2\t2\tXC0402N330\tMurata(村田)\tC123456\n2\tXY358\tU1\t1\tXY358DR\tTexas Instruments\tC7950",
        "Qty,Make,Part Number\n2,Murata,XC0402N330\nQty,Make,Part Number\n1,Texas Instruments,XY358DR",
        // Headings that say nothing, those of another language, and none.
        "ref;value;Field1;Field2;Field3\nC1 C2;33pF;Murata;XC0402N330;CAP CER\nU1;XY358;Texas Instruments;XY358DR;IC AMP",
        "Antal;Tillverkare;Artikelkod\n2;Murata;XC0402N330\n1;Texas Instruments;XY358DR",
        "1,490-1-1-ND,2,XC0402N330,Murata\n2,296-2-1-ND,1,XY358DR,Texas Instruments\n,,3,,",
    ] {
        assert_eq!(brief(&file(text)), BOARD, "{text}");
    }
}

#[test]
fn each_format_gives_the_same_board() {
    let rows: [&[&str]; 4] =
        [&["Board 7"], &["Qty", "MPN", "Mfr"], &["2", "XC0402N330", "Murata"], &["1", "XY358DR", "Texas Instruments"]];
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write_row(0, 0, ["Rev", "Description"]).unwrap().write_row(1, 0, ["A", "First"]).unwrap();
    workbook.add_worksheet().write_row_matrix(0, 0, rows.map(<[_]>::to_vec)).unwrap();
    let utf16 = format!("\u{feff}{}", rows.map(|row| row.join("\t")).join("\r\n"));
    let utf16 = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cell = |text: &&str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let open =
        rows.map(|row| format!("<table:table-row>{}</table:table-row>", row.iter().map(cell).collect::<String>()));
    for bytes in [workbook.save_to_buffer().unwrap(), xls(&rows), ods(&open.concat()), utf16] {
        let file = file(bytes);
        assert_eq!(brief(&file), BOARD);
        assert_eq!((file.lines[0].line, file.oddities.len()), (3, 0));
    }
}

#[test]
fn a_line_has_all_that_its_row_says() {
    let file = file(
        "Part;Value;Package;Description;DESCRIPTION;DIGIKEY;MPN\nC1-C3;33pF;0402;Cap;CAP CER 50V;490-1-1-ND;XC0402N330\nR1;10k;;;;;",
    );
    let line = serde_json::json!({"line": 2, "references": "C1-C3", "quantity": "", "code": "XC0402N330", "maker": "",
        "value": "33pF", "footprint": "0402", "description": "CAP CER 50V", "skus": ["490-1-1-ND"], "second_sources": [],
        "pieces": null, "reference_count": 3, "is_fitted": true});
    assert_eq!(serde_json::json!(file.lines[0]), line);
    assert_eq!((file.lines[1].code.as_str(), file.lines[1].part_number()), ("10k", None));
    let columns: Vec<_> = file.columns.iter().map(|it| format!("{}={}", it.role, it.heading)).collect();
    assert_eq!(columns[..4], ["part=MPN", "value=Value", "references=Part", "footprint=Package"]);
}

#[test]
fn second_sources_are_no_lines() {
    let expected = ["2 XC100 Murata +YC200 TDK", "1 XY358"];
    for text in [
        "References,Qty,Manufacturer,MPN,Manufacturer,MPN\nC1 C2,2,Murata,XC100,TDK,YC200\nU1,1,,XY358,,",
        "Parts,MF,MF1,MFN,MFN1\nC1 C2,Murata,TDK,XC100,YC200\nU1,,,XY358,",
        "Ref,Mfr,MPN,Alt Mfr,Alternate MPN\nC1 C2,Murata,XC100,TDK,YC200\nU1,,XY358,,none",
        "QTY,REFERENCE,DESCRIPTION,MANU,PART NUMBER\n2,C1 C2,CAP,Murata,XC100\n,,,TDK,YC200\n1,U1,AMP,,XY358",
        "Qty,Designator,Mfr,MPN\n2,C1 C2,Murata,XC100\n2,C1 C2,TDK,YC200\n1,U1,,XY358",
        "Ref,Mfr,MPN,Remarks\nC1 C2,Murata,XC100,Alternative: TDK YC200\nU1,,XY358,Alternative: XY359 (other pins)",
    ] {
        assert_eq!(brief(&file(text)), expected, "{text}");
    }
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row_matrix(0, 1, [["Mfr", "MPN"], ["Murata", "XC100"], ["TDK", "YC200"], ["", "XY358"]]).unwrap();
    sheet.write(0, 0, "Qty").unwrap().write(3, 0, 1).unwrap().merge_range(1, 0, 2, 0, "2", &Format::new()).unwrap();
    assert_eq!(brief(&file(workbook.save_to_buffer().unwrap())), expected);
}

#[test]
fn lines_that_are_not_fitted_are_told_by_any_mark() {
    let text = "Ref,Qty,Value,DNP,Populate,Note
        R1,1,1k,x,,\nR2,1,2k,,no,\nR3,1,3k,,,Do not place\nR4,0,4k,,,\nR5,1 (DNF),5k,,,\nR6,1,6k DNP,,,\nR7,1,NA(7k),,,
        R8,1,8k/NC,,,\nR9 (DNP),1,9k,,,\nR10,1,10 nF,no,yes,DNP R9 if this is used\nDo not install:\nR11,1,11k,,,";
    let expected =
        ["!1 1k", "!1 2k", "!1 3k", "!0 4k", "!1 5k", "!1 6k", "!1 7k", "!1 8k", "!1 9k", "1 10 nF", "!1 11k"];
    assert_eq!(brief(&file(text)), expected);
    assert_eq!(brief(&file("Ref,Value,MPN\nJ1,NA,XJ100")), ["1 XJ100"]);
}

#[test]
fn a_distributors_number_gives_the_makers_only_where_that_is_sure() {
    let text = "Quantity,Supplier 1,Supplier Part Number 1
        1,Mouser,603-XR0402FR-071KL\n1,Mouser,550-20384\n1,Digi-Key,311-1.0KJRCT-ND\n1,Texas Instruments,XY358DR\n1,RS,123-4567";
    let file = file(text);
    assert_eq!(brief(&file), ["1 XR0402FR-071KL", "1", "1", "1 XY358DR Texas Instruments", "1"]);
    assert_eq!(file.lines.iter().map(|line| line.skus.len()).collect::<Vec<_>>(), [1, 1, 1, 0, 1]);
    let cart = self::file("Index,Quantity,Part Number,Description\n1,10,XC1001CT-ND,CAP CER 10PF");
    assert_eq!((cart.lines[0].code.as_str(), &cart.lines[0].skus[..]), ("", &["XC1001CT-ND".to_owned()][..]));
}

#[test]
fn a_value_is_no_part_number_but_may_hold_one() {
    let file =
        file("Qty,Value,MPN\n1,,33pF\n1,XY6280(SOT23-5),\n1,2.2uH/XN3015T2R2M/1.5A,\n1,XY121T-475I/TT,\n1,RESET,any");
    let numbers: Vec<_> = file.lines.iter().map(Line::part_number).collect();
    assert_eq!(numbers, [None, Some("XY6280"), Some("XN3015T2R2M"), Some("XY121T-475I/TT"), None]);
}

#[test]
fn the_heading_part_means_what_its_cells_show() {
    for (text, expected) in [
        ("Part,Value\nC1,100n\nRESET,Switch\nPOWER,Jack", &["1 100n", "1 Switch", "1 Jack"][..]),
        ("Part,References,Value\nC,C1,100n\nXY1117-3.3,U1,XY1117-5.0", &["1 100n", "1 XY1117-5.0"]),
        ("Part,Description,Qty\nM3 screw,,4\nStepper motor,Drives the belt,2", &["4 M3 screw", "2 Stepper motor"]),
        ("Part,Qty,Source\n603-XR0603FR-0710KL,4,Mouser\nXY358DR,1,Arrow", &["4 XR0603FR-0710KL", "1 XY358DR"]),
    ] {
        assert_eq!(brief(&file(text)), expected, "{text}");
    }
}

#[test]
fn odd_rows_are_named_and_the_rest_is_read() {
    let file = file(
        b"Ref,Qty,Value,MPN\nC1,C2,2,33pF,XC100\nR1,1,10k, 1%,XR200\nJ1,1,\"0.1 inch,XJ300\nW1,some,wire,XW400
        C3,1,1\xb5F,\nL1,1,1uH,8.85012E+11\nU1,1,\"a\nb\",XY358\nDrawn by Kim",
    );
    assert_eq!(brief(&file), ["2 XC100", "1 XR200", "1 XJ300", "1 XW400", "1 1\u{fffd}F", "1 1uH", "1 XY358"]);
    assert_eq!(
        file.oddities,
        [
            "Row 2 has more cells than the header; check how it was read. The same goes for row 3.",
            "Row 4 has a quote that is never closed.",
            "Row 5 has the quantity `some`, which is no whole number of pieces.",
            "Row 6 is not in UTF-8 and has lost a character; save the file as \"CSV UTF-8\".",
            "Row 7 has the part number `8.85012E+11`, which a spreadsheet has rounded.",
            "Row 10 is no line, and was left out.",
        ]
    );
}

#[test]
fn the_user_can_name_the_columns() {
    let text = "Qty,MPN,Ours,Theirs\n2,XC100,5,YC200";
    assert_eq!(brief(&with_columns(text, &["part=theirs", "Quantity=3"]).unwrap()), ["5 YC200"]);
    assert_eq!(with_columns(text, &["quantity="]).unwrap().lines[0].pieces, None);
    let complaint = with_columns(text, &["part=Code"]).unwrap_err().to_string();
    assert_eq!(complaint, "it has no column `Code`; give its number, or one of `Qty`, `MPN`, `Ours`, `Theirs`");
    assert!("colour=MPN".parse::<NamedColumn>().unwrap_err().contains("the roles are part, maker, value"));
}

#[test]
fn what_is_no_bill_of_materials_is_refused() {
    let complaint = |text: &str| with_columns(text, &[]).unwrap_err().to_string();
    assert_eq!(complaint("\n"), "it is empty");
    assert_eq!(complaint("Qty,MPN\n"), "it has no line below its header");
    assert!(complaint("day,rain\nMonday,3\nTuesday,0").contains("--column part=HEADING"));
    assert!(complaint(&format!("MPN\n{}", "XY100\n".repeat(MOST_LINES + 1))).contains("limit of 10000 lines"));
}
