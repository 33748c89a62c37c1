//! The views of the schema `web`, as far as fetching must know them.

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Table {
    Page,
    Link,
    Tag,
    Att,
    Parse,
}

impl Table {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "page" => Self::Page,
            "link" => Self::Link,
            "tag" => Self::Tag,
            "att" => Self::Att,
            "parse" => Self::Parse,
            _ => return None,
        })
    }

    /// The column that names the page which a row comes from.
    pub fn key(self) -> &'static str {
        match self {
            Self::Page | Self::Tag | Self::Att => "url",
            Self::Link => "source_url",
            Self::Parse => "url_value",
        }
    }

    /// Whether a search engine can find pages by what this column holds.
    pub fn is_searchable(self, column: &str) -> bool {
        match self {
            Self::Page => matches!(column, "contents" | "title" | "headings" | "words"),
            Self::Link => matches!(column, "anchor" | "destination_url"),
            Self::Tag | Self::Att | Self::Parse => false,
        }
    }

    pub fn has(self, column: &str) -> bool {
        let others = match self {
            Self::Page => {
                "final_url status content_type bytes title description keywords language headings contents words \
                 vendor tagged first_fetched_at changed_at fetched_at"
            }
            Self::Link => "anchor destination_url heading hstruct lstruct in_margin position fetched_at",
            Self::Tag => "tag_id name text parent_id position last_position fetched_at",
            Self::Att => "tag_id name value fetched_at",
            Self::Parse => "component value depth",
        };
        column == self.key() || others.split(' ').any(|other| other == column)
    }
}
