//! What someone typed to search the text: words, `"phrases"`, `or` and `-exclusions`.

use std::{ops::Range, sync::LazyLock};

use indexmap::IndexSet;
use regex::Regex;

use super::{
    Packages,
    index::sequence_of,
    lexer::{Lexer, NAMES_IN_CAPITALS, Word, fold, hash_of, is_hyphen},
};

/// A word of so many letters and digits is taken for the beginning of a part number.
const SHORTEST_BEGINNING: usize = 4;
/// `TO-220` begins only its own variants, but `TO-3` would begin `TO-39`.
const LEAST_DIGITS_OF_PACKAGE: usize = 3;
/// Before a space and a number, these are seldom a package: `2 to 3`.
const EVERYDAY_LEADS: [&str; 3] = ["to", "do", "so"];

static TERM: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#"(-?)(?:["“”„]([^"“”]*)["“”]?|([^\s"“”„]+))"#).unwrap());

/// Alternatives, each of terms that must all hold.
#[derive(Default)]
pub struct TextQuery(Vec<Vec<Term>>);

struct Term {
    /// Any of them will do. The first is as it was typed.
    spellings: Vec<Spelling>,
    is_excluded: bool,
}

/// Words in a row.
#[derive(PartialEq, Eq, Hash)]
struct Spelling {
    lexemes: Vec<String>,
    /// Whether the last word may go on.
    is_beginning: bool,
}

/// A test of the columns `words` and `sequence`, with the two arrays that its SQL takes as `$1` and `$2`.
#[derive(Default)]
pub struct Condition {
    pub sql: String,
    pub tsqueries: Vec<String>,
    pub sequences: Vec<Vec<u8>>,
}

impl TextQuery {
    pub fn parse(typed: &str, packages: &Packages) -> Self {
        let mut alternatives = vec![Vec::new()];
        let pieces: Vec<_> = TERM.captures_iter(typed).collect();
        for (index, piece) in pieces.iter().enumerate() {
            let is_between = index > 0 && index + 1 < pieces.len();
            if is_between && piece[0].eq_ignore_ascii_case("or") {
                alternatives.push(Vec::new());
                continue;
            }
            let (is_quoted, text) = piece.get(2).map_or_else(|| (false, &piece[3]), |quoted| (true, quoted.as_str()));
            let term = Term { spellings: spellings(text.trim(), is_quoted, packages), is_excluded: &piece[1] == "-" };
            if !term.spellings.is_empty() {
                alternatives.last_mut().expect("there is always one").push(term);
            }
        }
        alternatives.retain(|terms| terms.iter().any(|term| !term.is_excluded));
        Self(alternatives)
    }

    /// Whether there is nothing to look for but exclusions.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn wanted(&self) -> impl Iterator<Item = &Term> {
        self.0.iter().flatten().filter(|term| !term.is_excluded)
    }

    /// The most terms that a text needs to have.
    pub(super) fn most_terms(&self) -> usize {
        self.0.iter().map(|terms| terms.iter().filter(|term| !term.is_excluded).count()).max().unwrap_or(0)
    }

    /// For each alternative, the hashes of each of its terms as it was typed.
    pub fn phrases(&self) -> Vec<Vec<Vec<u32>>> {
        let hashes = |term: &Term| term.spellings[0].lexemes.iter().map(|text| hash_of(&text.to_lowercase())).collect();
        self.0.iter().map(|terms| terms.iter().map(hashes).collect()).collect()
    }

    /// A `tsquery` for any of the words, to rank by.
    pub fn any_word(&self) -> String {
        let operands = self.wanted().flat_map(|term| &term.spellings).flat_map(Spelling::operands);
        Vec::from_iter(operands.collect::<IndexSet<_>>()).join(" | ")
    }

    pub fn condition(&self) -> Condition {
        let mut condition = Condition::default();
        let mut alternatives = Vec::new();
        for terms in &self.0 {
            let tests: Vec<_> = terms.iter().map(|term| condition.test_of(term)).collect();
            alternatives.push(tests.join(" and "));
        }
        Condition { sql: alternatives.join(" or "), ..condition }
    }

    /// The words that each wanted term matches, with the number of the term, in the order of the text.
    pub(super) fn matches(&self, words: &[Word]) -> Vec<(Range<usize>, usize)> {
        let mut found = Vec::new();
        for start in 0..words.len() {
            for (number, term) in self.wanted().enumerate() {
                let spelling = term.spellings.iter().find(|spelling| spelling.begins(&words[start..]));
                found.extend(spelling.map(|spelling| (start..start + spelling.lexemes.len(), number)));
            }
        }
        found
    }
}

