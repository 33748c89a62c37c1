//! The rows of a datasheet's tables on a part's page, whether or not a model names them.

use serde::Deserialize;

use crate::{
    db::{Database, DbError},
    parts::detail::{PartCharacteristic, PartDetail, format_amount},
};

#[derive(Deserialize)]
pub struct Statement {
    pub section: String,
    pub opens_section: bool,
    pub label: String,
    pub symbol: String,
    pub conditions: String,
    pub applies_to: String,
    /// The least, the typical, the greatest and the plain value, in the base unit.
    numbers: [Option<String>; 4],
    unit: String,
    pub page: u32,
    bounds: [f32; 4],
}

impl Statement {
    pub async fn all_of(db: &Database, part: &PartDetail) -> Result<Vec<Self>, DbError> {
        let sql = "select section, label, symbol, conditions, applies_to, unit, page, box as bounds,
                array[min, typ, max, value]::text[] as numbers,
                section is distinct from lag(section) over (order by page, round(box[2]), box[1]) as opens_section
            from public.statements where part_id = $1 order by page, round(box[2]), box[1]";
        db.rows(sql, &[&part.headline_id]).await
    }

    pub fn amounts(&self) -> Vec<String> {
        let shown = |number: &Option<String>| number.as_ref().map(|number| format_amount(number, &self.unit));
        self.numbers.iter().map(|number| shown(number).unwrap_or_default()).collect()
    }

    pub fn link(&self, part: &PartDetail) -> String {
        let bounds = self.bounds.map(|side| side.to_string()).join(",");
        format!("/read?datasheet={}&page={}&box={bounds}", part.datasheet_id, self.page)
    }
}

impl PartCharacteristic {
    /// Its title without what follows a comma, as in `Gate charge, typical`.
    pub(super) fn search_words(&self) -> String {
        self.title.split(',').next().unwrap_or_default().to_owned()
    }
}
