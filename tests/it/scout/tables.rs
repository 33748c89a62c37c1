//! The schema `web`, and `advisor sql --fetch`.

use advisor_testkit::site::{Reply, Site};

use super::{html, searxng};
use crate::support::{Run, TestDatabase, docs};

struct Web {
    database: TestDatabase,
    site: Site,
}

impl Web {
    fn new() -> Self {
        let site = Site::start(|request| match &*request.path {
            "/" => html(
                "<title>Trade fair</title><img src=logo.gif alt=Logo><p>All about hypertext.
                <h2>Makers</h2><ul><li><a href=/people/acme/>Acme Devices</a><li><a href=/bolt>Bolt</a>
                <li><a href=/old>Coil</a></ul><h2>Travel</h2><ul><li><a href=/hotel#rooms>Hotel</a></ul>",
            ),
            "/people/acme/" => html("<title>Acme Devices</title>Acme Devices makes fuses. <a href=/dead>Range</a>"),
            "/bolt" => html("<title>Bolt</title><a href=/>Fair</a> <a href=/private/plans>Plans</a>"),
            "/old" => Reply::redirect("/coil"),
            "/coil" => html("<title>Coil</title>Hypertext is no coil."),
            "/hotel" => html("<title>Hotel</title>Beds and hypertext.<svg viewBox='0 0 9 9'></svg>"),
            "/broken" => Reply::status(400),
            "/robots.txt" => Reply::ok("User-agent: *\nDisallow: /private/"),
            _ => Reply::status(404),
        });
        Self { database: TestDatabase::new(), site }
    }

    /// `@` stands for the site's address.
    fn run(&self, options: &[&str], query: &str) -> Run {
        let query = query.replace("'@", &format!("'{}", self.site.url));
        let mut run =
            self.database.run(&[&["sql", "--format", "csv", "--delay", "0"], options, &["--", &query]].concat());
        run.stdout = run.stdout.lines().skip(1).collect::<Vec<_>>().join(" ").replace(&self.site.url, "@");
        run
    }

    #[track_caller]
    fn fetch(&self, query: &str) -> String {
        self.run(&["--fetch"], query).exits(0).stdout
    }

