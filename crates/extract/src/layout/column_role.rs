//! What a column of a table holds.

/// What a number is, by the heading over it or a word beside it. Columns stand in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ValueKind {
    Min,
    Typ,
    Max,
    /// None of the three limits.
    Value,
}

impl ValueKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Min => "min",
            Self::Typ => "typ",
            Self::Max => "max",
            Self::Value => "value",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ColumnRole {
    Label,
    Symbol,
    Conditions,
    Number(ValueKind),
    /// A label in some tables and a value in others.
    Rating,
    Unit,
    /// Footnote numbers, figures, test levels.
    Notes,
}

impl ColumnRole {
    pub fn name(self) -> &'static str {
        match self {
            Self::Label => "label",
            Self::Symbol => "symbol",
            Self::Conditions => "conditions",
            Self::Number(kind) => kind.name(),
            Self::Rating => "rating",
            Self::Unit => "unit",
            Self::Notes => "notes",
        }
    }

    pub fn value_kind(self) -> Option<ValueKind> {
        match self {
            Self::Number(kind) => Some(kind),
            _ => None,
        }
    }

    /// The role of a heading that names two, as `Maximum Ratings` and `Note / Test Condition` do.
    pub fn or_stronger(self, earlier: Option<Self>) -> Self {
        earlier.filter(|earlier| earlier.strength() >= self.strength()).unwrap_or(self)
    }

    fn strength(self) -> u8 {
        match self {
            Self::Notes => 0,
            Self::Label => 1,
            Self::Rating => 2,
            Self::Number(ValueKind::Value) => 3,
            Self::Symbol | Self::Conditions | Self::Unit => 4,
            Self::Number(_) => 5,
        }
    }
}
