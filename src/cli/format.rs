//! The values of `--format` that several commands share.

/// For rows.
#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Tabular {
    /// Aligned columns
    #[default]
    Table,
    /// A header row, then the rows
    Csv,
    /// One JSON document
    Json,
}

/// For results that are more than rows.
#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Nested {
    /// For people
    #[default]
    Table,
    /// One JSON document
    Json,
}

/// For a report.
#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Prose {
    /// For a terminal
    #[default]
    Text,
    /// One JSON document
    Json,
    /// One page that needs no other file
    Html,
}
