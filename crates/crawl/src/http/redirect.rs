//! Follows redirects one hop at a time, so that each hop can be checked.

use url::Url;

use super::{
    error::HttpError,
    message::{Request, Response},
};

const MAX_REDIRECTS: usize = 10;

/// The result of one hop.
pub(super) enum Hop {
    Done(Response),
    Redirect { url: Url, keeps_body: bool },
}

/// A client that can send a request without following its redirect.
pub(super) trait SendHop {
    async fn send_hop(&mut self, request: &Request) -> Result<Hop, HttpError>;
}

pub(super) async fn follow_redirects(client: &mut impl SendHop, mut request: Request) -> Result<Response, HttpError> {
    for _ in 0..=MAX_REDIRECTS {
        match client.send_hop(&request).await? {
            Hop::Done(response) => return Ok(response),
            Hop::Redirect { url, keeps_body } => {
                request.url = url;
                if !keeps_body {
                    request.body = None;
                }
            }
        }
    }
    Err(HttpError::TooManyRedirects(MAX_REDIRECTS))
}
