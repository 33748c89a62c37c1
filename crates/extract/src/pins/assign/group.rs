//! Sorts the claims on one part by package, and settles each package's pin-out.

use super::{
    Sheet,
    claim::{Claim, Rank},
    merge,
    package::{Package, own_count},
};
use crate::{
    pinout::Pinout,
    pins::{
        name,
        reading::{Kind, Reading},
    },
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
    let named = groups.len();
    let (mut alone, mut general) = (Vec::new(), Vec::new());
    for ranked @ (claim, rank) in claims.iter().copied().filter(|(claim, _)| claim.packages.is_empty()) {
        let reading = claim.reading;
        let mut peers: Vec<_> = groups[..named].iter_mut().filter(|group| group.may_be(reading)).collect();
        let agrees = |group: &Group| merge::difference(group.lead().reading, reading, sheet.words).is_none();
        if claim.misfit.is_none() && peers.iter().any(|group| agrees(group)) {
            peers.iter_mut().filter(|group| agrees(group)).for_each(|group| group.add(ranked));
            general.extend((reading.kind == Kind::Table && claim.printed.is_none()).then_some(ranked));
        } else if peers.is_empty() || claim.names_package() {
            alone.push(ranked);
        } else if reading.kind == Kind::Table || rank > peers[0].claims[0].1 {
            // A table for all packages that agrees with none puts each in doubt.
            let is_alike = |group: &&mut &mut Group| merge::are_alike(group.lead().reading, reading, sheet.words);
            peers.iter_mut().filter(is_alike).for_each(|group| group.add(ranked));
        }
    }
    for ranked @ (claim, _) in alone.iter().copied().chain(general) {
        let is_alone = alone.iter().any(|(other, _)| std::ptr::eq(*other, claim));
        let is_only_size = alone
            .iter()
            .all(|(other, _)| own_count(other.reading) == own_count(claim.reading) || other.reading.fault.is_some());
        let free = listed.iter().filter(|it| {
            !groups[..named]
                .iter()
                .any(|group| group.package.as_ref() == Some(&it.name) && it.pins.is_none_or(|pins| pins == group.count))
        });
        let packages = if claim.names_package() {
            Vec::new()
        } else {
            implied(claim.reading, free.collect(), is_alone && is_only_size && named == 0, sheet)
        };
        for (package, count) in &packages {
            enter(&mut groups, Some(package), *count, ranked);
        }
        if packages.is_empty()
            && is_alone
            && claim.reading.kind != Kind::Unnumbered
            && (claim.reading.kind != Kind::Row || claim.misfit.is_some())
        {
            let printed = claim.misfit.as_ref().map(|package| &package.name).or(claim.printed.as_ref());
            enter(&mut groups, printed, own_count(claim.reading), ranked);
        }
    }
    groups
}

fn enter<'c, 'a>(groups: &mut Vec<Group<'c, 'a>>, package: Option<&String>, count: usize, ranked: Ranked<'c, 'a>) {
    match groups.iter_mut().find(|group| group.package.as_ref() == package && group.count == count) {
        Some(group) => group.add(ranked),
        None => groups.push(Group { package: package.cloned(), count, claims: vec![ranked], doubt: None }),
    }
}

/// The listed packages that a reading is for, though it names none. `is_all` if the sheet has no other pin-out.
fn implied(reading: &Reading, listed: Vec<&Package>, is_all: bool, sheet: &Sheet) -> Vec<(String, usize)> {
    let words = sheet.words;
    let narrowed = listed.iter().flat_map(|package| sheet.narrowed(package, reading));
    let mut fitting: Vec<_> =
        narrowed.filter_map(|it| Some((it.count_for(reading, words)?, words.shape_of(&it.name), it))).collect();
    let is_usual =
        |order: &Vec<String>| reading.pins.iter().zip(order).all(|(pin, usual)| name::means(&pin.name, usual, words));
    match reading.kind {
        Kind::Unnumbered => fitting.retain(|(count, shape, it)| {
            it.pins.is_none_or(|pins| pins == *count) && shape.is_some_and(|it| it.usual_orders.iter().any(is_usual))
        }),
        Kind::Row => fitting.retain(|(_, shape, _)| shape.is_some_and(|it| it.one_row)),
        _ => {}
    }
    // Three pins stand in another order in each kind of package, but in the same in all that have a tab.
    if reading.size <= 4 && fitting.len() > 1 && reading.kind != Kind::Unnumbered {
        let are_alike = fitting.iter().all(|(count, shape, _)| *count != 3 || shape.is_some_and(|it| it.tab));
        fitting.retain(|(_, shape, _)| are_alike || shape.is_some_and(|it| it.usual_orders.iter().any(is_usual)));
    }
    let is_only = is_all && listed.len() == 1;
    fitting.retain(|(_, shape, it)| is_only || it.pins.is_some() || shape.is_some_and(|it| !it.pin_counts.is_empty()));
    fitting.into_iter().map(|(count, _, package)| (package.name, count)).collect()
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
            let is_witness =
                *rank >= self.rank() && (other.fault.is_none() || other.kind == Kind::Table || *rank > self.rank());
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
        let is_counted =
            self.claims.iter().any(|(claim, _)| claim.is_counted) || listed.iter().any(|it| it.pins == Some(count));
        if reading.kind == Kind::Diagram || is_confirmed || is_counted {
            return None;
        }
        if reading.has_balls() {
            return Some(format!(
                "{count} balls were read in the {noun}, and the sheet does not confirm that they are all"
            ));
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
