//! An explanation as one HTML file: the reasons beside the pages, with a box for each.

use advisor_extract::{
    document::{Image, Picture, Rect},
    explain::{CandidateOutcome, Explanation, PageRead},
};
use askama::Template;
use base64::{Engine, engine::general_purpose::STANDARD};

use super::{caveat, outcome_name, pages_read, part, ranked, result, section_of, table, terms, verdict};

/// Each page adds some hundred kilobytes to the file.
const MOST_PAGES: usize = 30;
/// The room around what a box holds, in points.
const PADDING: f32 = 1.5;
/// Beside a page: the width of the margin in which winners are named, and the height of a name.
const MARGIN: f32 = 90.0;
const LINE: f32 = 9.0;

#[derive(Template)]
#[template(path = "explain.html")]
struct ExplainPage<'a> {
    file: &'a str,
    explanation: &'a Explanation,
    /// The characteristic that is open at first.
    asked: &'a str,
    pages: Vec<DrawnPage>,
}

struct DrawnPage {
    number: usize,
    width: f32,
    height: f32,
    address: String,
    marks: Vec<Mark>,
}

impl DrawnPage {
    fn width_with_margin(&self) -> f32 {
        self.width + MARGIN
    }

    /// The winners, each with the height at which its name is clear of those above.
    fn winners(&self) -> Vec<(&Mark, f32)> {
        let mut winners: Vec<_> = self.marks.iter().filter(|mark| mark.kind == "won").collect();
        winners
            .sort_by(|a, b| a.bounds.bottom.total_cmp(&b.bounds.bottom).then(a.bounds.left.total_cmp(&b.bounds.left)));
        let mut height = 0.0;
        let stacked = winners.into_iter().map(|mark| {
            height = mark.bounds.bottom.max(height + LINE);
            (mark, height)
        });
        stacked.collect()
    }
}

/// A box on a page.
struct Mark {
    page: usize,
    bounds: Rect,
    kind: &'static str,
    /// The id of its reasons in the page.
    target: String,
    characteristic: String,
    label: String,
}

/// The pages to draw, in order. If they are too many, those with values and near misses go first.
pub fn pages_to_draw(explanation: &Explanation) -> Vec<PageRead> {
    let title_pages = explanation.fronts.iter().map(|front| PageRead { page: front.page, ocr: front.ocr });
    let mut pages: Vec<_> = title_pages.chain(explanation.reading.pages.iter().copied()).collect();
    pages.sort_by_key(|it| it.page);
    pages.dedup_by_key(|it| it.page);
    let marks = marks(explanation);
    let is_telling = |page| marks.iter().any(|it| it.page == page && !["heading", "table"].contains(&it.kind));
    pages.sort_by_key(|it| !is_telling(it.page));
    pages.truncate(MOST_PAGES);
    pages.sort_by_key(|it| it.page);
    pages
}

/// `pictures` go by the numbers of their pages.
pub fn render(
    file: &str,
    explanation: &Explanation,
    asked: Option<&str>,
    pictures: Vec<(usize, Picture)>,
) -> askama::Result<String> {
    let mut marks = marks(explanation);
    let page = |(number, Picture { width, height, image })| {
        let address = match image {
            Image::Png(bytes) => format!("data:image/png;base64,{}", STANDARD.encode(bytes)),
            Image::Svg(text) => format!("data:image/svg+xml;base64,{}", STANDARD.encode(text)),
        };
        DrawnPage { number, width, height, address, marks: marks.extract_if(.., |mark| mark.page == number).collect() }
    };
    ExplainPage { file, explanation, asked: asked.unwrap_or_default(), pages: pictures.into_iter().map(page).collect() }
        .render()
}

/// Later ones lie on top.
fn marks(explanation: &Explanation) -> Vec<Mark> {
    let reading = &explanation.reading;
    let mark = |page, at: Rect, kind, target, label| {
        let bounds = Rect::new(at.left - PADDING, at.top - PADDING, at.right + PADDING, at.bottom + PADDING);
        Mark { page, bounds, kind, target, characteristic: String::new(), label }
    };
    let mut marks = Vec::new();
    for (index, seen) in reading.tables.iter().enumerate() {
        marks.push(mark(seen.page, seen.bounds, "table", format!("table-{index}"), table(seen)));
    }
    for front in &explanation.fronts {
        let title = |at: &Rect| mark(front.page, *at, "title", format!("front-{}", front.page), "title block".into());
        marks.extend(front.title_boxes.iter().map(title));
    }
    for (index, seen) in reading.headings.iter().enumerate() {
        marks.push(mark(seen.page, seen.bounds, "heading", format!("heading-{index}"), section_of(seen)));
    }
    for report in &reading.characteristics {
        for (index, entry) in report.entries.iter().enumerate().rev() {
            let label = format!("{} {}: {}", report.name, outcome_name(&entry.standing), entry.reasons[0]);
            let own =
                mark(entry.page, entry.bounds, kind(&entry.standing), format!("of-{}-{index}", report.name), label);
            marks.push(Mark { characteristic: report.name.clone(), ..own });
        }
    }
    marks
}

/// The colour of an outcome.
fn kind(outcome: &CandidateOutcome) -> &'static str {
    match outcome {
        CandidateOutcome::Won => "won",
        CandidateOutcome::Agrees => "agrees",
        CandidateOutcome::Undecided | CandidateOutcome::Lost | CandidateOutcome::OtherPart => "lost",
        CandidateOutcome::Refused => "refused",
        CandidateOutcome::Similar => "similar",
    }
}
