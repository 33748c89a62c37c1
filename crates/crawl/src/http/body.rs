//! Reads the body of an answer, within the limits on size and time.

use std::{io::Write, time::Duration};

use advisor_core::{Format, MAX_FILE_BYTES};
use flate2::write::MultiGzDecoder;
use reqwest::header::CONTENT_ENCODING;
use tokio::time::{Instant, timeout};

use super::error::HttpError;

const MAX_PAGE_BYTES: usize = 16 << 20;
/// The limit of the sitemap protocol.
pub(crate) const MAX_SITEMAP_BYTES: usize = 50 << 20;
/// RFC 9309 asks that at least 500 KiB be read.
const MAX_ROBOTS_BYTES: usize = 512 << 10;
/// So much of a body tells its format.
const SNIFFED_BYTES: usize = 1024;
pub(crate) const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
/// The size is checked after each such piece, which may unpack to a thousand times as much.
const PACKED_PIECE_BYTES: usize = 4096;
const SPEED_CHECK_INTERVAL: Duration = Duration::from_secs(1);
pub(super) const TRANSFER_TIMEOUT: Duration = Duration::from_secs(300);

/// How much of a body is read.
#[derive(Clone, Copy)]
pub(super) enum BodyLimit {
    /// Refuse what is too large for a PDF, a sitemap or a page, whichever it is.
    ByFormat,
    /// Keep the whole lines that fit.
    Robots,
}

/// When a slow transfer is given up: after `grace`, if it is under `bytes_per_second` and would outlast `allowed`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Patience {
    grace: Duration,
    bytes_per_second: f64,
    allowed: Duration,
}

impl Patience {
    /// For a transfer that others wait behind, and that can be tried again after them.
    pub const SHORT: Self =
        Self { grace: Duration::from_secs(10), bytes_per_second: 20_000.0, allowed: Duration::from_secs(30) };
    pub const FULL: Self = Self { grace: Duration::from_secs(20), bytes_per_second: 1000.0, allowed: TRANSFER_TIMEOUT };

    fn is_exhausted(self, elapsed: Duration, received: usize, announced: Option<u64>) -> bool {
        let speed = received as f64 / elapsed.as_secs_f64();
        let ends_in_time = announced.is_some_and(|bytes| bytes as f64 <= speed * self.allowed.as_secs_f64());
        elapsed > self.grace && speed < self.bytes_per_second && !ends_in_time
    }
}

/// The body, unpacked. A small file that unpacks to a huge one is refused too.
pub(super) async fn read(
    mut answer: reqwest::Response,
    limit: BodyLimit,
    patience: Patience,
) -> Result<Vec<u8>, HttpError> {
    let (announced, start) = (answer.content_length(), Instant::now());
    let mut body = Unpacker::new(answer.headers().contains_key(CONTENT_ENCODING));
    let mut received = 0;
    loop {
        if patience.is_exhausted(start.elapsed(), received, announced) {
            return Err(HttpError::TooSlow);
        }
        let chunk = match timeout(SPEED_CHECK_INTERVAL, answer.chunk()).await {
            Ok(Ok(Some(chunk))) => chunk,
            Ok(Ok(None)) => return body.finish(),
            Ok(Err(error)) if error.is_timeout() => return Err(HttpError::TooSlow),
            Ok(Err(error)) => return Err(error.into()),
            Err(_) => continue,
        };
        received += chunk.len();
        for piece in chunk.chunks(PACKED_PIECE_BYTES) {
            let plain = body.add(piece)?;
            match limit {
                BodyLimit::Robots if plain.len() > MAX_ROBOTS_BYTES => {
                    let end = plain[..MAX_ROBOTS_BYTES].iter().rposition(|byte| b"\r\n".contains(byte));
                    return Ok(plain[..end.unwrap_or(0)].to_vec());
                }
                BodyLimit::Robots => {}
                BodyLimit::ByFormat => check_size(plain, announced.unwrap_or(0).max(received as u64))?,
            }
        }
    }
}

/// Servers name encodings that they have not applied, so the first bytes decide whether a body is packed.
enum Unpacker {
    Undecided(Vec<u8>),
    Plain(Vec<u8>),
    Gzip(Box<MultiGzDecoder<Vec<u8>>>),
}

