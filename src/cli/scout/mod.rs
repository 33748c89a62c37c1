//! `advisor scout`: what the stored pages and datasheets tell of types, suppliers and addresses.

mod addresses;
mod classify;
mod directory;
mod discover;

use anyhow::Result;

use super::{Access, Exit, Globals};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Rank the words that describe kinds of a product
    Types(discover::TypesArgs),
    /// Rank the companies that are named with a product
    Suppliers(discover::SuppliersArgs),
    /// Show the categories, the sites in one, or how well their terms discriminate
    Directory(directory::DirectoryArgs),
    /// Search the text of pages and datasheets
    Find(directory::FindArgs),
    /// Rank the vendors that are like some given ones
    Similar(addresses::SimilarArgs),
    /// Find a manufacturer's home page from its name
    Home(addresses::HomeArgs),
    /// Find a page or a datasheet whose address has gone dead
    Moved(addresses::MovedArgs),
    /// Suggest families for pages and skipped documents, and decide on them
    Classify(classify::Args),
}

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    let access = match args.command {
        Command::Directory(_) | Command::Find(_) | Command::Classify(_) => Access::Read,
        // These store the pages that they fetch, and can start from none.
        _ => Access::Annotate,
    };
    globals
        .with_database(access, async |db, models| match args.command {
            Command::Types(args) => discover::types(args, db, models, globals).await,
            Command::Suppliers(args) => discover::suppliers(args, db, models, globals).await,
            Command::Directory(args) => directory::show(args, db, models).await,
            Command::Find(args) => directory::find(args, db, models).await,
            Command::Similar(args) => addresses::similar(args, db, models, globals).await,
            Command::Home(args) => addresses::home(args, db, models, globals).await,
            Command::Classify(args) => classify::run(args, db, models).await,
            Command::Moved(args) => addresses::moved(args, db, models, globals).await,
        })
        .await
}
