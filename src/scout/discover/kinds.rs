//! Gathers the modifiers of the keyword, and joins those that the sample shows to be settled phrases.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
};

use advisor_core::text::squash;

use super::{
    Keyword,
    modifiers::{self, LONGEST_ACRONYM},
    ranking::NameCount,
    trade_names::Authors,
};
use crate::scout::{
    company_name::NameRules,
    words::{Spellings, is_among},
};

/// These say nothing without the next word.
const DEGREES: &str = "low high medium small large wide ultra ultralow very extra non multi";
/// And these nothing without the word before.
const HEADS: &str = "only mode gate channel purpose";
/// Two words go together if the pair has this share of each word's uses, and the first seldom stands last.
const LEAST_SHARE_IN_PAIR: f64 = 2.0 / 3.0;
const PAIRS_PER_USE_ALONE: usize = 5;
/// Two words are one if they are written so once for this many times that they are written apart.
const PAIRS_PER_JOINED_USE: usize = 3;

#[derive(Default)]
pub struct Kinds {
    /// The modifiers at each place, with the number of its text.
    runs: BTreeSet<(usize, Vec<String>)>,
    product: Spellings,
}

/// The runs again, with each kind as its squashed letters.
pub struct KindRuns {
    runs: Vec<(usize, Vec<String>)>,
    spellings: HashMap<String, Spellings>,
}

/// How often each word stands in a run, at its end, and before each other word.
#[derive(Default)]
struct Usage {
    all: HashMap<String, usize>,
    last: HashMap<String, usize>,
    pairs: HashMap<[String; 2], usize>,
}

impl Kinds {
    pub fn read(&mut self, text: usize, lines: &[String], keyword: &Keyword, rules: NameRules) {
        for line in lines {
            for place in keyword.places(line) {
                self.product.add(place.as_str());
                let run = modifiers::between(&line[..place.start()], &line[place.end()..], rules);
                let own = run.rsplit(|word| keyword.is(word)).next().unwrap_or_default();
                self.runs.insert((text, own.iter().map(|word| word.to_string()).collect()));
            }
        }
    }

    pub fn product(&self) -> Option<&str> {
        self.product.usual(|printed| Reverse(squash(printed).len()))
    }

    /// A firm's name is no kind, and nor is what stands before it.
    pub fn phrases(&self, firms: &HashSet<String>) -> KindRuns {
        let usage = Usage::of(self.runs.iter().map(|(_, run)| run));
        let mut phrases = KindRuns { runs: Vec::new(), spellings: HashMap::new() };
        for (text, run) in &self.runs {
            let mut rest = run.rsplit(|word| firms.contains(&squash(word))).next().unwrap_or_default();
            let mut kinds = Vec::new();
            while !rest.is_empty() {
                let length = if matches!(rest, [.., first, second] if usage.binds(first, second)) { 2 } else { 1 };
                let (before, words) = rest.split_at(rest.len() - length);
                let printed = words.join(" ");
                if printed.chars().count() > 1 && !is_among(DEGREES, &printed) && !is_among(HEADS, &printed) {
                    phrases.spellings.entry(squash(&printed)).or_default().add(&printed);
                    kinds.push(squash(&printed));
                }
                rest = before;
            }
            phrases.runs.push((*text, kinds));
        }
        phrases
    }
}

impl Usage {
    fn of<'a>(runs: impl Iterator<Item = &'a Vec<String>>) -> Self {
        let mut usage = Self::default();
        for run in runs {
            let run: Vec<_> = run.iter().map(|word| squash(word)).collect();
            run.iter().for_each(|word| *usage.all.entry(word.clone()).or_default() += 1);
            run.last().into_iter().for_each(|word| *usage.last.entry(word.clone()).or_default() += 1);
            run.array_windows().for_each(|pair: &[String; 2]| *usage.pairs.entry(pair.clone()).or_default() += 1);
        }
        usage
    }

    /// Two words are one phrase if one cannot stand alone, if others write them as one, or if they mostly go together.
    fn binds(&self, first: &str, second: &str) -> bool {
        let pair = [squash(first), squash(second)];
        let count = |counts: &HashMap<String, usize>, word: &String| counts.get(word).copied().unwrap_or(0);
        let together = self.pairs.get(&pair).copied().unwrap_or(0);
        let mostly_paired =
            pair.iter().all(|word| together as f64 / count(&self.all, word) as f64 >= LEAST_SHARE_IN_PAIR);
        let seldom_alone = PAIRS_PER_USE_ALONE * count(&self.last, &pair[0]) < together;
        let have_one_case = first.contains(char::is_lowercase) == second.contains(char::is_lowercase);
        let go_together = together > 1 && mostly_paired && seldom_alone && have_one_case;
        let need_each_other = is_among(DEGREES, first) || is_among(HEADS, second) || first.len() == 1;
        let are_written_as_one = PAIRS_PER_JOINED_USE * count(&self.all, &pair.concat()) >= together;
        need_each_other || are_written_as_one || go_together
    }
}

