//! Gives each record the pin-outs that are its own, or withholds them.

mod body;
mod claim;
mod group;
mod listed;
mod merge;
mod package;
mod variant;

use advisor_core::model::{Family, Words, words::PinWords};

use self::{claim::Claim, group::Group, listed::Listed, package::Package};
use super::{
    name,
    reading::{Kind, Reading},
};
use crate::{
    assemble::Describer,
    attempt::Attempt,
    identify::{Parts, Specificity},
    pinout::{BodySize, Pinout, WithheldPinout},
    record::Record,
};

/// The characteristic that tells how many like circuits a part has.
const CHANNELS: &str = "channels";

/// What a sheet says apart from its pin-outs.
pub struct Sheet<'a> {
    family: &'a Family,
    parts: &'a Parts<'a>,
    describer: Describer<'a>,
    listed: Listed<'a>,
    words: &'a PinWords,
}

type Settled = (Vec<Pinout>, Vec<WithheldPinout>);

pub fn add(readings: &[Reading], attempt: &mut Attempt, words: &Words) {
    if readings.is_empty() {
        return;
    }
    let Attempt { family, parts, contents, records, title_page, .. } = attempt;
    let describer = Describer::new(family, &words.ordering);
    let listed = Listed::new(records, contents, &describer);
    let sheet = Sheet { family, parts, describer, listed, words: &words.pins };
    let claims: Vec<_> = readings.iter().flat_map(|reading| Claim::all_of(reading, &sheet)).collect();
    let bodies = body::stated(title_page.page, &sheet);
    let variants = variant::split_off(records, &claims, sheet.words);
    let is_of_variant = |claim: &Claim| variants.iter().any(|(variant, _)| claim.part_names.contains(&variant.part));
    let has_versions = claims.iter().any(Claim::is_for_a_version);
    let channels =
        |record: &Record| record.values.get(CHANNELS).and_then(|found| found.value.plain().parse::<usize>().ok());
    let differ_in_channels =
        records.iter().filter_map(channels).any(|own| Some(own) != records.iter().find_map(channels));

    // Most parts of a sheet have the same claims and packages, which are settled once.
    let mut known: Vec<(Vec<_>, &[Package], Settled)> = Vec::new();
    let mut of_part = Vec::new();
    for (record, listed) in records.iter_mut().zip(&sheet.listed.of_records) {
        let Some(part) = parts.all.iter().position(|part| part.name == record.part) else { continue };
        if record.grade.is_some() && !has_versions {
            continue;
        }
        let rank = |claim: &Claim| {
            let has_channels = claim.scope.is_some()
                || !differ_in_channels
                || has_outputs(claim.reading, channels(record), sheet.words);
            claim.rank_for(record, part).filter(|_| has_channels && !is_of_variant(claim))
        };
        let ranks: Vec<_> = claims.iter().map(rank).collect();
        let index = known
            .iter()
            .position(|(theirs, packages, _)| *theirs == ranks && packages == listed)
            .unwrap_or_else(|| {
                let own: Vec<_> =
                    claims.iter().zip(&ranks).filter_map(|(claim, rank)| Some((claim, (*rank)?))).collect();
                let settled = sheet.settle(&own, listed, &bodies);
                known.push((ranks, listed, settled));
                known.len() - 1
            });
        let (given, withheld) = &known[index].2;
        if record.grade.is_none() {
            (record.pinouts, record.withheld_pinouts) = (given.clone(), withheld.clone());
            of_part.clone_from(given);
        } else {
            let is_same = |own: &Pinout, other: &Pinout| own.package == other.package && own.pins == other.pins;
            record.pinouts =
                given.iter().filter(|own| !of_part.iter().any(|other| is_same(own, other))).cloned().collect();
        }
    }
    for (mut variant, base) in variants.iter().cloned() {
        let listed =
            records.iter().position(|record| record.part == base).map_or(&[][..], |at| &sheet.listed.of_records[at]);
        let own = claims.iter().filter(|claim| claim.part_names.contains(&variant.part));
        let own: Vec<_> = own.map(|claim| (claim, (Specificity::OwnRow, false))).collect();
        (variant.pinouts, variant.withheld_pinouts) = sheet.settle(&own, listed, &bodies);
        records.push(variant);
    }
}

