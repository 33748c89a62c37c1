use proptest::prelude::*;

use super::*;
use crate::document::{
    geometry::Rect,
    page::{Page, Word},
};

fn pages(html: impl AsRef<[u8]>) -> Vec<Page> {
    let document = lay_out(html.as_ref(), "").unwrap();
    (0..document.page_count()).map(|index| document.page(index).clone()).collect()
}

fn page(html: impl AsRef<[u8]>) -> Page {
    pages(html).remove(0)
}

/// The page's lines from the top, each with its words from the left.
fn lines(html: impl AsRef<[u8]>) -> Vec<String> {
    let mut words = page(html).words;
    words.sort_by(|a, b| {
        a.baseline.round().total_cmp(&b.baseline.round()).then(a.bounds.left.total_cmp(&b.bounds.left))
    });
    let lines = words.chunk_by(|a, b| a.baseline.round() == b.baseline.round());
    lines.map(|line| line.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ")).collect()
}

fn word<'a>(page: &'a Page, text: &str) -> &'a Word {
    page.words.iter().find(|word| word.text == text).unwrap()
}

/// The box between the rules nearest to a word.
fn cell(page: &Page, text: &str) -> Rect {
    let bounds = word(page, text).bounds;
    let (x, y) = (bounds.centre_x(), bounds.centre_y() + 0.1);
    let xs = || page.rules.iter().filter(|rule| rule.top < y && y < rule.bottom).map(|rule| rule.left);
    let ys = || page.rules.iter().filter(|rule| rule.left < x && x < rule.right).map(|rule| rule.top);
    Rect::new(
        xs().filter(|edge| *edge < x).fold(f32::MIN, f32::max),
        ys().filter(|edge| *edge < y).fold(f32::MIN, f32::max),
        xs().filter(|edge| *edge > x).fold(f32::MAX, f32::min),
        ys().filter(|edge| *edge > y).fold(f32::MAX, f32::min),
    )
}

#[test]
fn subscripts_join_on_and_superscripts_are_marked() {
    assert_eq!(lines("<p>R<sub>DS(on)</sub> for 10<sup>4</sup> cycles"), ["RDS(on) for 10^{4} cycles"]);
}

#[test]
fn a_raised_o_is_a_degree_sign() {
    assert_eq!(lines("<p>25<sup>o</sup>C"), ["25°C"]);
}

#[test]
fn scripts_are_told_by_their_rise_against_the_text_before() {
    let html = "<style>.up { vertical-align: 2pt } .small { font-size: 6pt } .note { vertical-align: 4pt }</style>
        <p class=up>V<span class=small>CEO</span></p><p>360<span class='small note'>(1)</span></p>";
    assert_eq!(lines(html), ["VCEO", "360^{(1)}"]);
}

#[test]
fn symbol_font_is_mapped_however_it_is_chosen() {
    let html = r#"<STYLE><!-- .greek { FONT-FAMILY: "Symbol", serif } --></STYLE>
        <p>m<FONT FACE=Symbol>W</FONT> <span class=greek>m</span>A &#xf06d;s <i style="font-family: Segoe UI Symbol">mW</i>"#;
    assert_eq!(lines(html), ["mΩ µA µs mW"]);
}

#[test]
fn a_picture_of_a_prefix_does_not_vanish() {
    assert_eq!(lines("<p>10 <img alt=µ>A, 20 <img src=u.gif>A <img alt=logo>"), ["10 µA, 20 \u{fffd}A"]);
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    assert_eq!(lines(b"<META CHARSET=ISO-8859-1><pre>5 \xb5A\r\n25 \xb0C"), ["5 µA", "25 °C"]);
    assert_eq!(lines("\u{feff}<pre>5 µA\n25 °C"), ["5 µA", "25 °C"]);
}

#[test]
fn what_a_browser_hides_is_left_out() {
    let html = "<title>T</title><style>.off { display: none }</style><script>a</script><nav>b</nav>
        <p class=off>c</p><p hidden>d</p><p style='visibility: hidden'>e</p><p>shown";
    assert_eq!(lines(html), ["shown"]);
}

#[test]
fn headings_stand_out_and_list_items_are_marked() {
    let html = "<h2>Features</h2><ul><li>Fast<li><p>Small</p></ul><ol><li>Pulsed</ol>";
    assert_eq!(lines(html), ["Features", "• Fast", "• Small", "1. Pulsed"]);
    let page = page(html);
    assert!(word(&page, "Features").bold && word(&page, "Features").size > word(&page, "Fast").size);
}

