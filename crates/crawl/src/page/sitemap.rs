//! Reads sitemaps and their indexes: XML or plain lines, packed with gzip or not.

use std::io::Read;

use advisor_core::OverLimit;
use flate2::read::MultiGzDecoder;
use quick_xml::{Reader, escape::unescape, events::Event};
use url::Url;

use super::content::{Link, LinkKind, MAX_LINKS, Page};
use crate::http::body::{GZIP_MAGIC, MAX_SITEMAP_BYTES};

/// The entries of the sitemap at `url`. One that is damaged gives those before the damage.
pub(crate) fn parse(body: &[u8], url: &Url) -> Result<Page, OverLimit> {
    let mut unpacked = Vec::new();
    let is_packed = body.starts_with(&GZIP_MAGIC);
    if is_packed {
        _ = MultiGzDecoder::new(body).take(MAX_SITEMAP_BYTES as u64 + 1).read_to_end(&mut unpacked);
    }
    if unpacked.len() > MAX_SITEMAP_BYTES {
        return Err(OverLimit(format!("the sitemap is larger than the limit of {} MB", MAX_SITEMAP_BYTES >> 20)));
    }
    let text = encoding_rs::UTF_8.decode(if is_packed { &unpacked } else { body }).0;
    if text.trim_start().starts_with('<') {
        let is_whole = ["urlset>", "sitemapindex>"].iter().any(|end| text.trim_end().ends_with(end));
        return Ok(Page { is_whole, ..Page::of_links(url, xml_entries(&text, url)) });
    }
    let listed = text.lines().filter_map(|line| Link::new(line.trim().parse().ok()?, LinkKind::Anchor));
    Ok(Page::of_links(url, listed.take(MAX_LINKS).collect()))
}

fn xml_entries(text: &str, url: &Url) -> Vec<Link> {
    let mut reader = Reader::from_str(text);
    let mut links = Vec::new();
    let mut kind = LinkKind::Anchor;
    while links.len() < MAX_LINKS {
        match reader.read_event() {
            Ok(Event::Start(tag)) if tag.local_name().as_ref() == "sitemapindex" => kind = LinkKind::Sitemap,
            Ok(Event::Start(tag)) if tag.local_name().as_ref() == "loc" => {
                let Ok(raw) = reader.read_text(tag.name()) else { break };
                let target = match raw.trim().strip_prefix("<![CDATA[") {
                    Some(data) => data.trim_end_matches("]]>").into(),
                    None => unescape(&raw).unwrap_or((&*raw).into()),
                };
                links.extend(url.join(target.trim()).ok().and_then(|url| Link::new(url, kind)));
            }
            Ok(Event::Eof) | Err(_) => break,
            Ok(_) => {}
        }
    }
    links
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use flate2::{Compression, write::GzEncoder};

    use super::*;

    fn read(body: &[u8]) -> Result<Vec<String>, OverLimit> {
        let links = parse(body, &"https://example.com/map".parse().unwrap())?.links;
        Ok(links.iter().map(|link| link.url[url::Position::BeforePath..].to_owned()).collect())
    }

    fn packed(body: &[u8]) -> Vec<u8> {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(body).unwrap();
        encoder.finish().unwrap()
    }

    #[test]
    fn reads_every_form_of_sitemap() {
        let xml = "\u{feff}<s:urlset><s:loc> /a?b=1&amp;c=2 </s:loc><s:loc><![CDATA[/d?e&f]]></s:loc><s:loc>/cut";
        assert_eq!(read(xml.as_bytes()).unwrap(), ["/a?b=1&c=2", "/d?e&f"]);
        assert_eq!(read(&packed(b"https://example.com/a\r\nprose\r\n")).unwrap(), ["/a"]);
    }

    #[test]
    fn a_small_file_that_unpacks_past_the_limit_is_refused() {
        assert!(matches!(read(&packed(&[b' '; 1 << 20]).repeat(51)), Err(OverLimit(_))));
    }
}
