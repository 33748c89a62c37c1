//! What a finished run shows of a vendor's range: which parts it still lists, and the status that it gives them.
//!
//! A run has found a part if it is the `last_run_id` of a source of any datasheet that describes the part.

use std::collections::{HashMap, HashSet};

use advisor_core::lifecycle::{Lifecycle, Status};
use diesel::QueryResult;
use diesel_async::AsyncPgConnection;
use serde::Deserialize;
use serde_json::json;
use url::Url;

use super::{Failure, Note, Run, contents, without_credentials};
use crate::db::query;

/// So many parts of a family, if they are most of it, vanish by a change of the site sooner than of the range.
const SUSPICIOUS_LOSS: usize = 10;

/// How a visit to a vendor's site went.
#[derive(Debug, Clone, Copy)]
pub struct RunResult<'a> {
    pub home: &'a Url,
    /// The families that were sought.
    pub families: &'a [String],
    /// Whether the site could be entered at all.
    pub reached: bool,
    pub failures: &'a [Failure],
    pub skipped_links: &'a [SkippedLink],
    pub statuses: &'a [Status],
    pub notes: &'a [Note],
    /// The addresses of known datasheets that the site now says do not exist.
    pub dead_datasheets: &'a [String],
    /// The SHA-256 of the datasheets behind pages that seem to have a passing fault.
    pub hidden_datasheets: &'a [String],
}

/// A link that had to be left, though that is no failure. Parts may lie behind it.
#[derive(Debug, Clone, PartialEq)]
pub struct SkippedLink {
    pub url: String,
    /// Whether the site says that there is no such page.
    pub gone: bool,
}

/// A part that a run from the same start page has found at some time.
#[derive(Deserialize)]
struct KnownPart {
    id: i64,
    family: String,
    name: String,
    order_codes: Vec<String>,
    listed: bool,
    site_lifecycle: Option<String>,
    found: bool,
    found_this_week: bool,
    /// Whether a way has closed since it was last found. A page that an earlier run found gone too does not count.
    maybe_hidden: bool,
    /// Whether a run without any trouble has missed it since it was last found.
    was_missed: bool,
    datasheet_url: String,
}

const KNOWN: &str = "
    with this as (select * from store.run where id = $1),
    earlier as (select r.id, r.started_at from store.run r join this using (vendor_id) where r.home = this.home),
    gaps as materialized (
        select url from store.gap where run_id = $1
        except
        select url from store.gap where gone and run_id = (select max(id) from earlier where id < $1)
    ),
    runs as materialized (
        select id, started_at > now() - interval '7 days' as recent,
            exists (select url from gaps except select url from store.gap where run_id = earlier.id) as hidden
        from earlier
    )
    select p.id, p.family, p.name, r.order_codes, p.listed, p.site_lifecycle,
        runs.id = $1 as found, runs.recent as found_this_week, runs.hidden or latest.is_hidden as maybe_hidden,
        exists (select from store.missed m where m.part_id = p.id and m.run_id > runs.id) as was_missed,
        (select url from store.datasheet where id = p.datasheet_id) as datasheet_url
    from store.part p
    join this using (vendor_id)
    join store.record r on (r.part_id, r.datasheet_id) = (p.id, p.datasheet_id)
    cross join lateral (
        select max(s.last_run_id) as id, bool_or(document.sha256 = any($2)) as is_hidden
        from store.record described
        join store.source s using (datasheet_id)
        join store.datasheet d on d.id = described.datasheet_id
        join store.document on document.id = d.document_id
        where described.part_id = p.id
    ) latest
    join runs on runs.id = latest.id
    where p.grade is null";

