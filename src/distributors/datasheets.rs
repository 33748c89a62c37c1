//! Fetches the datasheets that a distributor has named, by the crawler's rules, and loads them.

use std::{collections::BTreeSet, time::Duration};

use advisor_core::model::Models;
use advisor_crawl::http::MultiSiteClient;
use advisor_extract::Outcome;
use anyhow::Result;
use serde::Deserialize;
use tracing::{info, warn};
use url::Url;

use super::{Wanted, code_key};
use crate::{
    db::{Database, DbError},
    mine::store_document_texts,
    parts::{self, DocumentToLoad, Fingerprints},
    worker::{self, Origin, WorkerPool},
};

/// A distributor's copy may be an old one, so a part that has a datasheet keeps it. The vendor is the maker, under the
/// name that the database or a catalog has for it.
const PENDING: &str = "
    select distinct on (url) url, coalesce(
        (select name from store.vendor where store.maker_key(name) = store.maker_key(d.maker) order by id limit 1),
        (select name from unnest($3) as name where store.maker_key(name) = store.maker_key(d.maker) limit 1),
        nullif(left(d.maker, 100), ''),
        distributor
    ) as vendor
    from store.api_datasheet d
    where distributor = $1 and store.code_key(code) in (select unnest($2))
        and not exists (
            select from store.api_datasheet tried
            where tried.url = d.url and (is_read or tried_at > now() - interval '7 days')
        )
        and not exists (
            select from store.parts_named(d.code) named where d.maker = '' or store.is_made_by(named.part_id, d.maker)
        )
    order by url, code";

#[derive(Deserialize)]
struct Pending {
    url: Url,
    vendor: String,
}

#[derive(Default)]
pub struct DatasheetStats {
    pub loaded: usize,
    /// Those that could not be fetched or read, or are no datasheets. Each has been named.
    pub missed: usize,
}

/// `api` may be a private address, since the user has named it. No other may.
pub async fn load_datasheets(
    db: &Database,
    models: &Models,
    workers: &WorkerPool,
    (distributor, api): (&str, &Url),
    wanted: &[Wanted],
    delay: Option<Duration>,
) -> Result<DatasheetStats> {
    let keys: Vec<_> = wanted.iter().map(|it| code_key(&it.code)).collect();
    let catalogs: Vec<_> = models.vendors.iter().map(|vendor| &vendor.name).collect();
    let pending: Vec<Pending> = db.rows(PENDING, &[&distributor, &keys, &catalogs]).await?;
    let fingerprints = Fingerprints::new(models).with_ocr(workers.has_ocr());
    let mut client = MultiSiteClient::new(&models.vendors, delay);
    client.trust(api);

    let mut stats = DatasheetStats::default();
    for Pending { url, vendor } in &pending {
        let loading = async {
            let response = client.fetch(url).await?;
            let origin = Origin::of(&response);
            let outcome = workers.read(&response.body, &origin, Some(vendor)).await?;
            if let Outcome::Datasheet(_) = outcome {
                worker::warn_of_gaps(url, &outcome);
                let (url, content_type) = (&response.url, &origin.content_type);
                let file = &db.archive().keep(&response.body).await?;
                let document = DocumentToLoad { vendor, url, file, content_type, outcome: &outcome, run: None };
                parts::load(db, &fingerprints, document).await?;
            }
            anyhow::Ok(outcome)
        };
        let outcome = loading.await;
        let is_read = outcome.is_ok();
        match outcome {
            Ok(Outcome::Datasheet(_)) => stats.loaded += 1,
            Ok(Outcome::Skipped(reason)) => {
                info!("skipped {url}: {reason}");
                stats.missed += 1;
            }
            Err(error) if error.downcast_ref().is_some_and(DbError::is_fatal) => return Err(error),
            Err(error) => {
                warn!("{url}: {error}");
                stats.missed += 1;
            }
        }
        db.execute("update store.api_datasheet set tried_at = now(), is_read = $2 where url = $1", &[url, &is_read])
            .await?;
    }
    for vendor in pending.iter().map(|it| &it.vendor).collect::<BTreeSet<_>>() {
        store_document_texts(workers, db, vendor).await?;
    }
    Ok(stats)
}
