//! `advisor model test`.

use crate::support::{Run, Sandbox};

const MOSFET: &[u8] = include_bytes!("../../../samples/fenwold/fwp060n06.pdf");
const MEMORY: &[u8] = include_bytes!("../../../samples/larkmere/lkm62c256.pdf");
const NOTE: &[u8] = include_bytes!("../../../samples/fenwold/an-101.pdf");

fn sheets() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("sheets/fet.pdf", MOSFET);
    sandbox.write("sheets/memory/sram.pdf", MEMORY);
    sandbox.write("sheets/note.pdf", NOTE);
    sandbox
}

fn test(list: &str, format: &str) -> Run {
    let sandbox = sheets();
    sandbox.write("sheets/Expected.CSV", list);
    sandbox.run(&["model", "test", "--format", format])
}

#[test]
fn values_are_read_as_engineers_type_them() {
    let long = "File;Part;Grade;Characteristic;Value;Unit\r
        FET.pdf;;;rds_on_max;6,0 mohm;\r
        ;;;vds_max;60V;\r
        ;;;ciss_typ;2850;pF\r
        ;;;package;to220;\r
        Memory\\SRAM;lkm62c256;70;access_time;70n;\r
        note.pdf;not a datasheet;;;;\r\n";
    let wide = "file,part,grade,rds_on_max (mΩ),VDS max,ciss_typ [pF],package,access_time,notes
        C:\\work\\sheets\\fet.pdf,FWP060N06,,6,60,2n85,TO-220,,from the first page
        memory/sram.pdf,,-70,,,,,70 ns,";
    for list in [long, wide] {
        let overall = &test(list, "json").exits(0).records()[0]["overall"];
        assert_eq!([&overall["expected"], &overall["right"]], [5, 5], "{list}");
    }
}

#[test]
fn a_list_with_decimal_commas_doubts_a_point() {
    let run = test("file;vgs_th_max;ciss_typ (pF)\nfet.pdf;2,5;2.850\nfet.pdf;2,500;", "json").exits(1);
    let run = run.says("row 2: ciss_typ: the point in `2.850` is ambiguous; write 2,850 or 2850");
    assert_eq!(run.records()[0]["overall"]["right"], 2);
}

#[test]
fn what_extract_prints_is_a_list() {
    let sandbox = sheets();
    sandbox.write("sheets/expected.csv", sandbox.run(&["extract", "--format", "csv", "sheets"]).exits(0).stdout);
    let run = Run::of(sandbox.command().current_dir(sandbox.path().join("sheets")).args(["model", "test"])).exits(0);
    assert!(run.stdout.ends_with("2 sheets: all is as expected\n"), "{}", run.stdout);
}

#[test]
fn each_miss_is_named_with_the_next_step() {
    let list = "file,part,characteristic,value
        fet.pdf,,vds_max,60 V
        fet.pdf,,rds_on_max,8.5 mohm
        fet.pdf,,vgs_max,empty
        fet.pdf,XY1,vds_max,60 V
        memory/sram.pdf,,endurance,100000
        memory/sram.pdf,no datasheet,,
        note.pdf,,vds_max,60 V";
    let printed = test(list, "table").exits(1).stdout;
    for expected in [
        "wrong: sheets/fet.pdf, rds_on_max\n  expected 8.5 mΩ (row 3)\n  read 6 mΩ from `6.0` on page 2",
        "advisor explain sheets/fet.pdf rds_on_max\n",
        "expected no value (row 4)",
        "part not found: sheets/fet.pdf, XY1\n  the sheet gives FWP060N06",
        "missing: sheets/memory/sram.pdf, endurance",
        "should be no datasheet: sheets/memory/sram.pdf",
        "skipped: sheets/note.pdf\n  no datasheet, by its title",
    ] {
        assert!(printed.contains(expected), "no `{expected}` in:\n{printed}");
    }
    let all = printed.lines().find(|line| line.starts_with("all ")).unwrap();
    assert_eq!(all.split_whitespace().collect::<Vec<_>>(), ["all", "5", "1", "2", "3", "33.3", "20.0"]);
}

#[test]
fn all_mistakes_in_a_list_are_named_and_the_rest_is_tested() {
    let list = "file;characteristic;value
        fet.pdf;rds_on_mx;6 mohm
        fet.pdf;vds_max;60 A
        fett.pdf;vds_max;60 V
        fet.pdf;ciss_typ;2,850 pF
        fet.pdf;channel;X
        fet.pdf;id_max;90 A";
    let run = test(list, "json")
        .exits(1)
        .says("row 2: there is no characteristic `rds_on_mx`; did you mean `rds_on_max`?")
        .says("row 3: vds_max: `60 A` is not in V")
        .says("row 4: there is no file `fett.pdf`; did you mean `fet.pdf`?")
        .says("row 5: ciss_typ: the comma in `2,850 pF` is ambiguous")
        .says("row 6: channel: `X` is none of");
    assert_eq!(run.records()[0]["overall"]["right"], 1);
    sheets().run(&["model", "test"]).exits(2).says("found no expected.csv");
}
