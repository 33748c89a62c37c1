//! The lifecycle status that a list gives its parts.

use advisor_core::{
    lifecycle::{Lifecycle, Status},
    model::words::LifecycleWords,
};

use crate::{
    page::{Link, Page},
    text::find_part_number,
};

/// Between the texts of a row.
const SEPARATOR: &str = " | ";

pub(super) fn listed_statuses(page: &Page, words: &LifecycleWords) -> Vec<Status> {
    let links: Vec<_> = page.links.iter().filter(|link| !link.in_boilerplate).collect();
    links.chunk_by(|a, b| a.row == b.row).filter_map(|of_row| status_of_row(of_row, words)).collect()
}

/// A row speaks of the first part that it names. A link in it offers something, such as a preview, unless it warns.
fn status_of_row(links: &[&Link], words: &LifecycleWords) -> Option<Status> {
    let row = &links[0].row;
    let part = find_part_number(row)?;
    let texts = own_texts(row, &part);
    let is_link = |text: &&String| links.iter().any(|link| link.text == **text);
    let stated = texts.iter().filter(|text| !is_link(text)).filter_map(|text| words.in_list(text)).max();
    let linked = texts.iter().filter(is_link).filter_map(|text| words.in_list(text)).max();
    let lifecycle = stated.or(linked.filter(|status| *status != Lifecycle::Preliminary))?;
    Some(Status { part, lifecycle })
}

/// The texts of a row, without another part's number and what follows it, as in `replaces XY1 (obsolete)`.
fn own_texts(row: &str, part: &str) -> Vec<String> {
    let is_other_part = |word: &&str| {
        let is_name = word.contains(char::is_uppercase) && word.contains(char::is_numeric);
        is_name && !word.to_uppercase().contains(part)
    };
    let mut texts = Vec::new();
    let mut follows_other_part = false;
    for text in row.split(SEPARATOR) {
        let remark_end = text.find([')', ']']).filter(|_| follows_other_part && text.starts_with(['(', '[']));
        let text = remark_end.map_or(text, |end| &text[end + 1..]);
        // A clause such as `TO-220` ends at its comma, and the status may come after that.
        let clauses = text
            .split([',', ';'])
            .map(|clause| clause.split(' ').take_while(|word| !is_other_part(word)).collect::<Vec<_>>().join(" "));
        texts.push(clauses.collect::<Vec<_>>().join(","));
        follows_other_part = text.split(' ').next_back().as_ref().is_some_and(is_other_part);
    }
    texts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{http::Response, page::ParsedResponse};

    #[test]
    fn the_words_of_a_replacement_or_of_a_link_are_not_the_parts_status() {
        for (cells, status) in [
            ("Active, replaces XY90 (obsolete)", Some(Lifecycle::Active)),
            ("Active, replaces <a href=/xy90>XY90</a> (obsolete)", Some(Lifecycle::Active)),
            ("Obsolete, see XY200 (active)", Some(Lifecycle::Obsolete)),
            ("TO-220, NRND", Some(Lifecycle::NotForNewDesigns)),
            ("Active<td><a href=/view>Preview</a>", Some(Lifecycle::Active)),
            ("<a href=/view>Preview</a>", None),
            ("<a href=/policy>Obsolete</a>", Some(Lifecycle::Obsolete)),
            ("Preview", Some(Lifecycle::Preliminary)),
        ] {
            let html = format!("<table><tr><td><a href=/xy100.pdf>XY100</a><td>{cells}</table>");
            let parsed = ParsedResponse::new(Response::saved("https://example.com/".parse().unwrap(), html.into()));
            let found = listed_statuses(parsed.page().unwrap().unwrap(), &advisor_testkit::models().words.lifecycle);
            assert_eq!(found.first().map(|status| status.lifecycle), status, "{cells}");
        }
    }
}
