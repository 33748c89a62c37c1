//! Shows a page in Chromium, to see what its scripts draw.
//!
//! Chromium has no network of its own: `chromium` starts it with every name unresolvable and a proxy that does not
//! exist. `tab` pauses each request of a page, its frames, workers and pop-ups, and `relay` has the site's
//! [`SiteClient`](crate::http::SiteClient) answer it. What cannot be paused, such as a WebSocket, reaches nothing.
//! `explore` presses buttons and scrolls, `data_source` learns to do without the browser, and the [`Renderer`] decides.

mod chromium;
mod data_source;
mod error;
mod explore;
mod listing;
mod relay;
mod renderer;
mod tab;

pub use self::{
    chromium::find_chromium,
    data_source::DataSources,
    error::BrowserError,
    renderer::{Rendered, Renderer, Trouble},
};
