//! A filter page's URL, and the links that differ from it in one parameter.

use url::form_urlencoded::Serializer;

#[derive(Clone)]
pub struct SearchUrl {
    /// A family's or a type's name.
    pub subject: String,
    pub parameters: Vec<(String, String)>,
}

impl SearchUrl {
    pub fn new(subject: &str) -> Self {
        Self { subject: subject.into(), parameters: Vec::new() }
    }

    /// Leaves out a parameter that says nothing.
    pub fn push(&mut self, name: &str, value: &str) {
        if !value.is_empty() {
            self.parameters.push((name.into(), value.into()));
        }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    pub fn is(&self, name: &str, value: &str) -> bool {
        self.get(name).unwrap_or_default() == value
    }

    /// The first page, with only the parameters that `keep` passes.
    pub fn keeping(&self, keep: impl Fn(&str) -> bool) -> Self {
        let mut kept = self.clone();
        kept.parameters.retain(|(name, _)| name != "offset" && keep(name));
        kept
    }

    pub fn with(&self, name: &str, value: &str) -> Self {
        let mut changed = self.keeping(|own| own != name);
        changed.push(name, value);
        changed
    }

    pub fn link(&self) -> String {
        self.below("/families")
    }

    pub fn download(&self, format: &str) -> String {
        self.keeping(|name| !["limit", "x", "y"].contains(&name)).with("format", format).below("/api/search")
    }

    fn below(&self, folder: &str) -> String {
        let subject = percent_encoding::utf8_percent_encode(&self.subject, percent_encoding::CONTROLS);
        let parameters = Serializer::new(String::new()).extend_pairs(&self.parameters).finish();
        format!("{folder}/{subject}{}{parameters}", if parameters.is_empty() { "" } else { "?" })
    }
}
