//! `scout types` and `scout suppliers`.

use std::fs;

use advisor_testkit::{
    Pdf,
    site::{Reply, Site},
};
use serde_json::{Value, json};

use super::{html, searxng};
use crate::support::TestDatabase;

/// A sheet's title, its maker's line, and its own sentence.
const SHEETS: [[&str; 3]; 6] = [
    ["QX10 Low Dropout Linear Regulator", "© 2021 Quillon Semiconductor Corp.", "See www.quillonsemi.test for more."],
    ["QX20 Low Dropout Regulator", "QUILLON SEMICONDUCTOR CORPORATION", "For automotive use."],
    ["QX30 Shunt Regulator", "A regulator made by Quillon.", "For automotive use."],
    ["BH1 Linear Regulators", "Copyright 2019 Brack & Holt GmbH", "A shunt regulator would waste more."],
    ["BH2 low-dropout linear regulator", "Brack & Holt GmbH", "It needs no heat sink."],
    ["TW5 Switching Regulator", "Tarnwick Electronics Ltd.", "It needs one coil."],
];

/// Words that no other text has.
fn filler(text: usize) -> String {
    (0..40).map(|word| format!("w{text}x{word} ")).collect()
}

/// The sheets, and the first of them again as a web page with a line of its own.
fn loaded() -> TestDatabase {
    let database = TestDatabase::new();
    for (number, [title, maker, sentence]) in SHEETS.into_iter().enumerate() {
        let filler = filler(number);
        let pdf = Pdf::new().title(title).line(sentence).space(20.0);
        let pdf =
            filler.split_inclusive(' ').collect::<Vec<_>>().chunks(8).fold(pdf, |pdf, words| pdf.line(&words.concat()));
        database.sandbox.write(&format!("in/{number}.pdf"), pdf.space(20.0).line(maker).finish());
        if number == 0 {
            database
                .sandbox
                .write("in/0.html", format!("<html><h1>{title}</h1><p>{sentence}<p>{filler}<p>{maker}<p>Print"));
        }
    }
    database.run(&["load", "--vendor", "sheets", "--no-ocr", "in"]).exits(0);
    database
}

fn discover(database: &TestDatabase, args: &[&str]) -> Value {
    database.run(&[&["scout"], args, &["--format", "json"]].concat()).exits(0).records().remove(0)
}

fn counts(rows: &Value) -> Vec<String> {
    let row = |row: &Value| format!("{} {}", row["name"].as_str().unwrap().to_lowercase(), row["count"]);
    rows.as_array().unwrap().iter().map(row).collect()
}

#[test]
fn kinds_and_suppliers_count_each_document_once() {
    let database = loaded();
    let types = discover(&database, &["types", "REGULATORS", "--deeper"]);
    assert_eq!([&types["found"], &types["counted"], &types["mirrors"]], [7, 6, 1]);
    assert_eq!(counts(&types["rows"]), ["linear 3", "low-dropout 3", "shunt 2", "switching 1"]);
    assert_eq!(counts(&types["rows"][0]["kinds"]), ["low-dropout 2"]);
    assert_eq!((&types["rows"][0]["error"], &types["ending"]), (&json!(1.7), &json!("all_read")));
    assert!(types["rows"][3]["example"].as_str().unwrap().ends_with("in/5.pdf"));

    let suppliers = discover(&database, &["suppliers", "regulator", "--deeper"]);
    let expected = ["quillon semiconductor corp. 3", "brack & holt gmbh 2", "tarnwick electronics ltd. 1"];
    assert_eq!(counts(&suppliers["rows"]), expected);
    assert_eq!(counts(&suppliers["rows"][0]["kinds"]), ["low-dropout 2", "linear 1", "shunt 1"]);

    let table = database.run(&["scout", "types", "linear", "regulator"]).exits(0).says("read 4 of 4 documents").stdout;
    assert_eq!(
        table.lines().nth(2).unwrap().split_whitespace().collect::<Vec<_>>()[1..4],
        ["2", "1.4", &"█".repeat(24)]
    );
    let csv = database.run(&["scout", "types", "regulator", "--with", "automotive", "--format", "csv"]).exits(0).stdout;
    let lines: Vec<_> = csv.lines().map(|line| line.rsplit_once(',').unwrap().0).collect();
    assert_eq!(lines, ["kind,count,error,under", "Low Dropout,1,1.0,", "Shunt,1,1.0,"]);

    assert_eq!(database.run(&["scout", "types", "gear'); --"]).exits(0).says("no stored page or datasheet").stdout, "");
    database.run(&["scout", "types", "%"]).exits(2).says("a keyword has 2 to 100 letters");
}

