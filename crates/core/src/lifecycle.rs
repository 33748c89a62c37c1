//! A part's lifecycle status. The words for it are in `models/shared/words`.

/// In order of severity.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lifecycle {
    Active,
    Preliminary,
    NotForNewDesigns,
    LastTimeBuy,
    Discontinued,
    Obsolete,
}

/// What a vendor says of a part number or an order code.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Status {
    pub part: String,
    pub lifecycle: Lifecycle,
}

impl Lifecycle {
    pub const ALL: [Self; 6] = [
        Self::Active,
        Self::Preliminary,
        Self::NotForNewDesigns,
        Self::LastTimeBuy,
        Self::Discontinued,
        Self::Obsolete,
    ];

    /// The inverse of [`Self::name`].
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lifecycle| lifecycle.name() == name)
    }

    /// As the database holds it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Active => "active",
            Self::Preliminary => "preliminary",
            Self::NotForNewDesigns => "not recommended for new designs",
            Self::LastTimeBuy => "last-time buy",
            Self::Discontinued => "discontinued",
            Self::Obsolete => "obsolete",
        }
    }
}
