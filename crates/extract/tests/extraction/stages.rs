//! What each stage gives, as snapshots. After a change that is meant, `INSTA_UPDATE=always` writes them anew.

use advisor_extract::{
    document,
    dump::{Stage, dump},
};
use advisor_testkit::{Pdf, pdf::Ruling};

use super::sheet;

fn dump_of(sheet: Pdf, stage: Stage) -> String {
    document::open(sheet.finish(), |document| dump(document, advisor_testkit::models(), stage)).unwrap()
}

fn two_mosfets() -> Pdf {
    let front = sheet("XY100N06 / XY100N08", "N-Channel Power MOSFET").line("Rev. 3, June 2020");
    let front = front.heading("Features").bullets(&["V_{DS} = 60 V (XY100N06)", "TO-220 package"]);
    front.heading("Absolute Maximum Ratings").table(
        "Parameter            | Symbol | XY100N06 | XY100N08 | Unit
         Drain-source voltage | V_{DS} | 60       | 80       | V
         Gate-source voltage  | V_{GS} | ±20      | ±20      | V
         Drain current        | I_{D}  | 100      | 90       | A",
    )
}

#[test]
fn each_stage_of_one_sheet() {
    for stage in Stage::ALL {
        insta::assert_snapshot!(stage.name(), dump_of(two_mosfets(), stage));
    }
}

#[test]
fn an_unruled_table_of_parameters() {
    let sheet = sheet("XY100N06", "N-Channel Power MOSFET").heading("Electrical Characteristics").table_with(
        Ruling::None,
        "Parameter         | Symbol     | Conditions     | Min | Typ   | Max | Unit
         On-resistance     | R_{DS(on)} | V_{GS} = 4.5 V |     | 7.2   | 9   | m#{W}
                           |            | V_{GS} = 10 V  |     | 5.1   | 6.6 |
         Input capacitance | C_{iss}    | f = 1 MHz      |     | 2,400 |     | pF",
    );
    insta::assert_snapshot!(dump_of(sheet, Stage::Interpret));
}

#[test]
fn a_table_of_parts() {
    let sheet = sheet("XZ55 Series", "Zener diodes").heading("Electrical Characteristics").table(
        "Part number | V_{Z} Min<br>(V) | V_{Z} Max<br>(V) | I_{R}<br>(uA)
         XZ55C33     | 31               | 35               | 0.1
         XZ55C36     | 34               | 38               | 0.1",
    );
    insta::assert_snapshot!(dump_of(sheet, Stage::Interpret));
}

#[test]
fn a_summary_and_the_lines_of_a_list() {
    let sheet = sheet("XY100N06", "N-Channel Power MOSFET")
        .heading("Product Summary")
        .table("V_{DS} | R_{DS(on)} | I_{D}\n60 V | 6 m#{W} | 100 A")
        .heading("Absolute Maximum Ratings")
        .line("Storage temperature .......... -55 to 150 °C");
    insta::assert_snapshot!(dump_of(sheet, Stage::Interpret));
}

#[test]
fn a_document_that_is_no_datasheet_says_why() {
    insta::assert_snapshot!(dump_of(sheet("Application Note AN-101", "Driving MOSFETs"), Stage::Identify));
}
