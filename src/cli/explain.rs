//! `advisor explain`: why a sheet gives the values that it does, and no others.

use std::path::PathBuf;

use advisor_core::{model::Models, spelling::hint};
use advisor_extract::{
    document::Picture,
    explain::{AttemptReport, CharacteristicReport, Explanation, Question},
};
use anyhow::{Context, Result, anyhow, bail, ensure};
use futures::future::join_all;
use tracing::{info, warn};

use super::{Exit, Globals, format::Prose, output};
use crate::{
    workbench::explain::{html, text},
    worker::{self, WorkerPool},
};

#[derive(clap::Args)]
pub struct Args {
    /// A PDF or HTML datasheet
    file: PathBuf,
    /// Give every candidate and near miss of this characteristic
    characteristic: Option<String>,
    /// Read the sheet by this family's model, even if that does not recognise it
    #[arg(long)]
    family: Option<String>,
    /// The part to explain, on a sheet of several [default: the first]
    #[arg(long)]
    part: Option<String>,
    /// Use the synonyms in this vendor's catalog
    #[arg(long, value_name = "NAME")]
    vendor: Option<String>,
    /// How to print the explanation
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Prose,
    /// Do not read scanned pages with tesseract
    #[arg(long)]
    no_ocr: bool,
}

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    let models = globals.models_of_files()?;
    let question = question(&args, &models)?;
    let file = args.file.to_string_lossy();
    let bytes = bytes(&args).await.with_context(|| file.to_string())?;
    let workers = globals.workers(&models, !args.no_ocr);
    let mut explanation = workers.explain(&bytes, question).await.map_err(|error| anyhow!("{file}: {error}"))?;
    check_part(&args, &explanation.reading)?;
    let asked = args.characteristic.as_deref().map(|name| report_on(name, &explanation, &models)).transpose()?;
    let name = asked.map(|report| report.name.clone());

    let mut failed = 0;
    match (args.format, asked) {
        (Prose::Text, Some(asked)) => print(&text::detail(&file, &explanation, asked))?,
        (Prose::Text, None) => {
            print(&text::overview(&file, &explanation))?;
            info!("for more, name a characteristic after the file, or see the pages with `--format html > why.html`");
        }
        (Prose::Json, _) => {
            explanation.reading.characteristics.retain(|it| name.as_ref().is_none_or(|name| it.name == *name));
            output::json(&explanation)?;
        }
        (Prose::Html, _) => {
            let pictures = pictures(&workers, &bytes, &explanation, &mut failed).await;
            html::render(&file, &explanation, name.as_deref(), pictures)?.lines().try_for_each(output::line)?;
        }
    }
    Ok(Exit::after(failed))
}

fn print(lines: &[String]) -> Result<()> {
    Ok(lines.iter().try_for_each(|line| output::line(line))?)
}

fn question(args: &Args, models: &Models) -> Result<Question> {
    let family = models.chosen_family(args.family.as_deref())?;
    let vendor = args.vendor.as_deref().map(|name| {
        let names = models.vendors.iter().map(|vendor| vendor.name.as_str());
        models.vendor(name).with_context(|| format!("`{name}` has no catalog; {}", hint(name, names)))
    });
    Ok(Question {
        family: family.map(|family| family.name.clone()),
        vendor: vendor.transpose()?.map(|vendor| vendor.name.clone()),
        part: args.part.clone(),
    })
}

async fn bytes(args: &Args) -> Result<Vec<u8>> {
    ensure!(!args.file.is_dir(), "this is a folder; name one sheet");
    let (files, mut unreadable) = worker::list_files(std::slice::from_ref(&args.file));
    match (files.first(), unreadable.pop()) {
        (Some(file), _) => Ok(file.bytes().await?),
        (None, Some((_, error))) => Err(error.into()),
        (None, None) => bail!("there is no such file"),
    }
}

fn check_part(args: &Args, reading: &AttemptReport) -> Result<()> {
    let Some(part) = args.part.as_deref().filter(|_| reading.part.is_none()) else { return Ok(()) };
    ensure!(!reading.parts.is_empty(), "no part was found in the sheet; leave out --part to see why");
    bail!("the sheet has no part `{part}`; {}", hint(part, reading.parts.iter().map(|part| part.name.as_str())))
}

fn report_on<'a>(name: &str, explanation: &'a Explanation, models: &Models) -> Result<&'a CharacteristicReport> {
    let reports = &explanation.reading.characteristics;
    if let Some(report) = reports.iter().find(|report| report.name.eq_ignore_ascii_case(name)) {
        return Ok(report);
    }
    let owner =
        models.families.iter().find(|it| it.characteristics.iter().any(|of| of.name.eq_ignore_ascii_case(name)));
    let advice = |family: &str| format!("`--family {family}` reads it by that model");
    match (&explanation.reading.family, owner) {
        (Some(family), Some(owner)) => {
            bail!("the sheet is read as {family}, which has no `{name}`; {}", advice(&owner.name))
        }
        (Some(family), None) => {
            bail!("{family} has no characteristic `{name}`; {}", hint(name, reports.iter().map(|it| it.name.as_str())))
        }
        (None, owner) => bail!(
            "the sheet is skipped: {}; {}",
            explanation.skipped.as_deref().unwrap_or_default(),
            advice(owner.map_or("FAMILY", |owner| &owner.name))
        ),
    }
}

/// A page that cannot be drawn is named, counted and left out.
async fn pictures(
    workers: &WorkerPool,
    bytes: &[u8],
    explanation: &Explanation,
    failed: &mut usize,
) -> Vec<(usize, Picture)> {
    let pages = html::pages_to_draw(explanation);
    let origin = worker::Origin::default();
    let drawings = join_all(pages.iter().map(|it| workers.draw(bytes, &origin, it.page - 1, it.ocr))).await;
    let mut pictures = Vec::new();
    for (page, drawing) in pages.iter().map(|it| it.page).zip(drawings) {
        match drawing {
            Ok(picture) => pictures.extend(picture.map(|picture| (page, picture))),
            Err(error) => {
                warn!("page {page} cannot be drawn: {error}");
                *failed += 1;
            }
        }
    }
    pictures
}
