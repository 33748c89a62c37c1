//! `advisor model suggest` and `advisor model new`: YAML from what a folder of sheets states.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use advisor_core::{
    model::{FileKind, check_name},
    spelling::snake_case,
};
use advisor_extract::survey::{ReadAs, Survey};
use anyhow::{Context, Result, bail, ensure};
use futures::{StreamExt, stream};
use tracing::{info, warn};

use super::next_step::command;
use crate::{
    cli::{Exit, Globals, output, progress::Progress},
    wording::count,
    workbench::draft::{self, Suggestion},
    worker,
};

/// The folder, beside those of the families, in which an editor finds the schemas of a draft.
const SCHEMAS: &str = ".schemas";

#[derive(clap::Args)]
pub struct Sheets {
    /// PDF or HTML datasheets, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// How many of the most common statements to write characteristics for
    #[arg(long, value_name = "NUMBER", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..=200))]
    limit: u16,
    /// Do not read scanned pages with tesseract
    #[arg(long)]
    no_ocr: bool,
}

#[derive(clap::Args)]
pub struct SuggestArgs {
    #[command(flatten)]
    sheets: Sheets,
    /// Read every sheet as one of this family, even if its model does not recognise it yet
    #[arg(long)]
    family: Option<String>,
}

#[derive(clap::Args)]
pub struct NewArgs {
    /// The family's name, which is also that of its folder and its SQL view
    family: String,
    #[command(flatten)]
    sheets: Sheets,
}

pub async fn suggest(args: SuggestArgs, globals: &Globals) -> Result<Exit> {
    let models = globals.models()?;
    let chosen = models.chosen_family(args.family.as_deref())?;
    let read_as = chosen.map_or(ReadAs::Found, |family| ReadAs::Family(family.name.clone()));
    let (surveys, failed) = survey(&args.sheets, &read_as, globals).await?;
    let mut by_family: BTreeMap<_, Vec<_>> = BTreeMap::new();
    surveys.into_iter().for_each(|sheet| by_family.entry(sheet.family.clone()).or_default().push(sheet));
    for (name, sheets) in &by_family {
        let family = name.as_deref().and_then(|name| models.family(name));
        let whose = format!("{} of {}", count(sheets.len(), "sheet"), name.as_deref().unwrap_or("no known family"));
        match draft::suggest(sheets, family, args.sheets.limit.into()) {
            Some(Suggestion { yaml, left_out }) => {
                let text = format!("  # From {whose}. Paste what you need under `characteristics:`.\n\n{yaml}\n");
                text.lines().try_for_each(output::line)?;
                tell_of(left_out);
            }
            None => info!("nothing is unclaimed in {whose}"),
        }
    }
    if by_family.contains_key(&None) {
        info!("if a model skips its own sheets, --family FAMILY leaves out what it claims already");
    }
    Ok(Exit::after(failed))
}

pub async fn new(args: NewArgs, globals: &Globals) -> Result<Exit> {
    let name = snake_case(&args.family);
    let root = globals.models.clone().unwrap_or_else(|| "models".into());
    let globals = &Globals { models: root.is_dir().then(|| root.clone()), ..globals.clone() };
    let folder = root.join(&name);
    check_name(&name).map_err(anyhow::Error::msg)?;
    ensure!(!folder.exists(), "{} exists already; `advisor model suggest` adds to a model", folder.display());
    if globals.models()?.family(&name).is_some() {
        warn!("the draft takes the place of the built-in model of {name}");
    }

    let (surveys, failed) = survey(&args.sheets, &ReadAs::Blank, globals).await?;
    let Some(draft) = draft::family(&name, &surveys, args.sheets.limit.into()) else {
        bail!("no table or list of values was found in {}", count(surveys.len(), "sheet"));
    };
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    for (kind, text) in [(FileKind::Concept, &draft.concept), (FileKind::Document, &draft.document)] {
        kind.write_schema(&root.join(SCHEMAS)).with_context(|| format!("cannot write to {}", root.display()))?;
        write(&folder.join(format!("{}.yaml", kind.name())), &(kind.schema_line(&format!("../{SCHEMAS}")) + text))?;
    }
    info!("drafted {} from {}", count(draft.characteristics, "characteristic"), count(surveys.len(), "sheet"));
    tell_of(draft.left_out);
    let with_draft = Globals { models: Some(root), ..globals.clone() };
    info!("see what it reads: {}", command("extract", &[&args.sheets.paths[0].to_string_lossy()], &with_draft));
    Ok(Exit::after(failed))
}

fn tell_of(left_out: usize) {
    if left_out > 0 {
        info!("left out {}; a higher --limit gives more", count(left_out, "further statement"));
    }
}

fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(output::line(&path.to_string_lossy())?)
}

/// The sheets that could be read, and how many could not.
async fn survey(sheets: &Sheets, read_as: &ReadAs, globals: &Globals) -> Result<(Vec<Survey>, usize)> {
    let (mut files, unreadable) = worker::list_files(&sheets.paths);
    files.retain(|file| !file.is_bystander());
    for (path, error) in &unreadable {
        warn!("{}: {error}", path.display());
    }
    ensure!(!files.is_empty(), "found no file to read");

    let (workers, progress) = (&globals.workers(!sheets.no_ocr), Progress::new("Reading", Some(files.len())));
    let (mut surveys, mut failed) = (Vec::new(), unreadable.len());
    let readings = stream::iter(&files).map(async |file| (file, workers.survey(file, read_as).await));
    let mut readings = std::pin::pin!(readings.buffered(workers.size()));
    while let Some((file, reading)) = readings.next().await {
        match reading {
            Ok(survey) => surveys.push(survey),
            Err(error) if error.is_by_choice() => info!("skipped {}: {error}", file.path.display()),
            Err(error) => {
                warn!("{}: {error}", file.path.display());
                failed += 1;
            }
        }
        progress.advance();
    }
    ensure!(!surveys.is_empty(), "no sheet could be read");
    Ok((surveys, failed))
}
