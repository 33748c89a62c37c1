//! What a release stored opens whole with the present code.
//!
//! Each folder of `tests/releases` was written by that release and is never changed: `pg_dump` of its database, its
//! data folder, and a user's own models. It has the sample sites mined, their offers, the tutorial's pumps loaded from
//! files, a correction made in the browser, and a view of the user's own.

use std::{fs, path::Path};

use crate::{
    serve::Server,
    support::{Run, TestDatabase, copy_folder},
};

const RELEASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases");

/// For each view that users query, a statement that gives all its rows in the columns that it has now.
const QUERIES: &str = "
    select format('select %L, whole::text from (select %s from %I.%I) whole order by 2',
        table_name, string_agg(quote_ident(column_name), ', ' order by ordinal_position), table_schema, table_name)
    from information_schema.columns
    where table_schema in ('public', 'web')
    group by table_schema, table_name
    order by table_schema, table_name";

async fn restore(release: &Path) -> TestDatabase {
    restore_edited(release, str::to_owned).await
}

async fn restore_edited(release: &Path, edit: impl Fn(&str) -> String) -> TestDatabase {
    let database = TestDatabase::empty();
    database.administer(&edit(&fs::read_to_string(release.join("dump.sql")).unwrap())).await;
    copy_folder(&release.join("data"), &database.data_dir());
    copy_folder(&release.join("models"), &database.sandbox.path().join("own"));
    database
}

fn run(database: &TestDatabase, args: &[&str]) -> Run {
    database.run(&[args, &["--models", "own"]].concat()).exits(0)
}

#[tokio::test]
async fn every_row_of_release_0_1_0_is_still_there() {
    let database = restore(&Path::new(RELEASES).join("0.1.0")).await;
    let all_views = database.administer(QUERIES).await.join(";");
    let before = database.administer(&all_views).await;
    for view in ["parts", "pump", "evidence", "corrections", "offers", "supply", "history", "low_loss", "link"] {
        assert!(before.iter().any(|row| row.starts_with(&format!("{view}|"))), "the fixture has no row of {view}");
    }

    run(&database, &["sql", "select 1"]);
    let after = database.administer(&all_views).await;
    let lost: Vec<_> = before.iter().filter(|row| !after.contains(row)).collect();
    assert!(lost.is_empty(), "{lost:#?}");
}

#[tokio::test]
async fn the_archive_of_release_0_1_0_is_read_again_and_keeps_what_people_added() {
    let database = restore(&Path::new(RELEASES).join("0.1.0")).await;
    let lasting = "select part_id, vendor, family, part, grade from parts order by part_id;
        select id, part_id, characteristic, number, author, withdrawn_at from store.correction;
        select offer_id, part_id, supplier, code, price, stock, lead_time from offers order by 1, 2";
    let before = database.administer(lasting).await;

    run(&database, &["reread"]).says("read 12 documents of the archive again").says(" 0 failed");
    run(&database, &["reread"]).says("nothing was read again");

    assert_eq!(database.administer(lasting).await, before);
    // The datasheet says 60 V, and the correction 55 V.
    let values = "select vds_max, rds_on_max from mosfet where part = 'FWP060N06';
        select head_max from pump where part = 'QM 5-5';
        select part from low_loss order by part;
        select count(*) from offers";
    assert_eq!(database.administer(values).await, ["55|0.006", "47", "FWD085N08", "FWP060N06", "19"]);
    for (family, filter, part) in [("memory", "price<2", "LKM29F040"), ("pump", "head_max=47m", "QM 5-5")] {
        let found = run(&database, &["search", family, filter, "--format", "csv"]).stdout;
        assert!(found.contains(part), "{found}");
    }
}

#[tokio::test]
async fn tables_and_views_that_are_named_like_new_views_stay_the_users() {
    let database = restore(&Path::new(RELEASES).join("0.1.0")).await;
    let own = "create table public.relay as select 1 as own; create view public.component_relay as select 2 as own;
        create view public.igbt as select 3 as own; create type public.module as enum ('own')";
    database.administer(own).await;
    run(&database, &["reread"])
        .says("the name relay is taken in the database, so its view is called component_relay_2");

    assert_eq!(database.rows("select a.own + b.own + c.own from relay a, component_relay b, igbt c"), ["6"]);
    for subject in ["relay", "igbt", "module"] {
        run(&database, &["search", subject]);
    }
}

