//! What a site repeats on its pages, which says nothing of any one of them.

use std::collections::{BTreeMap, BTreeSet};

use advisor_core::text::squash;
use serde::Serialize;

use super::queries::EntryText;

/// Fewer pages than this may share a line because they share a subject.
const LEAST_PAGES: usize = 3;
/// What parts a title from the name or the slogan of its site.
const TITLE_BREAKS: [&str; 6] = [" | ", " - ", " – ", " — ", " · ", " :: "];

/// Counted apart, so that `Diodes` in every menu leaves the one page its heading `Diodes`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
enum Field {
    Title,
    Meta,
    Heading,
    Body,
}

#[derive(Serialize)]
pub struct Menu(BTreeSet<(Field, String)>);

impl Menu {
    /// The lines that at least half of a host's pages have.
    pub fn of(pages: &[EntryText]) -> Self {
        let mut counts = BTreeMap::<_, usize>::new();
        for page in pages {
            let titles = title_pieces(&page.title).into_iter().map(|piece| (Field::Title, piece));
            let lines = titles
                .chain([(Field::Meta, &*page.description), (Field::Meta, &page.keywords)])
                .chain(page.headings.lines().map(|line| (Field::Heading, line)))
                .chain(page.contents.lines().map(|line| (Field::Body, line)));
            let lines: BTreeSet<_> = lines.map(|(field, line)| (field, squash(line))).collect();
            lines.into_iter().for_each(|line| *counts.entry(line).or_default() += 1);
        }
        let least = LEAST_PAGES.max(pages.len().div_ceil(2));
        Self(counts.into_iter().filter(|(_, count)| *count >= least).map(|(line, _)| line).collect())
    }

    /// A page without the menu, and without lines made of the links in its margins. A document stays whole.
    pub fn strip(&self, page: EntryText) -> EntryText {
        if page.is_document {
            return page;
        }
        let margin: BTreeSet<_> = page.margin.iter().map(|anchor| squash(anchor)).collect();
        let is_own = |field: Field, line: &str| !self.0.contains(&(field, squash(line)));
        let own_lines = |field: Field, text: &str| {
            let is_margin = |line: &str| field == Field::Body && is_made_of(&squash(line), &margin);
            text.lines().filter(|line| is_own(field, line) && !is_margin(line)).flat_map(|line| [line, "\n"]).collect()
        };
        let title: Vec<_> = title_pieces(&page.title).into_iter().filter(|piece| is_own(Field::Title, piece)).collect();
        let meta = |text: &String| if is_own(Field::Meta, text) { text.clone() } else { String::new() };
        EntryText {
            title: title.join(" | "),
            description: meta(&page.description),
            keywords: meta(&page.keywords),
            headings: own_lines(Field::Heading, &page.headings),
            contents: own_lines(Field::Body, &page.contents),
            ..page
        }
    }
}

fn title_pieces(title: &str) -> Vec<&str> {
    TITLE_BREAKS.iter().fold(vec![title], |pieces, mark| pieces.iter().flat_map(|piece| piece.split(mark)).collect())
}

fn is_made_of(mut line: &str, anchors: &BTreeSet<String>) -> bool {
    const LONGEST_ANCHOR: usize = 80;
    while !line.is_empty() {
        let is_anchor = |end: &usize| line.get(..*end).is_some_and(|start| anchors.contains(start));
        let Some(end) = (1..=line.len().min(LONGEST_ANCHOR)).rev().find(is_anchor) else { return false };
        line = &line[end..];
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(subject: &str) -> EntryText {
        let (title, contents) = (format!("{subject} | Acme Diodes"), format!("Fuses\nRelays\nAll about {subject}\n"));
        EntryText { title, headings: format!("{subject}\n"), contents, ..EntryText::default() }
    }

    #[test]
    fn a_page_keeps_its_heading_though_the_menu_has_it_too() {
        let own = Menu::of(&["Fuses", "Relays", "Jobs"].map(page)).strip(page("Fuses"));
        assert_eq!([own.title, own.headings, own.contents], ["Fuses", "Fuses\n", "All about Fuses\n"]);
    }

    #[test]
    fn a_lone_page_loses_the_links_of_its_margin() {
        let (margin, contents) = (vec!["Fuses".into(), "Relays".into()], "Fuses | Relays\nFuses blow\n".into());
        assert_eq!(
            Menu::of(&[]).strip(EntryText { margin, contents, ..EntryText::default() }).contents,
            "Fuses blow\n"
        );
    }
}
