//! The kinds of YAML file, and their JSON Schemas, by which editors complete and explain keys.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use schemars::{Schema, SchemaGenerator, generate::SchemaSettings, transform::RecursiveTransform};
use serde_json::json;

use super::{Words, schema, schemes::SchemeFile, vendor, yaml::LOCATED};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum FileKind {
    Concept,
    Document,
    Vendor,
    Words,
    Schemes,
}

impl FileKind {
    pub const ALL: [Self; 5] = [Self::Concept, Self::Document, Self::Vendor, Self::Words, Self::Schemes];

    pub fn name(self) -> &'static str {
        match self {
            Self::Concept => "concept",
            Self::Document => "document",
            Self::Vendor => "vendor",
            Self::Words => "words",
            Self::Schemes => "schemes",
        }
    }

    /// Adds its type, under [`Self::name`], to the generator's definitions.
    pub(super) fn define(self, generator: &mut SchemaGenerator) {
        match self {
            Self::Concept => generator.subschema_for::<schema::Concept>(),
            Self::Document => generator.subschema_for::<schema::DocumentModel>(),
            Self::Vendor => generator.subschema_for::<vendor::Catalog>(),
            Self::Words => generator.subschema_for::<Words>(),
            Self::Schemes => generator.subschema_for::<SchemeFile>(),
        };
    }

    /// In draft 7, which editors know best.
    pub fn json_schema(self) -> String {
        let mut settings = SchemaSettings::draft07();
        settings.transforms.insert(0, Box::new(RecursiveTransform(allow_shorthand)));
        let generator = settings.into_generator();
        let schema = match self {
            Self::Concept => generator.into_root_schema_for::<schema::Concept>(),
            Self::Document => generator.into_root_schema_for::<schema::DocumentModel>(),
            Self::Vendor => generator.into_root_schema_for::<vendor::Catalog>(),
            Self::Words => generator.into_root_schema_for::<Words>(),
            Self::Schemes => generator.into_root_schema_for::<SchemeFile>(),
        };
        format!("{:#}\n", schema.as_value())
    }

    /// The first line of a file, by which an editor finds its schema in `folder`, as seen from the file.
    pub fn schema_line(self, folder: &str) -> String {
        format!("# yaml-language-server: $schema={folder}/{}\n", self.schema_file())
    }

    fn schema_file(self) -> String {
        format!("{}.schema.json", self.name())
    }

    pub fn write_schema(self, folder: &Path) -> io::Result<PathBuf> {
        let path = folder.join(self.schema_file());
        fs::create_dir_all(folder)?;
        fs::write(&path, self.json_schema())?;
        Ok(path)
    }
}

/// An editor should not underline what the loader takes: a number as text, one word as a list, an empty key.
fn allow_shorthand(schema: &mut Schema) {
    schema.remove(LOCATED);
    schema.remove("default");
    if schema.get("const").is_some() {
        return;
    }
    let Some(kind) = schema.get("type") else { return };
    let has_scalar_items = schema.get("items").is_some_and(|items| items.get("$ref").is_none());
    let kinds = match kind.as_str().or(kind[0].as_str()) {
        Some("string") => json!(["string", "number", "null"]),
        Some("array") if has_scalar_items => json!(["array", "string", "number", "null"]),
        Some(kind @ ("array" | "object" | "boolean")) => json!([kind, "null"]),
        _ => return,
    };
    schema.insert("type".into(), kinds);
}
