//! Learns firms from their imprints, merges the spellings of each, and adds the texts that name them barely.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::{
    Keyword,
    imprint::{self, Imprint},
    ranking::{Finding, Identity},
    words::{Spellings, Word, is_among},
};
use crate::{extract::maker, text::squash};

/// The most words of a bare name.
const LONGEST_BARE: usize = 3;

type Texts = BTreeSet<usize>;

#[derive(Default)]
pub struct Firms {
    /// By the core of the name.
    names: BTreeMap<Vec<String>, Name>,
    /// Capitalised words that stand where a firm might, squashed.
    mentions: HashMap<String, Texts>,
    hosts: BTreeMap<String, Texts>,
    /// The words that a text has in small letters, and that are therefore no names by themselves.
    ordinary: HashSet<String>,
}

#[derive(Default)]
struct Name {
    spellings: Spellings,
    /// Each spelling without its legal form, squashed.
    plain: BTreeSet<String>,
    texts: Texts,
    is_sure: bool,
    /// A sheet's maker may be known only by its web address.
    is_address: bool,
}

impl Firms {
    pub fn read(&mut self, text: usize, lines: &[String], maker: Option<&str>, keyword: &Keyword) {
        let mut imprints: BTreeMap<String, bool> = maker.map(|name| (name.to_owned(), true)).into_iter().collect();
        for line in lines {
            let words: Vec<_> = Word::all(line).collect();
            for Imprint { name, is_sure } in imprint::all_in(line, &words) {
                *imprints.entry(name).or_default() |= is_sure;
            }
            self.note_words(text, &words, keyword.is_in(line));
        }
        for (printed, is_sure) in imprints {
            let host = Some(&printed).filter(|name| !name.contains(' ')).and_then(|name| name.split_once('.'));
            let name = self.names.entry(imprint::core(host.map_or(&printed, |(label, _)| label))).or_default();
            name.is_address = host.is_some() && (name.is_address || name.texts.is_empty());
            name.is_sure |= is_sure;
            name.plain.insert(imprint::plain_words(&printed).concat());
            name.spellings.add(&printed);
            name.texts.insert(text);
        }
    }

    /// A bare name counts in a line with the keyword, after `by` or `from`, and as an owner; not in a list of offices.
    fn note_words(&mut self, text: usize, words: &[Word], has_keyword: bool) {
        for (at, word) in words.iter().enumerate() {
            if word.bare.chars().all(char::is_lowercase) {
                if !self.ordinary.contains(word.bare) {
                    self.ordinary.insert(word.bare.to_owned());
                }
            } else if word.bare.contains('.') {
                maker::address(word.bare)
                    .into_iter()
                    .for_each(|host| _ = self.hosts.entry(host).or_default().insert(text));
            } else if word.bare.starts_with(char::is_uppercase) {
                let is_placed = has_keyword || at > 0 && is_among("by from", words[at - 1].printed);
                let run =
                    words[at..].iter().take(LONGEST_BARE).take_while(|it| it.bare.starts_with(char::is_uppercase));
                for (end, last) in (at..).zip(run) {
                    if is_placed || last.printed.contains(['\'', '’']) {
                        let key = words[at..=end].iter().map(|word| squash(word.bare)).collect();
                        self.mentions.entry(key).or_default().insert(text);
                    }
                }
            }
        }
    }

    pub fn findings(&self) -> Vec<Finding> {
        let is_firm = |(core, name): &(&Vec<String>, &Name)| !core.is_empty() && (name.is_sure || self.is_proper(core));
        let known: BTreeMap<&[String], Texts> =
            self.names.iter().filter(is_firm).map(|(core, name)| (&core[..], self.texts_of(core, name))).collect();
        let mut firms: BTreeMap<String, Vec<&[String]>> = BTreeMap::new();
        for core in known.keys() {
            let head = std::iter::successors(Some(*core), |core| self.parent(core, &known)).last().unwrap_or(core);
            firms.entry(head.concat()).or_default().push(core);
        }
        let finding = |cores: Vec<&[String]>| {
            let texts: Texts = cores.iter().flat_map(|core| &known[core]).copied().collect();
            let names = cores.iter().map(|core| &self.names[*core]);
            let main = names.max_by_key(|name| (!name.is_address, name.texts.len()))?;
            let name = main
                .spellings
                .usual(|printed| printed.starts_with(char::is_uppercase) && printed.contains(char::is_lowercase))?;
            let own = self.hosts.iter().filter(|(host, _)| cores.iter().any(|core| spells(host, core)));
            let host =
                own.map(|(host, with)| (with.intersection(&texts).count(), host)).filter(|(count, _)| *count > 0);
            let keys = cores.iter().map(|core| core.concat()).collect();
            let firm = Identity { keys, host: host.max().map(|(_, host)| host.clone()) };
            Some(Finding { name: name.to_owned(), texts, firm })
        };
        firms.into_values().filter_map(finding).collect()
    }

