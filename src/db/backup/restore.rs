//! Puts a backup into an empty database, wholly or not at all.

use std::{
    collections::HashSet,
    fmt::Display,
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use advisor_core::MAX_FILE_BYTES;
use diesel::{Connection, RunQueryDsl, connection::SimpleConnection, sql_types::Text};
use zip::ZipArchive;

use super::{
    ARCHIVE, FORMAT, MANIFEST, Manifest, SETTINGS, Summary,
    catalog::{self, Object, Stage, Table},
    rows_entry,
};
use crate::db::{BlockingConnection, Database, DbError, Schema, archive::Archive, migrate};

/// So many bytes of rows go into one statement.
const BATCH_BYTES: usize = 1 << 20;

struct Backup {
    zip: ZipArchive<BufReader<File>>,
    manifest: Manifest,
    summary: Summary,
}

/// Restores `file` into the server at `database_url`, or else into the embedded one, and then migrates it.
pub async fn restore(file: &Path, data_dir: &Path, database_url: Option<&str>) -> Result<Summary, DbError> {
    let mut backup = Backup::open(file)?;
    let db = Database::connect(data_dir, database_url).await?;
    db.close_after(async {
        if db.schema().await? != Schema::Empty {
            return Err(DbError::NotEmpty(db.describe()));
        }
        // The files come first, since the rows promise that they are there.
        let archive = db.archive().clone();
        let unpacking = tokio::task::spawn_blocking(move || backup.unpack(&archive).map(|()| backup));
        let (backup, place) = (unpacking.await.expect("unpacking does not panic")?, db.describe());
        let summary = db.in_blocking_transaction(move |conn| backup.load(conn, place)).await?;
        db.migrate().await?;
        Ok(summary)
    })
    .await
}

fn bad(cause: impl Display) -> DbError {
    DbError::BadBackup(cause.to_string())
}

impl Backup {
    fn open(file: &Path) -> Result<Self, DbError> {
        let no_backup = |cause| bad(format!("it is no whole file of `advisor backup` ({cause})"));
        let mut zip = ZipArchive::new(BufReader::new(File::open(file).map_err(bad)?)).map_err(no_backup)?;
        let manifest = BufReader::new(zip.by_name(MANIFEST).map_err(no_backup)?);
        let manifest: serde_json::Value = serde_json::from_reader(manifest).map_err(bad)?;
        let too_new = || bad("a newer version of this program has written it");
        if manifest["format"].as_u64() > Some(FORMAT.into()) {
            return Err(too_new());
        }
        let (manifest, known) = (serde_json::from_value::<Manifest>(manifest).map_err(bad)?, migrate::known_versions());
        if manifest.migrations.iter().any(|version| !known.contains(version)) {
            return Err(too_new());
        }
        Ok(Self { zip, manifest, summary: Summary::default() })
    }

    fn unpack(&mut self, archive: &Archive) -> Result<(), DbError> {
        let files: Vec<_> =
            self.zip.file_names().flatten().filter(|it| it.starts_with(ARCHIVE)).map(String::from).collect();
        for table in 0..self.manifest.tables.len() {
            // Reading an entry to its end checks its sum.
            let mut rows = self.zip.by_name(&rows_entry(table)).map_err(bad)?;
            io::copy(&mut rows, &mut io::sink()).map_err(|cause| bad(format!("it is damaged ({cause})")))?;
        }
        for file in files {
            let (entry, mut bytes) = (self.zip.by_name(&file).map_err(bad)?, Vec::new());
            entry
                .take(MAX_FILE_BYTES as u64)
                .read_to_end(&mut bytes)
                .map_err(|cause| bad(format!("{file}: {cause}")))?;
            archive.put_back(&file, &bytes)?;
            self.summary.documents += 1;
        }
        Ok(())
    }

    fn load(self, conn: &mut BlockingConnection, place: String) -> Result<Summary, DbError> {
        let Self { mut zip, manifest: Manifest { migrations, tables, mut objects, .. }, mut summary } = self;
        conn.batch_execute(&format!("select pg_advisory_xact_lock({})", migrate::LOCK))?;
        // Another command may have set it up meanwhile.
        if !catalog::tables(conn)?.is_empty() {
            return Err(DbError::NotEmpty(place));
        }
        migrate::run(conn, |version| migrations.iter().any(|applied| applied == version))?;
        conn.batch_execute(&format!("{SETTINGS}; set local check_function_bodies = off"))?;
        let made: HashSet<_> = catalog::objects(conn)?.into_iter().map(|object| object.name).collect();
        objects.retain(|object| object.stage == Stage::Position || !made.contains(&object.name));
        let (early, mut late): (Vec<_>, Vec<_>) = objects.into_iter().partition(|it| it.stage == Stage::BeforeRows);
        // Such as a function that needs a view.
        late.extend(make_all(conn, early).into_iter().map(|(object, _)| object));

        let (guards, present) = (catalog::guards(conn)?, catalog::tables(conn)?);
        guards.iter().try_for_each(|guard| conn.batch_execute(&guard.off))?;
        for (index, table) in tables.iter().enumerate() {
            if present.iter().all(|it| it.name != table.name) {
                summary.omissions.push(format!("the rows of {}: the table could not be made", table.name));
                continue;
            }
            load_rows(conn, table, BufReader::new(zip.by_name(&rows_entry(index)).map_err(bad)?))?;
            (summary.tables, summary.rows) = (summary.tables + 1, summary.rows + table.rows);
        }
        conn.batch_execute("set constraints all immediate")?;
        guards.iter().try_for_each(|guard| conn.batch_execute(&guard.on))?;
        let failures = make_all(conn, late).into_iter();
        summary.omissions.extend(failures.map(|(object, cause)| format!("{}: {cause}", object.name)));
        Ok(summary)
    }
}

/// One object may need another, so those that fail are tried again for as long as any succeeds. Gives the rest.
fn make_all(conn: &mut BlockingConnection, mut objects: Vec<Object>) -> Vec<(Object, diesel::result::Error)> {
    loop {
        let tried = objects.len();
        let attempt = |object: Object| {
            let cause = conn.transaction(|conn| conn.batch_execute(&object.sql)).err()?;
            Some((object, cause))
        };
        let failures: Vec<_> = objects.into_iter().filter_map(attempt).collect();
        if failures.len() == tried {
            return failures;
        }
        objects = failures.into_iter().map(|(object, _)| object).collect();
    }
}

fn load_rows(conn: &mut BlockingConnection, table: &Table, rows: impl BufRead) -> Result<(), DbError> {
    let Table { name, columns, .. } = table;
    // A migration may have put rows there, and the user may have added a column.
    let additions =
        columns.iter().map(|(column, kind)| format!("alter table {name} add if not exists {column} {kind};"));
    conn.batch_execute(&format!("truncate only {name}; {}", additions.collect::<String>()))?;

    let names: Vec<_> = columns.iter().map(|(column, _)| column.as_str()).collect();
    let names = if names.is_empty() { String::new() } else { format!("({})", names.join(", ")) };
    let values: Vec<_> = columns.iter().enumerate().map(|(at, (_, kind))| format!("(r ->> {at})::{kind}")).collect();
    let insert = format!(
        "insert into {name} {names} overriding system value select {} from jsonb_array_elements($1::jsonb) r",
        values.join(", ")
    );
    let (mut lines, mut batch, mut bytes, mut count) = (rows.lines().peekable(), Vec::new(), 0, 0);
    while let Some(line) = lines.next() {
        bytes += batch.push_mut(line.map_err(|cause| bad(format!("{name}: {cause}")))?).len();
        if bytes >= BATCH_BYTES || lines.peek().is_none() {
            count += diesel::sql_query(&insert).bind::<Text, _>(format!("[{}]", batch.join(","))).execute(conn)?;
            (batch, bytes) = (Vec::new(), 0);
        }
    }
    if count != table.rows {
        return Err(bad(format!("it has {count} of the {} rows of {name}", table.rows)));
    }
    Ok(conn.batch_execute(&format!("analyze {name}"))?)
}