/// Records the run's outcome and what follows from it for the vendor's parts. Must run in a transaction.
pub(super) async fn close(conn: &mut AsyncPgConnection, run: Run, result: &RunResult<'_>) -> QueryResult<()> {
    query::execute(
        conn,
        "select from store.vendor where id = (select vendor_id from store.run where id = $1) for no key update",
        &[&run.id],
    )
    .await?;
    let skipped_links = result
        .skipped_links
        .iter()
        .map(|SkippedLink { url, gone }| json!({"run_id": run.id, "url": url, "gone": gone}));
    contents::insert(conn, "gap", skipped_links.collect()).await?;
    let complete = result.reached && result.failures.is_empty();
    let outcome = match (complete, result.reached) {
        (true, _) => "complete",
        (_, true) => "partial",
        _ => "unreachable",
    };
    query::execute(
        conn,
        "update store.run set home = $2, outcome = $3 where id = $1",
        &[&run.id, &without_credentials(result.home), &outcome],
    )
    .await?;

    let mut parts: Vec<KnownPart> = query::rows(conn, KNOWN, &[&run.id, &result.hidden_datasheets]).await?;
    parts.retain(|part| part.found || result.families.contains(&part.family));
    let (losses, stated) = (Losses::of(&parts), mildest(result.statuses));
    let (mut changes, mut missed, mut unconfirmed) = (Vec::new(), Vec::new(), 0);
    let has_seen_all =
        complete && result.hidden_datasheets.is_empty() && result.skipped_links.iter().all(|link| link.gone);
    for part in &parts {
        let status = part.status(&stated);
        let is_missed = !part.found && complete && !part.maybe_hidden && losses.is_credible(part);
        // A list can lack a row for a night, so that needs a second sign.
        let is_gone = is_missed && (part.was_missed || result.dead_datasheets.contains(&part.datasheet_url));
        missed.extend((is_missed && part.listed).then_some(part.id));
        let listed = part.found || (part.listed && !is_gone);
        unconfirmed += i32::from(listed && !part.found);
        // Only a whole view of the site shows that a status was taken down.
        let kept = part.site_lifecycle.as_deref().filter(|_| !(has_seen_all && part.found));
        let status = status.map(Lifecycle::name).or(kept);
        if (listed, status) != (part.listed, part.site_lifecycle.as_deref()) {
            changes.push((part.id, (listed, status)));
        }
    }
    query::execute(
        conn,
        "insert into store.missed select unnest($1), $2 on conflict (part_id) do update set run_id = excluded.run_id",
        &[&missed, &run.id],
    )
    .await?;
    let (ids, (listed, statuses)): (Vec<_>, (Vec<_>, Vec<_>)) = changes.into_iter().unzip();
    query::execute(
        conn,
        "update store.part grade set listed = new.listed, site_lifecycle = new.status
        from unnest($1, $2, $3) as new (id, listed, status) where grade.headline_id = new.id",
        &[&ids, &listed, &statuses],
    )
    .await?;
    query::execute(conn, "select store.restate($1, clock_timestamp())", &[&ids]).await?;
    // The run ends after its consequences, so that they fall within it.
    query::execute(
        conn,
        "update store.run set unconfirmed = $2, finished_at = clock_timestamp() where id = $1",
        &[&run.id, &unconfirmed],
    )
    .await
    .map(drop)
}

impl KnownPart {
    /// What is said of the part itself, or else of the order code that is easiest to buy.
    fn status(&self, stated: &HashMap<String, Lifecycle>) -> Option<Lifecycle> {
        let of = |name: &String| stated.get(&name.to_uppercase()).copied();
        of(&self.name).or_else(|| self.order_codes.iter().filter_map(of).min())
    }
}

/// A part that has several rows, as for its packages, can be bought while any of them can.
fn mildest(statuses: &[Status]) -> HashMap<String, Lifecycle> {
    let mut stated = HashMap::new();
    for Status { part, lifecycle } in statuses {
        let known = stated.entry(part.trim().to_uppercase()).or_insert(*lifecycle);
        *known = (*known).min(*lifecycle);
    }
    stated
}

/// The families that a run found none of, and those that it found too few of.
struct Losses<'a> {
    whole: HashSet<&'a str>,
    most: HashSet<&'a str>,
}

impl<'a> Losses<'a> {
    fn of(parts: &'a [KnownPart]) -> Self {
        let mut counts = HashMap::<&str, (usize, usize)>::new();
        for part in parts {
            let (found, missing) = counts.entry(&part.family).or_default();
            *found += usize::from(part.found);
            *missing += usize::from(part.listed && !part.found);
        }
        let families = |test: fn(usize, usize) -> bool| {
            counts.iter().filter(|(_, (found, missing))| test(*found, *missing)).map(|(family, _)| *family).collect()
        };
        Self {
            whole: families(|found, _| found == 0),
            most: families(|found, missing| missing >= SUSPICIOUS_LOSS && missing > found),
        }
    }

    fn is_credible(&self, part: &KnownPart) -> bool {
        let is_sudden_mass_loss = self.most.contains(&*part.family) && part.found_this_week;
        !self.whole.contains(&*part.family) && !is_sudden_mass_loss
    }
}
