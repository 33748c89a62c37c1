//! A search by the grid gives what plain SQL gives, whatever has happened to the parts.

use advisor_core::model::Models;
use component_advisor::{
    db::Database,
    search::{self, Query},
};
use proptest::{option, prelude::*, sample::select, strategy::ValueTree, test_runner::TestRunner};

use crate::{
    database::{load, models, record, sheet},
    support::TestDatabase,
};

const PUMP: &str = "
family: pump
terms: [pump]
essential: [voltage, current, power]
characteristics:
  voltage: {labels: [voltage], unit: V, plausible: 1 .. 100 V}
  current: {labels: [current], unit: A, plausible: 1 .. 100 A}
  power: {labels: [power], unit: W, plausible: 1 .. 100 W}
  seal: {choices: [lip, face], means: {lip: [lip seal], face: [face seal]}}
";
const NUMBERS: [(&str, &str); 3] = [("voltage", "V"), ("current", "A"), ("power", "W")];
/// Edges of bands, values between them, and values beyond the last.
const VALUES: [&str; 11] = ["0.5", "1", "2", "3.3", "5", "7", "10", "19.99", "20", "100", "250"];

async fn load_parts(db: &Database, revision: &str, runner: &mut TestRunner) {
    let part = ([(); 3].map(|()| option::weighted(0.9, select(&VALUES[..]))), select(&["lip", "face"][..]));
    let mut records = Vec::new();
    for number in 0..200 {
        let (numbers, seal) = part.new_tree(runner).unwrap().current();
        let given =
            NUMBERS.iter().zip(numbers).filter_map(|((name, unit), it)| Some((*name, format!("{} {unit}", it?))));
        let given: Vec<_> = given.collect();
        let values: Vec<_> = given.iter().map(|(name, text)| (*name, text.as_str())).chain([("seal", seal)]).collect();
        records.push(record(&format!("XY{number}"), &values));
        records.extend((number % 10 == 0).then(|| record(&format!("XY{number}/A"), &values)));
    }
    load(db, "xy.pdf", revision, sheet(revision, records)).await;
}

async fn assert_searches_agree(db: &Database, models: &Models, runner: &mut TestRunner) {
    let filter = (select(&NUMBERS[..]), select(&[">=", ">", "<=", "<", "="][..]), select(&VALUES[..]));
    let search = (prop::collection::vec(filter, 0..4), any::<bool>());
    for _ in 0..60 {
        let (filters, wants_lip) = search.new_tree(runner).unwrap().current();
        let ranges = || filters.iter().map(|((name, _), operator, value)| format!("{name}{operator}{value}"));
        let terms = ranges().chain(wants_lip.then(|| "seal=lip".into())).chain(["sort=-power".into()]);
        let query = Query { limit: Some(5), ..Query::parse(models, "pump", terms).unwrap() };
        let answer = search::run(db, &query).await.unwrap();

        let conditions: String = ranges().map(|range| format!(" and {range}")).collect();
        let sql = format!(
            "select part from pump where grade is null {conditions} and (seal = 'lip' or not $1)
            order by power desc nulls last, part"
        );
        let expected: Vec<String> = db.column(&sql, &[&wants_lip]).await.unwrap();
        let found: Vec<_> = answer.rows.iter().map(|row| row.part.clone()).collect();
        assert_eq!((answer.total as usize, &found[..]), (expected.len(), &expected[..expected.len().min(5)]), "{sql}");
    }
}

#[tokio::test]
async fn counts_and_rows_stay_right_through_revisions_corrections_and_other_models() {
    let (database, with_grid, runner) = (TestDatabase::new(), models(PUMP), &mut TestRunner::deterministic());
    let db = database.open(&with_grid).await;
    load_parts(&db, "A", runner).await;
    load_parts(&db, "B", runner).await;
    let correct = "insert into store.correction (part_id, characteristic, number, unit)
        select part_id, 'current', 5, 'A' from pump where grade is null and part like 'XY1_'";
    db.execute(correct, &[]).await.unwrap();
    let tallied: Vec<u64> = db.column(r##"select sum(_parts)::int from parametric."#pump""##, &[]).await.unwrap();
    assert_eq!(tallied, [200]);
    assert_searches_agree(&db, &with_grid, runner).await;

    // The database's bands are not those of this model, until it is opened with it.
    let other_bands =
        models(&PUMP.replace("1 .. 100 W", "5 .. 500 W").replace("[voltage, current, power]", "[current, power]"));
    assert_searches_agree(&db, &other_bands, runner).await;
    assert_searches_agree(&database.open(&other_bands).await, &other_bands, runner).await;
}
