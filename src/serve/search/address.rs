//! A filter page's URL, which holds all of its state, and the links that differ from it in one thing.

use advisor_core::model::Models;
use url::form_urlencoded::Serializer;

use crate::search::{Query, SearchError};

/// Parameters for the page or the export, which the search knows nothing of.
const OF_THE_PAGE: [&str; 3] = ["x", "y", "format"];
const OF_THE_SEARCH: [&str; 4] = ["sort", "grades", "limit", "offset"];

#[derive(Clone)]
pub struct SearchUrl {
    /// A family's or a type's name.
    pub subject: String,
    pub parameters: Vec<(String, String)>,
}

impl SearchUrl {
    /// Leaves out the parameters that say nothing.
    pub fn new(subject: &str, parameters: &[(String, String)]) -> Self {
        let filled = parameters.iter().filter(|(name, value)| !Query::term_of_parameter(name, value).is_empty());
        Self { subject: subject.into(), parameters: filled.cloned().collect() }
    }

    /// The search for the parameters that can be read, and what is wrong with the others.
    pub fn query(&self, models: &Models) -> Result<(Query, Vec<SearchError>), SearchError> {
        let mut query = Query::parse(models, &self.subject, [""])?;
        let terms = self.parameters.iter().filter(|(name, _)| !OF_THE_PAGE.contains(&name.as_str()));
        let mistakes = terms.filter_map(|(name, value)| query.add_parameter(name, value).err()).collect();
        Ok((query, mistakes))
    }

    pub fn filters(&self) -> impl Iterator<Item = &(String, String)> {
        self.parameters.iter().filter(|(name, _)| !OF_THE_PAGE.iter().chain(&OF_THE_SEARCH).any(|own| own == name))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    pub fn is(&self, name: &str, value: &str) -> bool {
        self.get(name) == Some(value)
    }

    /// The first page, with only the parameters that `keep` passes.
    pub fn keeping(&self, keep: impl Fn(&str, &str) -> bool) -> Self {
        let mut kept = self.clone();
        kept.parameters.retain(|(name, value)| name != "offset" && keep(name, value));
        kept
    }

    pub fn with(&self, name: &str, value: &str) -> Self {
        let mut changed = self.keeping(|own, _| own != name);
        changed.parameters.push((name.into(), value.into()));
        changed
    }

    pub fn link(&self) -> String {
        self.below("/families")
    }

    pub fn download(&self, format: &str) -> String {
        self.keeping(|name, _| !["limit", "x", "y"].contains(&name)).with("format", format).below("/api/search")
    }

    fn below(&self, folder: &str) -> String {
        let subject = percent_encoding::utf8_percent_encode(&self.subject, percent_encoding::CONTROLS);
        let parameters = Serializer::new(String::new()).extend_pairs(&self.parameters).finish();
        format!("{folder}/{subject}{}{parameters}", if parameters.is_empty() { "" } else { "?" })
    }
}
