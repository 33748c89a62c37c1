//! `advisor model files`: the YAML that the database keeps.

use std::{
    fs::{self, File},
    io::Write,
    os::unix::fs::OpenOptionsExt,
    path::{Component, Path, PathBuf},
};

use advisor_core::model::{OwnFile, OwnYaml};
use anyhow::{Context, Result, ensure};
use tracing::info;

use crate::{
    cli::{Exit, Globals, output},
    db::own_yaml,
};

#[derive(clap::Args)]
pub struct Args {
    /// Write the files into `models` and `vendors` below this folder
    #[arg(long, value_name = "DIR")]
    into: Option<PathBuf>,
}

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    let kept = globals.with_bare_database(async |db| Ok(own_yaml::kept(db).await?)).await?;
    match args.into {
        _ if kept.is_empty() => info!("the database keeps no models or catalogs of yours"),
        Some(folder) => write_all(&kept, &folder)?,
        None => {
            let row = |(kind, file): (&str, &OwnFile)| vec![kind.to_owned(), file.name.clone(), file.path.clone()];
            output::table(&["kind", "name", "read from"], &files(&kept).map(row).collect::<Vec<_>>())?;
        }
    }
    Ok(Exit::Done)
}

fn files(own: &OwnYaml) -> impl Iterator<Item = (&str, &OwnFile)> {
    own.models.iter().map(|file| ("models", file)).chain(own.vendors.iter().map(|file| ("vendors", file)))
}

/// Writes nothing if a file that differs is in the way.
fn write_all(kept: &OwnYaml, folder: &Path) -> Result<()> {
    let mut missing = Vec::new();
    for (kind, OwnFile { name, text, .. }) in files(kept) {
        let stays_inside = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        ensure!(stays_inside, "the database has a file named `{name}`, which would lie outside the folder");
        let path = folder.join(kind).join(name);
        match fs::read(&path) {
            Ok(there) => {
                ensure!(there == text.as_bytes(), "{} is there and differs; choose another folder", path.display())
            }
            // A catalog's headers may hold a secret.
            Err(_) => missing.push((path, text, if kind == "vendors" { 0o600 } else { 0o666 })),
        }
    }
    for (path, text, mode) in missing {
        let write = || {
            path.parent().map(fs::create_dir_all).transpose()?;
            File::options().write(true).create_new(true).mode(mode).open(&path)?.write_all(text.as_bytes())
        };
        write().with_context(|| format!("cannot write {}", path.display()))?;
        output::line(&path.to_string_lossy())?;
    }
    Ok(())
}
