//! Pages that need their scripts, in real Chromium.

use std::{
    net::UdpSocket,
    time::{Duration, Instant},
};

use advisor_core::model::Vendor;
use advisor_crawl::{
    browser::{DataSources, Renderer, Trouble, find_chromium},
    http::{SiteClient, SiteConfig},
    navigate::{Navigator, SiteHistory, SiteMemory, StepOutcome},
    page::ParsedResponse,
};
use advisor_testkit::site::{Reply, Request, Site};

struct Night {
    datasheets: Vec<String>,
    troubles: Vec<Trouble>,
    sources: DataSources,
    rendered: usize,
}

/// Follows the promising steps from the home page, in search of MOSFETs.
async fn search(site: &Site, sources: DataSources, delay: Duration) -> Night {
    let models = advisor_testkit::models();
    let vendor = Vendor { delay, ..Vendor::new("acme", site.url.parse().unwrap()) };
    let family = [models.family("mosfet").unwrap()];
    let mut navigator = Navigator::new(models, &family, &vendor, SiteHistory::default(), SiteMemory::default());
    let mut client = SiteClient::new(&SiteConfig::of(&vendor).unwrap()).unwrap();
    let mut renderer = Renderer::new(&vendor, Some(find_chromium().expect("Chromium is installed")), sources, 0);
    let (mut datasheets, mut troubles) = (Vec::new(), Vec::new());
    while let Some((id, step)) = navigator.next_promising() {
        let Ok(response) = client.fetch(&step.request).await else { continue };
        let rendered = renderer.complete(ParsedResponse::new(response), &step, &navigator, &mut client, 100).await;
        troubles.extend(rendered.troubles);
        if let StepOutcome::Document { .. } = navigator.receive(id, &step, &rendered.page) {
            datasheets.push(step.request.url.path().rsplit('/').next().unwrap().to_owned());
        }
    }
    datasheets.sort();
    let (sources, rendered) = renderer.finish();
    Night { datasheets, troubles, sources, rendered }
}

async fn first_night(site: &Site) -> Night {
    search(site, DataSources::default(), Duration::ZERO).await
}

fn typed(body: impl Into<Vec<u8>>, content_type: &str) -> Reply {
    Reply::ok(body).header("Content-Type", content_type)
}

/// Its scripts have `row(n)`, which makes a link that no reading of their text would find.
fn page(body: &str, script: &str) -> Reply {
    let row = "const address = n => ['', 'files', 'XY' + (100 + n)].join('/');
        const row = n => `<p><a href=${address(n)}>XY${100 + n} datasheet</a>`;
        const add = (where, n) => where.insertAdjacentHTML('beforeend', row(n));";
    typed(
        format!("<!doctype html><h1>MOSFETs</h1><div id=list></div>{body}<script>{row}{script}</script>"),
        "text/html",
    )
}

fn file_or_nothing(request: &Request) -> Reply {
    if request.path.starts_with("/files/") { Reply::ok("%PDF-1.7") } else { Reply::status(404) }
}

