//! `advisor kicad`: libraries for KiCad.

use std::{
    fs::{self, Permissions},
    io::{self, BufWriter, Write},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use advisor_core::model::Models;
use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;
use tracing::{info, warn};

use super::{Access, Exit, Globals, bom, lookup::NO_DATABASE};
use crate::{
    db::Database,
    kicad::{
        Names, file, stored,
        wanted::{self, Wanted},
    },
    supply::bom::NamedColumn,
    tabular,
    wording::count,
};

const EXTENSION: &str = "kicad_sym";

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Write a library of symbols for KiCad, with footprints and key values
    Symbols(SymbolArgs),
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").required(true))]
struct SymbolArgs {
    /// Part numbers, for a symbol in each package, or order codes
    #[arg(group = "source", value_name = "PART")]
    parts: Vec<String>,
    /// Every part in the database
    #[arg(long, group = "source")]
    all: bool,
    /// The lines of this bill of materials
    #[arg(long, value_name = "FILE", group = "source")]
    bom: Option<PathBuf>,
    /// Say what a column of the bill holds, as in part=MPN; may be repeated
    #[arg(long = "column", value_name = "ROLE=HEADING", requires = "bom")]
    columns: Vec<NamedColumn>,
    /// The .kicad_sym file to write, in place of any that is there
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub async fn run(Args { command: Command::Symbols(args) }: Args, globals: &Globals) -> Result<Exit> {
    let out = &args.out;
    ensure!(
        out.extension().is_some_and(|it| it == EXTENSION),
        "KiCad opens a library only if its name ends in .{EXTENSION}"
    );
    let cannot_write = || format!("cannot write {}", out.display());
    let mut library = Library::begin(out).with_context(cannot_write)?;
    if args.all {
        globals.with_database(Access::Read, async |db, models| add_all(&mut library, db, models).await).await?;
    } else {
        globals.with_optional_database(async |db, models| add_named(&mut library, &args, db, models).await).await?;
    }
    let (symbols, footprints, misses) = (library.symbols, library.footprints, library.misses);
    ensure!(symbols > 0, "there is no symbol to write, so {} stays as it was", out.display());
    library.finish().with_context(cannot_write)?;
    info!(
        "{} has {}, {footprints} with a footprint. {} got none.",
        out.display(),
        count(symbols, "symbol"),
        count(misses, "part")
    );
    // In a whole database, some parts always lack a pin-out.
    Ok(if args.all { Exit::Done } else { Exit::after(misses) })
}

async fn add_all(library: &mut Library, db: &Database, models: &Models) -> Result<()> {
    for batch in stored::all_ids(db, models).await?.chunks(stored::BATCH) {
        for component in stored::components(db, batch).await? {
            let maker = component.maker.as_ref().map(|maker| format!(" by {maker}")).unwrap_or_default();
            let wanted = (format!("{}{maker}", component.name), Ok(component));
            library.add(wanted, models)?.inspect(|miss| info!("{miss}"));
        }
    }
    Ok(())
}

async fn add_named(library: &mut Library, args: &SymbolArgs, db: Option<&Database>, models: &Models) -> Result<()> {
    if db.is_none() {
        info!("{NO_DATABASE}");
    }
    let all_wanted = match &args.bom {
        Some(path) => {
            let bytes = tabular::file_bytes(path).with_context(|| bom::cannot_read(path))?;
            wanted::by_lines(db, models, &bom::read(path, &bytes, &args.columns, models)?).await?
        }
        None => wanted::by_codes(db, models, &args.parts).await?,
    };
    for wanted in all_wanted {
        library.add(wanted, models)?.inspect(|miss| warn!("{miss}"));
    }
    Ok(())
}

/// A library under a temporary name, which takes the place of its target only when it is whole.
struct Library {
    draft: BufWriter<NamedTempFile>,
    target: PathBuf,
    names: Names,
    symbols: usize,
    footprints: usize,
    misses: usize,
}

impl Library {
    fn begin(out: &Path) -> io::Result<Self> {
        // A link keeps pointing at the library.
        let target = fs::canonicalize(out).or_else(|_| std::path::absolute(out))?;
        let permissions = fs::metadata(&target).map_or(Permissions::from_mode(0o666), |old| old.permissions());
        let folder = target.parent().ok_or(io::ErrorKind::InvalidFilename)?;
        let mut draft = BufWriter::new(tempfile::Builder::new().permissions(permissions).tempfile_in(folder)?);
        draft.write_all(file::START.as_bytes())?;
        Ok(Self { draft, target, names: Names::default(), symbols: 0, footprints: 0, misses: 0 })
    }

    /// Gives the message for one that gets no symbol.
    fn add(&mut self, (label, component): Wanted, models: &Models) -> Result<Option<String>> {
        let symbols =
            component.map_err(str::to_owned).and_then(|it| it.symbols(models, None).map_err(|why| why.to_string()));
        let symbols = match symbols {
            Ok(symbols) => symbols,
            Err(why) => {
                self.misses += 1;
                return Ok(Some(format!("no symbol for {label}: {why}")));
            }
        };
        for symbol in symbols {
            let has_footprint = !symbol.footprint.is_empty();
            let Some(entry) = self.names.entry(symbol) else { continue };
            self.draft
                .write_all(entry.as_bytes())
                .with_context(|| format!("cannot write {}", self.target.display()))?;
            self.symbols += 1;
            self.footprints += usize::from(has_footprint);
        }
        Ok(None)
    }

    fn finish(mut self) -> io::Result<()> {
        self.draft.write_all(file::END.as_bytes())?;
        let draft = self.draft.into_inner()?;
        draft.as_file().sync_all()?;
        draft.persist(&self.target)?;
        Ok(())
    }
}
