//! What the words on a site mean to the search: the models' terms, and the words that all sites share.

use std::collections::HashMap;

use advisor_core::model::{Family, Models, Vendor};
use indexmap::IndexSet;

const CATALOG: &str = "product, catalog, catalogue, portfolio, component, device, part, semiconductor, range, \
    selector, selection, parametric, finder, browse, document, documentation, literature, library, technical, \
    resource, category, line card, site map, shop, produkte, produits, productos, prodotti, 产品, 產品, 製品, 제품";
const DATASHEET: &str = "data sheet, spec sheet, specification, datenblatt, datenblätter, fiche technique, \
    fiches techniques, hoja de datos, hojas de datos, ficha técnica, fichas técnicas, scheda tecnica, schede tecniche, \
    folha de dados, datablad, 数据手册, 数据表, 规格书, 規格書, データシート, 데이터시트";
const FILE: &str = "pdf, acrobat, download, herunterladen, télécharger, descargar, scarica, 下载, ダウンロード";
const PAPERWORK: &str = "application note, app note, white paper, brochure, flyer, leaflet, errata, pcn, \
    change notice, change notification, product change, certificate, declaration, report, user guide, user manual, \
    spice, ibis, package drawing, presentation, cross reference, applikationsschrift, applikationsschriften, \
    anwendungshinweise, broschüre, broschüren, note d'application, notes d'application, notas de aplicación, 应用笔记";
const NOISE: &str = "news, newsroom, news flash, press release, press room, blog, story, article, career, job, \
    vacancy, investor, event, seminar, webinar, workshop, conference, trade show, exhibition, calendar, training, \
    video, podcast, forum, community, about us, company, history, leadership, sustainability, privacy, legal, \
    cookie, imprint, terms of, terms and conditions, contact, distributor, sales office, faq, glossary, award, \
    compare, aktuelles, karriere, presse, unternehmen, impressum, datenschutz, kontakt, veranstaltungen, actualités, \
    carrières, noticias, empleo, contacto, 新闻, 招聘, ニュース, 採用";
const ACTION: &str = "log in, log out, log on, sign in, sign out, sign up, my account, create account, cart, basket, \
    checkout, wish list, subscribe, unsubscribe, newsletter, buy now, order now, order sample, request sample, \
    request a quote, add to, delete, anmelden, abmelden, warenkorb, connexion, panier, carrito, 登录, 购物车, ログイン";

/// The longest phrase, in words.
const LONGEST_PHRASE: usize = 8;
const MOST_SPELLINGS: usize = 1000;
/// The most terms of one family that are typed into a search form.
const MOST_SEARCH_TERMS: usize = 12;

/// What a phrase stands for. Where one has several meanings, the first of these holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Meaning {
    /// A family that is sought.
    Wanted,
    /// A category under which such a family is filed.
    Category,
    /// Other products.
    Unlike,
    Datasheet,
    /// A file of some kind.
    File,
    /// Products or documents in general.
    Catalog,
    /// Documents that are no datasheets.
    Paperwork,
    /// The parts of a site that are not about products.
    Noise,
    /// Something that a click does, rather than shows.
    Action,
}

/// The meanings found in a text.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Meanings(u16);

impl Meanings {
    fn add(&mut self, meaning: Option<Meaning>) {
        self.0 |= meaning.map_or(0, |meaning| 1 << meaning as u16);
    }

    pub fn has(self, meaning: Meaning) -> bool {
        self.0 & 1 << meaning as u16 != 0
    }

    pub fn any(self, meanings: &[Meaning]) -> bool {
        meanings.iter().any(|meaning| self.has(*meaning))
    }

