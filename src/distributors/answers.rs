//! Stores what a distributor has answered.

use advisor_core::quantity::Decimal;

use super::{Product, Wanted, code_key};
use crate::{
    db::{Database, DbError, query},
    parts::without_credentials,
    supply::offers::{Imported, Replace, write_offers},
};

const NOTE: &str = "
    insert into store.api_answer (distributor, code_key, is_listed) values ($1, $2, $3)
    on conflict (distributor, code_key) do update set answered_at = now(), is_listed = excluded.is_listed";

const WITHDRAW: &str = "
    delete from store.offer
    where lower(supplier) = lower($1) and store.code_forms(code) @> array[$2] and store.code_key(code) = $2";

/// Another maker's part of the same number is not the one on the board.
const ADD_DATASHEET: &str = "
    insert into store.api_datasheet (url, code, distributor, maker)
    select $1, $2, $3, $4
    where exists (select from unnest($5) as named where named = '' or store.maker_key(named) = store.maker_key($4))
    on conflict do nothing";

/// All or nothing. The distributor's earlier offers of `asked` give way, also where it has none now.
pub(super) async fn store(
    db: &Database,
    distributor: &str,
    asked: &[Wanted],
    products: &[Product],
    rates: &[(String, Decimal)],
) -> Result<Imported, DbError> {
    let offers: Vec<_> = products.iter().flat_map(|product| product.offers.clone()).collect();
    let listed: Vec<_> = products.iter().map(|product| (code_key(&product.code), product)).collect();
    let imported = db.transaction(async |conn| {
        let imported = write_offers(conn, &offers, Replace::SameCodes, rates).await?;
        for Wanted { code, makers } in asked {
            let (key, mut is_listed) = (code_key(code), false);
            for (product_key, Product { code, maker, datasheet, .. }) in &listed {
                is_listed |= *product_key == key;
                if let (true, Some(url)) = (*product_key == key, datasheet) {
                    query::execute(
                        conn,
                        ADD_DATASHEET,
                        &[&without_credentials(url), code, &distributor, maker, makers],
                    )
                    .await?;
                }
            }
            if !is_listed {
                query::execute(conn, WITHDRAW, &[&distributor, &key]).await?;
            }
            query::execute(conn, NOTE, &[&distributor, &key, &Some(is_listed)]).await?;
        }
        Ok(imported)
    });
    db.request_vacuum();
    imported.await
}

/// The number keeps its offers, and goes to the end of the queue.
pub(super) async fn note_failure(db: &Database, distributor: &str, code: &str) -> Result<(), DbError> {
    db.execute(NOTE, &[&distributor, &code_key(code), &None::<bool>]).await.map(drop)
}
