//! A search as it was asked for: filters, order and paging.

use advisor_core::model::Models;

use super::{
    Field, Filter, SearchError, Subject,
    error::{Lack, Refusal},
    terms,
};
use crate::db::{Database, DbError};

const MOST_TERMS: usize = 100;
const LONGEST_TERM: usize = 500;
/// The names of the terms that are no filters.
pub(super) const SETTINGS: [&str; 6] = ["sort", "columns", "rows", "grades", "limit", "offset"];

#[derive(Debug, Clone)]
pub struct Query {
    pub subject: Subject,
    /// All must hold.
    pub filters: Vec<Filter>,
    /// Rows with no value come last. Ties go by part number.
    pub sort: Vec<Sort>,
    /// What a table shows, besides what the filters and the order name. If empty, the table chooses.
    pub columns: Vec<Field>,
    pub rows: Rows,
    pub grades: Grades,
    pub offset: u64,
    /// `None` gives every row.
    pub limit: Option<u64>,
}

/// What a row of the answer stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Rows {
    #[default]
    Parts,
    /// An order code, with its own package, values and offers.
    Orderables,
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

impl Grades {
    const ALL: [Self; 4] = [Self::Auto, Self::Yes, Self::No, Self::All];

    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Yes => "yes",
            Self::No => "no",
            Self::All => "all",
        }
    }
}

impl Query {
    /// All parts of a family or type.
    pub fn of(models: &Models, subject: &str) -> Result<Self, SearchError> {
        Ok(Self {
            subject: Subject::named(models, subject)?,
            filters: Vec::new(),
            sort: Vec::new(),
            columns: Vec::new(),
            rows: Rows::Parts,
            grades: Grades::Auto,
            offset: 0,
            limit: None,
        })
    }

    /// Reads filters such as `vds_max>=60V`, and the settings `sort=-NAME,NAME`, `columns=NAME,NAME`, `rows=`,
    /// `grades=`, `limit=` and `offset=`. A line may have several, with spaces between. It knows only what the models do.
    pub fn parse(
        models: &Models,
        subject: &str,
        lines: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, SearchError> {
        let (mut query, mut polarity) = (Self::of(models, subject)?, None);
        for term in query.terms_of(lines)? {
            query.read(models, &term, &mut polarity).map_err(|refusal| refusal.of_term(&term))?;
        }
        Ok(query)
    }

    /// Adds terms as [`Self::parse`] reads them, and looks up in the database what the models do not know: stated
    /// parameters, makers and other texts. Gives what is wrong with the terms that it leaves out.
    pub async fn add(&mut self, db: &Database, models: &Models, lines: &[String]) -> Result<Vec<SearchError>, DbError> {
        let terms = match self.terms_of(lines) {
            Ok(terms) => terms,
            Err(mistake) => return Ok(vec![mistake]),
        };
        let (mut mistakes, mut polarity) = (Vec::new(), None);
        for term in &terms {
            while let Err(refusal) = self.read(models, term, &mut polarity) {
                let has_learned = match &refusal.lack {
                    Some(Lack::Parameter(name)) => self.subject.look_up_parameter(db, name).await?,
                    Some(Lack::Texts(name)) => self.subject.look_up_texts(db, name).await?,
                    None => false,
                };
                if !has_learned {
                    mistakes.push(refusal.of_term(term));
                    break;
                }
            }
        }
        Ok(mistakes)
    }

    /// The fields that the filters and the order name, each once.
    pub fn named_fields(&self) -> Vec<&Field> {
        self.subject.all_fields().filter(|field| self.mentions(field)).collect()
    }

    /// All but the filters on pick-lists, which are applied to groups of rows.
    pub(super) fn row_filters(&self) -> impl Iterator<Item = &Filter> {
        self.filters.iter().filter(|filter| !filter.field.has_pick_list())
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

    fn terms_of(&self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Vec<String>, SearchError> {
        let mut terms = Vec::new();
        for line in lines {
            for term in terms::split(&self.subject, line.as_ref(), MOST_TERMS) {
                if term.len() > LONGEST_TERM || terms.len() >= MOST_TERMS {
                    let cause = format!("a search takes up to {MOST_TERMS} terms of up to {LONGEST_TERM} bytes");
                    return Err(Refusal::from(cause).of_term(term));
                }
                terms.push(term.to_owned());
            }
        }
        Ok(terms)
    }

    /// Changes nothing if the term is refused.
    fn read(&mut self, models: &Models, term: &str, polarity: &mut Option<Filter>) -> Result<(), Refusal> {
        if term.contains(char::is_control) {
            return Err("it holds a control character".into());
        }
        let (name, value) = term.split_once('=').map_or(("", ""), |(name, value)| (name.trim(), value.trim()));
        let count = || value.parse::<u32>().map(u64::from).map_err(|_| format!("`{value}` is no number of rows"));
        match name.to_lowercase().as_str() {
            _ if !self.subject.fields_called(name).is_empty() => self.filter(models, term, polarity)?,
            "limit" => self.limit = Some(count()?),
            "offset" => self.offset = count()?,
            "grades" => {
                let named = Grades::ALL.into_iter().find(|grades| grades.name().eq_ignore_ascii_case(value));
                self.grades = named.ok_or("choose from auto, yes, no, all")?;
            }
            "rows" if value.eq_ignore_ascii_case("parts") => self.rows = Rows::Parts,
            "rows" if value.eq_ignore_ascii_case("orderables") => self.rows = Rows::Orderables,
            "rows" => return Err("choose from parts, orderables".into()),
            "sort" => {
                for sort in self.listed_fields(value)? {
                    if self.sort.iter().all(|earlier| earlier.field != sort.field) {
                        self.sort.push(sort);
                    }
                }
            }
            "columns" => {
                for Sort { field, .. } in self.listed_fields(value)? {
                    if !self.columns.contains(&field) {
                        self.columns.push(field);
                    }
                }
            }
            _ => self.filter(models, term, polarity)?,
        }
        Ok(())
    }

    fn listed_fields(&self, names: &str) -> Result<Vec<Sort>, Refusal> {
        let sort = |name: &str| {
            let field = self.subject.known_field(name.trim_start_matches(['-', '+']))?.clone();
            Ok(Sort { field, descending: name.starts_with('-') })
        };
        names.split(',').map(str::trim).map(sort).collect()
    }

    /// Ticked choices add up, but a `polarity` that a minus sign has asked for leaves room for no other.
    fn filter(&mut self, models: &Models, term: &str, polarity: &mut Option<Filter>) -> Result<(), Refusal> {
        let meaning = Filter::parse(models, &self.subject, term)?;
        let mut filters = self.filters.clone();
        if let Some(filter) = &meaning.filter
            && !filters.iter_mut().any(|earlier| earlier.absorb(filter))
        {
            filters.push(filter.clone());
        }
        if let Some(implied) = meaning.polarity.or_else(|| polarity.clone()) {
            let choice = implied.ticks().and_then(<[_]>::first).map(String::as_str);
            let mut on_polarity = self.filters.iter().chain(&meaning.filter).filter(|it| it.field == implied.field);
            if let Some(other) = on_polarity.find(|other| !other.admits(choice)) {
                let (implied, other) = (implied.term(), other.term());
                return Err(format!("a negative rating means `{implied}`, which `{other}` rules out").into());
            }
            filters.retain(|filter| filter.field != implied.field);
            filters.push(implied.clone());
            *polarity = Some(implied);
        }
        self.filters = filters;
        Ok(())
    }
}
