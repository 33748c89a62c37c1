//! The first stage for a vendor that refuses robots: hands on the files that people have saved from its site.

use std::{collections::HashSet, path::Path};

use advisor_core::model::{Vendor, words::LifecycleWords};
use advisor_crawl::http::Response;
use sha2::{Digest, Sha256};

use super::{
    feeds::{self, file_url},
    queue::Intake,
    tally::{Ledger, Skip},
};
use crate::reader;

pub(super) async fn read(
    folder: &Path,
    vendor: &Vendor,
    words: &LifecycleWords,
    intake: &Intake<'_>,
    ledger: &Ledger<'_>,
) {
    let url = |path: &Path| file_url(path).unwrap_or_else(|| vendor.home.clone());
    feeds::read_all(vendor, words, None, ledger).await;
    let (mut files, unreadable) = reader::list_files(&[folder.to_owned()]);
    files.retain(|file| !file.is_bystander());
    for (path, error) in &unreadable {
        ledger.fail(&url(path), format!("cannot read the drop folder: {error}"));
    }
    if files.is_empty() && unreadable.is_empty() {
        ledger.fail(&url(folder), "the drop folder has no PDF or HTML file");
    }
    let mut contents = HashSet::new();
    for file in files {
        let url = url(&file.path);
        match file.bytes().await {
            Err(error) => ledger.fail(&url, error),
            Ok(bytes) if !contents.insert(Sha256::digest(&bytes)) => {
                ledger.skip(&url, Skip::Duplicate, "the same file was found before", false);
            }
            Ok(bytes) => {
                ledger.update(|tally| tally.documents += 1);
                drop(intake.submit(Response::saved(url, bytes)).await);
            }
        }
    }
}
