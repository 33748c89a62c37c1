//! `advisor scout directory` and `find`: the categories, their sites and terms, and the search of their words.

use advisor_core::model::Models;
use anyhow::Result;
use tracing::info;

use crate::{
    cli::{Exit, format::Nested, mine::until_interrupted, output},
    db::Database,
    scout::directory::{
        self, Descriptors, Tree,
        queries::{self, Category, SearchResults, TermUse},
    },
    wording::count,
};

#[derive(clap::Args)]
pub struct DirectoryArgs {
    /// The family or type whose sites to list [default: the tree of all]
    category: Option<String>,
    /// Report how well each term tells its category from the rest
    #[arg(long)]
    terms: bool,
    /// How many sites to print
    #[arg(long, value_name = "NUMBER", default_value_t = 20)]
    limit: u32,
    /// How to print the result
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Nested,
}

#[derive(clap::Args)]
pub struct FindArgs {
    /// Words that must all occur; also "a phrase", `or`, and after `--` an -exclusion
    #[arg(required = true)]
    words: Vec<String>,
    /// Search only this family or type
    #[arg(long)]
    category: Option<String>,
    /// How many results to print
    #[arg(long, value_name = "NUMBER", default_value_t = 10)]
    limit: usize,
    /// How many results to pass over
    #[arg(long, value_name = "NUMBER", default_value_t = 0)]
    offset: usize,
    /// How to print them
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Nested,
}

pub async fn show(args: DirectoryArgs, db: &Database, models: &Models) -> Result<Exit> {
    let tree = refreshed(db, models, Descriptors::Replace).await?;
    let category = args.category.as_deref().map(|name| tree.get(name)).transpose()?;
    match (category, args.format) {
        (_, format) if args.terms => {
            print_terms(&queries::term_uses(db, category.map(|category| &*category.name)).await?, format)?
        }
        (Some(category), format) => print_sites(db, category, args.limit as usize, format).await?,
        (None, Nested::Json) => output::json(&tree.0)?,
        (None, Nested::Table) => print_tree(&tree)?,
    }
    if tree.is_empty() {
        info!("the directory is empty; `advisor mine` or `advisor load` fills it");
    }
    Ok(Exit::Done)
}

pub async fn find(args: FindArgs, db: &Database, models: &Models) -> Result<Exit> {
    let tree = refreshed(db, models, Descriptors::Keep).await?;
    let within = args.category.as_deref().map(|name| tree.get(name)).transpose()?;
    let found = directory::find(db, models, &args.words.join(" "), within, args.offset, args.limit).await?;
    match args.format {
        Nested::Json => output::json(&found)?,
        Nested::Table => print_findings(&found)?,
    }
    info!("{} of {}", found.hits.len(), count(found.total, "result"));
    Ok(Exit::Done)
}

async fn refreshed(db: &Database, models: &Models, descriptors: Descriptors) -> Result<Tree> {
    until_interrupted(async {
        directory::refresh(db, models, descriptors).await;
        Ok(Tree(queries::categories(db).await?))
    })
    .await
}

fn print_tree(tree: &Tree) -> Result<()> {
    let row = |category: &Category| {
        let name = format!("{}{}", "  ".repeat(tree.above(category).len()), category.name);
        let counts = [category.sites, category.pages, category.documents].map(|number| number.to_string());
        [name, category.title.clone()].into_iter().chain(counts).collect()
    };
    let rows: Vec<_> = tree.0.iter().map(row).collect();
    Ok(output::table(&["category", "title", "sites", "pages", "documents"], &rows)?)
}

async fn print_sites(db: &Database, category: &Category, limit: usize, format: Nested) -> Result<()> {
    let sites = queries::sites(db, &category.name, 0, limit).await?;
    if let Nested::Json = format {
        return Ok(output::json(&sites)?);
    }
    for site in &sites {
        output::line(&format!("{:>5.2}  {}: {}", site.score, site.name(), site.extent()))?;
        let mirror = site.mirror_of.as_ref().map(|original| format!("mirror of {original}"));
        for line in [&site.url].into_iter().chain(&mirror).chain([&site.summary]).filter(|line| !line.is_empty()) {
            output::line(&format!("       {line}"))?;
        }
    }
    info!("{} of {} in {}", sites.len(), count(category.sites, "site"), category.title);
    Ok(())
}

fn print_terms(terms: &[TermUse], format: Nested) -> Result<()> {
    if let Nested::Json = format {
        return Ok(output::json(&terms)?);
    }
    let row = |term: &TermUse| {
        vec![
            term.category.clone(),
            term.term.clone(),
            term.role.clone(),
            format!("{:.2}", term.weight),
            term.matches.to_string(),
            term.in_category.to_string(),
            term.tf_idf.map(|value| format!("{value:.2}")).unwrap_or_default(),
            term.verdict.clone().unwrap_or_default(),
        ]
    };
    let header = ["category", "term", "role", "weight", "matches", "in category", "tf-idf", "verdict"];
    Ok(output::table(&header, &terms.iter().map(row).collect::<Vec<_>>())?)
}

fn print_findings(found: &SearchResults) -> Result<()> {
    if !found.folders.is_empty() {
        let folders: Vec<_> =
            found.folders.iter().map(|folder| format!("{} ({})", folder.name, folder.count)).collect();
        output::line(&format!("Folders: {}", folders.join(", ")))?;
    }
    for hit in &found.hits {
        let page = hit.page.map(|number| format!(", page {number}")).unwrap_or_default();
        let snippet = hit
            .snippet
            .iter()
            .map(|piece| if piece.is_match { format!("*{}*", piece.text) } else { piece.text.clone() });
        let parts: Vec<_> = hit.parts.iter().map(|part| &*part.part).collect();
        let facts = [
            ("in", hit.categories.join(", ")),
            ("parts", parts.join(", ")),
            ("mirror of", hit.mirror_of.clone().unwrap_or_default()),
        ];
        let facts: Vec<_> =
            facts.iter().filter(|(_, text)| !text.is_empty()).map(|(name, text)| format!("{name} {text}")).collect();
        output::line("")?;
        output::line(if hit.title.is_empty() { "(no title)" } else { &hit.title })?;
        for line in
            [format!("{}{page}", hit.url), snippet.collect(), facts.join("; ")].iter().filter(|line| !line.is_empty())
        {
            output::line(&format!("  {line}"))?;
        }
    }
    Ok(())
}
