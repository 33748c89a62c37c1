//! Reads pages from their pictures. The entry point is `Document::with_ocr`, in [`source`].
//!
//! Tesseract's own layout analysis drops the lone digits of tables and reads rules as letters. So the
//! layout is found here, and tesseract is given one clean stretch of text at a time.

mod blob;
mod line;
mod part_number;
mod recognise;
mod repair;
mod rules;
mod source;
mod strip;
mod tesseract;
mod vote;
mod word;

pub(crate) use source::OcrPages;
