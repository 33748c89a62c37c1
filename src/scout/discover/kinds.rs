//! Gathers the modifiers of the keyword, and joins those that the sample shows to be settled phrases.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
};

use advisor_core::text::squash;

use super::{
    Keyword, modifiers,
    ranking::Finding,
    words::{Spellings, is_among},
};

/// These say nothing without the next word.
const DEGREES: &str = "low high medium small large wide ultra ultralow very extra non multi";
/// And these nothing without the word before.
const HEADS: &str = "only mode gate channel purpose";

#[derive(Default)]
pub struct Kinds {
    /// The modifiers at each place, with the number of its text.
    runs: BTreeSet<(usize, Vec<String>)>,
    product: Spellings,
}

/// The runs again, with each kind as its squashed letters.
pub struct Phrases {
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
    pub fn read(&mut self, text: usize, lines: &[String], keyword: &Keyword) {
        for line in lines {
            for place in keyword.places(line) {
                self.product.add(place.as_str());
                let run = modifiers::between(&line[..place.start()], &line[place.end()..]);
                let own = run.rsplit(|word| keyword.is(word)).next().unwrap_or_default();
                self.runs.insert((text, own.iter().map(|word| word.to_string()).collect()));
            }
        }
    }

    pub fn product(&self) -> Option<&str> {
        self.product.usual(|printed| Reverse(squash(printed).len()))
    }

    /// A firm's name is no kind, and nor is what stands before it.
    pub fn phrases(&self, firms: &HashSet<String>) -> Phrases {
        let usage = Usage::of(self.runs.iter().map(|(_, run)| run));
        let mut phrases = Phrases { runs: Vec::new(), spellings: HashMap::new() };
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
        let go_together = together > 1
            && pair.iter().all(|word| 3 * together >= 2 * count(&self.all, word))
            && 5 * count(&self.last, &pair[0]) < together
            && first.contains(char::is_lowercase) == second.contains(char::is_lowercase);
        is_among(DEGREES, first)
            || is_among(HEADS, second)
            || first.len() == 1
            || 3 * count(&self.all, &pair.concat()) >= together
            || go_together
    }
}

impl Phrases {
    pub fn findings(&self) -> Vec<Finding> {
        self.count(|_, _| true)
    }

    /// The other kinds in the runs that have this one.
    pub fn beside(&self, kind: &str) -> Vec<Finding> {
        let mut findings = self.count(|_, run| run.contains(&squash(kind)));
        findings.retain(|finding| finding.name != kind);
        findings
    }

    pub fn within(&self, texts: &BTreeSet<usize>) -> Vec<Finding> {
        self.count(|text, _| texts.contains(&text))
    }

    fn count(&self, is_wanted: impl Fn(usize, &[String]) -> bool) -> Vec<Finding> {
        let mut texts: BTreeMap<&String, BTreeSet<usize>> = BTreeMap::new();
        for (text, run) in self.runs.iter().filter(|(text, run)| is_wanted(*text, run)) {
            run.iter().for_each(|kind| _ = texts.entry(kind).or_default().insert(*text));
        }
        let finding = |(kind, texts): (&String, _)| {
            // Titles put any word in capitals, but a short one in capitals is an abbreviation.
            let name = self.spellings[kind].usual(|printed| printed.len() > 4 && is_as_in_prose(printed));
            Finding { name: name.unwrap_or(kind).to_owned(), texts, ..Finding::default() }
        };
        texts.into_iter().map(finding).collect()
    }
}

fn is_as_in_prose(text: &str) -> bool {
    !text.chars().skip(1).any(char::is_uppercase)
}

#[cfg(test)]
mod tests {
    use super::{super::ranking, *};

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
        lines.iter().enumerate().for_each(|(text, line)| kinds.read(text, &[line.to_string()], &keyword));
        let phrases = kinds.phrases(&HashSet::from(["fenwold".to_owned()]));
        let counts = |findings| -> Vec<_> {
            ranking::best(findings, 9, 5).0.iter().map(|it| format!("{} {}", it.name, it.texts.len())).collect()
        };
        assert_eq!(counts(phrases.findings()), ["low-dropout 3", "general purpose 2", "linear 2", "shunt 1"]);
        assert_eq!(counts(phrases.beside("linear")), ["general purpose 1", "low-dropout 1"]);
        assert_eq!(kinds.product(), Some("regulator"));
    }
}