    /// The single words that name these firms and nothing else.
    pub fn proper_names(&self, firms: &[Finding]) -> HashSet<String> {
        let is_sure = |key: &&String| self.names.get(std::slice::from_ref(*key)).is_some_and(|name| name.is_sure);
        let keys = firms.iter().flat_map(|finding| &finding.firm.keys).filter(is_sure);
        keys.filter(|key| self.is_proper(std::slice::from_ref(*key))).cloned().collect()
    }

    fn is_proper(&self, words: &[String]) -> bool {
        words.iter().any(|word| word.len() > 1 && !self.ordinary.contains(word))
    }

    fn texts_of(&self, core: &[String], name: &Name) -> Texts {
        let key = core.concat();
        let stands_alone = core.len() > 1 || key.len() > 2 && self.is_proper(core);
        let forms = name.plain.iter().filter(|plain| **plain != key).chain(Some(&key).filter(|_| stands_alone));
        let by_host = self.hosts.get(&format!("{key}.com")).filter(|_| stands_alone);
        forms.filter_map(|form| self.mentions.get(form)).chain(by_host).flatten().chain(&name.texts).copied().collect()
    }

    /// The firm of which a name is a longer spelling, a branch or the web address.
    fn parent<'a>(&self, core: &[String], known: &BTreeMap<&'a [String], Texts>) -> Option<&'a [String]> {
        let shared = |other: &[String]| known[other].intersection(&known[core]).count();
        let candidates: Vec<&[String]> = if self.names[core].is_address {
            let is_spelt =
                |other: &&[String]| !self.names[*other].is_address && spells(&core[0], other) && shared(other) > 0;
            known.keys().copied().filter(is_spelt).collect()
        } else {
            let parts = (1..core.len()).flat_map(|length| core.windows(length));
            let is_same = |part: &&[String]| {
                let adds_no_name = core.iter().all(|word| part.contains(word) || self.ordinary.contains(word));
                let is_proper = self.is_proper(part);
                !self.names[*part].is_address
                    && if is_proper {
                        shared(part) > 0 || part.len() > 1 || adds_no_name && core.ends_with(part)
                    } else {
                        shared(part) > 0 && core.ends_with(part)
                    }
            };
            parts.filter_map(|part| Some(*known.get_key_value(part)?.0)).filter(is_same).collect()
        };
        candidates.into_iter().max_by_key(|other| (shared(other), known[other].len()))
    }
}

/// Whether a host's name starts with a firm's, or with its initials.
fn spells(host: &str, core: &[String]) -> bool {
    let label = imprint::core(host.split('.').next().unwrap_or(host)).concat();
    let initials: String = core.iter().filter_map(|word| word.chars().next()).collect();
    label == core.concat()
        || label == core[0]
        || core.concat().len() > 3 && label.starts_with(&core.concat())
        || core.len() > 1 && label.starts_with(&initials) && label.len() <= initials.len() + 1
}

#[cfg(test)]
mod tests {
    use super::{super::ranking, *};

    #[test]
    fn spellings_branches_addresses_and_bare_names_are_one_firm() {
        let texts = [
            ("Fenwold Semiconductor Corp.\nFenwold Asia Pte. Ltd.\nwww.fenwoldsemi.test", None),
            ("A fuse like Fenwold's", None),
            ("FENWOLD SEMICONDUCTOR\nOffices: Tarn, Quillon", None),
            ("© 2020 Brack Holt Inc.", None),
            ("From Brack Holt", Some("bh.test")),
            ("See the site", Some("bh.test")),
            ("General Electronics Ltd, Quillon Inc. and Household Electronics", None),
            ("General Purpose Fuse for general household use", None),
        ];
        let (mut firms, keyword) = (Firms::default(), "fuse".parse().unwrap());
        for (number, (text, maker)) in texts.into_iter().enumerate() {
            firms.read(number, &text.lines().map(String::from).collect::<Vec<_>>(), maker, &keyword);
        }
        let found = ranking::best(firms.findings(), 9, texts.len()).0;
        let counts: Vec<_> = found.iter().map(|it| format!("{} {}", it.name, it.texts.len())).collect();
        assert_eq!(
            counts,
            ["Brack Holt Inc. 3", "Fenwold Semiconductor Corp. 3", "General Electronics Ltd 1", "Quillon Inc. 1"]
        );
        assert_eq!(found[1].firm.host.as_deref(), Some("fenwoldsemi.test"));
    }
}
