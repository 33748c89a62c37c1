//! Writes a backup.

use std::{
    fs::File,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use diesel::connection::SimpleConnection;
use tempfile::NamedTempFile;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::{
    FORMAT, MANIFEST, Manifest, SETTINGS, Summary,
    catalog::{self, Stage, Table},
    rows_entry,
};
use crate::db::{BlockingConnection, Database, DbError, archive::Archive};

/// Few, since one row can hold the text of a whole datasheet.
const ROWS_AT_ONCE: usize = 500;

/// The file under a temporary name, which only its owner can read.
struct Draft {
    zip: ZipWriter<BufWriter<File>>,
    file: NamedTempFile,
    target: PathBuf,
    summary: Summary,
}

/// Others may go on writing meanwhile: the rows are those of one moment, and the archive only ever gains files.
/// `target` must not exist, and appears only when it is whole.
pub async fn write(db: &Database, target: &Path) -> Result<Summary, DbError> {
    let mut draft = Draft::new(target).map_err(DbError::file(target))?;
    let (draft, documents) = db
        .in_blocking_transaction(move |conn| {
            let documents = draft.add_database(conn)?;
            Ok((draft, documents))
        })
        .await?;
    let archive = db.archive().clone();
    let finish = tokio::task::spawn_blocking(move || draft.finish(&archive, &documents));
    finish.await.expect("writing does not panic").map_err(DbError::file(target))
}

impl Draft {
    fn new(target: &Path) -> io::Result<Self> {
        if target.symlink_metadata().is_ok() {
            return Err(io::Error::new(io::ErrorKind::AlreadyExists, "it is there already, and is never overwritten"));
        }
        let name = target.file_name().ok_or(io::ErrorKind::InvalidFilename)?;
        let file = tempfile::Builder::new().prefix(name).suffix(".partial").tempfile_in(folder_of(target))?;
        let zip = ZipWriter::new(BufWriter::new(file.as_file().try_clone()?));
        Ok(Self { zip, file, target: target.into(), summary: Summary::default() })
    }

    /// Gives the files of the archive that the rows name.
    fn add_database(&mut self, conn: &mut BlockingConnection) -> Result<Vec<String>, DbError> {
        // The lock comes before the snapshot, and keeps the families' tables from being replaced.
        conn.batch_execute(&format!(
            "set transaction isolation level repeatable read, read only; {SETTINGS};
            lock table store.family in row share mode"
        ))?;
        let migrations = catalog::lines(conn, "select version::text as line from store.__diesel_schema_migrations")?;
        let (mut tables, mut objects) = (catalog::tables(conn)?, catalog::objects(conn)?);
        for (index, table) in tables.iter_mut().enumerate() {
            table.rows = self.add_rows(conn, table, &rows_entry(index))?;
        }
        let unsupported = objects.extract_if(.., |object| object.stage == Stage::Never);
        self.summary = Summary {
            tables: tables.len(),
            rows: tables.iter().map(|table| table.rows).sum(),
            documents: 0,
            omissions: unsupported.map(|object| format!("{}: only pg_dump can copy it", object.name)).collect(),
        };
        let manifest = serde_json::to_vec_pretty(&Manifest { format: FORMAT, migrations, tables, objects });
        let manifest = manifest.expect("its keys are all strings");
        self.add(MANIFEST, CompressionMethod::Deflated, &manifest).map_err(DbError::file(&self.target))?;
        Ok(catalog::lines(conn, "select distinct file as line from store.document order by 1")?)
    }

    fn add_rows(&mut self, conn: &mut BlockingConnection, table: &Table, entry: &str) -> Result<usize, DbError> {
        let values: Vec<_> = table.columns.iter().map(|(name, _)| format!("{name}::text")).collect();
        conn.batch_execute(&format!(
            "declare dump cursor for select to_json(array[{}]::text[])::text as line from only {}",
            values.join(", "),
            table.name
        ))?;
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated).large_file(true);
        self.zip.start_file(entry, options).map_err(|error| DbError::file(&self.target)(error.into()))?;
        let mut count = 0;
        loop {
            let rows = catalog::lines(conn, &format!("fetch {ROWS_AT_ONCE} from dump"))?;
            if rows.is_empty() {
                conn.batch_execute("close dump")?;
                return Ok(count);
            }
            self.zip.write_all((rows.join("\n") + "\n").as_bytes()).map_err(DbError::file(&self.target))?;
            count += rows.len();
        }
    }

    fn finish(mut self, archive: &Archive, documents: &[String]) -> io::Result<Summary> {
        for file in documents {
            match archive.read_sound(file) {
                Ok(bytes) => {
                    // A PDF is compressed already.
                    let is_pdf = file.ends_with(".pdf");
                    self.add(
                        file,
                        if is_pdf { CompressionMethod::Stored } else { CompressionMethod::Deflated },
                        &bytes,
                    )?;
                    self.summary.documents += 1;
                }
                Err(cause) => self.summary.omissions.push(format!("{}: {cause}", archive.path(file).display())),
            }
        }
        self.zip.finish()?.into_inner()?.sync_all()?;
        self.file.persist_noclobber(&self.target)?;
        File::open(folder_of(&self.target))?.sync_all()?;
        Ok(self.summary)
    }

    fn add(&mut self, entry: &str, method: CompressionMethod, bytes: &[u8]) -> io::Result<()> {
        self.zip.start_file(entry, SimpleFileOptions::default().compression_method(method))?;
        self.zip.write_all(bytes)
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