impl Unpacker {
    fn new(names_encoding: bool) -> Self {
        if names_encoding { Self::Undecided(Vec::new()) } else { Self::Plain(Vec::new()) }
    }

    /// Returns all that is unpacked so far.
    fn add(&mut self, piece: &[u8]) -> Result<&[u8], HttpError> {
        match self {
            Self::Undecided(start) if start.len() + piece.len() >= GZIP_MAGIC.len() => {
                let start = [start.as_slice(), piece].concat();
                let is_packed = start.starts_with(&GZIP_MAGIC);
                *self = if is_packed { Self::Gzip(MultiGzDecoder::new(Vec::new()).into()) } else { Self::new(false) };
                self.add(&start)
            }
            Self::Undecided(plain) | Self::Plain(plain) => {
                plain.extend_from_slice(piece);
                Ok(plain)
            }
            Self::Gzip(decoder) => {
                decoder.write_all(piece).map_err(damaged)?;
                Ok(decoder.get_ref())
            }
        }
    }

    fn finish(self) -> Result<Vec<u8>, HttpError> {
        match self {
            Self::Undecided(plain) | Self::Plain(plain) => Ok(plain),
            Self::Gzip(decoder) => decoder.finish().map_err(damaged),
        }
    }
}

fn damaged(error: std::io::Error) -> HttpError {
    HttpError::Network(format!("the packed answer is damaged: {error}"))
}

fn check_size(body: &[u8], at_least: u64) -> Result<(), HttpError> {
    let size = at_least.max(body.len() as u64);
    let is_format_known = body.len() >= SNIFFED_BYTES;
    if size <= MAX_PAGE_BYTES as u64 || !is_format_known && size <= MAX_FILE_BYTES as u64 {
        return Ok(());
    }
    let start = &body[..body.len().min(SNIFFED_BYTES)];
    let limit = match Format::sniff(start) {
        Some(Format::Pdf) => MAX_FILE_BYTES,
        _ if !is_format_known => MAX_FILE_BYTES,
        _ if is_sitemap(start) => MAX_SITEMAP_BYTES,
        _ => MAX_PAGE_BYTES,
    };
    if size > limit as u64 { Err(HttpError::TooLarge(limit)) } else { Ok(()) }
}

fn is_sitemap(start: &[u8]) -> bool {
    let text = encoding_rs::UTF_8.decode(start).0;
    text.trim_start().starts_with("http") || text.contains("urlset") || text.contains("sitemapindex")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_announced_size_is_refused_as_soon_as_the_format_is_known() {
        let start = |mark: &str| format!("{mark:2000}").into_bytes();
        assert_eq!(check_size(&start("%PDF-1.7"), 50 << 20), Ok(()));
        assert_eq!(check_size(&start("%PDF-1.7"), 101 << 20), Err(HttpError::TooLarge(MAX_FILE_BYTES)));
        assert_eq!(check_size(&start("<html>"), 50 << 20), Err(HttpError::TooLarge(MAX_PAGE_BYTES)));
        for sitemap in ["<?xml version='1.0'?><urlset>", "\u{feff}https://example.com/a\n"] {
            assert_eq!(check_size(&start(sitemap), 50 << 20), Ok(()));
            assert_eq!(check_size(&start(sitemap), 51 << 20), Err(HttpError::TooLarge(MAX_SITEMAP_BYTES)));
        }
    }

    #[test]
    fn a_transfer_is_given_up_only_if_it_is_slow_and_far_from_its_end() {
        let later = Duration::from_secs(21);
        assert!(Patience::SHORT.is_exhausted(later, 50_000, Some(500_000)));
        assert!(!Patience::FULL.is_exhausted(later, 50_000, Some(500_000)));
        assert!(Patience::FULL.is_exhausted(later, 20, None));
        assert!(!Patience::SHORT.is_exhausted(later, 900, Some(1000)));
        assert!(!Patience::SHORT.is_exhausted(later, 9_000_000, Some(90_000_000)));
        assert!(!Patience::SHORT.is_exhausted(Duration::from_secs(2), 0, None));
    }
}
