//! The models and vendor catalogs that are built into the program.

use std::path::{Path, PathBuf};

use advisor_core::model::{ModelError, Models, OwnYaml, Shipped};
use include_dir::{Dir, include_dir};

static MODELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/models");
static VENDORS: Dir = include_dir!("$CARGO_MANIFEST_DIR/vendors");

/// The built-in YAML, with the user's folders laid over it.
pub fn load_models(models: Option<&Path>, vendors: Option<&Path>) -> Result<Models, ModelError> {
    Models::load(&shipped(), models, vendors)
}

/// The built-in YAML, with these files laid over it.
pub fn models_with(own: OwnYaml) -> Result<Models, ModelError> {
    Models::with_own(&shipped(), own)
}

fn shipped() -> Shipped {
    Shipped { models: files(&MODELS), vendors: files(&VENDORS) }
}

fn files(folder: &Dir) -> Vec<(PathBuf, Vec<u8>)> {
    let own = folder.files().map(|file| (file.path().to_owned(), file.contents().to_vec()));
    own.chain(folder.dirs().flat_map(files)).collect()
}
