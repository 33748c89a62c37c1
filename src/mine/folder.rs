//! The first stage for a vendor that refuses robots: hands on the files that people have saved from its site.

use std::{collections::HashSet, path::Path};

use advisor_core::model::{Vendor, words::LifecycleWords};
use advisor_crawl::http::Response;
use sha2::{Digest, Sha256};

use super::{
    feeds::{self, file_url},
    queue::QueueSender,
    stats::{RunRecorder, Skip},
};
use crate::worker;

pub(super) async fn read(
    folder: &Path,
    vendor: &Vendor,
    words: &LifecycleWords,
    sender: &QueueSender<'_>,
    recorder: &RunRecorder<'_>,
) {
    let url = |path: &Path| file_url(path).unwrap_or_else(|| vendor.home.clone());
    feeds::read_all(vendor, words, None, recorder).await;
    let (mut files, unreadable) = worker::list_files(&[folder.to_owned()]);
    files.retain(|file| !file.is_bystander());
    for (path, error) in &unreadable {
        recorder.fail(&url(path), format!("cannot read the drop folder: {error}"));
    }
    if files.is_empty() && unreadable.is_empty() {
        recorder.fail(&url(folder), "the drop folder has no PDF or HTML file");
    }
    let mut contents = HashSet::new();
    for file in files {
        let url = url(&file.path);
        match file.bytes().await {
            Err(error) => recorder.fail(&url, error),
            Ok(bytes) if !contents.insert(Sha256::digest(&bytes)) => {
                recorder.skip(&url, Skip::Duplicate, "the same file was found before", false);
            }
            Ok(bytes) => {
                recorder.update(|stats| stats.documents += 1);
                drop(sender.submit(Response::saved(url, bytes)).await);
            }
        }
    }
}
