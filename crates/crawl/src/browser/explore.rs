//! Presses a page's buttons and scrolls it, until it shows nothing new.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;
use serde_json::Value as Json;

use super::{error::BrowserError, listing::FoundLink, tab::Tab};
use crate::navigate::ControlKind;

/// So many presses of one kind may bring nothing before it is given up.
const MOST_IDLE_PRESSES: usize = 2;
const MOST_IDLE_ITEMS: usize = 4;
const MOST_IDLE_SECTIONS: usize = 8;
/// A long list is passed in so many screens at most, without a new row, on the way to its end.
const MOST_SCREENS_TO_END: usize = 40;

/// What `look` of `page.js` gives.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct View {
    /// Those that no earlier view had.
    links: Vec<FoundLink>,
    controls: Vec<Control>,
    opened: Vec<String>,
    is_full: bool,
}

#[derive(Clone, Deserialize)]
struct Control {
    id: usize,
    label: String,
    row: String,
}

/// What a page has shown and offered.
#[derive(Default)]
pub(super) struct Findings {
    /// The links that were drawn.
    pub links: Vec<FoundLink>,
    /// The addresses that presses have opened, with the words of what was pressed.
    pub opened: Vec<FoundLink>,
    /// Where the page went by itself.
    pub redirects: Vec<String>,
}

/// How many tries in a row have brought nothing.
#[derive(Default)]
struct Idle {
    items: usize,
    /// By label, as a page may have one such button for a text and one for its list.
    more: HashMap<String, usize>,
    page_numbers: usize,
    sections: usize,
}

pub(super) struct Explorer<'t, 'a> {
    tab: &'t mut Tab<'a>,
    findings: &'t mut Findings,
    controls: Vec<(ControlKind, Control)>,
    /// By label and row.
    seen: HashSet<(String, String)>,
    pressed: HashSet<(String, String)>,
    /// The highest page that was opened in the present section.
    page_number: u32,
    idle: Idle,
    /// Whether scrolling has stopped bringing anything.
    is_at_end: bool,
}

impl<'t, 'a> Explorer<'t, 'a> {
    pub fn new(tab: &'t mut Tab<'a>, findings: &'t mut Findings) -> Self {
        let (controls, seen, pressed, idle) = Default::default();
        Self { tab, findings, controls, seen, pressed, page_number: 1, idle, is_at_end: false }
    }

    pub async fn run(mut self) -> Result<(), BrowserError> {
        self.look(None).await?;
        loop {
            match self.next_control() {
                // Other presses may take rows away that were never scrolled into view.
                Some((kind, control)) if kind == ControlKind::Item || self.is_at_end => {
                    self.press(kind, control).await?
                }
                _ if self.is_at_end => return Ok(()),
                _ => self.scroll().await?,
            }
        }
    }

    fn next_control(&self) -> Option<(ControlKind, Control)> {
        let is_due = |(kind, control): &&(ControlKind, Control)| match kind {
            ControlKind::Item => self.idle.items < MOST_IDLE_ITEMS && !self.pressed.contains(&control.key()),
            ControlKind::More => self.idle.more.get(&control.label).is_none_or(|idle| *idle < MOST_IDLE_PRESSES),
            ControlKind::PageNumber(number) => *number > self.page_number && self.idle.page_numbers < MOST_IDLE_PRESSES,
            ControlKind::Section => self.idle.sections < MOST_IDLE_SECTIONS && !self.pressed.contains(&control.key()),
        };
        self.controls.iter().filter(is_due).min_by_key(|(kind, _)| *kind).cloned()
    }

    async fn press(&mut self, kind: ControlKind, control: Control) -> Result<(), BrowserError> {
        self.pressed.insert(control.key());
        self.tab.run::<()>("press", control.id.into()).await?;
        let opened_before = self.findings.opened.len();
        let is_fruitful = self.look(Some(&control)).await?;
        let has_stayed = self.findings.opened.len() == opened_before;
        let idle = match kind {
            ControlKind::Item => &mut self.idle.items,
            ControlKind::More => self.idle.more.entry(control.label).or_default(),
            ControlKind::PageNumber(number) => {
                self.page_number = number;
                &mut self.idle.page_numbers
            }
            ControlKind::Section => {
                self.page_number = 1;
                self.idle = Idle { sections: self.idle.sections, ..Idle::default() };
                &mut self.idle.sections
            }
        };
        *idle = if is_fruitful { 0 } else { *idle + 1 };
        if kind == ControlKind::Item && self.tab.run("goBack", Json::Null).await? {
            self.look(None).await?;
        } else if kind != ControlKind::Item && is_fruitful && has_stayed {
            self.is_at_end = false;
        }
        Ok(())
    }

    async fn scroll(&mut self) -> Result<(), BrowserError> {
        for _ in 0..MOST_SCREENS_TO_END {
            let has_moved: bool = self.tab.run("scroll", Json::Null).await?;
            if self.look(None).await? {
                return Ok(());
            }
            if !has_moved {
                break;
            }
        }
        self.is_at_end = true;
        Ok(())
    }

    /// Tells whether the page has come to show a product that it did not show before.
    async fn look(&mut self, pressed: Option<&Control>) -> Result<bool, BrowserError> {
        let settled = self.tab.settle().await;
        if settled.as_ref().is_err_and(|error| !matches!(error, BrowserError::OverLimit(_))) {
            return settled.map(|()| false);
        }
        let view: View = self.tab.run("look", Json::Null).await?;
        let guide = self.tab.relay.guide;
        let mut is_fruitful = view.links.iter().any(|link| guide.is_about_products(&link.url, &link.label, &link.row));
        self.findings.links.extend(view.links);
        for url in view.opened.into_iter().chain(self.tab.relay.traffic.opened.drain(..).map(String::from)) {
            match pressed {
                Some(Control { label, row, .. }) if self.findings.opened.iter().all(|link| link.url != url) => {
                    self.findings.opened.push(FoundLink { url, label: label.clone(), row: row.clone() });
                    is_fruitful = true;
                }
                Some(_) => {}
                None => self.findings.redirects.push(url),
            }
        }
        let judged = view
            .controls
            .into_iter()
            .filter_map(|control| Some((guide.control(&control.label, &control.row)?, control)));
        self.controls = judged.collect();
        for (kind, control) in &self.controls {
            is_fruitful |= matches!(kind, ControlKind::Item | ControlKind::Section) && self.seen.insert(control.key());
        }
        if view.is_full {
            return Err(BrowserError::OverLimit("7 MB of HTML".into()));
        }
        settled.map(|()| is_fruitful)
    }
}

impl Control {
    fn key(&self) -> (String, String) {
        (self.label.clone(), self.row.clone())
    }
}