    /// Whether the text is about something other than products and their datasheets.
    pub fn is_noise(self) -> bool {
        self.any(&[Meaning::Noise, Meaning::Paperwork]) && !self.has(Meaning::Datasheet)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// Phrases by their letters alone, so that `op amp`, `op-amp` and `OpAmps` are one.
pub(super) struct Vocabulary {
    phrases: HashMap<String, Meaning>,
    search_terms: Vec<String>,
}

impl Vocabulary {
    pub fn new(models: &Models, wanted: &[&Family], vendor: &Vendor) -> Self {
        let mut vocabulary = Self::common();
        for family in &models.families {
            let is_wanted = wanted.iter().any(|other| other.name == family.name);
            let names = family.types.iter().map(|kind| &kind.name).chain([&family.name]);
            let synonyms = names.filter_map(|name| vendor.synonyms.get(name)).flatten();
            let terms = family.types.iter().flat_map(|kind| &kind.terms).chain(&family.terms).chain(synonyms);
            vocabulary.learn(terms, if is_wanted { Meaning::Wanted } else { Meaning::Unlike });
            if is_wanted {
                vocabulary.search_terms.extend(search_terms(family, vendor));
                vocabulary.learn([&family.name, &family.title], Meaning::Wanted);
                vocabulary.learn(&family.categories, Meaning::Category);
                vocabulary.learn(&family.unlike, Meaning::Unlike);
            }
        }
        vocabulary
    }

    fn common() -> Self {
        use Meaning::*;
        let lists = [
            (CATALOG, Catalog),
            (DATASHEET, Datasheet),
            (FILE, File),
            (PAPERWORK, Paperwork),
            (NOISE, Noise),
            (ACTION, Action),
        ];
        let phrases = lists.into_iter().flat_map(|(list, meaning)| list.split(',').map(move |text| (text, meaning)));
        Self {
            phrases: phrases.map(|(text, meaning)| (words(text).concat(), meaning)).collect(),
            search_terms: Vec::new(),
        }
    }

    /// What to type into a search form, the likeliest first.
    pub fn search_terms(&self) -> &[String] {
        &self.search_terms
    }

    fn learn(&mut self, terms: impl IntoIterator<Item = impl AsRef<str>>, meaning: Meaning) {
        for phrase in terms.into_iter().flat_map(|term| spellings(term.as_ref())) {
            for form in singular(&phrase).into_iter().chain([phrase]).filter(|form| form.chars().count() > 1) {
                self.phrases.entry(form).and_modify(|known| *known = meaning.min(*known)).or_insert(meaning);
            }
        }
    }

    /// The longest phrase wins, so a `MOSFET driver` that the model lists as unlike is no `MOSFET`.
    pub fn read(&self, text: &str) -> Meanings {
        let mut found = Meanings::default();
        for clause in text.split([',', '/', '|', '&', ';', '+', '(']) {
            let words = words(clause);
            let (mut rest, mut previous) = (&words[..], None);
            while !rest.is_empty() {
                let (length, meaning) = self.longest_phrase(rest).map_or((1, None), |(n, meaning)| (n, Some(meaning)));
                rest = &rest[length..];
                previous = match (previous, meaning) {
                    // "Bipolar transistors" are not the whole category, and "video RAM" is no video.
                    (Some(Meaning::Unlike), Some(Meaning::Category)) => previous,
                    (Some(Meaning::Noise), Some(Meaning::Wanted)) => meaning,
                    _ => {
                        found.add(previous);
                        meaning
                    }
                };
            }
            found.add(previous);
        }
        found
    }

    fn longest_phrase(&self, words: &[String]) -> Option<(usize, Meaning)> {
        let mut phrase = String::new();
        let matches = words.iter().zip(1..=LONGEST_PHRASE).filter_map(|(word, length)| {
            phrase.push_str(word);
            Some((length, *self.phrases.get(&phrase).or_else(|| self.phrases.get(&singular(&phrase)?))?))
        });
        matches.last()
    }
}

/// The vendor's words, the family's first term, the first term of each type, and then the family's others.
fn search_terms(family: &Family, vendor: &Vendor) -> impl Iterator<Item = String> {
    let own = vendor.synonyms.get(&family.name).into_iter().flatten();
    let types = family.types.iter().filter_map(|kind| kind.terms.first());
    let terms = own
        .map(String::as_str)
        .chain(family.terms.first().into_iter().chain(types).chain(&family.terms).map(AsRef::as_ref));
    let first_spelling =
        |term: &str| term.split(' ').filter_map(|word| word.split('|').next()).collect::<Vec<_>>().join(" ");
    terms.map(first_spelling).collect::<IndexSet<_>>().into_iter().take(MOST_SEARCH_TERMS)
}

/// The phrases that a term stands for: `gate|side driver` is `gatedriver` and `sidedriver`.
fn spellings(term: &str) -> Vec<String> {
    term.split_whitespace().fold(vec![String::new()], |starts, word| {
        let endings = || word.split('|').map(|choice| words(choice).concat());
        starts.iter().flat_map(|start| endings().map(move |end| format!("{start}{end}"))).take(MOST_SPELLINGS).collect()
    })
}

fn singular(phrase: &str) -> Option<String> {
    let stem = phrase.strip_suffix('s').filter(|stem| stem.len() > 2 && !stem.ends_with('s'))?;
    Some(stem.strip_suffix("ie").map_or_else(|| stem.to_owned(), |root| format!("{root}y")))
}

/// Lower-case words. Names in addresses are split too: `PowerMosfets`, `ddr3`. Each CJK character is a word.
pub(super) fn words(text: &str) -> Vec<String> {
    let is_cjk = |c: char| c >= '\u{2e80}';
    let mut words: Vec<String> = Vec::new();
    let mut last = ' ';
    for c in text.chars() {
        if c.is_alphanumeric() {
            let continues = last.is_alphanumeric()
                && last.is_numeric() == c.is_numeric()
                && !(last.is_lowercase() && c.is_uppercase())
                && !(is_cjk(c) || is_cjk(last));
            match words.last_mut() {
                Some(word) if continues => word.extend(c.to_lowercase()),
                _ => words.push(c.to_lowercase().collect()),
            }
        }
        last = c;
    }
    words
}

/// The first word that looks like a part number: letters followed by at least two digits, as no quantity is.
pub(super) fn part_number(text: &str) -> Option<String> {
    let is_part = |word: &&str| {
        let from_letter = word.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
        (4..=30).contains(&word.len()) && from_letter.bytes().filter(u8::is_ascii_digit).count() >= 2
    };
    // A hyphen belongs to `XY-1234`, but not to `top-10-stories`.
    let candidates = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').flat_map(|word| {
        let is_slug = word.contains(|c: char| c.is_ascii_lowercase());
        word.split(move |c| is_slug && c == '-')
    });
    candidates.into_iter().find(is_part).map(str::to_uppercase)
}

