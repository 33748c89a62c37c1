//! `advisor model reset`: back to the shipped models and catalogs, after showing what that changes.

use advisor_core::{
    model::{OwnFile, OwnYaml},
    spelling,
};
use anyhow::{Context, Result, ensure};
use tracing::info;

use super::{diff, next_step::command};
use crate::{
    cli::{Exit, Globals, format::Tabular, reread},
    db::{
        Database,
        own_yaml::{self, Unkept},
    },
    shipped,
};

#[derive(clap::Args)]
pub struct Args {
    /// Families, vendors, or files as `advisor model files` names them
    #[arg(value_name = "NAME", required_unless_present = "all", conflicts_with = "all")]
    names: Vec<String>,
    /// All your models and catalogs
    #[arg(long)]
    all: bool,
    /// Forget the files and read the archive again; without this, nothing is changed
    #[arg(long)]
    apply: bool,
    /// How to print the changes
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Tabular,
    /// How many changes to list; by default 50 in a table, and else all
    #[arg(long, value_name = "NUMBER")]
    limit: Option<usize>,
    /// Do not read scanned pages with tesseract
    #[arg(long)]
    no_ocr: bool,
}

/// The kept YAML, parted into what goes and what stays.
#[derive(Default)]
struct Plan {
    forgotten: Vec<OwnFile>,
    remaining: OwnYaml,
    /// The families and vendors that no longer await YAML which the database never had.
    given_up: Vec<String>,
}

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    ensure!(globals.given_yaml()?.is_empty(), "this command forgets YAML, so leave out --models and --vendors");
    globals.with_bare_database(async |db| reset(&args, db, globals).await).await
}

async fn reset(args: &Args, db: &Database, globals: &Globals) -> Result<Exit> {
    db.migrate().await?;
    let kept = own_yaml::kept(db).await?;
    let Plan { forgotten, remaining, given_up } = Plan::of(args, &kept, &Unkept::of(db).await?.names())?;
    let models = shipped::models_with(remaining).context("the files that would remain need those that would go")?;
    for OwnFile { name, path, .. } in &forgotten {
        info!("to be forgotten: {name}, read from {path}");
    }
    let differences = diff::compare(db, &models, &given_up, globals, !args.no_ocr).await?;
    let failed = differences.failed;
    diff::print(differences, args.format, args.limit)?;
    if !args.apply {
        let names = args.names.iter().map(String::as_str).chain(args.all.then_some("--all"));
        let again = command("model reset", &names.chain(["--apply"]).collect::<Vec<_>>(), globals);
        info!("nothing was changed; to apply this, run: {again}");
        return Ok(Exit::after(failed));
    }

    let locks = db.lock_session().await?;
    let forgetting = async {
        ensure!(own_yaml::kept(db).await? == kept, "another command has just changed the kept YAML; run this again");
        own_yaml::keep(db, &models, &given_up).await?;
        Ok(db.rebuild_views(&models).await?)
    };
    locks.lock(own_yaml::LOCK).await?;
    locks.hold_during(forgetting).await?;
    drop(locks);
    reread::bring_up_to_date(db, &models, globals, !args.no_ocr).await
}

impl Plan {
    fn of(args: &Args, kept: &OwnYaml, unkept: &[String]) -> Result<Self> {
        let wanted: Vec<_> = args.names.iter().map(|name| name.to_lowercase()).collect();
        let is_wanted = |name: &String| args.all || wanted.contains(name);
        let mut plan =
            Self { given_up: unkept.iter().filter(|name| is_wanted(name)).cloned().collect(), ..Self::default() };

        let mut known = unkept.to_vec();
        let mut stays = |file: &OwnFile, subject: Option<String>| {
            let names: Vec<_> = subject.into_iter().chain([file.name.to_lowercase()]).collect();
            let goes = names.iter().any(is_wanted);
            plan.forgotten.extend(goes.then(|| file.clone()));
            known.extend(names);
            !goes
        };
        let mut remaining = kept.clone();
        remaining.models.retain(|file| stays(file, file.family(&kept.models)));
        remaining.vendors.retain(|file| stays(file, file.vendor()));

        ensure!(!known.is_empty(), "the database has no models or catalogs of yours");
        for name in &wanted {
            let hint = || spelling::hint(name, known.iter().map(String::as_str));
            ensure!(known.contains(name), "the database has nothing of yours that is called `{name}`; {}", hint());
        }
        Ok(Self { remaining, ..plan })
    }
}
