//! `advisor scout classify`: suggested families, their reasons, and decisions on them.

use advisor_core::model::Models;
use anyhow::{Context, Result};
use tracing::info;
use url::Url;

use crate::{
    cli::{Exit, format::Nested, output},
    db::Database,
    mine::file_url,
    scout::{
        classify::{
            self, NONE, ReviewItem, ReviewerAction, family_named, name,
            queries::{self, State, SuggestionRow},
        },
        directory::{self, Descriptors},
    },
    wording::shortened,
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("choice").requires("url").requires("author"))]
pub struct Args {
    /// A stored page or document to explain or to decide on, by its address or the path that it was loaded from
    #[arg(conflicts_with_all = ["family", "state", "limit", "measure"])]
    url: Option<String>,
    /// List only this family, or `none`
    #[arg(long)]
    family: Option<String>,
    /// Which items to list
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    state: StateArg,
    /// How many to list
    #[arg(long, value_name = "NUMBER", default_value_t = 100)]
    limit: u32,
    /// Give the item the family that is suggested
    #[arg(long, group = "choice")]
    accept: bool,
    /// Give the item this family, or `none`
    #[arg(long, value_name = "FAMILY", group = "choice")]
    decide: Option<String>,
    /// Take the decision on the item back
    #[arg(long, group = "choice")]
    undo: bool,
    /// The name to sign a decision with
    #[arg(long, value_name = "NAME", env = "USER")]
    author: Option<String>,
    /// Count how often the suggestion is right for known items, each with its family hidden
    #[arg(long)]
    measure: bool,
    /// How to print the result
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Nested,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum StateArg {
    /// In the review queue
    #[default]
    Waiting,
    /// Unsure, but enough like it are waiting
    Held,
    /// Not worth asking about
    Settled,
    /// Given a family, or none, by a reviewer
    Decided,
}

impl From<StateArg> for State {
    fn from(arg: StateArg) -> Self {
        match arg {
            StateArg::Waiting => Self::Waiting,
            StateArg::Held => Self::Held,
            StateArg::Settled => Self::Settled,
            StateArg::Decided => Self::Decided,
        }
    }
}

pub async fn run(args: Args, db: &Database, models: &Models) -> Result<Exit> {
    directory::refresh(db, models, Descriptors::Keep).await;
    if let Some(typed) = &args.url {
        return one(typed, &args, db, models).await.map(|()| Exit::Done);
    }
    classify::refresh(db, models, None).await;
    if args.measure {
        measure(args.format, db, models).await?
    } else {
        list(&args, db, models).await?
    }
    Ok(Exit::Done)
}

async fn list(args: &Args, db: &Database, models: &Models) -> Result<()> {
    let family = args.family.as_deref().map(|typed| family_named(models, typed)).transpose()?;
    let family = family.map_or("", |family| family.unwrap_or(NONE));
    let state = State::from(args.state);
    let listed = classify::listed_afresh(db, models, state, family, 0, args.limit as usize).await?;
    let row = |it: &SuggestionRow| {
        let by = it.author.clone().or(it.confidence.map(|share| format!("{share:.2}"))).unwrap_or_default();
        vec![name(&it.family).into(), by, it.kind.clone(), shortened(&it.title, 40), it.url.clone()]
    };
    let by = if state == State::Decided { "author" } else { "confidence" };
    match args.format {
        Nested::Json => output::json(&listed)?,
        Nested::Table if listed.is_empty() => {}
        Nested::Table => {
            output::table(&["family", by, "kind", "title", "url"], &listed.iter().map(row).collect::<Vec<_>>())?
        }
    }
    let mut totals = Vec::new();
    for state in State::ALL {
        let counts = queries::listed_counts(db, state).await?.into_iter();
        let total: u64 = counts.filter(|it| family.is_empty() || it.family == family).map(|it| it.count).sum();
        totals.push(format!("{total} {}", state.name()));
    }
    info!("{}; give an address to see its reasons, or to decide", totals.join(", "));
    Ok(())
}

async fn one(typed: &str, args: &Args, db: &Database, models: &Models) -> Result<()> {
    let url = Url::parse(typed).ok().or_else(|| file_url(typed.as_ref())).context("give an address or a path")?;
    let case = ReviewItem::open(db, models, url.as_str()).await?;
    let mut case = case.with_context(|| format!("no page or document is stored for {url}"))?;
    let suggested = case.suggestion.as_ref().map_or(NONE, |suggestion| name(&suggestion.family)).to_owned();
    let family = args.decide.as_deref().or(args.accept.then_some(&suggested));
    if let Some(choice) = family.map(ReviewerAction::Give).or(args.undo.then_some(ReviewerAction::Undo)) {
        case.decide(db, models, choice, args.author.as_deref().unwrap_or_default()).await?;
    }
    match args.format {
        Nested::Json => output::json(&case)?,
        Nested::Table => describe(&case).iter().try_for_each(|line| output::line(line))?,
    }
    Ok(())
}

fn describe(case: &ReviewItem) -> Vec<String> {
    let mut lines = vec![case.url.clone()];
    let mut say = |label: &str, text: &str| lines.push(format!("{label:<10} {text}"));
    if let Some(suggestion) = &case.suggestion {
        say("Title", &case.title);
        case.placed.iter().for_each(|family| say("Read as", family));
        case.skip_reason.iter().for_each(|reason| say("Skipped", reason));
        say("Keywords", &suggestion.keywords.join(", "));
        say("Suggested", &format!("{}, with confidence {:.2}", name(&suggestion.family), suggestion.confidence));
        for signal in &suggestion.reasons {
            say(
                "",
                &format!("{:.2} for {}, by {}: {}", signal.weight, name(&signal.family), signal.source, signal.reason),
            );
        }
        if suggestion.reasons.is_empty() {
            say("", "nothing speaks for a family");
        }
    }
    if let Some(decision) = &case.decision {
        say("Decided", &format!("{}, by {}", name(&decision.family), decision.author));
    }
    if let Some(command) = &case.next_step {
        say("Next", "a decision adds no parts; to see what the model misses in this document, run");
        say("", command);
    }
    lines
}

async fn measure(format: Nested, db: &Database, models: &Models) -> Result<()> {
    let scores = classify::measure(db, models).await?;
    let rows = scores
        .iter()
        .map(|it| vec![it.sources.clone(), it.right.to_string(), it.wrong.to_string(), it.missed.to_string()]);
    match format {
        Nested::Json => Ok(output::json(&scores)?),
        Nested::Table => Ok(output::table(&["sources", "right", "wrong", "missed"], &rows.collect::<Vec<_>>())?),
    }
}
