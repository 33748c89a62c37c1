//! Whether a pin-out that names no part is that of a given one.

use std::collections::BTreeSet;

use advisor_core::model::words::PinWords;

use super::{Sheet, claim::Claim, group::Group, package::Package};
use crate::{
    identify::{Scope, Specificity},
    pins::{
        name,
        reading::{Kind, Reading},
    },
};

/// Parts in so many sizes of at least so many pins are a family, of which no part comes in all.
const FAMILY_SIZES: usize = 3;
const FAMILY_PINS: usize = 20;

/// The drawing of a package may have a legend for each kind of device. That of a kind which the sheet never speaks of is
/// not its part's.
pub fn is_of_other_device(reading: &Reading, title_page: usize, sheet: &Sheet) -> bool {
    let is_unspoken = |terminal: &String| {
        let word = terminal.to_lowercase();
        reading.pins.iter().any(|pin| name::key(&pin.name) == *terminal)
            && !sheet.contents.statements.iter().any(|row| row.label.squashed().contains(&word))
    };
    // The tables of a diode seldom name its terminals.
    let of_transistors = || sheet.words.devices.iter().filter(|device| device.len() > 2).flatten();
    reading.kind == Kind::Legend && reading.page > title_page + 1 && of_transistors().any(is_unspoken)
}

/// Whether a reading has an output for each channel. If the part's channels are not known, nothing shows it to be its own.
pub fn has_outputs(reading: &Reading, channels: Option<usize>, words: &PinWords) -> bool {
    let is_output = |key: &String| words.outputs.iter().any(|letters| key.contains(letters));
    Some(reading.pins.iter().map(|pin| name::key(&pin.name)).filter(is_output).count()) == channels
}

/// Whether two pin-outs of different sizes are for different parts.
pub fn tell_parts_apart(claims: &[Claim], part_count: usize) -> bool {
    let scoped = || claims.iter().filter_map(|claim| Some((claim.scope.as_ref()?, claim.reading.size)));
    let are_apart =
        |a: &Scope, b: &Scope| (0..part_count).all(|part| a.specificity(part).and(b.specificity(part)).is_none());
    scoped().any(|(a, size)| scoped().any(|(b, other)| size != other && are_apart(a, b)))
}

fn names_part(group: &Group) -> bool {
    group.rank() > (Specificity::General, false)
}

/// Whether it is the pin-out of one of the packages. A tab or a pad may have been counted.
fn is_among(group: &Group, packages: &[Package], sheet: &Sheet) -> bool {
    packages.iter().any(|package| match &group.package {
        Some(name) => {
            let is_narrowed = || sheet.narrowed(package, group.lead().reading).is_some_and(|it| it.name == *name);
            package.pins.is_none_or(|pins| pins.abs_diff(group.count) <= 1)
                && (package.name == *name || name.contains('-') && is_narrowed())
        }
        None => package.pins == Some(group.count),
    })
}

/// Of the pin-outs that do not name the part, drops those of other parts, and doubts those that may be.
pub fn keep_own(groups: &mut Vec<Group>, listed: &[Package], sheet: &Sheet) {
    let whole = || groups.iter().filter(|group| group.lead().reading.fault.is_none());
    let are_several = sheet.has_unlike_parts;
    let named_counts: Vec<_> =
        whole().filter(|group| are_several && names_part(group)).map(|group| group.count).collect();
    // One package in several sizes, on a sheet of parts with different numbers: each part has only some.
    let sizes: BTreeSet<_> = groups.iter().filter(|group| group.package.is_some()).map(|group| group.count).collect();
    let is_family = sheet.parts.title_count() > 1 && sizes.range(FAMILY_PINS..).count() >= FAMILY_SIZES;
    let has_sizes =
        is_family || are_several && whole().any(|a| whole().any(|b| a.package == b.package && a.count != b.count));
    let counts: Vec<_> = listed.iter().filter_map(|package| package.pins).collect();
    let is_stated = |group: &Group| counts.contains(&group.count) || named_counts.contains(&group.count);
    groups.retain(|group| {
        let is_listed = is_among(group, listed, sheet);
        // A table of order codes may have been read in part only, so a package that it lacks proves little.
        let is_unlike = listed.len() == 1 || !listed.is_empty() && counts.len() == listed.len() && !is_stated(group);
        let is_of_others =
            || is_unlike && !is_listed && sheet.listed.of_records.iter().any(|theirs| is_among(group, theirs, sheet));
        let has_other_size = !is_stated(group)
            && (!named_counts.is_empty() && (has_sizes || !is_listed) || has_sizes && !counts.is_empty());
        names_part(group) || !has_other_size && !is_of_others()
    });
    for group in groups.iter_mut().filter(|group| has_sizes && !names_part(group) && !is_stated(group)) {
        group.doubt = Some("the sheet has pin-outs of several sizes, and does not say which is this part's".into());
    }
}
