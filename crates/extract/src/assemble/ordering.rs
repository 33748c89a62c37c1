//! Gives each record its order codes.

use advisor_core::text::Text;

use super::{
    Assembler,
    applicable::differ,
    grades::ends_in_grade,
    orderable::{Describer, PACKAGE},
    versions::grade_name,
};
use crate::{
    identify::{Listing, OrderCode, Part},
    interpret::{Contents, Passage, codes_in},
    record::{Finding, Record},
};

impl Assembler<'_> {
    /// The sheet's codes. `merged` are the variants that get no record.
    pub(super) fn order_codes<'c>(
        &self,
        contents: &'c Contents,
        merged: &[usize],
        headlines: &[Record],
    ) -> Vec<OrderCode<'c>> {
        let parts = &self.parts.all;
        let is_kept = |part: &Part| merged.iter().all(|index| parts[*index].name != part.name);
        let mut codes = self.parts.order_codes(contents, self.words, is_kept);
        // With no table to say what can be bought, a variant's name is the nearest thing to a code.
        if !codes.iter().any(|code| matches!(code.listing, Listing::Row(..))) {
            codes.extend(self.codes_in_captions(contents, is_kept));
            for index in merged {
                let Part { name, base, .. } = &parts[*index];
                let listing = Listing::Variant(headlines[*index].values.get(PACKAGE).map(|found| found.value.plain()));
                // A list of markings names parts too, but has each one's marking after it.
                let is_marking = |line: &Passage| {
                    line.text.as_str().ends_with(name)
                        && self.words.marking.is_in(&line.text)
                        && codes_in(line.own_text(), self.words).len() == 1
                };
                let is_code = !codes_in(name, self.words).is_empty() && !contents.passages.iter().any(is_marking);
                let owner = base.filter(|_| is_code);
                codes.extend(owner.map(|owner| OrderCode { code: name.clone(), owner, listing }));
            }
        }
        let Some(versions) = self.versions else { return codes };
        for code in &mut codes {
            let Some(value) = versions.of_code(&code.code) else { continue };
            let has_value = |part: &usize| versions.own(*part).is_some_and(|own| own.value == *value);
            let mut variants =
                (0..parts.len()).filter(|part| parts[*part].base == Some(code.owner) && !merged.contains(part));
            code.owner = variants.find(has_value).unwrap_or(code.owner);
        }
        codes
    }

    /// Codes that spell a part's number out further, each beside the name of one package under its drawing.
    fn codes_in_captions<'c>(
        &self,
        contents: &'c Contents,
        is_eligible: impl Fn(&Part) -> bool + Copy,
    ) -> Vec<OrderCode<'c>> {
        let describer = Describer::new(self.family, self.words);
        let first_page = contents.passages.first().map(|passage| passage.location.page);
        let code_of = |line: &'c Passage| {
            let code = codes_in(line.own_text(), self.words).pop().filter(|code| code == line.own_text())?;
            let owner = self.parts.owner_of_code(&code, is_eligible)?;
            code.strip_prefix(&self.parts.all[owner].name)
                .filter(|ending| !ending.is_empty() && !ending.contains(['x', '/']))?;
            let mut packages = contents.lines_beside(line).filter(|other| describer.names_package(&other.text));
            let package = packages.next().filter(|_| packages.next().is_none())?;
            Some(OrderCode { code, owner, listing: Listing::Line(&package.text) })
        };
        let lines = contents.passages.iter().take_while(|line| Some(line.location.page) == first_page);
        lines.filter(|line| line.may_be_caption()).filter_map(code_of).collect()
    }

    /// A part's record with all of its codes, then those of its grades, each with its own.
    pub(super) fn with_codes(&self, part: usize, mut headline: Record, codes: &[OrderCode]) -> Vec<Record> {
        let mut grades = self.grades(part, &headline);
        let own: Vec<_> = codes.iter().filter(|code| code.owner == part).collect();
        let describer = Describer::new(self.family, self.words);
        own.iter().for_each(|code| describer.add(code, &mut headline));

        let names: Vec<_> = own.iter().map(|code| code.code.as_str()).collect();
        let by_value = self.versions.map(|it| it.grades_of_codes(part, &headline.part, &names)).unwrap_or_default();
        for orderable in &mut headline.orderables {
            let code = orderable.code.as_str();
            let value = by_value.iter().find(|(other, _)| *other == code).map(|(_, value)| grade_name(value));
            let named = own.iter().filter(|it| it.code == code).find_map(|it| self.named_grade(&it.listing));
            let has_code = |record: &&mut Record| {
                record.grade == value
                    || record.grade == named
                    || record.grade.as_ref().is_some_and(|it| ends_in_grade(code, it))
            };
            let mut own_grades: Vec<_> = grades.iter_mut().filter(has_code).collect();
            // A voltage or a speed says more of a code than a range of temperatures does.
            own_grades.sort_by_key(|record| record.grade == named);
            orderable.grade = own_grades.first().and_then(|record| record.grade.clone());
            own_grades.into_iter().for_each(|record| record.orderables.push(orderable.clone()));
        }
        let mut records: Vec<_> = std::iter::once(headline).chain(grades).collect();
        let are_in_table = !own.is_empty() && own.iter().all(|code| matches!(code.listing, Listing::Row(..)));
        for record in &mut records {
            settle_package(record, are_in_table);
            record.values.sort_by(|a, _, b, _| self.family.position(a).cmp(&self.family.position(b)));
            record.order_codes = record.orderables.iter().map(|orderable| orderable.code.clone()).collect();
        }
        records
    }

    /// The one grade that a code's row names, or else its table's caption.
    fn named_grade(&self, listing: &Listing) -> Option<String> {
        let Listing::Row(table, row) = listing else { return None };
        let in_row = self.parts.named_grades([&Text::join(row.cells.iter().map(|cell| cell.text.as_str()))]).named;
        let named = if in_row.is_empty() { self.parts.named_grades([&table.caption]).named } else { in_row };
        <[String; 1]>::try_from(named).ok().map(|[only]| only)
    }
}

/// A part has no one package if its codes have others. Where the sheet names several, a table of codes tells which.
fn settle_package(record: &mut Record, are_in_table: bool) {
    let of_codes = || record.orderables.iter().map(|orderable| orderable.package.as_ref());
    let is_of_all_codes = |found: &&Finding| of_codes().all(|package| package == Some(&found.value.plain()));
    if let Some(own) = record.values.get(PACKAGE) {
        if of_codes().flatten().any(|package| *package != own.value.plain()) && differ(of_codes().flatten()) {
            record.values.shift_remove(PACKAGE);
        }
    } else if are_in_table
        && !record.orderables.is_empty()
        && let Some(found) =
            record.withheld.get(PACKAGE).and_then(|doubt| doubt.candidates.iter().find(is_of_all_codes))
    {
        record.values.insert(PACKAGE.into(), found.clone());
        record.withheld.shift_remove(PACKAGE);
    }
}