#[cfg(test)]
mod tests {
    use super::{Meaning::*, *};

    fn meanings(text: &str) -> Vec<Meaning> {
        let mut vocabulary = Vocabulary::common();
        vocabulary.learn(["MOSFET", "op amp", "memory", "DDR", "存储器"], Wanted);
        vocabulary.learn(["transistors"], Category);
        vocabulary.learn(["gate|MOSFET driver", "bipolar", "diode", "transistor"], Unlike);
        let found = vocabulary.read(text);
        let all = [Wanted, Category, Unlike, Datasheet, File, Catalog, Paperwork, Noise, Action];
        all.into_iter().filter(|meaning| found.has(*meaning)).collect()
    }

    #[test]
    fn a_term_is_known_in_any_spelling() {
        for text in ["Power MOSFETs", "PowerMosfets", "OP-AMPS", "opamp", "Memories", "ddr3_list", "静态存储器"] {
            assert_eq!(meanings(text), [Wanted], "{text}");
        }
        assert_eq!(meanings("New shop amplifiers"), [Catalog]);
    }

    #[test]
    fn the_longest_phrase_decides() {
        assert_eq!(meanings("MOSFET drivers"), [Unlike]);
        assert_eq!(meanings("MOSFETs, drivers"), [Wanted]);
        assert_eq!(meanings("Product change notices"), [Paperwork]);
    }

    #[test]
    fn a_word_that_qualifies_the_next_is_read_with_it() {
        assert_eq!(meanings("Video memory"), [Wanted]);
        assert_eq!(meanings("Memory videos"), [Wanted, Noise]);
        assert_eq!(meanings("Bipolar transistors"), [Unlike]);
        assert_eq!(meanings("Diodes & transistors"), [Category, Unlike]);
    }

    #[test]
    fn part_numbers_are_told_from_quantities_and_slugs() {
        for (text, part) in [("View 9Z9001A", "9Z9001A"), ("xy4100-datasheet.pdf", "XY4100"), ("XY-120", "XY-120")] {
            assert_eq!(part_number(text).as_deref(), Some(part));
        }
        for text in ["12 V to 40 V", "100V", "256Kbit", "top-10-stories", "2024-03", "DDR3"] {
            assert_eq!(part_number(text), None, "{text}");
        }
    }
}
