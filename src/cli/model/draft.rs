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
use anyhow::{Context, Result, ensure};
use futures::{StreamExt, stream};
use indexmap::IndexSet;
use tracing::{info, warn};

use super::next_step::command;
use crate::{
    cli::{Exit, Globals, output, progress::Progress},
    wording::count,
    workbench::{
        draft::{self, Draft, Suggestion, learn},
        expected::{self, Example},
    },
    worker::{self, InputFile, WorkerPool},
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

/// The sheets that could be read, and how many could not.
struct Surveyed {
    files: Vec<InputFile>,
    surveys: Vec<Survey>,
    failed: usize,
}

pub async fn suggest(args: SuggestArgs, globals: &Globals) -> Result<Exit> {
    let models = globals.models_of_files()?;
    let chosen = models.chosen_family(args.family.as_deref())?;
    let read_as = chosen.map_or(ReadAs::Found, |family| ReadAs::Family(family.name.clone()));
    let workers = globals.workers(&models, !args.sheets.no_ocr);
    let Surveyed { surveys, failed, .. } = survey(&args.sheets, &[], &read_as, &workers).await?;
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
    let models = globals.models_of_files()?;
    let workers = globals.workers(&models, !args.sheets.no_ocr);
    if models.family(&name).is_some() {
        warn!("the draft takes the place of the built-in model of {name}");
    }

    let (mut lists, _) = expected::lists(&args.sheets.paths);
    lists.retain(|path| is_list(path));
    let (examples, mistakes) = expected::examples(&lists, &name);
    mistakes.iter().for_each(|mistake| warn!("{mistake}"));
    let Surveyed { files, surveys, failed } = survey(&args.sheets, &examples, &ReadAs::Blank, &workers).await?;
    let draft = if examples.is_empty() {
        draft::family(&name, &surveys, args.sheets.limit.into())
            .with_context(|| format!("no table or list of values was found in {}", count(surveys.len(), "sheet")))?
    } else {
        let sheets = learn::Sheets { files: &files, surveys: &surveys };
        let progress = Progress::new("Trying rules", None);
        let learned = learn::family(&name, &examples, &sheets, &workers, &root).await?;
        drop(progress);
        report(learned)?
    };
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    for (kind, text) in [(FileKind::Concept, &draft.concept), (FileKind::Document, &draft.document)] {
        kind.write_schema(&root.join(SCHEMAS)).with_context(|| format!("cannot write to {}", root.display()))?;
        write(&folder.join(format!("{}.yaml", kind.name())), &(kind.schema_line(&format!("../{SCHEMAS}")) + text))?;
    }
    info!("drafted {} from {}", count(draft.characteristics, "characteristic"), count(surveys.len(), "sheet"));
    tell_of(draft.left_out);
    let with_draft = Globals { models: Some(root), ..globals.clone() };
    let path = args.sheets.paths[0].to_string_lossy();
    match lists.first().filter(|_| !examples.is_empty()) {
        Some(list) => info!("test it: {}", command("model test", &[&list.to_string_lossy()], &with_draft)),
        None => info!("see what it reads: {}", command("extract", &[&path], &with_draft)),
    }
    Ok(Exit::after(failed + mistakes.len()))
}

fn is_list(path: &Path) -> bool {
    path.extension().is_some_and(|extension| ["csv", "xlsx"].iter().any(|it| extension.eq_ignore_ascii_case(it)))
}

fn report(learned: learn::Learned) -> Result<Draft> {
    learned.omissions.iter().for_each(|omission| warn!("left out: {omission}"));
    ensure!(learned.reproduced > 0, "none of the expected values was found; check them against the sheets");
    info!("the rules give {} of {}", learned.reproduced, count(learned.expected, "expected value"));
    Ok(learned.draft)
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

/// Reads the sheets that `examples` name, and the others at the paths given.
async fn survey(sheets: &Sheets, examples: &[Example], read_as: &ReadAs, workers: &WorkerPool) -> Result<Surveyed> {
    let named: IndexSet<_> = examples.iter().map(|example| example.file.clone()).collect();
    let resolved: Vec<_> = named.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let is_named = |file: &InputFile| file.path.canonicalize().is_ok_and(|path| resolved.contains(&path));
    let (mut others, mut unreadable) = worker::list_files(&sheets.paths);
    others.retain(|file| !file.is_bystander() && !is_list(&file.path) && !is_named(file));
    let (mut files, lost) = worker::list_files(&Vec::from_iter(named));
    files.extend(others);
    unreadable.extend(lost);
    for (path, error) in &unreadable {
        warn!("{}: {error}", path.display());
    }
    ensure!(!files.is_empty(), "found no file to read");

    let progress = Progress::new("Reading", Some(files.len()));
    let (mut read, mut surveys, mut failed) = (Vec::new(), Vec::new(), unreadable.len());
    let readings = stream::iter(&files).map(async |file| (file, workers.survey(file, read_as).await));
    let mut readings = std::pin::pin!(readings.buffered(workers.size()));
    while let Some((file, reading)) = readings.next().await {
        match reading {
            Ok(survey) => {
                read.push(file.clone());
                surveys.push(survey);
            }
            Err(error) if error.is_by_choice() => info!("skipped {}: {error}", file.path.display()),
            Err(error) => {
                warn!("{}: {error}", file.path.display());
                failed += 1;
            }
        }
        progress.advance();
    }
    ensure!(!surveys.is_empty(), "no sheet could be read");
    Ok(Surveyed { files: read, surveys, failed })
}