fn spellings(typed: &str, is_quoted: bool, packages: &Packages) -> Vec<Spelling> {
    if NAMES_IN_CAPITALS.contains(&typed) {
        return vec![Spelling { lexemes: vec![typed.to_owned()], is_beginning: false }];
    }
    let mut lexer = Lexer::default();
    let mut spellings = IndexSet::new();
    let mut add = |text: &str, may_go_on: bool| {
        let lexemes = lexer.lexemes(text);
        let Some(last) = lexemes.last() else { return };
        let digits = last.chars().filter(char::is_ascii_digit).count();
        let is_code = digits > 0 && last.len() >= SHORTEST_BEGINNING && text.contains(char::is_alphabetic);
        let is_beginning = may_go_on && is_code && (digits >= LEAST_DIGITS_OF_PACKAGE || !packages.has(text));
        spellings.insert(Spelling { lexemes, is_beginning });
    };
    add(typed, !is_quoted);
    // `non-volatile` is also one word, and so is the package `"TO 220"`.
    let is_compound = typed.contains(is_hyphen) && typed.chars().all(|c| c.is_alphabetic() || is_hyphen(c));
    if is_compound || packages.has(typed) {
        add(&fold(typed), false);
    }
    let folded = fold(typed);
    let (lead, number) = folded.split_at(folded.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(0));
    let is_whole_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    if lead.len() > 1 && is_whole_number && typed.ends_with(number) && !EVERYDAY_LEADS.contains(&lead) {
        add(&format!("{lead} {number}"), false);
    }
    for name in packages.other_names(typed) {
        add(name, false);
        add(&fold(name), false);
    }
    spellings.into_iter().collect()
}

impl Spelling {
    fn operands(&self) -> Vec<String> {
        let mut operands = self.lexemes.clone();
        if let Some(last) = operands.last_mut().filter(|_| self.is_beginning) {
            last.push_str(":*");
        }
        operands
    }

    /// Without a last word that may go on.
    fn whole_words(&self) -> &[String] {
        &self.lexemes[..self.lexemes.len() - usize::from(self.is_beginning)]
    }

    fn begins(&self, words: &[Word]) -> bool {
        let Some(words) = words.get(..self.lexemes.len()) else { return false };
        words.iter().zip(&self.lexemes).enumerate().all(|(index, (Word { lexeme, .. }, wanted))| {
            lexeme.text == *wanted
                || (self.lexemes.len() == 1 && lexeme.alias.as_ref() == Some(wanted))
                || (index == self.whole_words().len() && lexeme.text.starts_with(wanted))
        })
    }
}

impl Condition {
    fn test_of(&mut self, term: &Term) -> String {
        let mut tests = Vec::new();
        for spelling in &term.spellings {
            self.tsqueries.push(spelling.operands().join(" & "));
            let mut test = format!("words @@ (select $1[{}]::tsquery)", self.tsqueries.len());
            if spelling.whole_words().len() > 1 {
                self.sequences.push(sequence_of(spelling.whole_words().iter().map(|text| hash_of(text))));
                test += &format!(" and position($2[{}] in sequence) > 0", self.sequences.len());
            }
            tests.push(test);
        }
        format!("{}({})", if term.is_excluded { "not " } else { "" }, tests.join(" or "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_term_finds_its_other_spellings_and_no_more() {
        let packages = Packages::of(advisor_testkit::models());
        for (typed, with, without) in [
            ("TO-3", "in a TO3 can", "2 to 3 V in TO-39 or TO-3P"),
            ("to220", "TO-220AB", "up to 220 V"),
            ("DPAK", "TO-252", "D2PAK"),
            ("sot-23", "SOT 23", "SOT-223"),
            ("WSON", "WSON-8", "DFN"),
            ("CAN", "a CAN bus", "it can be"),
            ("\"NOR flash\"", "nor Flashes", "NAND flash"),
            ("STM32F030", "STM32F030x4", "STM32F031"),
            ("\"W25Q256\"", "W25Q256", "W25Q256FV"),
            ("non-volatile", "Nonvolatile", "volatile"),
        ] {
            let finds = |text| !TextQuery::parse(typed, &packages).matches(&Lexer::default().words(text)).is_empty();
            assert_eq!([finds(with), finds(without)], [true, false], "{typed}");
        }
    }
}
