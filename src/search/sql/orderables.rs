//! The orderables of a family, in the columns of its table.

use advisor_core::model::several::SEPARATOR;
use postgres_protocol::escape::{escape_identifier, escape_literal};

use super::{Statement, join, pick_list_cells};
use crate::search::Field;

impl Statement<'_> {
    /// A code of one grade has that grade's row, so that the indexes serve it. Any other has what its grades agree in.
    pub(super) fn orderables(&self) -> String {
        let of_one_grade =
            self.orderables_with("not o.spans_grades", |field| format!("p.{}", escape_identifier(&field.name)));
        let of_several = self.orderables_with("o.spans_grades", |field| {
            let text = format!("(o.agreed_values ->> {})", escape_literal(&field.name));
            match field {
                _ if field.is_number() => format!("{text}::numeric"),
                _ if field.several => format!("string_to_array({text}, '{SEPARATOR}')"),
                _ => text,
            }
        });
        let cells = pick_list_cells(&self.query.subject);
        format!("(select p.*, md5({cells}::text) as _picks from ({of_one_grade} union all {of_several}) p)")
    }

    fn orderables_with(&self, condition: &str, value: impl Fn(&Field) -> String) -> String {
        let fields = &self.query.subject.fields;
        let package = match fields.iter().any(Field::is_package) {
            true => "case when o.code is null then p.package else o.package end",
            false => "o.package",
        };
        let column = |field: &Field| {
            let value = if field.is_package() { package.into() } else { value(field) };
            format!(", {value} as {}", escape_identifier(&field.name))
        };
        format!(
            "select p.part_id, p.datasheet_id, p.vendor, p.part, p.grade, p.product_type, p._maker, p._lifecycle, p._codes,
                nullif(array[{package}], '{{null}}') as _packages, o.code as _code, o.code_key as _code_key,
                o.bare_code as _bare_code, o.packing as _packing, not o.spans_grades as _has_evidence {columns}
            from {view} p join parametric.__orderables o on o.part_id = p.part_id
            where {condition}",
            columns = join(fields.iter().filter(|field| field.is_characteristic()).map(column), ""),
            view = self.view,
        )
    }
}
