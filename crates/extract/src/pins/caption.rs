//! The text over, under and in a figure, which says whether it is a pin-out, of which package and of which part.

use advisor_core::text::Text;

use super::{
    name::is_among,
    page::PinPage,
    reading::{Kind, Reading},
};
use crate::{
    document::Rect,
    layout::{Phrase, lines},
};

/// How far a caption may start from its figure, and from a legend or a row of pins, which has the package between.
const REACH: f32 = 4.2;
const REACH_PAST_PACKAGE: f32 = 8.0;
const LINE_GAP: f32 = 1.3;
const MOST_LINES: usize = 6;
/// A phrase of more words is a sentence.
const MOST_WORDS: usize = 13;
/// How far a caption that starts with the figure's number may be, and how far to its left.
const FIGURE_REACH: f32 = 16.0;
const FIGURE_INDENT: f32 = 22.0;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Above,
    Below,
}

impl Place {
    /// How far on this side of a figure something lies.
    fn distance(self, figure: &Rect, other: &Rect) -> f32 {
        if self == Self::Above { figure.top - other.bottom } else { other.top - figure.bottom }
    }
}

/// Gives each figure of a page its captions, and drops those that they call something else.
pub fn add(figures: &mut Vec<Reading>, page: &PinPage, tables: &[Rect]) {
    let areas: Vec<_> = figures.iter().map(|figure| figure.bounds).collect();
    let near = settle(&areas, |index, place| nearby(&figures[index], place, &areas, tables, page));
    let numbered = settle(&areas, |index, place| numbered(&areas[index], place, &areas, page));
    let mut captions = near.into_iter().zip(numbered);
    figures.retain_mut(|figure| {
        let Some((near, mut numbered)) = captions.next() else { return false };
        // Of a numbered caption on either side, one is the next figure's.
        if numbered.iter().all(|phrases| !phrases.is_empty()) {
            let is_title = |phrases: &[&Phrase]| phrases.iter().any(|phrase| page.words.titles.is_in(&phrase.text));
            let rank = |side: usize, place: Place| {
                (!is_title(&numbered[side]), place.distance(&figure.bounds, &numbered[side][0].bounds))
            };
            let other = usize::from(rank(0, Place::Above) < rank(1, Place::Below));
            numbered[other].clear();
        }
        let mut own = texts(near.concat());
        own.extend(figure.captions.pop().map(|inside| inside.join(" ")).filter(|inside| !inside.is_empty()));
        figure.captions = vec![own, texts(numbered.concat())];
        let all = Text::join(figure.captions.iter().flatten().map(String::as_str));
        let is_called_so = page.words.titles.is_in(&all) || page.words.views.is_in(&all);
        if matches!(figure.kind, Kind::Diagram | Kind::BallGrid | Kind::Row) {
            figure.is_titled = is_called_so || page.titles().iter().any(|title| title.bounds.top < figure.bounds.top);
        }
        is_called_so || !page.words.other_figures.is_in(&all) || matches!(figure.kind, Kind::Legend | Kind::Symbol)
    });
}

/// For each figure, what `find` gives above and below it. What two claim goes by the habit of the page, or to the nearer.
fn settle<'a>(areas: &[Rect], find: impl Fn(usize, Place) -> Vec<&'a Phrase>) -> Vec<[Vec<&'a Phrase>; 2]> {
    let found: Vec<_> =
        (0..areas.len()).map(|index| [Place::Above, Place::Below].map(|place| find(index, place))).collect();
    let rival = |phrase: &Phrase, side: usize| {
        found.iter().position(|other| other[1 - side].iter().any(|it| std::ptr::eq(*it, phrase)))
    };
    // Names of packages and parts have digits or several capitals; running text and `Top view` tell nothing.
    let tells = |phrase: &Phrase| phrase.as_str().matches(|c: char| c.is_ascii_digit() || c.is_uppercase()).count() > 2;
    let has_own = |side: usize| {
        let in_dispute =
            found.iter().filter(|own| own[1 - side].iter().any(|phrase| rival(phrase, 1 - side).is_some()));
        in_dispute.flat_map(|own| &own[side]).any(|phrase| rival(phrase, side).is_none() && tells(phrase))
    };
    let habit = [has_own(0), has_own(1)];
    let keep = |index: usize, side: usize, [own, other]: [Place; 2]| {
        let is_own = |phrase: &&Phrase| match rival(phrase, side) {
            Some(_) if habit[0] != habit[1] => habit[side],
            Some(rival) => own.distance(&areas[index], &phrase.bounds) < other.distance(&areas[rival], &phrase.bounds),
            None => true,
        };
        found[index][side].iter().copied().filter(is_own).collect()
    };
    let both = |index| [keep(index, 0, [Place::Above, Place::Below]), keep(index, 1, [Place::Below, Place::Above])];
    (0..areas.len()).map(both).collect()
}

