//! Sorts the claims on one part by package, and settles each package's pin-out.

use super::{
    Sheet,
    claim::{Claim, Rank},
    implied, merge,
    package::{Package, own_count},
};
use crate::{
    pinout::Pinout,
    pins::reading::{Kind, Reading},
};

pub type Ranked<'c, 'a> = (&'c Claim<'a>, Rank);

/// The claims on one package with one number of pins.
#[derive(Clone)]
pub struct Group<'c, 'a> {
    pub package: Option<String>,
    pub count: usize,
    /// The one that gives the pins comes first.
    claims: Vec<Ranked<'c, 'a>>,
    pub doubt: Option<String>,
}

/// `listed` are the packages in which the part is known to come.
pub fn all<'c, 'a>(claims: &[Ranked<'c, 'a>], listed: &[Package], sheet: &Sheet) -> Vec<Group<'c, 'a>> {
    let mut groups: Vec<Group> = Vec::new();
    for ranked in claims {
        for (package, count) in &ranked.0.packages {
            enter(&mut groups, Some(package), *count, *ranked);
        }
    }
    let is_taken = |package: &&Package| {
        groups.iter().any(|group| {
            group.package.as_ref() == Some(&package.name) && package.pins.is_none_or(|pins| pins == group.count)
        })
    };
    let free: Vec<_> = listed.iter().filter(|package| !is_taken(package)).collect();
    let has_named = !groups.is_empty();
    let (alone, mut general) = join_named(claims, &mut groups, sheet);
    // The only legend of a sheet stands under one of its packages, and holds for those of the same build.
    if let [only @ (claim, _)] = claims
        && matches!(claim.reading.kind, Kind::Legend | Kind::Symbol)
        && claim.packages.iter().any(|(package, _)| implied::is_power_package(package, sheet.words))
    {
        general.push(*only);
    }
    for ranked in general {
        for (package, count) in implied::further(ranked.0.reading, &free, &groups, sheet) {
            enter(&mut groups, Some(&package), count, ranked);
        }
    }
    let whole = alone.iter().filter(|(claim, _)| claim.reading.fault.is_none());
    let kinds: Vec<_> = whole.map(|(claim, _)| (own_count(claim.reading), claim.printed.as_ref())).collect();
    for ranked @ (claim, _) in alone {
        let count = own_count(claim.reading);
        let is_only = !has_named
            && listed.len() == 1
            && kinds.iter().all(|(size, printed)| {
                *size == count && printed.zip(claim.printed.as_ref()).is_none_or(|(a, b)| a == b)
            });
        let is_open = claim.misfit.is_none() && (claim.printed.is_none() || is_only);
        let packages = if is_open { implied::packages(claim.reading, &free, is_only, sheet) } else { Vec::new() };
        for (package, count) in &packages {
            enter(&mut groups, Some(package), *count, ranked);
        }
        if packages.is_empty() && !matches!(claim.reading.kind, Kind::Unnumbered | Kind::Row) {
            let printed = claim.misfit.as_ref().map(|package| &package.name).or(claim.printed.as_ref());
            enter(&mut groups, printed, count, ranked);
        }
    }
    // The same letters have another order in another package, so they show neither.
    let lettered =
        || groups.iter().map(|group| group.lead().reading).filter(|reading| reading.kind == Kind::Unnumbered);
    if lettered().any(|a| lettered().any(|b| a.bounds == b.bounds && a.pins != b.pins)) {
        groups.clear();
    }
    groups
}

/// Adds each claim that names no known package to the groups that it agrees with.
/// Gives those that stand alone, and the tables that may hold for further packages.
fn join_named<'c, 'a>(
    claims: &[Ranked<'c, 'a>],
    groups: &mut [Group<'c, 'a>],
    sheet: &Sheet,
) -> (Vec<Ranked<'c, 'a>>, Vec<Ranked<'c, 'a>>) {
    let (mut alone, mut general) = (Vec::new(), Vec::new());
    for ranked @ (claim, rank) in claims.iter().copied().filter(|(claim, _)| claim.packages.is_empty()) {
        let reading = claim.reading;
        let mut peers: Vec<_> = groups.iter_mut().filter(|group| group.may_be(reading)).collect();
        let agrees = |group: &Group| merge::difference(group.lead().reading, reading, sheet.words).is_none();
        if claim.misfit.is_none() && peers.iter().any(|group| agrees(group)) {
            peers.iter_mut().filter(|group| agrees(group)).for_each(|group| group.add(ranked));
            general.extend((reading.kind == Kind::Table && claim.printed.is_none()).then_some(ranked));
        } else if peers.is_empty() || claim.names_package() {
            alone.push(ranked);
        } else if reading.kind == Kind::Table || rank > peers[0].rank() {
            // A table for all packages that agrees with none puts each in doubt.
            let is_alike = |group: &&mut &mut Group| merge::are_alike(group.lead().reading, reading, sheet.words);
            peers.iter_mut().filter(is_alike).for_each(|group| group.add(ranked));
        }
    }
    (alone, general)
}

