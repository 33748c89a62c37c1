use super::*;
use crate::http::Response;

fn response(html: &str) -> Response {
    let saved = Response::saved("https://example.com/a/page".parse().unwrap(), html.into());
    Response { content_type: "text/html".into(), ..saved }
}

fn read(html: &str) -> Page {
    ParsedResponse::new(response(html)).page().unwrap().unwrap().clone()
}

fn paths(html: &str) -> Vec<String> {
    read(html).links.iter().map(|link| link.url.path().to_owned()).collect()
}

#[test]
fn finds_links_in_old_and_new_markup() {
    assert_eq!(paths("<META HTTP-EQUIV=Refresh CONTENT=\"0; URL='b.htm'\">"), ["/a/b.htm"]);
    assert_eq!(paths("<FRAMESET><FRAME SRC=l.htm><FRAME SRC=/r.htm>"), ["/a/l.htm", "/r.htm"]);
    assert_eq!(
        paths("<base href=/shop/><map><area href=x></map><embed src='y z.pdf'>"),
        ["/shop/x", "/shop/y%20z.pdf"]
    );
    assert!(paths("<a href=#top>a</a><a href='mailto:a@example.com'>b</a><a href='javascript:f()'>c</a>").is_empty());
}

#[test]
fn a_link_knows_its_row_column_and_headings() {
    let page = read(
        "<title>Acme</title><h1>Power</h1><div><h2>Switches</h2></div><h3>Small</h3>\
             <table><tr><th>Part<th>Datasheet<tr><td>XY100<td><a href=get><img alt=PDF></a></table>",
    );
    let link = &page.links[0];
    assert_eq!((&*page.subject, &*link.text, &*link.row, &*link.column), ("Power", "PDF", "XY100", "Datasheet"));
    assert_eq!(link.headings, ["Small", "Switches"]);
}

#[test]
fn a_sidebars_heading_stays_in_the_sidebar() {
    let page = read("<div><h2>News</h2><a href=n>n</a></div><div><a href=p>p</a></div><footer><a href=f>f</a>");
    let seen: Vec<_> = page.links.iter().map(|link| (link.headings.len(), link.in_boilerplate)).collect();
    assert_eq!(seen, [(1, false), (0, false), (0, true)]);
}

#[test]
fn a_snapshot_keeps_what_is_shown_and_where_each_link_stands() {
    let html = "<title>Acme</title><meta name=Keywords content='fuses'><script>no()</script><h1>Makers</h1>
            <p>Fast <b>fu</b>ses.<h2>Near</h2><ul><li><a href=a#top>A</a><ol><li><a href=/b>B</a></ol></ul>
            <footer><a href='mailto:x@example.com'>Mail</a> <a href=c>C</a></footer>";
    let page = snapshot(&response(html)).unwrap();
    assert_eq!((&*page.text.title, &*page.keywords), ("Acme", "fuses"));
    assert_eq!(page.text.contents, "Makers\nFast fuses.\nNear\nA\nB\nMail C\n");
    let links: Vec<_> = page.links.iter().map(|it| (it.url.path(), &*it.lstruct, it.in_margin)).collect();
    assert_eq!(links, [("/a/a", &[1][..], false), ("/b", &[1, 2], false), ("/a/c", &[], true)]);
    assert_eq!((&*page.links[0].heading, &*page.links[0].hstruct), ("Near", &[1, 2][..]));
}

#[test]
fn the_navigator_and_the_snapshot_agree_on_lines_and_on_the_base() {
    let html = "<base href=/x/><base href=/y/><p>Ratings <small>at 25 C</small><nav><a href=b>B</a></nav>";
    let parsed = ParsedResponse::new(response(html));
    let (page, snapshot) = (parsed.page().unwrap().unwrap(), parsed.snapshot().unwrap());
    assert_eq!(page.lines, ["Ratings at 25 C"]);
    assert_eq!(snapshot.text.contents, "Ratings at 25 C\nB\n");
    assert_eq!([page.links[0].url.path(), snapshot.links[0].url.path()], ["/x/b"; 2]);
    // A menu of product families is a way onward, though it is no part of the page's own content.
    assert_eq!((page.links[0].in_boilerplate, snapshot.links[0].in_margin), (false, true));
}

#[test]
fn tags_are_numbered_in_document_order() {
    let tags = snapshot_with_tags(&response("<ul><li>A<li>B</ul><p>C")).unwrap().tags.unwrap();
    let list = serde_json::json!({
        "position": 4, "last_position": 6, "parent_position": 3, "name": "ul", "text": "A B", "attributes": {}
    });
    assert_eq!((tags.len(), serde_json::to_value(&tags[3]).unwrap()), (7, list));
}
