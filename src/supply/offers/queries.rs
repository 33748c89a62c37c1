//! Writes suppliers' offers and the exchange rates that make their prices comparable.

use advisor_core::quantity::Decimal;
use chrono::{DateTime, Utc};
use diesel::QueryResult;
use diesel_async::{AsyncPgConnection, SimpleAsyncConnection};
use serde::{Deserialize, Serialize};

use crate::db::{Database, DbError, query};

/// One price break, or the stock and lead time of an offer that has no price.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Offer {
    pub supplier: String,
    /// A part number or an order code.
    pub code: String,
    pub maker: Option<String>,
    /// Of one piece.
    pub price: Option<Decimal>,
    /// Empty if a price names none.
    pub currency: Option<String>,
    /// The smallest order at this price.
    pub min_quantity: Option<i64>,
    pub multiple: Option<i64>,
    pub stock: Option<i64>,
    /// In seconds.
    pub lead_time: Option<i64>,
    /// The wait for more than is in stock, in seconds.
    pub factory_lead_time: Option<i64>,
    /// The supplier's own number.
    pub sku: Option<String>,
    /// The name of a [`Lifecycle`](advisor_core::lifecycle::Lifecycle).
    pub lifecycle: Option<&'static str>,
    /// `None` for the time of the import.
    pub seen_at: Option<DateTime<Utc>>,
}

/// Which earlier offers of the same suppliers give way. Those of a code that is offered anew always do.
pub enum Replace<'a> {
    SameCodes,
    AllBut(Vec<&'a str>),
}

#[derive(Debug, Deserialize)]
pub struct Imported {
    pub replaced: i64,
    /// Offers that count for some known part.
    pub matched: i64,
    /// The first few codes of the others.
    pub unmatched: Vec<String>,
    /// The currency in which prices are compared.
    pub base: Option<String>,
    /// Currencies that offers have and that lack a rate.
    pub without_rate: Vec<String>,
}

const STAGED_AT_ONCE: usize = 5000;

const REMOVE: &str = "
    delete from store.offer o
    where lower(o.supplier) in (select lower(supplier) from incoming) and (
        (lower(o.supplier), store.code_key(o.code)) in (select lower(supplier), store.code_key(code) from incoming)
        or $1 and store.code_key(o.code) not in (select store.code_key(code) from unnest($2) as code))";

/// The base is the commonest currency, and stays for as long as any offer has it.
const ADD: &str = "
    insert into store.offer (supplier, code, maker, price, currency, min_quantity, multiple, stock, lead_time,
        factory_lead_time, sku, lifecycle, seen_at)
    select supplier, code, maker, price, currency, min_quantity, multiple, stock, lead_time,
        factory_lead_time, sku, lifecycle, least(seen_at, now())
    from incoming;
    delete from store.exchange_rate
    where not exists (select from store.offer join store.exchange_rate using (currency) where is_base);
    insert into store.exchange_rate
    select currency, 1, true from store.offer
    where currency is not null and not exists (select from store.exchange_rate)
    group by currency order by count(*) desc, min(id) limit 1";

const SET_RATE: &str = "
    insert into store.exchange_rate values ($1, $2::numeric)
    on conflict (currency) do update set rate = excluded.rate where not exchange_rate.is_base";

const SUMMARY: &str = "
    with added as (
        select id, code, exists (select from store.offered_part where offer_id = id) as is_matched
        from store.offer where imported_at = now()
    )
    select $1 as replaced, (select count(*) from added where is_matched) as matched,
        array(select code from added where not is_matched group by code order by min(id) limit 5) as unmatched,
        (select currency from store.exchange_rate where is_base) as base,
        array(
            select currency from store.offer where currency is not null
            except select currency from store.exchange_rate order by 1
        ) as without_rate";

/// All or nothing. A rate is what one unit of its currency is worth in the base currency.
pub async fn import_offers(
    db: &Database,
    offers: &[Offer],
    replace: Replace<'_>,
    rates: &[(String, Decimal)],
) -> Result<Imported, DbError> {
    db.transaction(async |conn| {
        let imported = write_offers(conn, offers, replace, rates).await?;
        conn.batch_execute("analyze store.offer, store.offered_part").await?;
        Ok(imported)
    })
    .await
}

/// As [`import_offers`], within the caller's transaction.
pub async fn write_offers(
    conn: &mut AsyncPgConnection,
    offers: &[Offer],
    replace: Replace<'_>,
    rates: &[(String, Decimal)],
) -> QueryResult<Imported> {
    conn.batch_execute(
        "set local jit = off; select store.lock_offers();
        create temporary table incoming on commit drop as table store.offer with no data",
    )
    .await?;
    for batch in offers.chunks(STAGED_AT_ONCE) {
        let stage = "insert into incoming select * from jsonb_populate_recordset(null::incoming, $1)";
        query::execute(conn, stage, &[&serde_json::json!(batch)]).await?;
    }
    conn.batch_execute("analyze incoming; set local work_mem = '64MB'").await?;
    let (is_whole, spared) = match replace {
        Replace::SameCodes => (false, Vec::new()),
        Replace::AllBut(codes) => (true, codes),
    };
    let replaced = query::execute(conn, REMOVE, &[&is_whole, &spared]).await?;
    conn.batch_execute(ADD).await?;
    for (currency, rate) in rates {
        query::execute(conn, SET_RATE, &[currency, &rate.to_string()]).await?;
    }
    query::row(conn, SUMMARY, &[&replaced]).await
}