fn enter<'c, 'a>(groups: &mut Vec<Group<'c, 'a>>, package: Option<&String>, count: usize, ranked: Ranked<'c, 'a>) {
    match groups.iter_mut().find(|group| group.package.as_ref() == package && group.count == count) {
        Some(group) => group.add(ranked),
        None => groups.push(Group { package: package.cloned(), count, claims: vec![ranked], doubt: None }),
    }
}

impl<'c, 'a> Group<'c, 'a> {
    pub fn lead(&self) -> &'c Claim<'a> {
        self.claims[0].0
    }

    pub fn rank(&self) -> Rank {
        self.claims[0].1
    }

    /// Whether a reading has as many pins, with or without a numbered pad.
    fn may_be(&self, reading: &Reading) -> bool {
        let lead = self.lead().reading;
        lead.has_balls() == reading.has_balls() && (own_count(reading) == self.count || reading.size == lead.size)
    }

    fn add(&mut self, ranked: Ranked<'c, 'a>) {
        self.claims.push(ranked);
        self.claims
            .sort_by_key(|(claim, rank)| (claim.reading.fault.is_some(), std::cmp::Reverse(*rank), claim.reading.kind));
    }

    /// The pin-out, and the reason if it is to be withheld.
    pub fn settle(&self, listed: &[Package], sheet: &Sheet) -> (Pinout, Option<String>) {
        let (lead, words) = (self.lead().reading, sheet.words);
        let (mut agreeing, mut conflict) = (Vec::new(), None);
        for (claim, rank) in self.claims[1..].iter().filter(|(claim, _)| !std::ptr::eq(claim.reading, lead)) {
            let other = claim.reading;
            // A diagram that lacks names may have its others out of place. What a table has is right.
            // A part that is neither fixed nor adjustable stands for both, however their captions spell its name.
            let are_versions = claim.is_for_a_version() && self.lead().is_for_a_version() && !self.rank().1;
            let is_witness = (*rank >= self.rank() || are_versions)
                && (other.fault.is_none() || other.kind == Kind::Table || *rank > self.rank());
            match merge::difference(lead, other, words) {
                None => agreeing.push(other),
                Some((own, theirs)) if is_witness => {
                    let place = |reading: &Reading, page| format!("the {} on page {page}", reading.kind.noun());
                    let (first, second) = (place(lead, own.page), place(other, theirs.page));
                    conflict.get_or_insert(format!(
                        "pin {} is {} in {first}, but {} in {second}",
                        own.number, own.name, theirs.name
                    ));
                }
                Some(_) => {}
            }
        }
        let shape = self.package.as_ref().and_then(|package| words.shape_of(package));
        let is_own_pad = self.claims.iter().any(|(claim, _)| {
            claim.packages.len() == 1 && claim.reading.kind != Kind::Table && claim.reading.pin("EP").is_some()
        });
        let has_pad = is_own_pad || shape.is_none_or(|it| it.exposed_pad || it.tab || it.one_row || it.balls);
        let pinout = Pinout {
            package: self.package.clone(),
            pin_count: self.count as u32,
            page: lead.page as u32 + 1,
            bounds: lead.bounds,
            pins: merge::pins(lead, &agreeing, has_pad),
            body: None,
        };
        let is_confirmed = agreeing.iter().any(|other| other.fault.is_none());
        let reason = lead
            .fault
            .clone()
            .or(conflict)
            .or_else(|| self.doubt.clone())
            .or_else(|| self.miscount(listed, is_confirmed, sheet));
        let by_ocr = || {
            (lead.ocr && !is_confirmed).then(|| "it was read by OCR, and no second table or diagram confirms it".into())
        };
        (pinout, reason.or_else(by_ocr))
    }

    /// Only the numbers around a diagram show that no pin is missing at the end.
    fn miscount(&self, listed: &[Package], is_confirmed: bool, sheet: &Sheet) -> Option<String> {
        let (claim, count) = (self.lead(), self.count);
        let (reading, noun) = (claim.reading, claim.reading.kind.noun());
        if let Some(Package { name, pins }) = &claim.misfit {
            let stated = pins.map_or(String::new(), |pins| format!(" with {pins} pins"));
            return Some(format!(
                "{count} pins were read in the {noun}, which does not fit the package {name}{stated}"
            ));
        }
        let is_counted = self.claims.iter().any(|(claim, _)| claim.is_counted)
            || listed.iter().any(|it| it.pins == Some(count) && it.count_for(reading, sheet.words).is_some());
        if reading.kind == Kind::Diagram || is_confirmed || is_counted {
            return None;
        }
        if reading.has_balls() {
            let doubt =
                || format!("{count} balls were read in the {noun}, and the sheet does not confirm that they are all");
            return (!sheet.states_balls(count)).then(doubt);
        }
        let mut own = listed.iter().filter(|it| self.package.as_ref().is_none_or(|name| *name == it.name)).peekable();
        let is_listed = own.peek().is_some();
        let fits =
            own.flat_map(|it| sheet.narrowed(it, reading)).any(|it| it.count_for(reading, sheet.words).is_some());
        let is_odd = self.package.is_none() && !is_listed && count > 7 && count % 2 == 1;
        (is_listed && !fits || is_odd)
            .then(|| format!("{count} pins were read in the {noun}, and the part comes in no package with so many"))
    }
}
