//! Scans and garbled text layers are read by OCR, or reported as needing it.

use advisor_testkit::{
    Pdf,
    pdf::{PAGE_HEIGHT, PAGE_WIDTH},
};
use hayro::{PixmapSettings, RenderCache, hayro_syntax, vello_cpu::color::palette::css::WHITE};
use pdf_writer::{Content, Finish, Name, Rect, Ref};

use crate::support::{Run, Sandbox, TestDatabase, extract};

fn sheet() -> Pdf {
    Pdf::new().title("XY317N12").line("N-channel power MOSFET").heading("Absolute maximum ratings").table(
        "Parameter                | Symbol  | Value | Unit
         Drain-source voltage     | V_{DSS} | 120   | V
         Gate-source voltage      | V_{GSS} | ±20   | V
         Continuous drain current | I_{D}   | 7     | A
         Total power dissipation  | P_{D}   | 41.5  | W",
    )
}

/// The first page as a picture at 216 dpi, a degree askew.
fn scan(original: Pdf) -> Vec<u8> {
    let original = hayro_syntax::Pdf::new(original.finish()).unwrap();
    let canvas = PixmapSettings { x_scale: 3.0, y_scale: 3.0, bg_color: WHITE };
    let picture = hayro::render(&original.pages()[0], &RenderCache::new(), &<_>::default(), &<_>::default(), &canvas);
    let grey: Vec<_> = picture.data_as_u8_slice().iter().step_by(4).copied().collect();
    picture_page(picture.width().into(), picture.height().into(), &grey)
}

fn picture_page(width: i32, height: i32, grey: &[u8]) -> Vec<u8> {
    let mut pdf = pdf_writer::Pdf::new();
    let [catalog, tree, page_id, stream, picture] = [1, 2, 3, 4, 5].map(Ref::new);
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).kids([page_id]).count(1);
    let mut page = pdf.page(page_id);
    page.parent(tree).media_box(Rect::new(0.0, 0.0, PAGE_WIDTH, PAGE_HEIGHT)).contents(stream);
    page.resources().x_objects().pair(Name(b"Scan"), picture);
    page.finish();
    pdf.image_xobject(picture, grey).width(width).height(height).bits_per_component(8).color_space().device_gray();
    let (mut content, skew) = (Content::new(), 1.0_f32.to_radians());
    content.transform([PAGE_WIDTH, skew * PAGE_WIDTH, -skew * PAGE_HEIGHT, PAGE_HEIGHT, 0.0, 0.0]);
    content.x_object(Name(b"Scan"));
    pdf.stream(stream, &content.finish());
    pdf.finish()
}

fn sandbox_with(document: Vec<u8>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("sheet.pdf", document);
    sandbox
}

#[test]
#[ignore = "needs the program tesseract"]
fn a_skewed_scan_is_read_and_its_values_are_marked() {
    let records = extract(scan(sheet()));
    assert_eq!(records[0]["part"], "XY317N12");
    for (name, value) in [("vds_max", 120.0), ("vgs_max", 20.0), ("id_max", 7.0), ("pd_max", 41.5)] {
        let found = &records[0]["values"][name];
        assert_eq!((found["value"].as_f64(), found["ocr"].as_bool()), (Some(value), Some(true)), "{name}");
    }
}

#[test]
fn a_scan_is_a_skip_when_ocr_is_off() {
    let run = sandbox_with(picture_page(1, 1, &[200])).run(&["extract", "--no-ocr", "sheet.pdf"]);
    run.exits(0).says("sheet.pdf: it is a scan and needs OCR, but --no-ocr was given").says("1 skipped, 0 failed");
}

#[test]
fn a_scan_is_a_failure_when_tesseract_is_missing() {
    let sandbox = sandbox_with(picture_page(1, 1, &[200]));
    let run = Run::of(sandbox.command().env("PATH", sandbox.path()).args(["extract", "sheet.pdf"]));
    run.exits(1).says("sheet.pdf: it is a scan and needs OCR, but the program tesseract is not installed");
}

/// A sheet of text whose second page is a picture, loaded without OCR.
fn loaded_without_ocr() -> TestDatabase {
    let picture = "q 612 0 0 792 0 0 cm BI /W 2 /H 2 /BPC 8 /CS /G /F /AHx ID F0E0E0F0> EI Q";
    let database = TestDatabase::new();
    database.sandbox.write("sheet.pdf", sheet().page().operators(picture).finish());
    database.run(&["load", "--no-ocr", "--vendor", "acme", "sheet.pdf"]).exits(0).says("sheet.pdf: page 2 needs OCR");
    database
}

#[test]
fn a_scanned_page_is_named_and_not_tried_again_without_ocr() {
    let database = loaded_without_ocr();
    database.run(&["extract", "--no-ocr", "sheet.pdf"]).exits(0).says("sheet.pdf: page 2 needs OCR");
    database.run(&["reread", "--no-ocr"]).exits(0).says("nothing was read again");
    assert_eq!(database.rows("select vds_max from mosfet"), ["120"]);
}

#[test]
#[ignore = "needs the program tesseract"]
fn a_sheet_with_a_scanned_page_is_read_again_once_ocr_is_there() {
    let database = loaded_without_ocr();
    database.run(&["reread"]).exits(0).says("read 1 document of the archive again");
    database.run(&["load", "--no-ocr", "--vendor", "acme", "sheet.pdf"]).exits(0).says("1 unchanged");
    database.run(&["reread"]).exits(0).says("nothing was read again");
}

#[test]
fn a_garbled_page_yields_no_value() {
    let shift = |c: u8| char::from(if c == b' ' { c } else { c - 29 });
    let prose: String = "designed for switching converters ".repeat(40).bytes().map(shift).collect();
    let run =
        sandbox_with(sheet().line(&prose).finish()).run(&["extract", "--no-ocr", "--format", "jsonl", "sheet.pdf"]);
    assert!(run.exits(0).says("its text layer is garbled and needs OCR").records().is_empty());
}

#[test]
fn a_drawing_in_a_sheet_with_text_needs_no_ocr() {
    let drawing = sheet().page().draw(|content| {
        (0..4000)
            .for_each(|step| _ = content.rect((step % 80 * 7) as f32, (step / 80 * 7) as f32, 5.0, 5.0).fill_nonzero());
    });
    let sandbox = sandbox_with(drawing.finish());
    let run =
        Run::of(sandbox.command().env("PATH", sandbox.path()).args(["extract", "--format", "jsonl", "sheet.pdf"]));
    assert_eq!(run.exits(0).records()[0]["values"]["vds_max"]["ocr"], false);
}
