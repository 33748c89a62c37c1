//! `advisor model schema`: the JSON Schemas, for editors.

use std::path::PathBuf;

use advisor_core::model::FileKind;
use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::cli::{Exit, output};

#[derive(clap::Args)]
pub struct Args {
    /// The kind of file whose schema to print
    #[arg(required_unless_present = "into", value_parser = kind_parser())]
    kind: Option<FileKind>,
    /// Write the schemas into this folder, as KIND.schema.json
    #[arg(long, value_name = "DIR")]
    into: Option<PathBuf>,
}

fn kind_parser() -> impl TypedValueParser<Value = FileKind> {
    let kind = |name: String| FileKind::ALL.into_iter().find(|kind| kind.name() == name).expect("clap checked it");
    PossibleValuesParser::new(FileKind::ALL.map(FileKind::name)).map(kind)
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
