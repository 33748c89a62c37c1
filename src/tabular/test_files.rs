//! Builds the workbooks for which no writer is at hand.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

/// An ODS file whose one sheet has this XML.
pub fn ods(rows: &str) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("content.xml", SimpleFileOptions::default()).unwrap();
    let sheet = format!(r#"<table:table table:name="Parts">{rows}</table:table>"#);
    write!(archive, "<office:document-content>{sheet}</office:document-content>").unwrap();
    archive.finish().unwrap().into_inner()
}

/// An XLS file of one sheet, in the records of BIFF8. A text that is a number is saved as one.
pub fn xls(rows: &[&[&str]]) -> Vec<u8> {
    let record = |kind: u16, data: &[u8]| [&kind.to_le_bytes()[..], &(data.len() as u16).to_le_bytes(), data].concat();
    let begin = |part: u8| record(0x0809, &[0, 6, part, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    let end = record(0x000A, &[]);
    let globals = |sheet_start: usize| {
        let sheet = record(0x0085, &[&(sheet_start as u32).to_le_bytes()[..], &[0, 0, 1, 0, b'A']].concat());
        [begin(0x05), sheet, end.clone()].concat()
    };
    let mut stream = [globals(globals(0).len()), begin(0x10)].concat();
    for (row, cells) in (0u8..).zip(rows) {
        for (column, text) in (0u8..).zip(*cells) {
            let place = [row, 0, column, 0, 0, 0];
            stream.extend(match text.parse::<f64>() {
                Ok(number) => record(0x0203, &[&place[..], &number.to_le_bytes()].concat()),
                Err(_) => record(0x0204, &[&place[..], &[text.len() as u8, 0, 0], text.as_bytes()].concat()),
            });
        }
    }
    stream.extend(end);
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("/Workbook").unwrap().write_all(&stream).unwrap();
    file.into_inner().into_inner()
}
