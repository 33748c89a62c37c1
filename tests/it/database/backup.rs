//! `advisor backup` and `advisor restore`.

use std::{fs, path::PathBuf};

use advisor_testkit::checkout;

use crate::support::TestDatabase;

/// For each table and view, a statement that gives its rows. A server works out the words of a text by its own locale.
const QUERIES: &str = "
    select format('select %L || whole::text as line from (select %s from %I.%I) whole',
        table_name, string_agg(quote_ident(column_name), ', ' order by ordinal_position), table_schema, table_name)
    from information_schema.columns
    where table_schema in ('public', 'parametric', 'store', 'web') and table_name !~ 'diesel' and udt_name <> 'tsvector'
    group by table_schema, table_name";

const OWN_OBJECTS: &str = r#"
    create type mood as enum ('fine', 'it''s bad');
    create table "My Notes" (
        id serial primary key, part_id bigint references store.part, parent integer references "My Notes",
        mood mood not null default 'fine', words text, raw bytea, ratio float8, facts jsonb,
        size integer generated always as (length(words)) stored check (size > 0)
    );
    insert into "My Notes" (id, part_id, parent, words, raw, ratio, facts)
    values (1, 1, 2, E'two\nlines, "quoted" \\ µ', '\x00ff', 0.1::float8 + 0.2, 'null'), (2, 1, null, 'x', null, 'NaN', null);
    select setval('"My Notes_id_seq"', 2);
    create index on "My Notes" (lower(words));
    create function shout() returns trigger language plpgsql as 'begin new.words = upper(new.words); return new; end';
    create trigger shout before insert on "My Notes" for each row execute function shout();
    create view noted as select part, words from mosfet left join "My Notes" using (part_id);
    create function lowest() returns setof noted language sql as 'select * from noted limit 1';
    comment on view noted is 'Mine';
    insert into store.correction (part_id, datasheet_id, characteristic, number, unit, author)
    select part_id, datasheet_id, 'vds_max', 55, 'V', 'ann' from parts where part = 'FWP060N06'"#;

async fn contents(database: &TestDatabase) -> Vec<String> {
    let queries = database.administer(QUERIES).await.join(" union all ");
    let mut lines = database.administer(&format!("set timezone = 'UTC'; {queries}")).await;
    lines.sort();
    lines
}

fn load(database: &TestDatabase, sheets: &str, more: &[&str]) {
    let sheets = checkout().join("samples").join(sheets);
    database.run(&[&["load", "--vendor", "acme", sheets.to_str().unwrap()], more].concat()).exits(0);
}

fn back_up(database: &TestDatabase) -> PathBuf {
    database.run(&["backup", "copy.zip"]).exits(0);
    database.sandbox.path().join("copy.zip")
}

#[tokio::test]
async fn everything_moves_from_each_server_to_the_other() {
    let mut targets: Vec<_> = TestDatabase::empty_on_each_server().collect();
    for source in TestDatabase::on_each_server() {
        let target = targets.pop().unwrap();
        let _hosts = (source.keep_running().await, target.keep_running().await);
        load(&source, "fenwold", &[]);
        load(&source, "pumps", &["--models", checkout().join("tests/releases/0.1.0/models").to_str().unwrap()]);
        source.run(&["import", "offers", checkout().join("samples/offers.csv").to_str().unwrap()]).exits(0);
        source.administer(OWN_OBJECTS).await;

        let file = back_up(&source);
        target.run(&["restore", file.to_str().unwrap()]).exits(0).says("and 9 documents");
        let (before, after) = (contents(&source).await, contents(&target).await);
        assert!(
            before.iter().any(|row| row.starts_with("pump(")) && before.iter().any(|row| row.starts_with("noted("))
        );
        assert_eq!(before.iter().zip(&after).find(|(old, new)| old != new), None);
        assert_eq!(before.len(), after.len());

        // It goes on as the original would: new ids, triggers, foreign keys, the kept model and the archive.
        load(&target, "ottervale", &[]);
        let note = r#"insert into "My Notes" (words) values ('new') returning id, words;
            select obj_description('noted'::regclass), count(*) from lowest()"#;
        assert_eq!(target.administer(note).await, ["3|NEW", "Mine|1"]);
        let guards = "select count(*) from pg_constraint where contype = 'f';
            select count(*) from pg_trigger where tgenabled = 'O'";
        assert_eq!(target.administer(guards).await, source.administer(guards).await);
        target.administer("update store.datasheet set read_by = ''").await;
        target.run(&["reread"]).exits(0).says("0 changed").says("0 failed");
        assert_eq!(target.rows("select vds_max from mosfet where part = 'FWP060N06'"), ["55"]);
        assert_eq!(target.rows("select head_max from pump where part = 'QM 5-5'"), ["47"]);
    }
}