impl KindRuns {
    pub fn without_trade_names(mut self, authors: &Authors) -> Self {
        let is_trade_name =
            |found: &NameCount| authors.is_trade_name(&self.spellings[&squash(&found.name)], &found.texts);
        let names: HashSet<_> =
            self.name_counts().into_iter().filter(is_trade_name).map(|found| squash(&found.name)).collect();
        self.runs.iter_mut().for_each(|(_, run)| run.retain(|kind| !names.contains(kind)));
        self
    }

    pub fn name_counts(&self) -> Vec<NameCount> {
        self.count(|_, _| true)
    }

    /// The other kinds in the runs that have this one.
    pub fn beside(&self, kind: &str) -> Vec<NameCount> {
        let mut name_counts = self.count(|_, run| run.contains(&squash(kind)));
        name_counts.retain(|name_count| name_count.name != kind);
        name_counts
    }

    pub fn within(&self, texts: &BTreeSet<usize>) -> Vec<NameCount> {
        self.count(|text, _| texts.contains(&text))
    }

    fn count(&self, is_wanted: impl Fn(usize, &[String]) -> bool) -> Vec<NameCount> {
        let mut texts: BTreeMap<&String, BTreeSet<usize>> = BTreeMap::new();
        for (text, run) in self.runs.iter().filter(|(text, run)| is_wanted(*text, run)) {
            run.iter().for_each(|kind| _ = texts.entry(kind).or_default().insert(*text));
        }
        let name_count = |(kind, texts): (&String, _)| {
            // Titles put any word in capitals, but a short one in capitals is an abbreviation.
            let name = self.spellings[kind].usual(|printed| printed.len() > LONGEST_ACRONYM && is_as_in_prose(printed));
            NameCount { name: name.unwrap_or(kind).to_owned(), texts, ..NameCount::default() }
        };
        texts.into_iter().map(name_count).collect()
    }
}

fn is_as_in_prose(text: &str) -> bool {
    !text.chars().skip(1).any(char::is_uppercase)
}

#[cfg(test)]
mod tests {
    use super::{super::ranking, *};
    use crate::scout::company_name::shipped_rules;

    #[test]
    fn settled_phrases_stay_whole_and_their_spellings_count_together() {
        let (mut kinds, keyword) = (Kinds::default(), "regulator".parse().unwrap());
        let lines = [
            "Low Dropout Linear Regulator, a low dropout regulator",
            "Fenwold low-dropout regulators",
            "general purpose linear regulator",
            "a general purpose shunt regulator",
            "LOW DROPOUT REGULATOR",
        ];
        lines
            .iter()
            .enumerate()
            .for_each(|(text, line)| kinds.read(text, &[line.to_string()], &keyword, shipped_rules()));
        let phrases = kinds.phrases(&HashSet::from(["fenwold".to_owned()]));
        let counts = |name_counts| -> Vec<_> {
            ranking::best(name_counts, 9, 5).0.iter().map(|it| format!("{} {}", it.name, it.texts.len())).collect()
        };
        assert_eq!(counts(phrases.name_counts()), ["low-dropout 3", "general purpose 2", "linear 2", "shunt 1"]);
        assert_eq!(counts(phrases.beside("linear")), ["general purpose 1", "low-dropout 1"]);
        assert_eq!(kinds.product(), Some("regulator"));
    }
}
