//! Which names stand for one maker.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::WordSet;
use crate::{model::yaml::Named, text::squash};

/// Which names stand for one maker.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the names of makers")]
pub struct MakerWords {
    /// Each maker under its usual name.
    known: Named<Maker>,
    /// Words that many makers' names have, such as places. A maker that is not known goes by its first other word.
    pub vague_words: WordSet,
}

/// A company that makes parts, or once did.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "a maker")]
struct Maker {
    /// Its other names, its initials and the name of its site. Legal forms need not be listed.
    aliases: Vec<String>,
    /// The maker that took over its products.
    successor: Option<String>,
}

impl MakerWords {
    /// Each name and alias, squashed, with the maker's usual name. Of two makers that claim one, the later has it.
    pub fn aliases(&self) -> BTreeMap<String, &str> {
        let mut aliases = BTreeMap::new();
        for (name, maker) in &self.known.0 {
            let spellings = std::iter::once(&name.value).chain(&maker.aliases);
            aliases.extend(spellings.map(|spelling| (squash(spelling), name.value.as_str())));
        }
        aliases.remove("");
        aliases
    }

    /// Each name and alias, squashed, with the squashed name of the maker that has its products today.
    pub fn present_makers(&self) -> BTreeMap<String, String> {
        let aliases = self.aliases();
        let successor = |name: &String| {
            let (_, maker) = self.known.0.iter().find(|(other, _)| squash(&other.value) == *name)?;
            let successor = squash(maker.successor.as_ref()?);
            Some(aliases.get(&successor).map_or(successor, |usual| squash(usual)))
        };
        let last_successor = |name: &str| {
            let mut line = vec![squash(name)];
            while let Some(next) = line.last().and_then(successor) {
                if let Some(start) = line.iter().position(|earlier| *earlier == next) {
                    // Makers that succeed each other are one, under any one of their names.
                    return line.drain(start..).min();
                }
                line.push(next);
            }
            line.pop()
        };
        aliases.iter().filter_map(|(alias, name)| Some((alias.clone(), last_successor(name)?))).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::model::test_models;

    #[test]
    fn aliases_and_forerunners_lead_to_the_present_maker() {
        let present = test_models().words.makers.present_makers();
        for (one, other) in [("ti", "texasinstruments"), ("fairchild", "onsemiconductor"), ("philips", "nexperia")] {
            assert_eq!(present[one], present[other]);
        }
        assert_ne!(present["vishay"], present["infineon"]);
    }
}
