//! A variant that has the values of its part and other pins, such as `XY100R`, is a part of its own.

use advisor_core::model::words::PinWords;

use super::{claim::Claim, merge};
use crate::{part_names, record::Record};

/// A longer suffix makes an order code.
const LONGEST_SUFFIX: usize = 2;

/// Takes the order codes of each such variant from its part's record, and gives the variant's record with that part's name.
pub fn split_off(records: &mut [Record], claims: &[Claim], words: &PinWords) -> Vec<(Record, String)> {
    let known: Vec<_> = records.iter().map(|record| record.part.clone()).collect();
    let mut variants: Vec<(Record, String)> = Vec::new();
    for claim in claims.iter().filter(|claim| claim.reading.fault.is_none()) {
        for name in claim.part_names.iter().filter(|name| !known.contains(name)) {
            let is_base = |record: &&mut Record| {
                let suffix = name.strip_prefix(&record.part).unwrap_or_default();
                record.grade.is_none()
                    && (1..=LONGEST_SUFFIX).contains(&suffix.len())
                    && suffix.bytes().all(|c| c.is_ascii_uppercase())
            };
            let Some(base) = records.iter_mut().find(is_base) else { continue };
            let has_other_pins = |other: &Claim| {
                other.part_names.contains(&base.part)
                    && other.reading.fault.is_none()
                    && other.reading.size == claim.reading.size
                    && other.packages == claim.packages
                    && merge::difference(claim.reading, other.reading, words).is_some()
            };
            if claims.iter().any(has_other_pins) && variants.iter().all(|(variant, _)| variant.part != *name) {
                let key = part_names::key(name);
                let orderables: Vec<_> =
                    base.orderables.extract_if(.., |it| part_names::key(&it.code).starts_with(&key)).collect();
                let order_codes: Vec<_> = orderables.iter().map(|orderable| orderable.code.clone()).collect();
                base.order_codes.retain(|code| !order_codes.contains(code));
                variants
                    .push((Record { part: name.clone(), orderables, order_codes, ..base.clone() }, base.part.clone()));
            }
        }
    }
    variants
}
