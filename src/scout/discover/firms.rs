//! Learns firms from their printed names, merges the spellings of each, and adds the texts that name them barely.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use advisor_core::model::words::MakerWords;

use super::{
    Keyword,
    mentions::Mentions,
    ranking::{FirmAliases, NameCount},
};
use crate::scout::{
    company_name::{CompanyName, NameRules},
    words::{Spellings, Word},
};

/// What is longer is garbled text.
const LONGEST_NAME: usize = 100;
/// In letters: a name of one word that counts without its ending, and the start of a name that counts for all of it.
const SHORTEST_BARE_NAME: usize = 3;
const SHORTEST_START: usize = 4;

type Texts = BTreeSet<usize>;
/// The cores of the names that are firms, each with the texts that name it in any way.
type KnownFirms<'a> = BTreeMap<&'a [String], Texts>;

pub struct Firms<'a> {
    rules: NameRules<'a>,
    /// By the core of the name.
    names: BTreeMap<Vec<String>, NameUsage>,
    mentions: Mentions<'a>,
    /// The usual name of each known maker, by each of its squashed names.
    aliases: BTreeMap<String, &'a str>,
}

#[derive(Default)]
struct NameUsage {
    spellings: Spellings,
    /// Each spelling without its legal form, squashed.
    plain: BTreeSet<String>,
    texts: Texts,
    is_sure: bool,
    /// Otherwise it stands only in the small print of others' sheets, as an agent or a publisher does.
    is_prominent: bool,
    /// A sheet's maker may be known only by its web address.
    is_address: bool,
}

impl<'r> Firms<'r> {
    pub fn new(rules: NameRules<'r>, makers: &'r MakerWords) -> Self {
        Self { rules, names: BTreeMap::new(), mentions: Mentions::new(rules), aliases: makers.aliases() }
    }

    pub fn read(&mut self, text: usize, lines: &[String], maker: Option<&str>, keyword: &Keyword) {
        if let Some(name) = maker {
            self.learn(text, CompanyName { name: name.to_owned(), is_sure: true }, true);
        }
        for line in lines {
            let (words, has_keyword) = (Word::all(line).collect::<Vec<_>>(), keyword.is_in(line));
            for company_name in self.rules.all_in(line, &words) {
                self.learn(text, company_name, has_keyword || maker.is_none());
            }
            self.mentions.read(text, &words, has_keyword);
        }
    }

    fn learn(&mut self, text: usize, CompanyName { name: printed, is_sure }: CompanyName, is_prominent: bool) {
        if printed.len() > LONGEST_NAME || printed.contains(char::is_control) {
            return;
        }
        let label = printed.split_once('.').map(|(label, _)| label).filter(|_| !printed.contains(' '));
        let name = self.names.entry(self.rules.core(label.unwrap_or(&printed))).or_default();
        name.is_address = label.is_some() && (name.is_address || name.texts.is_empty());
        name.is_sure |= is_sure;
        name.is_prominent |= is_prominent;
        name.plain.insert(self.rules.plain_words(&printed).concat());
        name.spellings.add(&printed);
        name.texts.insert(text);
    }

    pub fn name_counts(&self) -> Vec<NameCount> {
        let is_firm =
            |core: &[String], name: &NameUsage| (name.is_sure && !core.is_empty()) || self.mentions.is_proper(core);
        let firms = self.names.iter().filter(|(core, name)| is_firm(core, name));
        let known: KnownFirms = firms.map(|(core, name)| (&core[..], self.texts_of(core, name))).collect();
        let mut groups: BTreeMap<String, Vec<&[String]>> = BTreeMap::new();
        for core in known.keys() {
            let head = std::iter::successors(Some(*core), |core| self.parent(core, &known)).last().unwrap_or(core);
            groups.entry(self.usual_name(head).map_or_else(|| head.concat(), Into::into)).or_default().push(core);
        }
        groups.retain(|_, cores| cores.iter().any(|core| self.names[*core].is_prominent));
        groups.values().filter_map(|cores| self.name_count(cores, &known)).collect()
    }

    fn usual_name(&self, core: &[String]) -> Option<&str> {
        let spellings = self.names[core].plain.iter().cloned().chain([core.concat()]);
        spellings.filter_map(|spelling| self.aliases.get(&spelling).copied()).next()
    }

    /// The single words that name these firms and nothing else.
    pub fn proper_names(&self, firms: &[NameCount]) -> HashSet<String> {
        let is_name = |key: &&String| {
            let core = std::slice::from_ref(*key);
            self.names.get(core).is_some_and(|name| name.is_sure) && self.mentions.is_proper(core)
        };
        firms.iter().flat_map(|name_count| &name_count.firm.keys).filter(is_name).cloned().collect()
    }

