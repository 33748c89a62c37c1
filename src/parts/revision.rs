//! Decides which of the datasheets that describe a part is its current one.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use diesel::QueryResult;
use diesel_async::AsyncPgConnection;
use serde::Deserialize;

use super::refiling;
use crate::db::query::{self, prepared};

/// A datasheet that describes the part.
#[derive(Debug, Clone, Default, Deserialize)]
struct Rival {
    /// The part and all its grades, including those that this sheet lacks.
    part_ids: Vec<i64>,
    datasheet_id: i64,
    fits_no_model: bool,
    date: Option<String>,
    revision: Option<String>,
    still_served: bool,
    first_seen_at: DateTime<Utc>,
    findings: i64,
    sha256: String,
}

/// Points the parts at their newest datasheets and publishes their values.
/// All grades of a part follow one sheet, so a grade that the newest lacks is no longer shown.
pub(super) async fn update_current_datasheet(conn: &mut AsyncPgConnection, part_ids: &[i64]) -> QueryResult<()> {
    if part_ids.is_empty() {
        return Ok(());
    }
    let find_rivals = "with kin as materialized (
            select array(select id from store.part where headline_id = given.headline_id order by id) as part_ids
            from (select distinct headline_id from store.part where id = any($1)) given
        )
        select kin.part_ids, d.id as datasheet_id, d.date, d.revision, d.first_seen_at, document.sha256,
            exists (select from store.family where name = d.family and is_fallback) as fits_no_model,
            (select bool_or(s.replaced_at is null) from store.source s where s.datasheet_id = d.id) as still_served,
            (select count(*) from store.finding f where f.part_id = any(kin.part_ids) and f.datasheet_id = d.id)
                as findings
        from kin
        cross join lateral (select distinct datasheet_id from store.record where part_id = any(kin.part_ids)) r
        join store.datasheet d on d.id = r.datasheet_id
        join store.document on document.id = d.document_id";
    let rivals: Vec<Rival> = query::rows(conn, prepared(find_rivals), &[&part_ids]).await?;

    let mut by_part = BTreeMap::<_, Vec<_>>::new();
    for rival in &rivals {
        by_part.entry(&rival.part_ids).or_default().push(rival);
    }
    let with_kin: Vec<i64> = query::value(conn, prepared("select store.with_kin($1)"), &[&part_ids]).await?;
    let mut current: BTreeMap<i64, Option<i64>> = with_kin.into_iter().map(|id| (id, None)).collect();
    for (kin, rivals) in by_part {
        let datasheet_id = newest(rivals).map(|sheet| sheet.datasheet_id);
        current.extend(kin.iter().map(|&id| (id, datasheet_id)));
    }
    let (part_ids, datasheet_ids): (Vec<_>, Vec<_>) = current.into_iter().unzip();

    let point = "update store.part p set datasheet_id = r.datasheet_id
        from unnest($1, $2) as newest (part_id, datasheet_id)
        left join lateral (
            select datasheet_id from store.record
            where (part_id, datasheet_id) = (newest.part_id, newest.datasheet_id) offset 0
        ) r on true
        where p.id = newest.part_id and p.datasheet_id is distinct from r.datasheet_id";
    query::execute(conn, prepared(point), &[&part_ids, &datasheet_ids]).await?;
    refiling::follow_datasheets(conn, &part_ids).await?;
    query::execute(conn, prepared("select store.publish($1)"), &[&part_ids]).await.map(drop)
}

/// What the sheets say of themselves comes first, as far as it can be compared; then what was seen of them.
fn newest(mut rivals: Vec<&Rival>) -> Option<&Rival> {
    for is_older in [has_less_to_say, has_earlier_date, has_lower_revision] {
        let all = rivals.clone();
        rivals.retain(|sheet| !all.iter().any(|other| is_older(sheet, other)));
    }
    rivals.into_iter().max_by_key(|sheet| (sheet.still_served, sheet.first_seen_at, sheet.findings, &sheet.sha256))
}

/// A product brief must not take a part out of its family, however new it is.
fn has_less_to_say(sheet: &Rival, other: &Rival) -> bool {
    sheet.fits_no_model && !other.fits_no_model
}

/// Compared as exactly as both are given: `2024` is neither before nor after `2024-03`.
fn has_earlier_date(sheet: &Rival, other: &Rival) -> bool {
    let (Some(date), Some(other)) = (&sheet.date, &other.date) else { return false };
    date.bytes().take(other.len()).lt(other.bytes().take(date.len()))
}

/// `B` is below `AA`, and `1.9` below `1.10`. Letters and numbers cannot be compared.
fn has_lower_revision(sheet: &Rival, other: &Rival) -> bool {
    let (Some(revision), Some(other)) = (&sheet.revision, &other.revision) else { return false };
    let (steps, others) = (steps(revision), steps(other));
    !steps.is_empty() && steps.iter().zip(&others).all(|(a, b)| a.0 == b.0) && steps < others
}

/// Each run of digits or letters as: whether it is a number, its length, its text.
fn steps(revision: &str) -> Vec<(bool, usize, Vec<u8>)> {
    let runs = revision.as_bytes().chunk_by(|a, b| {
        a.is_ascii_digit() == b.is_ascii_digit() && a.is_ascii_alphabetic() == b.is_ascii_alphabetic()
    });
    let step = |run: &[u8]| {
        let text: Vec<_> = run.iter().skip_while(|&&byte| byte == b'0').map(u8::to_ascii_uppercase).collect();
        (run[0].is_ascii_digit(), text.len(), text)
    };
    runs.filter(|run| run[0].is_ascii_alphanumeric()).map(step).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The place of the newest among sheets, as `(date, revision)`, that arrived in this order.
    fn winner(sheets: &[(&str, &str)]) -> i64 {
        let given = |text: &str| (!text.is_empty()).then(|| text.to_owned());
        let rival = |(&(date, revision), place)| Rival {
            datasheet_id: place,
            date: given(date),
            revision: given(revision),
            first_seen_at: DateTime::from_timestamp(place, 0).unwrap(),
            ..Rival::default()
        };
        let rivals: Vec<_> = sheets.iter().zip(0..).map(rival).collect();
        newest(rivals.iter().collect()).unwrap().datasheet_id
    }

    #[test]
    fn the_date_decides_before_the_revision() {
        assert_eq!(winner(&[("2024-03", "A"), ("2019-11-02", "F")]), 0);
        assert_eq!(winner(&[("2024", "B"), ("2024-03", "A")]), 0);
    }

    #[test]
    fn revisions_count_as_people_do() {
        for (higher, lower) in [("AA", "Z"), ("1.10", "1.9"), ("c", "B"), ("2.1", "2"), ("10", "009"), ("*B", "*A")] {
            assert_eq!(winner(&[("", higher), ("", lower)]), 0, "{higher} and {lower}");
        }
    }

    #[test]
    fn of_sheets_that_cannot_be_compared_the_later_arrival_wins() {
        assert_eq!(winner(&[("", "3"), ("", "A")]), 1);
        assert_eq!(winner(&[("2024", ""), ("", "")]), 1);
        assert_eq!(winner(&[("", ""), ("2024", ""), ("2020", "")]), 1);
    }
}
