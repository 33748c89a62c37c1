//! The scores of steps, from 0 to 1. They mean something only against each other.

// Promising steps. A datasheet comes before any page, since its address may expire.
pub const START: f32 = 1.0;
pub const DATASHEET: f32 = 0.98;
/// A frame or a refresh.
pub const AUTOMATIC: f32 = 0.95;
pub const RELEVANT_PART: f32 = 0.9;
/// A page that led to datasheets in an earlier run, or that a reviewer chose.
pub const FROM_HISTORY: f32 = 0.9;
pub const NEXT_PAGE: f32 = 0.85;
pub const NAMES_FAMILY: f32 = 0.8;
pub const NEAR_FAMILY: f32 = 0.6;
/// Once a form has given a datasheet, its other searches score at least this.
pub const PROVEN_FORM: f32 = 0.6;
pub const UNSURE_DATASHEET: f32 = 0.5;

/// A step with at least this score is always taken. One below it is a guess, and the number of guesses is limited.
pub const PROMISING: f32 = 0.4;

// Guesses.
pub const SITEMAP: f32 = 0.39;
pub const CATEGORY: f32 = 0.38;
pub const CATALOG: f32 = 0.34;
pub const SITE_SEARCH: f32 = 0.32;
pub const UNSURE_PART: f32 = 0.3;
pub const UNANNOUNCED_SITEMAP: f32 = 0.28;
pub const IN_CATALOG: f32 = 0.26;
/// A link whose words say nothing.
pub const PLAIN: f32 = 0.2;
pub const DOUBTFUL: f32 = 0.12;

/// A guess below this is taken only while no datasheet has been found.
pub const LOWEST_AFTER_FIND: f32 = 0.08;

pub const LAST_RESORT: f32 = 0.04;

/// Puts the second try of a datasheet behind the first tries of the others.
pub const RETRY_FACTOR: f32 = 0.99;