#[test]
fn drafts_leave_out_what_is_known_and_pass_the_check() {
    let database = loaded();
    let sandbox = &database.sandbox;
    let types = database.run(&["scout", "types", "regulator", "--deeper", "--draft"]).exits(0).stdout;
    // The model has a type for low dropout, and lists the shunt and switching kinds under `unlike`.
    assert!(types.contains("\n  linear_regulator:\n") && types.matches("title:").count() == 1, "{types}");
    let concept = include_str!("../../../models/regulator/concept.yaml");
    let pasted = concept.replace("\ntypes:\n", &format!("\n{types}"));
    assert_ne!(pasted, concept);
    sandbox.write("mine/models/regulator/concept.yaml", pasted);
    let again = ["scout", "types", "regulator", "--draft", "--models", "mine/models"];
    assert_eq!(database.run(&again).exits(0).says("no new type").stdout, "");
    // Another family lacks the kind, but cannot take the same name for it.
    let nested = database.run(&[&again[..], &["--deeper", "--family", "bjt", "--limit", "1"]].concat()).exits(0).stdout;
    assert!(
        nested.contains("  linear_regulator_2:\n") && nested.contains("\n      low_dropout_linear_regulator:\n"),
        "{nested}"
    );
    sandbox.write(
        "mine/models/bjt/concept.yaml",
        format!("{}\n{nested}", include_str!("../../../models/bjt/concept.yaml")),
    );

    sandbox.write("mine/vendors/tw.yaml", "vendor: tw\ntitle: Tarnwick\nhome: https://tarnwick.test/\n");
    let draft = || database.run(&["scout", "suppliers", "regulator", "--draft", "mine/vendors"]).exits(0);
    draft().says("has a catalog already, as `tw`").says("brack-holt.yaml, as comments until");
    let read = |name: &str| fs::read_to_string(sandbox.path().join("mine/vendors").join(name)).unwrap();
    let catalog = read("quillon-semiconductor.yaml");
    assert!(catalog.ends_with("home: \"https://www.quillonsemi.test/\"\nfamilies: [regulator]\n"), "{catalog}");
    sandbox.run(&["model", "check", "mine"]).exits(0);

    sandbox.write("mine/vendors/brack-holt.yaml", "# Ask them first.\n");
    draft().says("brack-holt.yaml as it is").says("as `quillon-semiconductor`");
    assert_eq!(read("brack-holt.yaml"), "# Ask them first.\n");
    assert_eq!(fs::read_dir(sandbox.path().join("mine/vendors")).unwrap().count(), 3);
}

#[test]
fn an_engine_adds_pages_whose_menu_and_footer_count_once() {
    let shop = Site::start(|request| match request.path.strip_prefix("/p").and_then(|number| number.parse().ok()) {
        Some(number @ 0..5) => html(format!(
            "<title>F{number} - Harrow Trading Inc.</title><nav>Thermal fuses</nav>
            <p>F{number} is a {} fuse from Tarnwick Ltd.<p>{}<footer>© Harrow Trading Inc., page {number}</footer>",
            ["ceramic", "glass"][number % 2],
            filler(number)
        )),
        Some(_) => html("<title>Tarnwick</title><nav>Thermal fuses</nav><p>Welcome"),
        None if request.path == "/" => html("<title>Tarnwick Ltd.</title>"),
        None => Reply::status(404),
    });
    let engine = searxng(["p0", "p1", "p2", "p3", "p4", "p5", ""].map(|path| format!("{}/{path}", shop.url)).to_vec());
    let database = TestDatabase::new();
    let types = discover(&database, &["types", "fuse", "--searxng", &engine.url, "--delay", "0"]);
    assert_eq!(counts(&types["rows"]), ["ceramic 3", "glass 2", "thermal 1"]);
    assert!(engine.paths().iter().any(|path| path.ends_with("q=fuse&format=json&pageno=2")));

    let asked = shop.paths().len();
    assert_eq!(
        counts(&discover(&database, &["suppliers", "fuse"])["rows"]),
        ["tarnwick ltd. 5", "harrow trading inc. 1"]
    );
    database.run(&["scout", "suppliers", "fuse", "--limit", "1", "--draft", "new"]).exits(0);
    let catalog = fs::read_to_string(database.sandbox.path().join("new/tarnwick.yaml")).unwrap();
    assert!(catalog.ends_with(&format!("\nhome: \"{}/\"\nfamilies: [component]\n", shop.url)), "{catalog}");
    assert_eq!(shop.paths().len(), asked);
}

#[tokio::test]
async fn sampling_stops_once_the_ranking_is_settled_even_with_a_tie() {
    let database = TestDatabase::new();
    database.run(&["scout", "types", "cell"]).exits(0);
    let pages = "insert into store.page (url, bytes, sha256, title, headings, contents)
        select 'http://site' || n || '.test/', 1, md5(n::text), '', '',
            md5('a' || n) || ' ' || md5('b' || n) || ' is a '
            || (array['lithium', 'lithium', 'lithium', 'alkaline', 'zinc', 'solar'])[1 + n % 6] || ' cell'
        from generate_series(1, 3000) n";
    database.administer(pages).await;
    let lead = discover(&database, &["types", "cell", "--limit", "1"]);
    let tied = discover(&database, &["types", "cell"]);
    let read = |discover: &Value| discover["read"].as_u64().unwrap();
    assert!(read(&lead) <= 125 && read(&lead) < read(&tied) && read(&tied) < 3000, "{lead}\n{tied}");
    assert_eq!([&tied["ending"], &tied["rows"][0]["name"]], ["settled", "lithium"]);
    assert_eq!(discover(&database, &["types", "cell"]), tied);
    let all = discover(&database, &["types", "cell", "--all"]);
    assert_eq!(counts(&all["rows"]), ["lithium 1500", "alkaline 500", "solar 500", "zinc 500"]);
}
