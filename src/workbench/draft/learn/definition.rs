//! The keys of a characteristic while it is learned, and their YAML.

use advisor_core::model::row_symbol_key;
use advisor_extract::Value;

use super::target::Target;
use crate::{
    workbench::draft::{group::RATINGS, proposal, wording},
    yaml::{list, scalar},
};

/// Where rules look for running text.
pub const OPENING: [&str; 3] = ["title", "features", "description"];
/// Beside a rule for rows, one for running text counts for this much, so that the table decides.
const WEIGHT_OF_TEXT: &str = "0.85";

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Definition {
    /// Those for rows come first.
    pub rules: Vec<Rule>,
    pub pick: &'static str,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Rule {
    pub labels: Vec<String>,
    pub symbols: Vec<String>,
    pub phrases: Vec<String>,
    pub means: Vec<(String, Vec<String>)>,
    pub take: &'static str,
    pub when: Vec<(String, String)>,
    pub unless: Vec<String>,
    /// Where its rows were found, or where it looks for running text.
    pub sections: Vec<String>,
}

impl Rule {
    pub fn reads_rows(&self) -> bool {
        !self.labels.is_empty() || !self.symbols.is_empty()
    }

    pub fn reads_ratings(&self) -> bool {
        self.take == "rating" || self.sections.iter().any(|section| section == RATINGS)
    }

    /// The words beside the number in its phrases.
    pub fn keywords(&self) -> impl Iterator<Item = &str> + Clone {
        self.phrases.iter().filter_map(|phrase| phrase.strip_prefix("VALUE "))
    }

    fn can_absorb(&self, other: &Self) -> bool {
        (self.take, self.reads_rows()) == (other.take, other.reads_rows())
            && (self.reads_rows() || self.sections == other.sections)
    }

    fn absorb(&mut self, other: &Self) {
        for label in &other.labels {
            if !self.labels.iter().any(|known| wording::has_words(label, known)) {
                self.labels.retain(|known| !wording::has_words(known, label));
                self.labels.push(label.clone());
            }
        }
        add_new(&mut self.symbols, &other.symbols, |a, b| row_symbol_key(a) == row_symbol_key(b));
        add_new(&mut self.phrases, &other.phrases, PartialEq::eq);
        add_new(&mut self.means, &other.means, |a, b| a.0 == b.0);
        add_new(&mut self.when, &other.when, |a, b| a.0.eq_ignore_ascii_case(&b.0));
        add_new(&mut self.unless, &other.unless, PartialEq::eq);
        add_new(&mut self.sections, &other.sections, PartialEq::eq);
    }

    fn lines(&self, is_beside_rows: bool) -> Vec<String> {
        let when = self.when.iter().map(|(symbol, amount)| format!("{}: {}", scalar(symbol), scalar(amount)));
        let means = self.means.iter().map(|(value, words)| format!("{}: {}", scalar(value), list(words)));
        let is_for_text = !self.reads_rows();
        lines([
            ("labels", list(&self.labels)),
            ("symbols", list(&self.symbols)),
            ("phrases", list(&self.phrases)),
            ("means", format!("{{{}}}", Vec::from_iter(means).join(", "))),
            ("sections", if is_for_text { list(&self.sections) } else { String::new() }),
            ("take", self.take.into()),
            ("when", format!("{{{}}}", Vec::from_iter(when).join(", "))),
            ("unless", list(&self.unless)),
            ("weight", if is_for_text && is_beside_rows { WEIGHT_OF_TEXT.into() } else { String::new() }),
        ])
    }
}

impl Definition {
    /// With a rule more, or with its words added to a rule that takes the same number.
    pub fn with(&self, rule: &Rule) -> Self {
        let mut rules = self.rules.clone();
        match rules.iter_mut().find(|known| known.can_absorb(rule)) {
            Some(known) => known.absorb(rule),
            None => rules.push(rule.clone()),
        }
        rules.sort_by_key(|rule| !rule.reads_rows());
        Self { rules, pick: self.pick }
    }

    pub fn row_rules(&self) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(|rule| rule.reads_rows())
    }

    /// The words that stand for its values. A letter or two would be found in any title.
    pub fn words_of_meanings(&self) -> Vec<String> {
        let words = self.rules.iter().flat_map(|rule| &rule.means).flat_map(|(_, words)| words);
        words.filter(|word| word.len() > 2).cloned().collect()
    }

    /// An entry of `characteristics`. It must have a rule.
    pub fn yaml(&self, name: &str, target: &Target) -> String {
        let mut given_in = Vec::new();
        self.row_rules().for_each(|rule| add_new(&mut given_in, &rule.sections, PartialEq::eq));
        let has_rows = self.row_rules().next().is_some();
        // What a part withstands goes by the same name as what it works at.
        let is_working_value = has_rows && !self.row_rules().any(Rule::reads_ratings);

        let mut keys = lines([
            ("title", scalar(&self.title(target))),
            ("unit", target.dimension.map(|dimension| scalar(&dimension.to_string())).unwrap_or_default()),
            ("plausible", plausible(target).unwrap_or_default()),
            ("choices", list(&target.choices)),
            ("several", if target.several { "true".into() } else { String::new() }),
            ("given_in", list(&given_in)),
            ("misleading_in", if is_working_value { format!("[{RATINGS}]") } else { String::new() }),
            ("pick", self.pick.into()),
        ]);
        keys.extend(self.rules[0].lines(has_rows));
        if self.rules.len() > 1 {
            keys.push("also:".into());
        }
        for rule in &self.rules[1..] {
            let marks = ["  - "].into_iter().chain(std::iter::repeat("    "));
            keys.extend(marks.zip(rule.lines(has_rows)).map(|(mark, line)| format!("{mark}{line}")));
        }
        keys.iter().fold(format!("  {name}:\n"), |entry, line| format!("{entry}    {line}\n"))
    }

    fn title(&self, target: &Target) -> String {
        let labels = self.rules.iter().flat_map(|rule| &rule.labels).map(String::as_str);
        let mut names = labels.chain(self.rules.iter().flat_map(Rule::keywords));
        let own_name = target.stem().replace('_', " ");
        let whole = names.clone().find(|name| name.rsplit(' ').next().is_some_and(wording::is_measure));
        let name = whole.or_else(|| names.next().filter(|name| name.contains(' '))).unwrap_or(&own_name);
        proposal::title(name, target.limit().unwrap_or_default())
    }
}

fn plausible(target: &Target) -> Option<String> {
    let numbers = || target.values().filter_map(|value| if let Value::Number(it) = value { Some(*it) } else { None });
    proposal::plausible([numbers().min()?, numbers().max()?], target.dimension?)
}

/// A line for each key that has a value.
fn lines<const KEYS: usize>(keys: [(&str, String); KEYS]) -> Vec<String> {
    let given = keys.into_iter().filter(|(_, value)| !["", "\"\"", "[]", "{}"].contains(&value.as_str()));
    given.map(|(key, value)| format!("{key}: {value}")).collect()
}

fn add_new<T: Clone>(known: &mut Vec<T>, more: &[T], is_same: impl Fn(&T, &T) -> bool) {
    for item in more {
        if !known.iter().any(|own| is_same(own, item)) {
            known.push(item.clone());
        }
    }
}
