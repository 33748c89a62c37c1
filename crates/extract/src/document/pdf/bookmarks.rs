//! The outline of a PDF: titles and the pages that they point to.

use std::collections::{HashMap, HashSet};

use hayro::hayro_syntax::{
    Pdf,
    object::{Array, Dict, MaybeRef, Object, ObjectIdentifier, String as PdfString},
};

use crate::document::page::Bookmark;

/// Bounds the walk of outlines and name trees, which a damaged file can make circular.
const MAX_NODES: usize = 3000;
const MAX_DEPTH: usize = 16;

/// A PDF text string is UTF-16 or UTF-8 behind a byte-order mark, and otherwise close to Windows-1252.
pub(super) fn text_string(bytes: &[u8]) -> String {
    encoding_rs::WINDOWS_1252.decode(bytes).0.into_owned()
}

pub(super) fn read(pdf: &Pdf) -> Vec<Bookmark> {
    let Some(root) = pdf.xref().get::<Dict>(pdf.xref().root_id()) else { return Vec::new() };
    let mut pending: Vec<Dict> = root.get::<Dict>("Outlines").and_then(|all| all.get("First")).into_iter().collect();
    if pending.is_empty() {
        return Vec::new();
    }
    let pages = pdf.pages().iter().enumerate().filter_map(|(index, page)| Some((page.raw().obj_id()?, index)));
    let pages: HashMap<ObjectIdentifier, usize> = pages.collect();
    let (mut bookmarks, mut seen) = (Vec::new(), HashSet::new());
    while let Some(item) = pending.pop() {
        if seen.len() >= MAX_NODES || !seen.insert(item.obj_id()) {
            continue;
        }
        pending.extend(item.get::<Dict>("Next"));
        pending.extend(item.get::<Dict>("First"));
        let title = item.get::<PdfString>("Title").map(|title| text_string(title.as_bytes()));
        let Some(title) = title else { continue };
        let target = item.get::<Object>("Dest").or_else(|| item.get::<Dict>("A")?.get("D"));
        let page = target.and_then(|target| pages.get(&page_of(target, &root, pdf)?));
        bookmarks.extend(page.map(|&page| Bookmark { title, page }));
    }
    bookmarks
}

/// The page object that a destination, direct or named, points to.
fn page_of<'a>(target: Object<'a>, root: &Dict<'a>, pdf: &'a Pdf) -> Option<ObjectIdentifier> {
    let target = match target {
        Object::Name(name) => root.get::<Dict>("Dests")?.get(&*name)?,
        Object::String(name) => look_up(name.as_bytes(), root.get::<Dict>("Names")?.get("Dests")?, pdf)?,
        direct => direct,
    };
    let destination = match target {
        Object::Dict(wrapped) => wrapped.get::<Array>("D")?,
        Object::Array(destination) => destination,
        _ => return None,
    };
    Some(destination.raw_iter().next()?.as_obj_ref()?.into())
}

/// Descends a name tree, whose nodes give the last name that they hold.
fn look_up<'a>(name: &[u8], mut node: Dict<'a>, pdf: &'a Pdf) -> Option<Object<'a>> {
    for _ in 0..MAX_DEPTH {
        if let Some(pairs) = node.get::<Array>("Names") {
            let is_name =
                |key: MaybeRef<Object>| matches!(key, MaybeRef::NotRef(Object::String(key)) if key.as_bytes() == name);
            // Only the one that is wanted is resolved.
            let mut items = pairs.raw_iter();
            items.position(is_name)?;
            return match items.next()? {
                MaybeRef::Ref(reference) => pdf.xref().get(reference.into()),
                MaybeRef::NotRef(destination) => Some(destination),
            };
        }
        let may_hold_name = |kid: &Dict| {
            let last = kid.get::<Array>("Limits").and_then(|limits| limits.iter::<PdfString>().nth(1));
            last.is_some_and(|last| last.as_bytes() >= name)
        };
        node = node.get::<Array>("Kids")?.iter::<Dict>().find(may_hold_name)?;
    }
    None
}
