//! `advisor model schema`: the JSON Schemas, for editors.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::{
    cli::{Exit, output},
    model::FileKind,
};

#[derive(clap::Args)]
pub struct Args {
    /// The kind of file whose schema to print
    #[arg(required_unless_present = "into")]
    kind: Option<FileKind>,
    /// Write the schemas into this folder, as KIND.schema.json
    #[arg(long, value_name = "DIR")]
    into: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Exit> {
    for kind in FileKind::ALL.into_iter().filter(|kind| args.kind.is_none_or(|wanted| wanted == *kind)) {
        match &args.into {
            Some(folder) => {
                let path =
                    kind.write_schema(folder).with_context(|| format!("cannot write to {}", folder.display()))?;
                output::line(&path.to_string_lossy())?;
            }
            None => kind.json_schema().lines().try_for_each(output::line)?,
        }
    }
    Ok(Exit::Done)
}
