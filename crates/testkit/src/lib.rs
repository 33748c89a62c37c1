//! What the tests of all crates share: a builder of PDFs, a mock site on loopback, and the shipped models.

pub mod pdf;
pub mod site;

use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
};

use advisor_core::model::{ModelError, Models, Shipped};

pub use self::pdf::Pdf;

/// The folder that holds `models/`, `vendors/` and `samples/`.
pub fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The shipped models and catalogs.
pub fn models() -> &'static Models {
    static MODELS: LazyLock<Models> = LazyLock::new(|| load_models(None, None).expect("the shipped YAML is valid"));
    &MODELS
}

/// The shipped YAML as it lies on disk, with a test's own folders laid over it.
pub fn load_models(models: Option<&Path>, vendors: Option<&Path>) -> Result<Models, ModelError> {
    Models::load(&Shipped::read(&checkout()).expect("tests run in a checkout"), models, vendors)
}