    fn asked(&self) -> String {
        self.site.paths().into_iter().filter(|path| path != "/robots.txt").collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn pages_tags_links_and_addresses_are_tables() {
    let web = Web::new();
    let links = "select destination_url from web.link where source_url = '@/' order by position";
    assert_eq!((web.run(&[], links).exits(0).stdout, web.asked()), (String::new(), String::new()));
    for (query, answer) in [
        (links, "@/people/acme/ @/bolt @/old @/hotel"),
        (
            "select split_part(contents, e'\\n', 1), fetched_at > now() - interval '1 hour' from web.page where url = '@/'",
            "All about hypertext.,true",
        ),
        ("select url from web.page where contents like '%hypertext%' and bytes < 1000", "@/"),
        (
            "select p.url from web.page p, web.tag t where p.contents like '%hypertext%' and t.url = p.url and t.name = 'img'",
            "@/",
        ),
        ("select name from web.tag where url = '@/' order by position limit 6", "html head title body img p"),
        (
            "select a.value from web.att a, web.tag t
            where t.url = '@/' and t.name = 'a' and a.tag_id = t.tag_id and a.name = 'href' order by t.position",
            "/people/acme/ /bolt /old /hotel#rooms",
        ),
        ("select source_url from web.link where destination_url = '@/bolt'", "@/"),
        (
            "select destination_url, heading, hstruct, lstruct from web.link where anchor = 'Hotel'",
            "@/hotel,Travel,2,2",
        ),
        (
            "select component, value, depth from web.parse
            where url_value = 'http://www.example.com:80/people/index.html#S' order by component, depth",
            "host,www.example.com, path,index.html,1 path,people,2 port,80, ref,S, scheme,http,",
        ),
    ] {
        assert_eq!(web.fetch(query), answer, "{query}");
    }
    let capitals = "select count(*) from web.tag t join web.att a using (tag_id)
        where t.url = '@/' and t.name = 'IMG' and a.name in ('SRC', 'alt') and a.value = 'Logo'";
    let run = web.run(&["--fetch"], capitals).exits(0).says("write 'img' for 'IMG'").says("write 'src' for 'SRC'");
    assert_eq!(run.stderr.matches("lower case").count(), 2, "{}", run.stderr);
    assert_eq!(web.asked(), "/");
    assert_eq!(web.fetch("select name from web.att where url = '@/hotel' order by 1"), "anchor viewbox");
}

#[test]
fn recommending_and_finding_a_home_page_are_queries() {
    let web = Web::new();
    web.fetch("select 1 from web.page where url = '@/'");
    let similar = |condition: &str| {
        web.fetch(&format!(
            "select link3.destination_url, count(*) from web.link link1, web.link link2, web.link link3
            where link1.destination_url = '@/people/acme/' and link2.destination_url = '@/bolt'
                and link1.source_url = link2.source_url and link2.source_url = link3.source_url {condition}
            group by link3.destination_url order by count(*) desc, 1"
        ))
    };
    assert_eq!(similar(""), "@/bolt,1 @/hotel,1 @/old,1 @/people/acme/,1");
    assert_eq!(
        similar("and link1.lstruct = link2.lstruct and link2.lstruct = link3.lstruct"),
        "@/bolt,1 @/old,1 @/people/acme/,1"
    );

    let home = "with candidate (url) as (select destination_url from web.link where anchor = 'Acme Devices'),
        result (url, score) as (
            select c.url, 5 from candidate c, web.page p where p.url = c.url and p.contents like '%Acme Devices%'
            union all
            select c.url, 10 from candidate c, web.tag t, web.att a
            where t.url = c.url and t.name = 'title' and a.tag_id = t.tag_id and a.name = 'anchor'
                and a.value like '%Acme Devices%'
            union all
            select c.url, 10 from candidate c, web.parse p
            where p.url_value = c.url and p.component = 'path' and p.depth = 3 and p.value in ('people', 'homes', 'home')
        )
        select url, sum(score) from result group by url order by sum(score) desc";
    assert_eq!(web.fetch(home), "@/people/acme/,25");
    assert_eq!(web.asked(), "/ /people/acme/");
}

#[test]
fn the_documented_examples_fetch_only_what_they_need() {
    let web = Web::new();
    let blocks = docs::blocks(&docs::section("scouting.md", "Fetching pages from SQL"), "sql");
    let examples: Vec<_> = blocks.iter().map(|query| query.replace("https://www.example.com", "@")).collect();
    let mut titles: Vec<_> = web.fetch(&examples[0]).split(' ').map(String::from).collect();
    titles.sort();
    assert_eq!(titles, ["Acme", "Bolt,Bolt", "Coil,Coil", "Devices", "Devices,Acme"]);
    assert_eq!(web.asked(), "/ /bolt /old /coil /people/acme/");
    assert_eq!(web.run(&["--fetch"], &examples[1]).exits(0).says("robots.txt forbids it").stdout, "@/dead");
    assert_eq!(web.fetch(&examples[2]), "logo.gif");
    assert_eq!(web.asked(), "/ /bolt /old /coil /people/acme/ /hotel /dead");
}

#[test]
fn pages_are_named_in_many_ways() {
    let web = Web::new();
    for (query, answer, asked) in [
        ("select title from web.page where url in ('@/bolt', '@/coil') order by 1", "Bolt Coil", "/bolt /coil"),
        (
            "SELECT Title FROM Web.Page WHERE ('@' = URL OR url = any (array['@/bolt'])) order by 1",
            "Bolt Trade fair",
            "/ /bolt",
        ),
        ("select count(*) from web.page join web.tag using (url) where url = '@/coil'", "4", "/coil"),
        (
            "select anchor from web.link l where source_url = '@/' and heading = 'Travel'
                and exists (select from web.page where url = l.destination_url and title = 'Hotel')",
            "Hotel",
            "/ /hotel",
        ),
        (
            "select p.title from web.link l left join web.page p on p.url = destination_url and p.url like '%t'
            where source_url = '@/' and p.title is not null",
            "Bolt",
            "/ /bolt",
        ),
        (
            "select found.title from (values ('coil')) v (name),
                lateral (select title from web.page where url = '@/' || v.name) found",
            "Coil",
            "/coil",
        ),
        (
            "select title from web.page
            where url in (select destination_url from web.link where source_url = '@/' and anchor = 'Bolt')",
            "Bolt",
            "/ /bolt",
        ),
    ] {
        let before = web.asked().len();
        assert_eq!(web.run(&["--fetch", "--max-age", "0"], query).exits(0).stdout, answer, "{query}");
        assert_eq!(web.asked()[before..].trim(), asked, "{query}");
    }
}

#[test]
fn the_budget_holds_and_mistakes_cost_no_request() {
    let web = Web::new();
    let query =
        "select count(*) from web.link l join web.page p on p.url = l.destination_url where l.source_url = '@/'";
    web.run(&["--fetch"], &query.replace("count(*)", "nothing")).exits(2).says("\"nothing\" does not exist");
    web.run(&["--fetch"], "delete from store.page returning url").exits(2);
    assert_eq!(web.asked(), "");
    assert_eq!(web.run(&["--fetch", "--budget", "3"], query).exits(1).says("left out 2 more pages").stdout, "2");
    assert_eq!(web.run(&["--fetch", "--budget", "3"], query).exits(0).stdout, "4");
    let bad = "select title from web.page where url in ('@/broken', 'ftp://example.com/', '@/bolt')";
    assert_eq!(web.run(&["--fetch"], bad).exits(1).says("answers 400").says("is no web address").stdout, "Bolt");
}

#[test]
fn a_mined_page_has_tags_once_they_are_asked_for() {
    let web = Web::new();
    web.database.run(&["mine", "--vendor", "fair", "--url", &web.site.url, "--family", "mosfet", "--delay", "0"]);
    let counts = "select (select count(*) from web.link where source_url = '@/'), (select count(*) from web.tag)";
    assert_eq!(web.fetch(counts), "4,0");
    assert_eq!(web.fetch("select count(*) from web.tag where url = '@/' and name = 'li'"), "4");
    assert_eq!(web.fetch("select distinct url from web.tag"), "@/");
}

#[test]
fn a_search_engine_finds_pages_by_their_words() {
    let web = Web::new();
    let engine = searxng(["/hotel", "/bolt"].map(|path| format!("{}{path}", web.site.url)).into());
    let query = "select url from web.page where contents ilike '%and hypertext%'";
    assert_eq!(web.fetch(query), "");
    assert_eq!(web.run(&["--fetch", "--searxng", &engine.url], query).exits(0).stdout, "@/hotel");
    assert_eq!(engine.paths(), ["/search?q=and+hypertext&format=json&pageno=1"]);

    let closed = Site::start(|_| Reply::status(403));
    assert_eq!(
        web.run(&["--fetch", "--searxng", &closed.url], query).exits(1).says("search.formats").stdout,
        "@/hotel"
    );
}
