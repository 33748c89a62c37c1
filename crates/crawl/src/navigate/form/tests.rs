use advisor_core::model::Vendor;
use url::Url;

use super::*;
use crate::{
    http::{Request, Response},
    navigate::vocabulary::Vocabulary,
    page::ParsedResponse,
};

/// The requests of the searches for MOSFETs that a page's forms give.
fn requests(html: &str) -> Vec<Request> {
    let models = advisor_testkit::models();
    let url = Url::parse("https://example.com/here?old=1").unwrap();
    let vocabulary = Vocabulary::new(models, &[models.family("mosfet").unwrap()], &Vendor::new("acme", url.clone()));
    let rules = FormRules::new(&models.words.navigation);
    let parsed =
        ParsedResponse::new(Response { content_type: "text/html".into(), ..Response::saved(url, html.into()) });
    let page = parsed.page().unwrap().unwrap();
    let forms = page.forms.iter().filter(|form| rules.is_search(form, &page.subject, &vocabulary));
    let requests = forms.flat_map(|form| {
        plan_searches(form, &rules, &vocabulary)
            .into_iter()
            .map(|(input, _)| form.submit(&input, &page.url, page.encoding))
    });
    requests.collect()
}

/// The same, as `path?query` or `path <- body`.
fn sent(html: &str) -> Vec<String> {
    let show = |request: Request| {
        let body = request.body.map(|body| format!(" <- {}", String::from_utf8_lossy(&body.bytes)));
        format!("{}{}", &request.url[url::Position::BeforePath..], body.unwrap_or_default())
    };
    requests(html).into_iter().map(show).collect()
}

#[test]
fn every_kind_of_control_is_sent_as_a_browser_would() {
    let html = "<form id=f method=POST action=ask><input type=hidden name=h value='a b'><input name=off disabled>\
        <input type=radio name=r value=1 checked> Diodes <input type=radio name=r value=2> Power MOSFETs\
        <label><input type=checkbox name=k value=n checked>Brochures</label>\
        <label><input type=checkbox name=k value=d>Datenblätter</label>\
        <button name=go value=cart>Add to basket</button><button name=go value=7>Anzeigen</button></form>\
        <select form=f name=v><option value=9>30 V<option value=0>Alle</select>";
    assert_eq!(sent(html), ["/ask <- h=a+b&r=2&k=d&v=0&go=7"]);
}

#[test]
fn a_form_between_table_rows_keeps_its_controls_and_its_pages_encoding() {
    let html = "<meta charset=windows-1252><table><form><tr><td><input type=hidden name=a value=&auml;>\
        <input name=w><input type=image name=ok></form></table>";
    assert_eq!(sent(html)[0], "/here?a=%E4&w=MOSFET&ok.x=0&ok.y=0");
}

#[test]
fn a_multipart_form_is_sent_in_parts() {
    let body = requests("<form method=post enctype=multipart/form-data><input name=q></form>").remove(0).body.unwrap();
    let boundary = body.content_type.get_param(mime::BOUNDARY).unwrap();
    let text = String::from_utf8(body.bytes).unwrap();
    assert!(text.ends_with(&format!("name=\"q\"\r\n\r\nMOSFET\r\n--{boundary}--\r\n")), "{text}");
}

#[test]
fn a_forms_own_charset_a_buttons_enctype_and_a_disabled_fieldset_count() {
    let html = "<meta charset=utf-8><form method=post accept-charset='x-none iso-8859-1'>\
        <input type=hidden name=a value=&auml;><input name=q><fieldset disabled>\
        <legend><input type=hidden name=b value=1></legend><input type=hidden name=c value=1></fieldset>";
    assert_eq!(sent(html)[0], "/here?old=1 <- a=%E4&q=MOSFET&b=1");
    let html = "<form method=post><input name=q><button formenctype=text/plain>Search</button>";
    assert_eq!(sent(html)[0], "/here?old=1 <- q=MOSFET\r\n");
}

#[test]
fn choices_are_tried_in_turn_where_none_shows_all_or_names_the_family() {
    let ranges = "<form><select name=f><option>FETs</select><select name=v><option>low<option>high</select></form>";
    assert!(sent(ranges).contains(&"/here?f=FETs&v=high".into()));
    let foreign = sent("<form><select name=g><option value=1>Anturit<option value=2>Kytkimet</select></form>");
    assert!(foreign.contains(&"/here?g=1".into()) && foreign.contains(&"/here?g=2".into()));
}

#[test]
fn a_form_that_does_something_is_never_sent() {
    let family = "<select name=p><option>MOSFETs</select>";
    for form in [
        "<form><input name=q><input type=password name=p><button>Search</button>".to_owned(),
        "<form><input name=a placeholder='you@example.com'><button>Go</button>".into(),
        "<form action=/lettre><label>Votre courriel <input name=c></label><button>OK</button>".into(),
        "<form method=post action=/x><input name=z><button>Lähetä</button>".into(),
        format!("<form method=post>{family}<textarea name=t></textarea><button>Find</button>"),
        format!("<form method=post>{family}<button>In den Warenkorb</button>"),
        format!("<form action=/samples>{family}<button>Go</button>"),
        format!("<form>{family}<input type=hidden name=action value=addToCart>"),
        format!("<h1>お問い合わせ</h1><form method=post>{family}<button>送信</button>"),
        "<form method=post><input type=radio name=a value=1> Kyllä <input type=radio name=a value=0> Ei".into(),
        "<form action=/list>Was this page helpful? <input type=radio name=a value=1> Yes <button>Send</button>".into(),
        "<form method=post action=/search><select name=a><option>Good<option>Bad</select><button>OK</button>".into(),
        "<form><select name=lang><option>en<option>de</select>".into(),
    ] {
        assert_eq!(sent(&form), [""; 0], "{form}");
    }
}
