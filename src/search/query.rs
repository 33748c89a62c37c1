//! A search as it was asked for: filters, order and paging.

use std::sync::LazyLock;

use advisor_core::model::Models;
use regex::Regex;

use super::{Field, Filter, SearchError, Subject};

const MOST_TERMS: usize = 100;
const LONGEST_TERM: usize = 500;
/// How much of a bad term an error repeats.
const SHOWN_CHARACTERS: usize = 80;

static NEXT_NAME: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\s(\w+)\s*[<>=!~≥≤≠]").unwrap());

#[derive(Debug, Clone)]
pub struct Query {
    pub subject: Subject,
    /// All must hold.
    pub filters: Vec<Filter>,
    /// Rows with no value come last. Ties go by part number.
    pub sort: Vec<Sort>,
    pub grades: Grades,
    pub offset: u64,
    /// `None` gives every row.
    pub limit: Option<u64>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Sort {
    pub field: Field,
    pub descending: bool,
}

/// Which rows stand for a part that has speed or temperature grades.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Grades {
    /// Its grades if a filter names something in which grades can differ, and otherwise its summary
    #[default]
    Auto,
    /// Its grades
    Yes,
    /// Its summary, which holds the best values of any grade
    No,
    /// Both
    All,
}

impl Query {
    /// Reads filters such as `vds_max>=60V`, and the settings `sort=-NAME,NAME`, `grades=`, `limit=` and `offset=`.
    /// Blank terms are passed over.
    pub fn parse(
        models: &Models,
        subject: &str,
        terms: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, SearchError> {
        let subject = Subject::named(models, subject)?;
        let mut query =
            Self { subject, filters: Vec::new(), sort: Vec::new(), grades: Grades::Auto, offset: 0, limit: None };
        terms.into_iter().try_for_each(|term| query.add(term.as_ref()))?;
        Ok(query)
    }

    /// Adds a URL's decoded parameter. `q` holds whole terms, `NAME.min` and `NAME.max` the ends of a range, and any
    /// other `NAME=VALUE` is that term.
    pub fn add_parameter(&mut self, name: &str, value: &str) -> Result<(), SearchError> {
        self.add(&Self::term_of_parameter(name, value))
    }

    pub(crate) fn term_of_parameter(name: &str, value: &str) -> String {
        match (name.rsplit_once('.'), value.trim()) {
            (_, "") if name.contains(['<', '>', '~']) => name.into(),
            (_, "") => String::new(),
            (_, terms) if name == "q" => terms.into(),
            (Some((name, "min")), low) => format!("{name}≥{low}"),
            (Some((name, "max")), high) => format!("{name}≤{high}"),
            (_, value) => format!("{name}={value}"),
        }
    }

    /// Adds a term, or several with spaces between.
    pub fn add(&mut self, terms: &str) -> Result<(), SearchError> {
        let mut start = 0;
        for name in NEXT_NAME.captures_iter(terms).filter_map(|found| found.get(1)) {
            let ends_a_title = self.subject.field(&terms[start..name.end()]).is_ok();
            if !ends_a_title && self.subject.field(name.as_str()).is_ok() {
                self.add_one(&terms[start..name.start()])?;
                start = name.start();
            }
        }
        self.add_one(&terms[start..])
    }

    fn add_one(&mut self, term: &str) -> Result<(), SearchError> {
        let term = term.trim();
        self.read(term)
            .map_err(|cause| SearchError::BadTerm { term: term.chars().take(SHOWN_CHARACTERS).collect(), cause })
    }

    /// The fields that the filters and the order name, each once.
    pub fn named_fields(&self) -> Vec<&Field> {
        self.subject.fields.iter().filter(|field| self.mentions(field)).collect()
    }

    fn mentions(&self, field: &Field) -> bool {
        self.filters.iter().any(|filter| filter.field == *field) || self.sort.iter().any(|sort| sort.field == *field)
    }

    /// What `Auto` comes to for these filters.
    pub(crate) fn effective_grades(&self) -> Grades {
        let differs = |Filter { field, .. }: &Filter| field.by_grade || field.name == "grade";
        match self.grades {
            Grades::Auto if self.filters.iter().any(differs) => Grades::Yes,
            Grades::Auto => Grades::No,
            chosen => chosen,
        }
    }

    fn read(&mut self, term: &str) -> Result<(), String> {
        if term.len() > LONGEST_TERM || self.filters.len() + self.sort.len() >= MOST_TERMS {
            return Err(format!("a search takes up to {MOST_TERMS} terms of up to {LONGEST_TERM} bytes"));
        }
        if term.contains(char::is_control) {
            return Err("it holds a control character".into());
        }
        let (name, value) = term.split_once('=').map_or(("", ""), |(name, value)| (name.trim(), value.trim()));
        let count = || value.parse::<u32>().map(u64::from).map_err(|_| format!("`{value}` is no number of rows"));
        match name.to_lowercase().as_str() {
            _ if term.is_empty() => {}
            _ if self.subject.field(name).is_ok() => self.filter(term)?,
            "limit" => self.limit = Some(count()?),
            "offset" => self.offset = count()?,
            "grades" => {
                self.grades = match value.to_ascii_lowercase().as_str() {
                    "auto" => Grades::Auto,
                    "yes" => Grades::Yes,
                    "no" => Grades::No,
                    "all" => Grades::All,
                    _ => return Err("choose from auto, yes, no, all".into()),
                };
            }
            "sort" => {
                for name in value.split(',').map(str::trim) {
                    let field = self.subject.field(name.trim_start_matches(['-', '+']))?.clone();
                    self.sort.push(Sort { field, descending: name.starts_with('-') });
                }
            }
            _ => self.filter(term)?,
        }
        Ok(())
    }

    fn filter(&mut self, term: &str) -> Result<(), String> {
        let filter = Filter::parse(&self.subject, term)?;
        if !self.filters.iter_mut().any(|earlier| earlier.absorb(&filter)) {
            self.filters.push(filter);
        }
        Ok(())
    }
}
