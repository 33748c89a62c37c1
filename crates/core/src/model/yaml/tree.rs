//! The parser's events as a tree, with aliases and merge keys resolved. Every scalar stays text: `NO`, `0603`.

use std::collections::HashMap;

use serde_saphyr::granit_parser::{Event, Marker, Parser, ScalarStyle, ScanError, StrInput};

use super::{Located, LocatedText, Location};

/// Aliases of aliases can make a small file enormous.
const MAX_NODES: usize = 50_000;
const MAX_DEPTH: usize = 40;

#[derive(Clone)]
pub(super) struct Node {
    pub location: Location,
    pub content: Content,
}

#[derive(Clone)]
pub(super) enum Content {
    Empty,
    Text { text: String, is_quoted: bool },
    List(Vec<Node>),
    Map(Vec<(LocatedText, Node)>),
}

pub(super) enum TreeError {
    Syntax(ScanError),
    Refused(Location, &'static str),
}

impl Node {
    pub fn entries(&self) -> &[(LocatedText, Node)] {
        if let Content::Map(entries) = &self.content { entries } else { &[] }
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.entries().iter().map(|(key, _)| key.value.as_str())
    }
}

pub(super) fn parse(text: &str, file: usize) -> Result<Node, TreeError> {
    let mut builder = Builder { events: Parser::new_from_str(text), file, anchors: HashMap::new(), nodes: 0 };
    let mut root = Node { location: Location::new(file, 1, 1), content: Content::Empty };
    while let Some(event) = builder.events.next() {
        if !matches!(event.map_err(TreeError::Syntax)?.0, Event::DocumentStart { .. }) {
            continue;
        }
        match (builder.node(0)?, &root.content) {
            (None | Some(Node { content: Content::Empty, .. }), _) => {}
            (Some(first), Content::Empty) => root = first,
            (Some(second), _) => {
                return Err(TreeError::Refused(
                    second.location,
                    "a file holds one model or catalog; remove the `---` above",
                ));
            }
        }
    }
    Ok(root)
}

pub(super) fn location(file: usize, marker: &Marker) -> Location {
    Location::new(file, marker.line().max(1), marker.col() + 1)
}

struct Builder<'a> {
    events: Parser<'a, StrInput<'a>>,
    file: usize,
    /// Each with the number of its nodes.
    anchors: HashMap<usize, (Node, usize)>,
    nodes: usize,
}

impl Builder<'_> {
    /// `None` at the end of a list or a map.
    fn node(&mut self, depth: usize) -> Result<Option<Node>, TreeError> {
        let next = self.events.find(|next| !matches!(next, Ok((Event::Comment { .. }, _))));
        let Some((event, span)) = next.transpose().map_err(TreeError::Syntax)? else { return Ok(None) };
        let (location, before) = (location(self.file, &span.start), self.nodes);
        if self.nodes > MAX_NODES || depth > MAX_DEPTH {
            return Err(TreeError::Refused(location, "the file is too large or too deeply nested from here on"));
        }
        self.nodes += 1;
        let (content, anchor) = match event {
            Event::Scalar { value, style, anchor_id, .. } => {
                let is_quoted = !matches!(style, ScalarStyle::Plain { .. });
                let is_empty = !is_quoted && ["", "~", "null"].contains(&&*value);
                (if is_empty { Content::Empty } else { Content::Text { text: value.into(), is_quoted } }, anchor_id)
            }
            Event::SequenceStart { anchor_id, .. } => (Content::List(self.items(depth)?), anchor_id),
            Event::MappingStart { anchor_id, .. } => (Content::Map(entries(self.items(depth)?)?), anchor_id),
            Event::Alias { anchor_id, .. } => {
                let cycle =
                    TreeError::Refused(location, "this makes a cycle: it repeats the very thing that it is part of");
                let (node, size) = self.anchors.get(&anchor_id).ok_or(cycle)?;
                self.nodes += size;
                return Ok(Some(node.clone()));
            }
            _ => return Ok(None),
        };
        let node = Node { location, content };
        if anchor != 0 {
            self.anchors.insert(anchor, (node.clone(), self.nodes - before));
        }
        Ok(Some(node))
    }

    fn items(&mut self, depth: usize) -> Result<Vec<Node>, TreeError> {
        std::iter::from_fn(|| self.node(depth + 1).transpose()).collect()
    }
}

/// Pairs keys with values. `<<` brings those keys of other maps that this one lacks.
fn entries(items: Vec<Node>) -> Result<Vec<(LocatedText, Node)>, TreeError> {
    let (mut entries, mut merged) = (Vec::new(), Vec::new());
    let mut items = items.into_iter();
    while let Some((key, value)) = items.next().zip(items.next()) {
        let Content::Text { text, .. } = key.content else {
            return Err(TreeError::Refused(key.location, "a name must stand before the `:`; put quotes around a text"));
        };
        match value.content {
            Content::Map(more) if text == "<<" => merged.extend(more),
            Content::List(maps) if text == "<<" => merged.extend(maps.iter().flat_map(Node::entries).cloned()),
            _ => entries.push((Located::new(text, key.location), value)),
        }
    }
    for entry in merged {
        if entries.iter().all(|(key, _)| key.value != entry.0.value) {
            entries.push(entry);
        }
    }
    Ok(entries)
}
