//! What a row has from elsewhere: its offer, its stated parameters and the marks of its values.

use postgres_protocol::escape::escape_literal;

use super::{
    Statement,
    condition::{column, condition, stated_alias},
    direction, join,
};
use crate::search::{Filter, Query, Rows, field::Source, filter::Test};

/// An offer is of an orderable if it has its code, or but for its packing a code that no datasheet lists.
const OFFER_OF_ORDERABLE: &str = "s.part_id = p.part_id
    and (p._code is null or s.code_key = p._code_key or s.bare_code = p._bare_code and not s.is_of_known_code)";

#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// What the filters and the order need, of all rows at once.
    Matches,
    /// Everything, of one row after another.
    Page,
}

impl Statement<'_> {
    pub(super) fn joins(&self, reach: Reach) -> String {
        let Query { subject, rows, .. } = self.query;
        let fields = if reach == Reach::Page { subject.fields.iter().collect() } else { self.query.named_fields() };
        let mut joins = Vec::new();
        if reach == Reach::Page || fields.iter().any(|field| field.is_supply()) {
            joins.push(match (rows, reach) {
                (Rows::Orderables, _) => {
                    format!("left join lateral ({}) s on true", self.best_offers(OFFER_OF_ORDERABLE))
                }
                (_, Reach::Page) => {
                    format!("left join lateral ({}) s on true", self.best_offers("s.part_id = p.part_id"))
                }
                (_, Reach::Matches) => format!("left join ({}) s on s.part_id = p.part_id", self.best_offers("true")),
            });
        }
        for field in fields {
            let Source::Statements(stated) = &field.source else { continue };
            let alias = stated_alias(subject, field);
            joins.push(match reach {
                Reach::Page => {
                    format!("left join lateral ({}) {alias} on true", stated.values("t.part_id = p.part_id"))
                }
                Reach::Matches => {
                    let values = stated.values(&format!("t.family = {}", escape_literal(&subject.family)));
                    format!("left join ({values}) {alias} on {alias}.part_id = p.part_id")
                }
            });
        }
        joins.join(" ")
    }

    /// One offer for each part, so that a row never has the price of one and the stock of another. Of those that pass
    /// the filters, it is the first in the query's order, and else the cheapest.
    fn best_offers(&self, condition_on_parts: &str) -> String {
        let Query { subject, filters, sort, .. } = self.query;
        let asks_for_none = |filter: &&Filter| filter.test == Test::Present && filter.is_negated;
        let filters = filters.iter().filter(|filter| filter.field.is_supply() && !asks_for_none(filter));
        let order = sort.iter().filter(|sort| sort.field.is_supply());
        let order = order.map(|sort| format!("{} {}", column(subject, &sort.field), direction(sort.descending)));
        format!(
            "select distinct on (s.part_id) s.* from parametric.__offers s where {} order by s.part_id, {}",
            join(filters.map(|filter| condition(subject, filter)).chain([condition_on_parts.into()]), " and "),
            join(order.chain(["s.price, s.stock desc nulls last, s.lead_time, s.offer_id".into()]), ", ")
        )
    }

    /// The columns `offer`, `marks` and `places` of a row of the page.
    pub(super) fn notes(&self) -> String {
        let subject = &self.query.subject;
        let (mut marks, mut places) = (String::new(), String::new());
        for field in subject.fields.iter().filter(|field| field.is_stated()) {
            let (name, t) = (escape_literal(&field.name), stated_alias(subject, field));
            marks +=
                &format!(" || case when {t}.is_doubtful then jsonb_build_object({name}, 'doubtful') else '{{}}' end");
            places +=
                &format!(" || case when {t}.page > 0 then jsonb_build_object({name}, to_jsonb({t})) else '{{}}' end");
        }
        format!(
            "case when s.offer_id is not null then jsonb_build_object(
                'supplier', s.supplier, 'code', s.code, 'min_quantity', s.min_quantity, 'currency', s.currency,
                'quoted_price', rtrim(trim_scale(s.quoted_price) || ' ' || s.quoted_currency)
            ) end as offer,
            (
                select coalesce(jsonb_object_agg(m.characteristic, m.mark), '{{}}') from parametric.__marks m
                where (m.part_id, m.datasheet_id) = (p.part_id, p.datasheet_id)
            ){marks} as marks,
            '{{}}'::jsonb{places} as places"
        )
    }
}
