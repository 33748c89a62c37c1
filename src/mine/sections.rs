//! Fetches a datasheet whose sections are pages of their own.

use advisor_core::{Format, OverLimit};
use advisor_crawl::{
    http::{HttpError, Request, Response, SiteClient},
    navigate::{Doubt, Navigator, SectionJoiner, SectionLink},
    page::ParsedResponse,
};
use url::Url;

/// Why the sheet is not whole. A part of it would pass for all, so nothing is loaded.
#[derive(Debug, thiserror::Error)]
pub(super) enum JoinError {
    #[error("its section {0} is missing: {1}")]
    Fetch(Url, HttpError),
    #[error("its section {0} is no web page")]
    NoPage(Url),
    #[error("its section {0} is not as it was: {1}")]
    Doubted(Url, Doubt),
    #[error(transparent)]
    Document(#[from] OverLimit),
}

/// The whole sheet as one page, at the address of its table of contents.
pub(super) async fn join_sections(
    contents: Response,
    sections: &[SectionLink],
    client: &mut SiteClient,
    navigator: &mut Navigator<'_>,
) -> Result<Response, JoinError> {
    let mut joiner = SectionJoiner::new(&contents, sections)?;
    for section in sections {
        let request = Request::linked(section.url.clone(), &contents.url);
        tracing::debug!("fetching {}", request.url);
        let page = match client.fetch(&request).await {
            Ok(page) if page.format() == Some(Format::Html) => ParsedResponse::new(page),
            Ok(_) => return Err(JoinError::NoPage(request.url)),
            Err(error) => return Err(JoinError::Fetch(request.url, error)),
        };
        if let Some(doubt) = navigator.receive_section(&request.url, &page) {
            return Err(JoinError::Doubted(request.url, doubt));
        }
        joiner.add(section, page.response())?;
    }
    // The validators of the contents page say nothing about the sections.
    Ok(Response { content_type: mime::TEXT_HTML_UTF_8.to_string(), ..Response::saved(contents.url, joiner.finish()) })
}
