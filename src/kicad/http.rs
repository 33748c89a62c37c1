//! The answers of KiCad's HTTP library. KiCad takes only strings in them, also for ids and flags.
//!
//! They carry no drawings: each part names a symbol of the library [`SYMBOL_LIBRARY`], which the user has installed.

use advisor_core::model::Models;
use serde_json::{Map, Value as Json, json};

use super::{
    Symbol,
    stored::{self, BATCH, FamilySize},
};
use crate::db::{Database, DbError};

/// The nickname that the symbol library must have in KiCad.
pub const SYMBOL_LIBRARY: &str = "advisor";
/// KiCad fetches every category whole, and waits for it.
pub const MOST_PARTS_OF_FAMILY: usize = 5_000;
const DIGEST_CHARACTERS: usize = 12;

/// The `.kicad_httplib` file.
pub fn settings(root_url: &str, token: &str) -> Json {
    json!({
        "meta": {"version": 1.0},
        "name": "Component Advisor",
        "description": "Parts that were read from datasheets",
        "source": {"type": "REST_API", "api_version": "v1", "root_url": root_url, "token": token},
    })
}

/// By which KiCad knows that this is a library.
pub fn root() -> Json {
    json!({"categories": "", "parts": ""})
}

/// A category for each family.
pub async fn categories(db: &Database, models: &Models) -> Result<Vec<Json>, DbError> {
    let category = |FamilySize { family, parts }: FamilySize| {
        let title = super::text::plain(models.family(&family).map_or(&family, |it| &it.title));
        let description = match parts > MOST_PARTS_OF_FAMILY {
            true => format!("{title}: the first {MOST_PARTS_OF_FAMILY} of {parts} parts"),
            false => title.clone(),
        };
        json!({"id": family, "name": title, "description": description})
    };
    Ok(stored::family_sizes(db, models).await?.into_iter().map(category).collect())
}

/// The parts of a category, each with all its fields, which saves KiCad a request for each.
pub async fn category(db: &Database, models: &Models, family: &str) -> Result<Vec<Json>, DbError> {
    let mut parts = Vec::new();
    for batch in stored::drawable_ids(db, models, family, MOST_PARTS_OF_FAMILY).await?.chunks(BATCH) {
        parts.extend(symbols(db, models, batch).await?.iter().map(|(part_id, symbol)| described(*part_id, symbol)));
    }
    Ok(parts)
}

pub async fn part(db: &Database, models: &Models, id: &str) -> Result<Option<Json>, DbError> {
    let Some(part_id) = id.split_once('-').and_then(|(part_id, _)| part_id.parse().ok()) else { return Ok(None) };
    let symbols = symbols(db, models, &[part_id]).await?;
    Ok(symbols.iter().find(|(_, symbol)| id_of(part_id, symbol) == id).map(|(_, symbol)| described(part_id, symbol)))
}

/// The parts of all categories.
pub async fn part_ids(db: &Database, models: &Models) -> Result<Vec<i64>, DbError> {
    let mut ids = Vec::new();
    for FamilySize { family, .. } in stored::family_sizes(db, models).await? {
        ids.extend(stored::drawable_ids(db, models, &family, MOST_PARTS_OF_FAMILY).await?);
    }
    Ok(ids)
}

/// Each with the id of its part.
pub async fn symbols(db: &Database, models: &Models, ids: &[i64]) -> Result<Vec<(i64, Symbol)>, DbError> {
    let mut symbols = Vec::new();
    for component in stored::components(db, ids).await? {
        let own = component.symbols(models, None).unwrap_or_default();
        symbols.extend(own.into_iter().filter_map(|symbol| Some((component.part_id?, symbol))));
    }
    Ok(symbols)
}

/// KiCad puts it into an address without escaping it.
fn id_of(part_id: i64, symbol: &Symbol) -> String {
    format!("{part_id}-{}", &advisor_core::sha256(symbol.name.as_bytes())[..DIGEST_CHARACTERS])
}

fn described(part_id: i64, symbol: &Symbol) -> Json {
    let shown = [("reference", &symbol.reference), ("value", &symbol.value)];
    let hidden = [
        ("footprint", &symbol.footprint),
        ("datasheet", &symbol.datasheet),
        ("description", &symbol.description),
        ("keywords", &symbol.keywords),
    ];
    let hidden = hidden.into_iter().chain(symbol.fields.iter().map(|(title, text)| (title.as_str(), text)));
    let field =
        |visible| move |(title, text): (&str, &String)| (title.to_owned(), json!({"value": text, "visible": visible}));
    let fields: Map<_, _> = shown.into_iter().map(field("true")).chain(hidden.map(field("false"))).collect();
    json!({
        "id": id_of(part_id, symbol),
        "name": symbol.name,
        "description": symbol.description,
        "keywords": symbol.keywords,
        "symbolIdStr": format!("{SYMBOL_LIBRARY}:{}", symbol.name),
        "footprint_filters": symbol.footprint_filters,
        "exclude_from_bom": "false",
        "exclude_from_board": "false",
        "exclude_from_sim": "true",
        "fields": fields,
    })
}