/// Whether a reading has an output for each channel. If the part's channels are not known, nothing shows it to be its own.
fn has_outputs(reading: &Reading, channels: Option<usize>, words: &PinWords) -> bool {
    let is_output = |key: &String| words.outputs.iter().any(|letters| key.contains(letters));
    Some(reading.pins.iter().map(|pin| name::key(&pin.name)).filter(is_output).count()) == channels
}

impl Sheet<'_> {
    /// A listed package as a caption would name it for a reading: `SOT-23` as `SOT-23-5`.
    fn narrowed(&self, package: &Package, reading: &Reading) -> Option<Package> {
        if reading.size <= 3
            || !package.name.contains(char::is_numeric)
            || package.count_for(reading, self.words).is_some()
        {
            return Some(package.clone());
        }
        let named = package::named_in(&package.name, reading.size, &self.describer).pop()?;
        Some(Package { pins: package.pins, ..named })
    }

    fn settle(&self, claims: &[group::Ranked], listed: &[Package], bodies: &[(Package, BodySize)]) -> Settled {
        let mut groups = group::all(claims, listed, self);
        self.keep_own(&mut groups, listed);
        let (mut given, mut withheld) = (Vec::<Pinout>::new(), Vec::new());
        for group in &groups {
            let (mut pinout, reason) = group.settle(listed, self);
            let Claim { reading, packages, .. } = group.lead();
            if let Some(name) = &pinout.package {
                let in_caption =
                    || body::size_in(&reading.captions.concat().join(" ; ")).filter(|_| packages.len() == 1);
                pinout.body = in_caption().or_else(|| body::of(name, group.count, bodies));
                // An orderable whose row does not state its pins has the vaguer name.
                let is_vaguer =
                    |it: &&Package| it.name != *name && self.narrowed(it, reading).is_some_and(|it| it.name == *name);
                if let Some(vaguer) = listed.iter().find(is_vaguer).filter(|_| listed.iter().all(|it| it.name != *name))
                    && groups.iter().all(|other| other.package.as_ref() != Some(&vaguer.name))
                {
                    pinout.package = Some(vaguer.name.clone());
                }
            }
            match reason {
                None => given.push(pinout),
                Some(reason) if reading.is_titled && reading.kind != Kind::Row => {
                    withheld.push(WithheldPinout { reason, pinout })
                }
                Some(_) => {}
            }
        }
        // A faulty reading that names no package is most likely of one that has its pin-out.
        withheld.retain(|it| it.pinout.package.is_some() || given.is_empty());
        (given, withheld)
    }

    /// Of the pin-outs that do not name the part, drops those of other parts, and doubts those that may be.
    fn keep_own(&self, groups: &mut Vec<Group>, listed: &[Package]) {
        let is_in = |group: &Group, packages: &[Package]| {
            let is_it = |package: &Package| match &group.package {
                Some(name) => {
                    let is_named = package.name == *name
                        || self.narrowed(package, group.lead().reading).is_some_and(|it| it.name == *name);
                    is_named && package.pins.is_none_or(|pins| pins.abs_diff(group.count) <= 1)
                }
                None => package.pins == Some(group.count),
            };
            packages.iter().any(is_it)
        };
        let is_general = |group: &Group| group.rank() == (Specificity::General, false);
        let all = groups.clone();
        groups.retain(|group| {
            let is_of_others = !listed.is_empty()
                && !is_in(group, listed)
                && self.listed.of_records.iter().any(|theirs| is_in(group, theirs));
            let is_outranked = all.iter().any(|other| {
                other.package == group.package && !is_general(other) && other.lead().reading.fault.is_none()
            });
            !is_general(group) || !is_of_others && !(is_outranked && self.parts.are_several())
        });
        // Parts of different numbers, and one package in several sizes: each part has some of these pin-outs only.
        let general = || all.iter().filter(|group| is_general(group) && group.lead().reading.fault.is_none());
        let has_sizes = general().any(|a| general().any(|b| a.package == b.package && a.count != b.count));
        if has_sizes && self.parts.are_several() {
            let is_counted = |package: &Package| package.pins.is_some();
            let is_stated =
                |group: &Group| listed.iter().any(|it| is_counted(it) && is_in(group, std::slice::from_ref(it)));
            groups.retain(|group| !is_general(group) || is_stated(group) || !listed.iter().any(is_counted));
            for group in groups.iter_mut().filter(|group| is_general(group) && !is_stated(group)) {
                group.doubt =
                    Some("the sheet has pin-outs of several sizes, and does not say which is this part's".into());
            }
        }
    }
}
