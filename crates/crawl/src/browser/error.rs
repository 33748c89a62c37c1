//! Why the browser did not show a page, or not all of it.

use std::io;

#[derive(Debug, thiserror::Error)]
pub enum BrowserError {
    #[error("Chromium cannot be started: {0}")]
    Start(String),
    #[error("the browser broke off: {0}")]
    Pipe(#[from] io::Error),
    #[error("the browser refused a command: {0}")]
    Refused(String),
    #[error("its scripts crashed the browser's tab, which may take {0} MB")]
    Crashed(u64),
    #[error("its scripts kept the browser busy for more than {0} s")]
    Busy(u64),
    #[error("its scripts were stopped at the limit of {0}")]
    OverLimit(String),
}