#[test]
fn preformatted_text_keeps_its_columns() {
    let page = page("<pre>illi    Min\nWWWWWW  <b>4.5</b>\nx\t5.5</pre>");
    let lefts = ["Min", "4.5", "5.5"].map(|text| word(&page, text).bounds.left.round());
    assert_eq!(lefts, [lefts[0]; 3]);
}

#[test]
fn positioned_text_lands_where_it_is_put() {
    let html =
        "<p style='position:absolute;top:40px;left:200px'>60 V<p style='position:absolute;top:40px;left:9px'>VDS";
    assert_eq!(lines(html), ["VDS 60 V"]);
}

#[test]
fn cells_span_rows_and_columns() {
    let page = page("<table><tr><td rowspan=2>a<td colspan=2>b<tr><td>c<td>d</table>");
    let [a, b, c, d] = ["a", "b", "c", "d"].map(|text| cell(&page, text));
    assert_eq!((a.top, a.bottom, a.right), (b.top, c.bottom, c.left));
    assert_eq!((b.left, b.right, b.bottom), (c.left, d.right, d.top));
}

#[test]
fn bad_rowspans_are_corrected() {
    for rowspan in ["2]", " 2", "3", "0", "99999"] {
        let page = page(format!("<table><tr><td rowspan='{rowspan}'>a<td>b<tr><td>c<tr><td>d<td>e</table>"));
        assert_eq!(cell(&page, "a").bottom, cell(&page, "c").bottom, "{rowspan}");
        assert_eq!(cell(&page, "e").left, cell(&page, "b").left, "{rowspan}");
    }
    assert_eq!(lines("<table><tr><td rowspan=''>a<td>b<tr><td>c<td>d</table>"), ["a b", "c d"]);
}

#[test]
fn text_wraps_at_its_cells_width_and_so_meets_its_values() {
    let html = "<table><tr><td style='width: 45pt'>XY100 XY200<td>80<br>50</table>";
    assert_eq!(lines(html), ["XY100 80", "XY200 50"]);
}

#[test]
fn parts_after_a_tab_stack_up_under_a_hanging_indent() {
    let label = "<p style='padding-left: 120pt; text-indent: -120pt'>Voltage    XY100 XY200";
    assert_eq!(
        lines(format!("<table><tr><td style='width: 165pt'>{label}<td><p>80<br>50")),
        ["Voltage XY100 80", "XY200 50"]
    );
}

#[test]
fn a_table_that_frames_the_page_has_no_rules() {
    let inner = "<table><tr><td>Voltage<td>60<tr><td>Current<td>12</table>";
    let framed = format!("<table><tr><td>Home<td>{inner}</table>");
    assert_eq!(lines(&framed), ["Home", "Voltage 60", "Current 12"]);
    assert_eq!(page(&framed).rules.len(), page(inner).rules.len());
}

#[test]
fn pages_never_end_within_a_table_or_after_its_heading() {
    let section = format!("<h2>Ratings</h2><table>{}</table>", "<tr><td>a<td>b".repeat(80));
    let pages = pages(section.repeat(3));
    assert_eq!(pages.iter().map(|page| page.words.len()).collect::<Vec<_>>(), [161; 3]);
}

#[test]
fn deep_nesting_and_great_size_are_refused() {
    let refusal = |html: String| lay_out(html.as_bytes(), "").err().unwrap().to_string();
    assert!(refusal("<div>".repeat(1_000_000)).contains("nested deeper"));
    assert!(refusal(" ".repeat(markup::MAX_BYTES + 1)).contains("larger than"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn whatever_the_spans_each_cell_keeps_its_text_inside_its_rules(
        rows in prop::collection::vec(prop::collection::vec((0..4, 0..4), 2..5), 1..6),
    ) {
        let mut html = String::from("<table>");
        for (row, cells) in rows.iter().enumerate() {
            html += "<tr>";
            for (column, (down, across)) in cells.iter().enumerate() {
                html += &format!("<td rowspan={down} colspan={across}>r{row}c{column}");
            }
        }
        let page = page(html);
        prop_assert_eq!(page.words.len(), rows.iter().map(Vec::len).sum::<usize>());
        let boxes: Vec<_> = page.words.iter().map(|word| cell(&page, &word.text)).collect();
        for (index, (word, bounds)) in page.words.iter().zip(&boxes).enumerate() {
            prop_assert_eq!(bounds.union(word.bounds), *bounds);
            prop_assert!(!boxes[..index].contains(bounds));
        }
    }
}
