//! Checks the sums of the compressed streams that text is read from.
//!
//! The parser makes what it can of a corrupt stream, so a flipped bit would silently change or drop values.

use std::cell::{Cell, OnceCell, RefCell};

use hayro::hayro_syntax::{
    Filter, Pdf,
    object::{Dict, Name, Object, ObjectIdentifier, Stream},
    page::Page,
};
use memchr::memmem;
use rustc_hash::FxHashSet;

use super::zlib::{Inflated, inflate};

/// Some programs write no valid sums at all; so many of a file's streams are tried for one.
const SAMPLED_STREAMS: usize = 8;
/// How far the type of an object may lie from its number, in bytes.
const MAX_DICTIONARY_BYTES: usize = 512;
/// The keys that lead from a page to the streams that decide its text.
const TEXT_KEYS: [&str; 8] =
    ["Resources", "DescendantFonts", "FontDescriptor", "FontFile", "FontFile2", "FontFile3", "ToUnicode", "Encoding"];
/// The same, for the keys of dictionaries whose entries all do.
const COLLECTION_KEYS: [&str; 3] = ["Font", "XObject", "CharProcs"];
const MAX_DEPTH: usize = 12;

pub(super) struct Integrity<'a> {
    pdf: &'a Pdf,
    checked: RefCell<FxHashSet<ObjectIdentifier>>,
    has_valid_sums: OnceCell<bool>,
    is_damaged: Cell<bool>,
}

impl<'a> Integrity<'a> {
    /// Checks the streams in which the file packs its dictionaries.
    pub fn of(pdf: &'a Pdf) -> Self {
        let integrity =
            Self { pdf, checked: RefCell::default(), has_valid_sums: OnceCell::new(), is_damaged: Cell::new(false) };
        let bytes = pdf.data().as_ref();
        let packs =
            memmem::find_iter(bytes, "/ObjStm").filter_map(|at| pdf.xref().get::<Stream>(object_at(bytes, at)?));
        packs.for_each(|stream| integrity.check(&stream));
        integrity
    }

    /// Whether a stream that has been checked so far is corrupt.
    pub fn is_damaged(&self) -> bool {
        self.is_damaged.get()
    }

    /// The page's operators. Checks them, and the fonts and forms that they use.
    pub fn checked_content(&self, page: &Page) -> Vec<u8> {
        let streams = match page.raw().get::<Object>("Contents") {
            Some(Object::Stream(stream)) => vec![stream],
            Some(Object::Array(streams)) => streams.iter::<Object>().filter_map(Object::into_stream).collect(),
            _ => Vec::new(),
        };
        let mut content = Vec::new();
        for stream in streams {
            let start = content.len();
            // Most content is merely compressed, and then one pass both checks and decodes it.
            let is_plain = *stream.filters() == [Filter::FlateDecode] && !stream.dict().contains_key("DecodeParms");
            if !(is_plain && matches!(inflate(&stream.raw_data(), &mut content), Inflated::Intact)) {
                self.check(&stream);
                content.truncate(start);
                content.extend(stream.decoded_data().unwrap_or_default().iter());
            }
            content.push(b' ');
        }
        // Pages often share one list of resources, of which each uses a few.
        for collection in [&page.resources().fonts, &page.resources().x_objects] {
            let used = collection.keys().filter(|name| memmem::find(&content, name).is_some());
            used.for_each(|name| self.check_entry(collection, &name, 0));
        }
        content
    }

    /// Pictures matter only where OCR reads them.
    pub fn check_pictures(&self, page: &Page) {
        let objects = &page.resources().x_objects;
        objects.keys().filter_map(|name| objects.get::<Stream>(&*name)).for_each(|stream| self.check(&stream));
    }

    fn check_entry(&self, dictionary: &Dict, key: &[u8], depth: usize) {
        let is_new = dictionary.get_ref(key).is_none_or(|id| self.checked.borrow_mut().insert(id.into()));
        if !is_new || depth > MAX_DEPTH {
            return;
        }
        match dictionary.get::<Object>(key) {
            Some(Object::Stream(stream)) if !is_picture(&stream) => {
                self.check(&stream);
                self.check_dictionary(stream.dict(), depth);
            }
            Some(Object::Dict(inner)) => self.check_dictionary(&inner, depth),
            Some(Object::Array(items)) => items.iter::<Dict>().for_each(|inner| self.check_dictionary(&inner, depth)),
            _ => {}
        }
    }

    fn check_dictionary(&self, dictionary: &Dict, depth: usize) {
        for key in TEXT_KEYS {
            self.check_entry(dictionary, key.as_bytes(), depth + 1);
        }
        for collection in COLLECTION_KEYS.iter().filter_map(|key| dictionary.get::<Dict>(key)) {
            collection.keys().for_each(|name| self.check_entry(&collection, &name, depth + 1));
        }
    }

    fn check(&self, stream: &Stream) {
        let is_corrupt = match verdict(stream) {
            None | Some(Inflated::Intact) => false,
            Some(Inflated::WrongSum) => *self.has_valid_sums.get_or_init(|| has_valid_sums(self.pdf)),
            Some(Inflated::Broken) => true,
        };
        self.is_damaged.set(self.is_damaged() || is_corrupt);
    }
}

fn is_picture(stream: &Stream) -> bool {
    stream.dict().get::<Name>("Subtype").is_some_and(|kind| &*kind == b"Image")
}

/// `None` for a stream that has no sum.
fn verdict(stream: &Stream) -> Option<Inflated> {
    (stream.filters().first() == Some(&Filter::FlateDecode)).then(|| inflate(&stream.raw_data(), &mut Vec::new()))
}

/// A file with just one compressed stream gives no reason to doubt that stream's sum.
fn has_valid_sums(pdf: &Pdf) -> bool {
    let streams = pdf.objects().into_iter().filter_map(Object::into_stream);
    let sample: Vec<_> = streams.filter_map(|stream| verdict(&stream)).take(SAMPLED_STREAMS).collect();
    sample.len() < 2 || sample.iter().any(|verdict| matches!(verdict, Inflated::Intact))
}

/// The number of the object that has begun before the byte `at`, as in `12 0 obj`.
fn object_at(bytes: &[u8], at: usize) -> Option<ObjectIdentifier> {
    let before = &bytes[at.saturating_sub(MAX_DICTIONARY_BYTES)..at];
    let head = &before[..memmem::rfind(before, b"obj")?];
    let mut numbers = head.rsplit(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let mut next = || str::from_utf8(numbers.next()?).ok();
    let (generation, number) = (next()?.parse().ok()?, next()?.parse().ok()?);
    Some(ObjectIdentifier::new(number, generation))
}