#[tokio::test]
async fn nothing_is_overwritten() {
    let (database, other) = (TestDatabase::new(), TestDatabase::empty());
    load(&database, "fenwold", &[]);
    let file = back_up(&database);
    let (bytes, before) = (fs::read(&file).unwrap(), contents(&database).await);
    database.run(&["backup", "copy.zip"]).exits(2).says("never overwritten");
    database.run(&["restore", "copy.zip"]).exits(2).says("is not empty");
    assert_eq!((fs::read(&file).unwrap(), contents(&database).await), (bytes, before));

    other.administer("create table invoice as select 5 as total").await;
    other.run(&["restore", file.to_str().unwrap()]).exits(2).says("is not empty");
    assert_eq!(contents(&other).await, ["invoice(5)"]);
}

#[tokio::test]
async fn a_damaged_backup_restores_no_row() {
    let (source, target) = (TestDatabase::new(), TestDatabase::empty());
    load(&source, "fenwold", &[]);
    let bytes = fs::read(back_up(&source)).unwrap();
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(&bytes)).unwrap();
    let tables: Vec<_> = zip.file_names().flatten().filter(|it| it.starts_with("tables/")).map(String::from).collect();
    let places =
        tables.iter().map(|name| zip.by_name(name).map(|it| (it.compressed_size(), it.header_start())).unwrap());
    let (size, start) = places.max().unwrap();
    let mut flipped = bytes.clone();
    flipped[(start + size / 2) as usize] ^= 1;

    for damaged in [&bytes[..bytes.len() / 2], &flipped, b"not a backup"] {
        target.sandbox.write("damaged.zip", damaged);
        target.run(&["restore", "damaged.zip"]).exits(2).says("cannot restore this backup");
        target.run(&["sql", "select 1"]).exits(2).says("No parts database here");
    }
    target.sandbox.write("whole.zip", bytes);
    target.run(&["restore", "whole.zip"]).exits(0);
}

#[tokio::test]
async fn what_a_backup_cannot_hold_is_named() {
    let (source, target) = (TestDatabase::new(), TestDatabase::empty());
    load(&source, "fenwold", &[]);
    let lost = source.rows("select min(file) from datasheets").remove(0);
    fs::write(source.data_dir().join(&lost), "damaged").unwrap();
    let own = "create domain volts as numeric; create table rating as select 5::volts; create schema other;
        create table other.invoice ()";
    source.administer(own).await;
    source.run(&["backup", "copy.zip"]).exits(1).says(&lost).says("public.volts").says("schema other");

    let file = source.sandbox.path().join("copy.zip");
    target.run(&["restore", file.to_str().unwrap()]).exits(1).says("the rows of public.rating");
    assert_eq!(target.rows("select count(*) from mosfet"), ["4"]);
}

#[tokio::test]
#[ignore = "needs a server: run under .ci/with-postgres"]
async fn an_owner_who_is_no_superuser_can_restore_and_back_up() {
    let (source, target) = (TestDatabase::new(), TestDatabase::empty());
    load(&source, "fenwold", &[]);
    let (role, mut url) = (&target.name, target.url.clone().expect("ADVISOR_TEST_DATABASE_URL names a server"));
    target
        .administer(&format!("create role {role} login password 'right'; alter database {role} owner to {role}"))
        .await;
    url.set_username(role).unwrap();
    url.set_password(Some("right")).unwrap();
    target.run(&["restore", back_up(&source).to_str().unwrap(), "--database-url", url.as_str()]).exits(0);
    target.run(&["backup", "again.zip", "--database-url", url.as_str()]).exits(0);
    assert_eq!(contents(&target).await, contents(&source).await);
}
