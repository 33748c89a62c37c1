//! Takes parts and their corrections along when a new reading puts their datasheet into another family.

use advisor_extract::{Datasheet, Outcome};
use diesel::QueryResult;
use diesel_async::AsyncPgConnection;
use tracing::warn;

use crate::db::{Params, query};

/// The part `p` and its grades are described by no datasheet.
const IS_UNDESCRIBED: &str = "not exists (
    select from store.part kin join store.record r on r.part_id = kin.id
    where (kin.name, kin.vendor_id, kin.family) = (p.name, p.vendor_id, p.family)
)";

pub(super) struct Refiling<'a> {
    datasheet_id: i64,
    former_family: String,
    sheet: &'a Datasheet,
    /// The parts that the earlier reading gave, with all their grades.
    part_ids: Vec<i64>,
}

impl<'a> Refiling<'a> {
    /// `None` if the family stays. The earlier reading must still be stored.
    pub async fn of(
        conn: &mut AsyncPgConnection,
        datasheet_id: i64,
        former_family: Option<String>,
        outcome: &'a Outcome,
    ) -> QueryResult<Option<Self>> {
        let (Some(former_family), Outcome::Datasheet(sheet)) = (former_family, outcome) else { return Ok(None) };
        if former_family == sheet.family {
            return Ok(None);
        }
        let sql = "select distinct kin.id
            from store.record r
            join store.part p on p.id = r.part_id
            join store.part kin on (kin.name, kin.vendor_id, kin.family) = (p.name, p.vendor_id, p.family)
            where r.datasheet_id = $1";
        let part_ids = query::column(conn, sql, &[&datasheet_id]).await?;
        Ok(Some(Self { datasheet_id, former_family, sheet, part_ids }))
    }

    /// A part keeps its id, unless another datasheet holds it in its family or the new family has it already.
    /// The earlier reading must be cleared, and the new one not yet written.
    pub async fn move_parts(&self, conn: &mut AsyncPgConnection) -> QueryResult<()> {
        let names: Vec<_> = self.sheet.records.iter().map(|record| record.part.as_str()).collect();
        let sql = format!(
            "update store.part p set family = $2
            where p.id = any($1) and p.name = any($3) and {IS_UNDESCRIBED} and not exists (
                select from store.part twin where (twin.name, twin.vendor_id, twin.family) = (p.name, p.vendor_id, $2)
            )"
        );
        query::execute(conn, &sql, &[&self.part_ids, &self.sheet.family, &names]).await?;
        let leave_table = "select store.tabulate(name, $2) from store.family where name = $1";
        query::execute(conn, leave_table, &[&self.former_family, &self.part_ids]).await.map(drop)
    }

    /// A correction stays in force if the new family has the same characteristic. The others are withdrawn and
    /// named, and come back with the part. The new reading must be stored.
    pub async fn carry_over_corrections(&self, conn: &mut AsyncPgConnection) -> QueryResult<()> {
        let Self { datasheet_id, former_family, sheet, part_ids } = self;
        let with_heirs = format!(
            "with affected as (
                select c.id, heir.id as heir_id, concat_ws(' ', p.name, p.grade, c.characteristic) as subject,
                    exists (
                        select from store.characteristic old
                        join store.characteristic new using (name, title)
                        where (old.family, new.family, name) = ($3, $4, c.characteristic) and store.fits(c, new)
                    ) and heir.id is not null and not exists (
                        select from store.correction later
                        where (later.part_id, later.characteristic) = (heir.id, c.characteristic)
                            and later.id <> c.id and later.withdrawn_at is null
                    ) as is_kept
                from store.correction c
                join store.part p on p.id = c.part_id
                left join store.part heir on (heir.name, heir.vendor_id, heir.family) = (p.name, p.vendor_id, $4)
                    and heir.grade is not distinct from p.grade and heir.datasheet_id is not null
                where c.part_id = any($1) and c.withdrawn_at is null
                    and (p.family = $4 or {IS_UNDESCRIBED} or c.datasheet_id = $2 and heir.id is not null)
            )
            update store.correction c
            set part_id = coalesce(heir_id, c.part_id),
                withdrawn_at = case when not is_kept then now() end,
                withdrawn_by = case when not is_kept then $5 end
            from affected where affected.id = c.id
            returning case when not is_kept then subject else '' end as withdrawn"
        );
        let params: Params = &[part_ids, datasheet_id, former_family, &sheet.family, &withdrawer(former_family)];
        let subjects: Vec<String> = query::column(conn, &with_heirs, params).await?;
        for subject in subjects.iter().filter(|subject| !subject.is_empty()) {
            warn!(
                "{subject}: its correction is withdrawn, since the part is now read as {} and no longer as \
                {former_family}; see the view corrections",
                sheet.family
            );
        }

        let restore = "update store.correction c set withdrawn_at = null, withdrawn_by = null
            from store.record r, store.characteristic k
            where r.datasheet_id = $1 and c.part_id = r.part_id and c.withdrawn_by = $3
                and (k.family, k.name) = ($2, c.characteristic) and store.fits(c, k) and not exists (
                    select from store.correction other
                    where (other.part_id, other.characteristic) = (c.part_id, c.characteristic)
                        and (other.id > c.id or other.withdrawn_at is null)
                )";
        query::execute(conn, restore, &[datasheet_id, &sheet.family, &withdrawer(&sheet.family)]).await.map(drop)
    }
}

fn withdrawer(family: &str) -> String {
    format!("a move out of the family {family}")
}