#[tokio::test]
async fn a_family_that_is_named_like_a_new_family_or_type_stays_the_users() {
    let pump = regex::Regex::new(r"\bpump\b").unwrap();
    for name in ["igbt", "relay"] {
        let rename = |dump: &str| pump.replace_all(dump, name).into_owned();
        let database = restore_edited(&Path::new(RELEASES).join("0.1.0"), rename).await;
        let concept = fs::read_to_string(database.sandbox.path().join("own/pump/concept.yaml")).unwrap();
        database.sandbox.write("own/pump/concept.yaml", concept.replace("family: pump", &format!("family: {name}")));
        let head = || database.rows(&format!("select head_max from {name} where part = 'QM 5-5'"));

        database.run(&["reread"]).exits(0);
        assert_eq!(head(), ["47"]);
        assert!(Server::start(&database, &[]).text("/parts?number=FWP060N06").await.contains("FWP060N06"));
        run(&database, &["reread"]).says(" 0 failed");
        assert_eq!(head(), ["47"]);
        assert!(run(&database, &["search", name, "head_max=47m"]).stdout.contains("QM 5-5"));
    }
}

/// The digest of the models in the fixture, which has its own pumps, and that of the release's built-in ones.
const OWN_MODELS: &str = "26f7bd9c766382b5fcfe0c77ef15f45cc0c5d812d931d596ced68306a8251630";
const BUILT_IN_MODELS: &str = "3bd094fbe92173f10e6a46ed38e01fcaca69ed85adbd89e0b1a09fc69fa4515d";

#[tokio::test]
async fn what_was_read_by_own_models_waits_until_they_are_given_once() {
    let database = restore(&Path::new(RELEASES).join("0.1.0")).await;
    database.run(&["reread"]).exits(0).says("give --models once").says("nothing was read again");
    assert!(database.run(&["search", "mosfet"]).exits(0).stdout.contains("FWP060N06"));

    run(&database, &["reread"]).says("read 12 documents");
    assert_eq!(database.run(&["reread"]).exits(0).stderr, "nothing was read again\n");
    assert!(database.run(&["search", "pump", "head_max=47m"]).exits(0).stdout.contains("QM 5-5"));
}

#[tokio::test]
async fn own_columns_and_synonyms_stay_until_they_are_given_up() {
    // As if only the MOSFETs had had a model of the user's, and only ottervale a catalog.
    let edit = |dump: &str| {
        let dump = dump.replace(OWN_MODELS, BUILT_IN_MODELS).replace("qg_typ", "charge");
        dump.replace("('mosfet', 'dd6b9c", "('mosfet', '000000")
    };
    let database = restore_edited(&Path::new(RELEASES).join("0.1.0"), edit).await;
    database
        .administer("update store.datasheet set read_by = read_by || ' 00c4d2e8f1a6b735' where vendor_id = 3")
        .await;
    let charge = "select charge from mosfet where part = 'FWP060N06'";

    let reread = database.run(&["reread"]).exits(0).says("read 3 documents");
    reread.says("`advisor model reset mosfet pump`").says("`advisor model reset ottervale`");
    let preview = database.run(&["model", "reset", "mosfet"]).exits(0).stdout;
    assert!(
        preview.contains("3 documents read again") && preview.contains("the column charge is removed"),
        "{preview}"
    );
    assert_eq!(database.rows(charge), ["0.000000044"]);

    database.run(&["model", "reset", "mosfet", "ottervale", "--apply"]).exits(0).says("read 6 documents");
    assert_eq!(database.rows(&charge.replace("charge", "qg_typ")), ["0.000000044"]);
}

#[tokio::test]
async fn a_backup_of_release_0_1_0_restores_and_is_migrated() {
    let old = restore(&Path::new(RELEASES).join("0.1.0")).await;
    let all_views = format!("set timezone = 'UTC'; {}", old.administer(QUERIES).await.join(";"));
    old.run(&["backup", "old.zip"]).exits(0).says("12 documents");
    assert_eq!(old.administer("select max(version) from store.__diesel_schema_migrations").await, ["0012"]);
    run(&old, &["sql", "select 1"]);

    let new = TestDatabase::empty();
    new.run(&["restore", old.sandbox.path().join("old.zip").to_str().unwrap()]).exits(0);
    copy_folder(&old.sandbox.path().join("own"), &new.sandbox.path().join("own"));
    run(&new, &["sql", "select 1"]);
    assert_eq!(new.administer(&all_views).await, old.administer(&all_views).await);
    run(&new, &["reread"]).says("read 12 documents").says(" 0 failed");
}