    fn name_count(&self, cores: &[&[String]], known: &KnownFirms) -> Option<NameCount> {
        let texts: Texts = cores.iter().flat_map(|core| &known[core]).copied().collect();
        // A branch's name is the longer one, and must be much more common to stand for the firm.
        let names = cores.iter().map(|core| (&self.names[*core], core.len()));
        let (main, _) = names.max_by_key(|(name, words)| (!name.is_address, 100 * name.texts.len() / words))?;
        let name = main.spellings.usual(|it| it.starts_with(char::is_uppercase) && it.contains(char::is_lowercase))?;
        let mut hosts = Spellings::default();
        let printed = texts.iter().flat_map(|text| self.mentions.hosts_in(*text));
        printed.filter(|host| cores.iter().any(|core| spells(host, core, self.rules))).for_each(|host| hosts.add(host));
        let maker = cores.iter().find_map(|core| self.usual_name(core));
        let aliases = self.aliases.iter().filter(|(_, usual)| Some(**usual) == maker).map(|(alias, _)| alias.clone());
        let keys = cores.iter().map(|core| core.concat()).chain(aliases).collect();
        Some(NameCount {
            name: name.to_owned(),
            texts,
            firm: FirmAliases { keys, host: hosts.usual(|_| ()).map(Into::into) },
        })
    }

    fn texts_of(&self, core: &[String], name: &NameUsage) -> Texts {
        let key = core.concat();
        let mut forms: Vec<_> = name.plain.iter().filter(|plain| **plain != key).cloned().collect();
        let is_telling_word = key.len() >= SHORTEST_BARE_NAME && self.mentions.is_proper(core);
        if core.len() > 1 || is_telling_word {
            forms.extend([format!("{key}.com"), key]);
        }
        let first = &core[..1];
        let namesakes = self.names.range(first.to_vec()..).take_while(|(other, _)| other.starts_with(first));
        if first[0].len() >= SHORTEST_START && self.mentions.is_proper(first) && namesakes.count() == 1 {
            forms.push(first[0].clone());
        }
        forms.iter().flat_map(|form| self.mentions.texts_with(form)).chain(name.texts.iter().copied()).collect()
    }

    /// The firm of which a name is a longer spelling, a branch or the web address.
    fn parent<'a>(&self, core: &[String], known: &KnownFirms<'a>) -> Option<&'a [String]> {
        let shared = |other: &[String]| known[other].intersection(&known[core]).count();
        let is_longer = |part: &&[String]| match self.mentions.is_proper(part) {
            true => part.len() > 1 || shared(part) > 0,
            false => core.ends_with(part) && shared(part) > 0,
        };
        let mut parents: Vec<_> = if self.names[core].is_address {
            known.keys().copied().filter(|other| shared(other) > 0 && spells(&core[0], other, self.rules)).collect()
        } else {
            let parts = (1..core.len()).flat_map(|length| core.windows(length));
            parts.filter_map(|part| Some(*known.get_key_value(part)?.0)).filter(is_longer).collect()
        };
        parents.retain(|other| !self.names[*other].is_address);
        parents.into_iter().max_by_key(|other| (shared(other), known[other].len()))
    }
}

/// Whether a host's name starts with a firm's, or with its initials.
fn spells(host: &str, core: &[String], rules: NameRules) -> bool {
    let label = rules.core(host.trim_start_matches("www.").split('.').next().unwrap_or(host)).concat();
    let (whole, initials) = (core.concat(), core.iter().filter_map(|word| word.chars().next()).collect::<String>());
    let starts_with_name = whole.len() >= SHORTEST_START && label.starts_with(&whole);
    let is_initials = core.len() > 1 && label.starts_with(&initials) && label.len() <= initials.len() + 1;
    label == whole || label == core[0] || starts_with_name || is_initials
}

#[cfg(test)]
mod tests {
    use super::{super::ranking, *};
    use crate::scout::company_name::shipped_rules;

    #[test]
    fn spellings_branches_addresses_and_bare_names_are_one_firm() {
        let texts = [
            ("Fenwold Semiconductor Corp.\nFenwold Asia Pte. Ltd.\nwww.fenwoldsemi.test", None),
            ("A fuse like Fenwold's", None),
            ("FENWOLD SEMICONDUCTOR\nOffices: Tarn, Quillon", None),
            ("© 2020 Brack Holt Inc.", None),
            ("From Brack", Some("bh.test")),
            ("Agent: Harrow Ltd", Some("bh.test")),
            ("General Electronics Ltd, Quillon Inc. and Household Electronics", None),
            ("General Purpose Fuse for general household use", None),
        ];
        let makers = &advisor_testkit::models().words.makers;
        let (mut firms, keyword) = (Firms::new(shipped_rules(), makers), "fuse".parse().unwrap());
        for (number, (text, maker)) in texts.into_iter().enumerate() {
            firms.read(number, &text.lines().map(String::from).collect::<Vec<_>>(), maker, &keyword);
        }
        let found = ranking::best(firms.name_counts(), 9, texts.len()).0;
        let counts: Vec<_> = found.iter().map(|it| format!("{} {}", it.name, it.texts.len())).collect();
        assert_eq!(
            counts,
            ["Brack Holt Inc. 3", "Fenwold Semiconductor Corp. 3", "General Electronics Ltd 1", "Quillon Inc. 1"]
        );
        assert_eq!(found[1].firm.host.as_deref(), Some("www.fenwoldsemi.test"));
    }
}
