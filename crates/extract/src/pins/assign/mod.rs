//! Gives each record the pin-outs that are its own, or withholds them.

mod body;
mod claim;
mod group;
mod implied;
mod listed;
mod merge;
mod owner;
mod package;
mod variant;

use advisor_core::model::{Family, Words, words::PinWords};

use self::{claim::Claim, listed::Listed, package::Package};
use super::reading::{Kind, Reading};
use crate::{
    assemble::Describer,
    attempt::Attempt,
    identify::{Parts, Specificity},
    interpret::Contents,
    pinout::{BodySize, Pinout, WithheldPinout},
    record::Record,
};

/// The characteristic that tells how many like circuits a part has.
const CHANNELS: &str = "channels";

/// What a sheet says apart from its pin-outs.
pub struct Sheet<'a> {
    family: &'a Family,
    parts: &'a Parts<'a>,
    contents: &'a Contents,
    describer: Describer<'a>,
    listed: Listed<'a>,
    words: &'a PinWords,
    /// Whether its parts may differ in their pins.
    has_unlike_parts: bool,
}

type Settled = (Vec<Pinout>, Vec<WithheldPinout>);

pub fn add(readings: &[Reading], attempt: &mut Attempt, words: &Words) {
    if readings.is_empty() {
        return;
    }
    let Attempt { family, parts, contents, records, title_page, .. } = attempt;
    let describer = Describer::new(family, &words.ordering);
    let listed = Listed::new(records, contents, &describer, &words.pins);
    let mut sheet =
        Sheet { family, parts, contents, describer, listed, words: &words.pins, has_unlike_parts: parts.are_several() };
    let readings = readings.iter().filter(|reading| !owner::is_of_other_device(reading, title_page.page.index, &sheet));
    let mut claims: Vec<_> = readings.flat_map(|reading| Claim::all_of(reading, &sheet)).collect();
    claim::drop_chance_scopes(&mut claims);
    sheet.has_unlike_parts |= owner::tell_parts_apart(&claims, parts.all.len());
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
                || owner::has_outputs(claim.reading, channels(record), sheet.words);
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

impl Sheet<'_> {
    /// A listed package as a caption would name it for a reading: `SOT-23` as `SOT-23-5`.
    fn narrowed(&self, package: &Package, reading: &Reading) -> Option<Package> {
        if reading.size <= 3
            || !package.name.contains(char::is_numeric)
            || package.count_for(reading, self.words).is_some()
        {
            return Some(package.clone());
        }
        let named = package::named_in(&package.name, reading.size, &self.describer, self.words).pop()?;
        Some(Package { pins: package.pins, ..named })
    }

    fn settle(&self, claims: &[group::Ranked], listed: &[Package], bodies: &[(Package, BodySize)]) -> Settled {
        let mut groups = group::all(claims, listed, self);
        owner::keep_own(&mut groups, listed, self);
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

    /// Whether the running text speaks of a package with so many balls.
    fn states_balls(&self, count: usize) -> bool {
        let digits = count.to_string();
        let texts = self.contents.passages.iter().map(|passage| passage.text.as_str());
        texts.filter(|text| text.contains(&digits)).any(|text| {
            let has_balls = |package: &Package| self.words.shape_of(&package.name).is_some_and(|shape| shape.balls);
            package::named_in(text, 0, &self.describer, self.words)
                .iter()
                .any(|it| has_balls(it) && it.pins == Some(count))
        })
    }
}
