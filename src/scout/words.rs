//! The words of a line, with the marks around them.

use std::{
    collections::{BTreeMap, HashSet},
    sync::LazyLock,
};

/// Words of grammar, and verbs and adjectives that stand before any product. They are no part of a kind or a name.
const STOP_WORDS: &str = "a about above across additional after against all allow allowing allows also among amongst an and \
    another any appropriate are as at available based be because been before being below best between both but buy by \
    called can changed choose combines common complementary contact contain containing contains conventional copyright could \
    date description different do does download drive drives driving during each either enable enables entire etc \
    even every existing external feature features featuring few figure find first following for four from get given \
    has have having here how however if in include includes including individual internal into is it its just latest \
    like made main make makes many may more most much must need needs neither new newest next no nor not note of off \
    offer offering offers on once one or ordinary other our out over own particular per please popular previous \
    provide provides providing recommended related require required requires same second see select selected selecting \
    sell sells several shall shop should show shows similar since so some specific such suitable table take takes than \
    that the their them then there these they this those three through to traditional two typical under unlike until \
    up upon use used uses using utilize utilizes various versus via view vs was we were what when where whether which \
    while whole whose why will with within without would you your";

static STOPS: LazyLock<HashSet<&str>> = LazyLock::new(|| STOP_WORDS.split(' ').collect());

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub printed: &'a str,
    /// Without the marks at its ends.
    pub bare: &'a str,
}

impl<'a> Word<'a> {
    pub fn new(printed: &'a str) -> Self {
        let bare = printed.trim_matches(|c: char| !c.is_alphanumeric());
        Self { printed, bare: bare.strip_suffix("'s").or(bare.strip_suffix("’s")).unwrap_or(bare) }
    }

    pub fn all(line: &'a str) -> impl DoubleEndedIterator<Item = Self> {
        line.split_whitespace().map(Self::new)
    }

    /// Whether a mark parts it from the word before.
    pub fn opens(self) -> bool {
        !self.printed.starts_with(self.bare)
    }

    /// Whether a mark parts it from the next word.
    pub fn closes(self) -> bool {
        self.bare.is_empty() || !self.printed.ends_with(self.bare)
    }

    pub fn is_stop(self) -> bool {
        STOPS.contains(self.bare.to_lowercase().as_str())
    }

    pub fn is_in_capitals(self) -> bool {
        !self.bare.contains(char::is_lowercase)
    }
}

/// Whether a list that is parted by spaces has a word, in any letter case.
pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

/// How often a name was printed in each way.
#[derive(Default)]
pub struct Spellings(BTreeMap<String, usize>);

impl Spellings {
    pub fn add(&mut self, printed: &str) {
        *self.0.entry(printed.to_owned()).or_default() += 1;
    }

    /// The most frequent of those that are best by `merit`.
    pub fn usual<T: Ord>(&self, merit: impl Fn(&str) -> T) -> Option<&str> {
        self.0.iter().max_by_key(|(printed, count)| (merit(printed), **count)).map(|(printed, _)| printed.as_str())
    }
}
