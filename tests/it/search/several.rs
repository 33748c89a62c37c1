//! A characteristic of which a part has several choices, from the sheet to the search.

use advisor_testkit::Pdf;

use crate::{
    serve::{Server, answer, select},
    support::{Run, Sandbox, TestDatabase},
};

const CONCEPT: &str = "
family: hygrometer
terms: [hygrometer]
characteristics:
  interface:
    choices: [i2c, spi, uart]
    several: true
    better: same
    means: {i2c: [I2C], spi: [SPI], uart: [UART]}
    unless: [not]
  current: {unit: A, labels: [supply current], take: typ}
";

fn run(database: &TestDatabase, args: &[&str]) -> Run {
    database.run(&[args, &["--models", "own"]].concat()).exits(0)
}

fn loaded() -> TestDatabase {
    let database = TestDatabase::new();
    database.sandbox.write("own/hygrometer/concept.yaml", CONCEPT);
    for (part, features) in [
        ("XH100", ["SPI at up to 10 MHz", "I2C with two addresses"]),
        ("XH200", ["SPI bus", "A UART is not needed"]),
        ("XH300", ["UART output", "Factory calibrated"]),
    ] {
        let front = Pdf::new().title(part).line("Digital hygrometer").heading("Features").bullets(&features);
        let table = "Parameter | Symbol | Min | Typ | Max | Unit\nSupply current | IDD | | 2 | 3 | mA";
        database.sandbox.write(&format!("in/{part}.pdf"), front.heading("Characteristics").table(table).finish());
    }
    run(&database, &["load", "--vendor", "acme", "in"]).says("3 parts");
    database
}

fn parts_in(text: &str) -> Vec<&str> {
    ["XH100", "XH200", "XH300"].into_iter().filter(|part| text.contains(part)).collect()
}

#[test]
fn a_part_is_found_by_each_of_its_choices() {
    let database = loaded();
    assert_eq!(
        database.rows("select part from hygrometer where 'spi' = any(interface) order by 1"),
        ["XH100", "XH200"]
    );
    for (terms, parts) in [
        (&["interface=spi"][..], &["XH100", "XH200"][..]),
        (&["interface=I2C,uart"], &["XH100", "XH300"]),
        (&["interface=spi", "interface=i2c"], &["XH100"]),
        (&["interface!=spi"], &["XH300"]),
    ] {
        let found = run(&database, &[&["search", "hygrometer", "--format", "json"], terms].concat());
        assert_eq!(parts_in(&found.stdout), parts, "{terms:?}");
        assert_eq!(found.records()[0]["total"], parts.len(), "{terms:?}");
    }
    assert_eq!(parts_in(&run(&database, &["alternatives", "XH200"]).stdout).first(), Some(&"XH100"));
    assert!(!run(&database, &["alternatives", "XH100"]).stdout.contains("XH200"));

    database.sandbox.write("in/expected.csv", "file,interface\nXH100.pdf,\"SPI, I2C\"\nXH200.pdf,spi\n");
    run(&database, &["model", "test", "in"]);
}

#[tokio::test]
async fn the_site_offers_each_choice_and_takes_several_as_a_correction() {
    let database = loaded();
    let server = Server::start(&database, &["--models", "own"]);
    let page = server.text("/families/hygrometer").await;
    assert_eq!(select(&page, "input[name=interface]", "value"), ["i2c", "spi", "uart"]);
    assert!(page.contains("i2c, spi"));

    for (typed, status) in [("spi, can", 422), ("UART,i2c", 303)] {
        let form = [("action", "correct"), ("author", "reviewer"), ("datasheet_id", "1"), ("value", typed)];
        assert_eq!(answer(server.post("/parts/1/interface", &form)).await.0, status);
    }
    let page = server.text("/families/hygrometer?interface=uart").await;
    assert_eq!(parts_in(&page), ["XH100", "XH300"]);
    assert!(page.contains("i2c, uart"));
}

#[test]
fn several_needs_choices() {
    let sandbox = Sandbox::new();
    sandbox.write("own/hygrometer/concept.yaml", CONCEPT.replace("{unit: A,", "{several: true, unit: A,"));
    let check = sandbox.run(&["model", "check", "own"]).exits(1);
    assert!((check.stdout + &check.stderr).contains("`several` has no effect without `choices`"));
}
