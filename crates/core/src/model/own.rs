//! The user's YAML as texts, which can be kept in a database and handed to another process.

use std::path::{self, Path};

use serde::{Deserialize, Serialize};

use super::{
    Mistake, ModelError,
    source::{self, SCHEMES, SHARED, WORDS},
    yaml,
};

/// One of the user's files.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct OwnFile {
    /// Its path below the folder of models or catalogs: `pump/concept.yaml`.
    pub name: String,
    /// Where it was read. Messages name this, and the paths in a catalog count from it.
    pub path: String,
    pub text: String,
}

/// The user's models and catalogs.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct OwnYaml {
    pub models: Vec<OwnFile>,
    pub vendors: Vec<OwnFile>,
}

impl OwnFile {
    /// The vendor of a catalog, in lower case.
    pub fn vendor(&self) -> Option<String> {
        self.declared("vendor")
    }

    /// The family of a model, given all the files that it lies among.
    pub fn family(&self, models: &[Self]) -> Option<String> {
        let key = self.key();
        let folder = key.rfind('/').map_or("", |slash| &key[..=slash]);
        if folder.split('/').next() == Some(SHARED) {
            return None;
        }
        match models.iter().find(|file| file.key() == format!("{folder}concept")) {
            Some(concept) => concept.declared("family"),
            // A document model alone serves the shipped family that has its folder's name.
            None => Some(folder.trim_end_matches('/').to_owned()),
        }
    }

    /// Whether it is a file for families to include.
    pub fn is_shared(&self) -> bool {
        self.key().split('/').next() == Some(SHARED) && ![WORDS, SCHEMES].iter().any(|it| self.key().starts_with(it))
    }

    /// Its path as seen from any working folder.
    pub fn absolute_path(&self) -> String {
        path::absolute(&self.path).map_or_else(|_| self.path.clone(), |path| path.display().to_string())
    }

    fn key(&self) -> String {
        source::key(Path::new(&self.name)).unwrap_or_default()
    }

    fn declared(&self, key: &str) -> Option<String> {
        yaml::text_at_top(&self.text, key).map(|name| name.trim().to_lowercase())
    }
}

impl OwnYaml {
    pub fn read(models: Option<&Path>, vendors: Option<&Path>) -> Result<Self, ModelError> {
        let mut mistakes = Vec::new();
        let own = Self::read_noting(models, vendors, &mut mistakes);
        if mistakes.is_empty() { Ok(own) } else { Err(ModelError(mistakes)) }
    }

    pub(super) fn read_noting(models: Option<&Path>, vendors: Option<&Path>, mistakes: &mut Vec<Mistake>) -> Self {
        Self { models: source::read_own(models, mistakes), vendors: source::read_own(vendors, mistakes) }
    }

    pub fn is_empty(&self) -> bool {
        self.models.is_empty() && self.vendors.is_empty()
    }

    /// These files, and those of `earlier` whose place they do not take.
    pub fn laid_over(&self, earlier: &Self) -> Self {
        Self {
            models: overlay(&self.models, &earlier.models, OwnFile::family),
            vendors: overlay(&self.vendors, &earlier.vendors, |file, _| file.vendor()),
        }
    }
}

/// `subject` gives the family or the vendor that a file describes.
fn overlay(
    given: &[OwnFile],
    earlier: &[OwnFile],
    subject: impl Fn(&OwnFile, &[OwnFile]) -> Option<String>,
) -> Vec<OwnFile> {
    let subjects: Vec<_> = given.iter().map(|file| (file, file.key(), subject(file, given))).collect();
    let mut files = given.to_vec();
    for old in earlier {
        let (key, about) = (old.key(), subject(old, earlier));
        let namesake = subjects.iter().find(|(_, other, _)| *other == key);
        let has_moved = subjects.iter().any(|(new, _, other)| {
            let is_beside = Path::new(&new.name).parent() == Path::new(&old.name).parent();
            about.is_some() && *other == about && (!is_beside || old.vendor().is_some())
        });
        match (namesake, about) {
            _ if has_moved => {}
            (None, _) => files.push(old.clone()),
            // Two folders may each have a `catalog.yaml`, for different vendors.
            (Some((new, _, Some(other))), Some(about))
                if *other != about && new.absolute_path() != old.absolute_path() && !is_document_alone(new, given) =>
            {
                let folder = about.replace(|c: char| !c.is_alphanumeric(), "_");
                files.push(OwnFile { name: format!("{folder}/{}", old.name), ..old.clone() });
            }
            (Some(_), _) => {}
        }
    }
    files
}

/// Such a file belongs to whichever concept model lies in the folder of its name.
fn is_document_alone(file: &OwnFile, files: &[OwnFile]) -> bool {
    let concept = file.key().strip_suffix("document").map(|folder| format!("{folder}concept"));
    concept.is_some_and(|concept| files.iter().all(|other| other.key() != concept))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(folder: &str, files: &[(&str, &str)]) -> Vec<OwnFile> {
        let file = |&(name, text): &(&str, &str)| OwnFile {
            name: name.into(),
            path: format!("/{folder}/{name}"),
            text: text.into(),
        };
        files.iter().map(file).collect()
    }

    fn paths(files: &[OwnFile]) -> Vec<String> {
        files.iter().map(|file| format!("{} as {}", file.path, file.name)).collect()
    }

    #[test]
    fn a_model_takes_the_place_of_its_namesake_and_of_its_familys_former_folder() {
        let pump = [("pump/concept.yaml", "family: pump"), ("pump/document.yaml", "")];
        let fan = [("fan/concept.yaml", "family: fan"), ("fan/document.yaml", "")];
        let earlier = OwnYaml { models: files("old", &[pump, fan].concat()), ..OwnYaml::default() };
        let given = [("pumps/concept.yaml", "{family: pump}"), ("fan/Concept.yml", "family: fan")];
        let given = OwnYaml { models: files("new", &given), ..OwnYaml::default() };
        let expected = [
            "/new/pumps/concept.yaml as pumps/concept.yaml",
            "/new/fan/Concept.yml as fan/Concept.yml",
            "/old/fan/document.yaml as fan/document.yaml",
        ];
        assert_eq!(paths(&given.laid_over(&earlier).models), expected);
    }

    #[test]
    fn a_catalog_takes_the_place_of_its_own_vendors_only() {
        let catalogs = |folder, list| OwnYaml { vendors: files(folder, list), ..OwnYaml::default() };
        let earlier = catalogs("old", &[("site.yaml", "vendor: acme"), ("z.yaml", "vendor: Zenith")]);
        let elsewhere = catalogs("new", &[("site.yaml", "vendor: zenith")]);
        let expected = ["/new/site.yaml as site.yaml", "/old/site.yaml as acme/site.yaml"];
        assert_eq!(paths(&elsewhere.laid_over(&earlier).vendors), expected);

        let edited = catalogs("old", &[("site.yaml", "vendor: acme ltd")]);
        assert_eq!(
            paths(&edited.laid_over(&earlier).vendors),
            ["/old/site.yaml as site.yaml", "/old/z.yaml as z.yaml"]
        );
    }
}
