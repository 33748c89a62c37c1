//! Stores the text and links of pages, and the text of archived documents. Mining and scouting both fill and read it.

mod documents;
mod lookup;
mod pages;

pub use self::{
    documents::{documents_without_text, keep_document_texts},
    lookup::{Referrer, links_in_run, pages_titled, referrers, title_at},
    pages::{Fetched, confirm_page, forget_old_pages, keep_page, note_page_status},
};
