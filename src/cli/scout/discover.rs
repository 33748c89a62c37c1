//! `advisor scout types` and `suppliers`: rankings with their errors, and drafts from them.

use std::{
    fs,
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
};

use advisor_core::model::{Family, Models, Vendor};
use anyhow::{Context, Result};
use tracing::{info, warn};

use crate::{
    cli::{Exit, Globals, fetch::FetchArgs, format::Tabular, output, progress::Progress},
    db::Database,
    scout::{
        discover::{
            self, Discovery, DiscoveryQuery, RankedName, Sought, StopReason,
            draft::{self, Catalog},
        },
        pages::Fetcher,
    },
    wording::count,
};

/// The width of the longest bar.
const BAR: usize = 24;

#[derive(clap::Args)]
pub struct TypesArgs {
    /// Print the kinds as `types:` for a concept model, but for those that it has
    #[arg(long, conflicts_with = "format")]
    draft: bool,
    #[command(flatten)]
    common: CommonArgs,
}

#[derive(clap::Args)]
pub struct SuppliersArgs {
    /// Write a catalog into this folder for each supplier that has none
    #[arg(long, value_name = "DIR")]
    draft: Option<PathBuf>,
    #[command(flatten)]
    common: CommonArgs,
}

#[derive(clap::Args)]
struct CommonArgs {
    /// The product, in one word or several
    #[arg(required = true)]
    keyword: Vec<String>,
    /// Sample only the documents that also have these words
    #[arg(long, value_name = "WORDS")]
    with: Vec<String>,
    /// Give the kinds that go with each row
    #[arg(long)]
    deeper: bool,
    /// Read every document, even once the ranking is settled
    #[arg(long)]
    all: bool,
    /// How many rows to rank
    #[arg(long, value_name = "NUMBER", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=1000))]
    limit: u16,
    /// The family that the draft is for [default: the one that has the keyword as a term]
    #[arg(long, requires = "draft")]
    family: Option<String>,
    /// How to print the ranking
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Tabular,
    #[command(flatten)]
    fetching: FetchArgs,
}

pub async fn types(args: TypesArgs, db: &Database, models: &Models, globals: &Globals) -> Result<Exit> {
    let (query, family) = args.common.query(Sought::Types, models)?;
    let work = async |fetcher: &mut Fetcher| run(&query, fetcher).await;
    let (discovery, exit) = args.common.fetching.with_fetcher(db, models, globals, work).await?;
    if !args.draft {
        print(&discovery, "kind", args.common.format)?;
    } else if let Some(yaml) = draft::types(&discovery, family, models) {
        yaml.lines().try_for_each(output::line)?;
    } else {
        info!("there is no new type to draft");
    }
    Ok(exit)
}

pub async fn suppliers(args: SuppliersArgs, db: &Database, models: &Models, globals: &Globals) -> Result<Exit> {
    let (query, family) = args.common.query(Sought::Suppliers, models)?;
    let work = async |fetcher: &mut Fetcher| {
        let discovery = run(&query, fetcher).await?;
        print(&discovery, "supplier", args.common.format)?;
        let Some(folder) = &args.draft else { return Ok(()) };
        fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
        let in_folder = Globals { vendors: Some(folder.clone()), ..globals.clone() }.models_over(&models.own)?.vendors;
        let vendors: Vec<_> = models.vendors.iter().chain(&in_folder).collect();
        let catalogs = draft::catalogs(&discovery, family, &vendors, fetcher).await?;
        discovery.rows.iter().zip(catalogs).try_for_each(|(row, catalog)| write(&row.name, catalog, folder))
    };
    Ok(args.common.fetching.with_fetcher(db, models, globals, work).await?.1)
}

impl CommonArgs {
    fn query<'a>(&self, sought: Sought, models: &'a Models) -> Result<(DiscoveryQuery, Option<&'a Family>)> {
        let keyword = self.keyword.join(" ").parse().map_err(anyhow::Error::msg)?;
        let family = match &self.family {
            Some(name) => models.family(&Vendor::parse_family(name, &models.families).map_err(anyhow::Error::msg)?),
            None => draft::family_of(&keyword, models),
        };
        let (focus, limit) = (self.with.join(" "), self.limit.into());
        Ok((DiscoveryQuery { sought, keyword, focus, limit, deeper: self.deeper, read_all: self.all }, family))
    }
}

async fn run(query: &DiscoveryQuery, fetcher: &mut Fetcher<'_>) -> Result<Discovery> {
    let progress = Progress::new("Sampling", None);
    let discovery = discover::run(query, fetcher, |read, of| progress.set_message(&format!("{read} of {of}"))).await?;
    let Discovery { found, read, counted, mirrors, .. } = discovery;
    if found == 0 {
        info!("no stored page or datasheet has those words; load or mine some, or give --searxng");
        return Ok(discovery);
    }
    let why = match discovery.ending {
        StopReason::Settled => "stopped, since the ranking is settled; --all reads on",
        StopReason::AllRead => "there are no more",
        StopReason::BudgetSpent => "the search engine may have more, but the budget is spent",
    };
    info!("read {read} of {}: {why}", count(found, "document"));
    let idle = read - counted - mirrors;
    info!("counted {counted}; left out {}, and {idle} with no new line on the keyword", count(mirrors, "mirror"));
    Ok(discovery)
}

fn print(discovery: &Discovery, what: &str, format: Tabular) -> Result<()> {
    let rows = discovery
        .rows
        .iter()
        .flat_map(|row| [(None, row)].into_iter().chain(row.kinds.iter().map(move |it| (Some(row), it))));
    let greatest = discovery.rows.first().map_or(1, |row| row.count);
    let cells = |name: String, row: &RankedName, more: String| {
        vec![name, row.count.to_string(), format!("{:.1}", row.error), more, row.example.clone()]
    };
    match format {
        Tabular::Json => output::json(discovery)?,
        Tabular::Csv => {
            let header = [what, "count", "error", "under", "example"].map(String::from).to_vec();
            let under = |parent: Option<&RankedName>| parent.map(|row| row.name.clone()).unwrap_or_default();
            output::csv(
                [header].into_iter().chain(rows.map(|(parent, row)| cells(row.name.clone(), row, under(parent)))),
            )?;
        }
        Tabular::Table if discovery.rows.is_empty() => info!("found no {what}"),
        Tabular::Table => {
            let lines = rows.map(|(parent, row)| {
                let (indent, block) = if parent.is_some() { ("  ", "░") } else { ("", "█") };
                cells(format!("{indent}{}", row.name), row, block.repeat((BAR * row.count).div_ceil(greatest)))
            });
            output::table(&[what, "count", "error", "", "example"], &lines.collect::<Vec<_>>())?;
        }
    }
    Ok(())
}

fn write(firm: &str, catalog: Catalog, folder: &Path) -> Result<()> {
    match catalog {
        Catalog::Known(vendor) => info!("{firm} has a catalog already, as `{vendor}`"),
        Catalog::Draft { file_name, yaml, has_home } => {
            let path = folder.join(file_name);
            match fs::File::create_new(&path).and_then(|mut file| file.write_all(yaml.as_bytes())) {
                Ok(()) if has_home => info!("wrote {}", path.display()),
                Ok(()) => warn!("wrote {}, as comments until you fill in its home page", path.display()),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => info!("left {} as it is", path.display()),
                Err(error) => return Err(error).with_context(|| format!("cannot write {}", path.display())),
            }
        }
    }
    Ok(())
}
