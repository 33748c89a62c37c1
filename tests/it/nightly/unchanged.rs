//! What has not changed is neither downloaded nor read again, and what has is.

use std::{
    fs,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use super::*;

const DATE: &str = "Mon, 01 Jan 2024 00:00:00 GMT";

#[test]
fn a_second_night_downloads_only_what_changed_or_has_no_validator() {
    let (night, (sent, downloads)) = (Arc::new(AtomicUsize::new(1)), mpsc::channel());
    let site = Site::start({
        let night = night.clone();
        move |request| {
            let night = night.load(Relaxed);
            let name = request.path[1..].split('.').next().unwrap();
            let (body, version) = match name {
                "" => {
                    let names =
                        ["tagged", "twin", "dated", "bare", "revised", "menu"].map(|name| format!("/{name}.pdf"));
                    return list(names.into_iter().chain([format!("/moving.pdf?ticket=f3a9c07b5d1e{night}")]));
                }
                "tagged" | "twin" => (datasheet("XYN1012", 10), 0),
                "dated" => (datasheet("XYN2012", 20), 0),
                "bare" => (datasheet("XYN3012", 30), 0),
                "moving" => (datasheet("XYN4012", 40), 0),
                "revised" => (datasheet("XYN5012", 50 + night), night),
                "menu" => (Pdf::new().title("Canteen menu").line("Soup of the day").finish(), 0),
                _ => return Reply::status(404),
            };
            let etag = format!("\"{name}-version-{version}\"");
            let (header, condition, value) = match name {
                "dated" => ("Last-Modified", "if-modified-since", DATE),
                "bare" => ("Server", "if-none-match", "plain"),
                _ => ("ETag", "if-none-match", &*etag),
            };
            if request.headers.contains(&format!("{condition}: {value}").to_lowercase()) {
                return Reply::status(304);
            }
            sent.send(name.to_owned()).unwrap();
            Reply::ok(body).header(header, value)
        }
    });
    let database = TestDatabase::new();
    Run::of(&mut mine(&database, &site)).exits(0).says("5 parts in 5 datasheets (5 new)");
    assert_eq!(downloads.try_iter().count(), 7);

    night.store(2, Relaxed);
    Run::of(&mut mine(&database, &site)).exits(0).says("5 parts in 5 datasheets (1 new)").says("1 not a datasheet");
    assert_eq!(downloads.try_iter().collect::<Vec<_>>(), ["bare", "revised"]);
    let query = "select vds_max, split_part(datasheet_url, '/', 4), file
        from mosfet m join datasheets using (datasheet_url) where is_current order by part";
    let found = database.rows(query);
    let (values, files): (Vec<_>, Vec<_>) = found.iter().map(|row| row.rsplit_once(',').unwrap()).unzip();
    assert_eq!(
        values,
        ["10,tagged.pdf", "20,dated.pdf", "30,bare.pdf", "40,moving.pdf?ticket=f3a9c07b5d1e2", "52,revised.pdf"]
    );

    let damaged = database.data_dir().join(files[1]);
    fs::write(&damaged, "rot").unwrap();
    Run::of(&mut mine(&database, &site)).exits(0).says("(0 new)");
    assert_eq!(downloads.try_iter().collect::<Vec<_>>(), ["dated", "bare"]);
    assert_eq!(fs::read(damaged).unwrap(), datasheet("XYN2012", 20));
}

#[tokio::test]
async fn known_bytes_are_not_extracted_until_the_extractor_changes() {
    let (database, site) = (TestDatabase::new(), Site::start(six_sheets));
    Run::of(&mut mine(&database, &site)).exits(0);
    // Any new reading would differ from this one, and replace it.
    database.administer("update store.datasheet set outcome_digest = '', title = 'old'").await;
    Run::of(&mut mine(&database, &site)).exits(0).says("6 datasheets (0 new)");
    assert_eq!(database.administer("select count(*) from datasheets where title = 'old'").await, ["6"]);

    database.administer("update store.datasheet set read_by = 'an earlier extractor'").await;
    Run::of(&mut mine(&database, &site)).exits(0).says("read 6 documents of the archive again (6 changed");
}

#[test]
fn a_changed_model_fills_its_column_from_the_archive_alone() {
    let (database, site) = (TestDatabase::new(), Site::start(six_sheets));
    Run::of(&mut mine(&database, &site)).exits(0);
    let requests = site.paths().len();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/models/mosfet")).unwrap() {
        let path = entry.unwrap().path();
        let model = fs::read_to_string(&path).unwrap().replace("vgs_max", "gate_limit");
        database.sandbox.write(&format!("own/mosfet/{}", path.file_name().unwrap().display()), model);
    }
    let reread = || database.run(&["reread", "--models", "own"]).exits(0);
    reread().says("(6 changed, 0 unchanged, 0 failed)");
    reread().says("nothing was read again");
    assert_eq!(database.rows("select count(*) from mosfet where gate_limit = 20"), ["5"]);
    assert_eq!(site.paths().len(), requests);

    fs::remove_dir_all(database.data_dir().join("archive")).unwrap();
    database.run(&["model", "reset", "--all", "--apply"]).exits(1).says("its copy cannot be opened").says("6 failed");
    assert_eq!(database.rows("select count(vds_max) from mosfet"), ["5"]);
}