fn names(count: usize) -> Vec<String> {
    (0..count).map(|n| format!("XY{}", 100 + n)).collect()
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn rows_are_found_however_a_script_shows_them() {
    let ways = [
        ("scrolling", "", "let n = 0; const more = () => { if (n < 4) { add(list, n++); list.style.height = n * 3000 + 'px' } };
            more(); onscroll = () => scrollY + innerHeight > list.offsetHeight - 99 && more()"),
        ("a closed shadow root", "<x-parts></x-parts>", "customElements.define('x-parts', class extends HTMLElement {
            connectedCallback() { this.attachShadow({mode: 'closed'}).innerHTML = [0, 1, 2, 3].map(row).join('') } })"),
        ("a frame", "<iframe id=inner></iframe>", "setTimeout(() => [0, 1, 2, 3].forEach(n => add(inner.contentDocument.body, n)), 400)"),
        ("pages that replace each other", "<button id=next>Next</button><button id=buy>Add to cart</button>",
            "let n = 0; const show = () => { list.innerHTML = row(n); next.disabled = n == 3 }; show();
            next.onclick = () => { n++; show() }; buy.onclick = () => fetch('/bou' + 'ght')"),
        ("buttons that open files", "", "for (const n of [0, 1, 2, 3]) {
            list.insertAdjacentHTML('beforeend', `<li>XY${100 + n} <button>Datasheet</button>`);
            list.lastChild.lastChild.addEventListener('click', () => n % 2 ? open(address(n)) : location.assign(address(n))) }"),
        ("tabs", "<button id=low>Low-voltage MOSFETs</button><button id=high>High-voltage MOSFETs</button>",
            "alert('Welcome'); low.onclick = () => list.innerHTML = row(0) + row(1); high.onclick = () => list.innerHTML = row(2) + row(3)"),
    ];
    for (way, body, script) in ways {
        let site =
            Site::start(move |request| if request.path == "/" { page(body, script) } else { file_or_nothing(request) });
        let night = first_night(&site).await;
        assert_eq!(night.datasheets, names(4), "{way}: {:?}", night.troubles);
        assert!(!site.paths().contains(&"/bought".into()), "{way}");
    }
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn json_that_is_enough_spares_the_browser_on_the_next_night() {
    let site = Site::start(|request| {
        match request.path.split_once("?from=") {
        Some((_, from)) => {
            let rows = if request.attempt == 1 && from != "6" { 5 } else { 7 };
            let ids: Vec<_> = names(rows).into_iter().skip(from.parse().unwrap()).take(2).collect();
            typed(serde_json::json!({"ids": ids}).to_string(), "application/json")
        }
        None if request.path == "/" => page(
            "<button id=more>Show more</button>",
            "let from = 0; (more.onclick = async () => { const {ids} = await (await fetch('/ro' + 'ws?from=' + from)).json();
                ids.forEach(id => add(list, id.slice(2) - 100)); from += 2; more.hidden = ids.length < 2 })()",
        ),
        None => file_or_nothing(request),
    }
    });
    let first = first_night(&site).await;
    assert_eq!((first.datasheets, first.rendered), (names(5), 1));
    let second = search(&site, first.sources, Duration::ZERO).await;
    assert_eq!((second.datasheets, second.rendered), (names(7), 0));
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn frames_workers_pop_ups_and_sockets_reach_nothing_outside_the_rules() {
    let other = Site::start(|_| Reply::ok("outside"));
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let (outside, stun) = (other.url.clone(), udp.local_addr().unwrap());
    let site = Site::start(move |request| {
        // Each asks for what is allowed, which shows that it ran.
        let tries = |who: &str| {
            format!(
                "for (const to of ['{outside}/{who}', '/private/{who}', '/away', '/open/{who}']) fetch(to, {{mode: 'no-cors'}}).catch(() => {{}});
                for (const to of ['{outside}/socket', location.origin + '/private/socket']) new WebSocket(to.replace('http', 'ws'));"
            )
        };
        match &*request.path {
            "/robots.txt" => Reply::ok("User-agent: *\nDisallow: /private/"),
            "/away" => Reply::redirect(&format!("{outside}/redirected")),
            "/frame" | "/pop-up" => typed(format!("<script>{}</script>", tries(&request.path[1..])), "text/html"),
            "/worker" | "/shared" => typed(tries(&request.path[1..]), "text/javascript"),
            "/" => page(
                &format!(
                    "<link rel=preconnect href={outside}><link rel=prefetch href={outside}/prefetch><script src={outside}/script></script>
                    <a id=inside target=_blank></a><a id=beyond target=_blank></a><button id=more>More</button>"
                ),
                &format!(
                    "{} add(list, 0); new Worker('/wor' + 'ker'); new SharedWorker('/sha' + 'red'); navigator.sendBeacon('{outside}/beacon');
                    for (const src of ['/fra' + 'me', '{outside}/frame']) document.body.append(Object.assign(document.createElement('iframe'), {{src}}));
                    more.onclick = () => {{ inside.href = '/pop' + '-up'; beyond.href = '{outside}/pop-up'; inside.click(); beyond.click();
                        inside.remove(); beyond.remove(); more.remove(); setTimeout(() => {{}}, 2500) }};
                    const peer = new RTCPeerConnection({{iceServers: [{{urls: 'stun:{stun}'}}]}});
                    peer.createDataChannel('x'); peer.createOffer().then(offer => peer.setLocalDescription(offer));",
                    tries("page")
                ),
            ),
            _ => file_or_nothing(request),
        }
    });
    let (pace, start) = (Duration::from_millis(50), Instant::now());
    let night = search(&site, DataSources::default(), pace).await;
    let asked = site.paths();
    assert_eq!(night.datasheets, names(1), "{:?}", night.troubles);
    for who in ["page", "frame", "worker", "shared", "pop-up"] {
        assert!(asked.contains(&format!("/open/{who}")), "{who} did not run: {asked:?}");
    }
    assert_eq!(other.paths(), [""; 0]);
    assert!(!asked.iter().any(|path| path.starts_with("/private")), "{asked:?}");
    udp.set_nonblocking(true).unwrap();
    assert!(udp.recv(&mut [0; 64]).is_err());
    assert!(site.requests().iter().all(|request| request.headers.contains("user-agent: component-advisor/")));
    assert!(start.elapsed() >= pace * (asked.len() as u32 - 1));
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_page_without_end_is_stopped_and_one_that_tests_for_robots_is_not_run() {
    let endless =
        "let n = 0; const more = () => fetch('/ti' + 'ck?' + n).then(() => add(list, n++)).then(more); more()";
    let site =
        Site::start(move |request| if request.path == "/" { page("", endless) } else { file_or_nothing(request) });
    let night = first_night(&site).await;
    let is_stopped = |trouble: &Trouble| matches!(trouble, Trouble::Browser { error, .. } if error.to_string().contains("100 requests"));
    assert!(night.troubles.iter().any(is_stopped), "{:?}", night.troubles);
    assert!(night.datasheets.len() > 90);

    let site = Site::start(|_| page("", "document.cookie = 'passed=1'; location.reload()"));
    assert_eq!(first_night(&site).await.rendered, 0);
}