/// The lines that follow each other from a figure on.
fn nearby<'a>(figure: &Reading, place: Place, areas: &[Rect], tables: &[Rect], page: &PinPage<'a>) -> Vec<&'a Phrase> {
    let (own, size) = (figure.bounds, page.layout.body_size);
    let has_package_beside = !matches!(figure.kind, Kind::Diagram | Kind::BallGrid);
    let margin = if figure.kind == Kind::Row { REACH_PAST_PACKAGE * size } else { 0.0 };
    let off_centre = |area: &Rect, phrase: &Phrase| (area.centre_x() - phrase.bounds.centre_x()).abs();
    let is_own = |phrase: &&Phrase| {
        let mut beside = areas.iter().filter(|area| area.overlap_y(&own) > 0.0 && **area != own);
        // A caption that runs across several figures is that of each.
        let is_across = phrase.bounds.overlap_x(&own) > own.width() / 2.0;
        place.distance(&own, &phrase.bounds) > -phrase.size / 2.0
            && phrase.bounds.overlap_x(&own) > -margin
            && (is_across || beside.all(|area| off_centre(area, phrase) > off_centre(&own, phrase)))
    };
    let mut phrases: Vec<_> = page.layout.phrases.iter().filter(is_own).collect();
    if place == Place::Above {
        phrases.reverse();
    }
    let mut reach = if has_package_beside { REACH_PAST_PACKAGE * size } else { REACH * size };
    let mut caption: Vec<&Phrase> = Vec::new();
    for phrase in phrases {
        let distance = place.distance(&own, &phrase.bounds);
        let is_in_other = areas.iter().chain(tables).any(|area| area.holds_middle_of(&phrase.bounds));
        let is_full = lines(caption.iter().copied()).len() >= MOST_LINES;
        if distance > reach || is_in_other || is_full || is_sentence(phrase, page) {
            break;
        }
        // The number of a drawing or a remark may stand between a figure and its caption.
        reach = reach.max(distance + (1.0 + LINE_GAP) * phrase.size);
        caption.push(phrase);
        if place == Place::Above && page.titles().iter().any(|title| std::ptr::eq(*title, phrase) && title.size > size)
        {
            break;
        }
    }
    caption
}

fn is_sentence(phrase: &Phrase, page: &PinPage) -> bool {
    let small_words = phrase.as_str().split(' ').filter(|word| word.starts_with(char::is_lowercase)).count();
    !is_numbered(phrase, page)
        && (phrase.words.len() > MOST_WORDS || small_words > MOST_WORDS / 3 || phrase.as_str().starts_with('•'))
}

fn is_numbered(phrase: &Phrase, page: &PinPage) -> bool {
    phrase.as_str().starts_with('F')
        && phrase.word(0).split('.').next().is_some_and(|word| is_among(word, &page.words.figures))
}

/// The nearest caption that starts with a figure's number, with the rest of its line and its next line.
fn numbered<'a>(own: &Rect, place: Place, areas: &[Rect], page: &PinPage<'a>) -> Vec<&'a Phrase> {
    let phrases = &page.layout.phrases;
    let starts = || phrases.iter().filter(|phrase| is_numbered(phrase, page));
    let is_near = |start: &&Phrase| {
        let distance = place.distance(own, &start.bounds);
        let is_between =
            |area: &Rect| area.overlap_x(own) > 0.0 && (0.0..distance).contains(&place.distance(own, area));
        (0.0..FIGURE_REACH * start.size).contains(&distance)
            && start.bounds.left < own.centre_x()
            && start.bounds.right > own.left - FIGURE_INDENT * start.size
            && !areas.iter().any(is_between)
    };
    let remoteness = |start: &Phrase| place.distance(own, &start.bounds) + (-start.bounds.overlap_x(own)).max(0.0);
    let Some(start) = starts().filter(is_near).min_by(|a, b| remoteness(a).total_cmp(&remoteness(b))) else {
        return Vec::new();
    };
    let next_starts = starts().filter(|next| {
        next.bounds.left > start.bounds.right && next.bounds.overlap_y(&start.bounds) > -2.0 * start.size
    });
    let right = next_starts.map(|next| next.bounds.left).fold(own.right + FIGURE_INDENT * start.size / 2.0, f32::min);
    let area = Rect { right, bottom: start.bounds.bottom + LINE_GAP * start.size, ..start.bounds };
    let is_of_caption =
        |phrase: &&Phrase| (phrase.size - start.size).abs() < 0.5 && !own.holds_middle_of(&phrase.bounds);
    let rest = page.layout.within(area).filter(|phrase| !std::ptr::eq(*phrase, start)).filter(is_of_caption);
    [start].into_iter().chain(rest).collect()
}

/// Line by line.
pub fn texts(mut phrases: Vec<&Phrase>) -> Vec<String> {
    phrases.sort_by(|a, b| a.baseline.total_cmp(&b.baseline));
    lines(phrases).iter().map(|line| line.iter().map(|phrase| phrase.as_str()).collect::<Vec<_>>().join(" ")).collect()
}
