//! What a sheet says that its product is: each term of the models on its first pages, weighed by where it stands.

use std::ops::Range;

use advisor_core::{
    model::{Family, Models, ProductType, words::TitleWords},
    text::{Kind, Pattern, Text},
};

use super::opening::{OpeningText, Rank};

/// What a term counts for in the smallest print of the title block; in the largest it counts for 1.
const SMALL_HEADLINE: f64 = 0.45;
const DEFINITION: f64 = 0.65;
const ELSEWHERE: f64 = 0.12;
/// A term counts for this much of that where it only narrows another (`MOSFET driver`), follows a word such as
/// `for`, or names a use.
const MODIFIER: f64 = 0.4;
const ASIDE: f64 = 0.2;
const USE: f64 = 0.1;
/// A word such as `applications` makes a use of a term up to so many tokens before it.
const USE_REACH: usize = 6;
/// Each further mention adds this share of its weight, up to so much in all.
const FURTHER_MENTION: f64 = 0.5;
const MOST_FROM_FURTHER_MENTIONS: f64 = 0.3;
/// Weights are taken as shares of the greatest, since some titles are pictures. A weaker one is not raised to 1.
const WEAKEST_BEST: f64 = 0.33;

/// What a term is a term of.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Owner<'a> {
    family: &'a str,
    product_type: Option<&'a str>,
    is_fallback: bool,
}

#[derive(Debug)]
struct Mention<'a> {
    owner: Owner<'a>,
    tokens: Range<usize>,
    /// Whether it is a word of the family's `unlike`.
    is_unlike: bool,
    has_gap: bool,
    weight: f64,
}

#[derive(Debug, Default)]
pub struct Subject<'a> {
    mentions: Vec<Mention<'a>>,
    /// Whether a headline has a term.
    pub is_stated: bool,
}

impl Owner<'_> {
    /// The kinds of the fallback family have no more in common than two families have.
    fn is_rival_of(self, other: Self) -> bool {
        self.family != other.family || self.is_fallback && self.product_type != other.product_type
    }
}

impl<'a> Subject<'a> {
    pub fn new(opening: &[OpeningText], models: &'a Models) -> Self {
        let all_text = Text::join(opening.iter().map(|it| it.text.as_str()));
        let mut terms = terms(&models.families);
        terms.retain(|(_, _, pattern)| pattern.may_be_in(&all_text));
        let own_terms = terms.iter().filter(|(_, is_unlike, _)| !is_unlike).map(|(.., pattern)| *pattern);
        let largest = OpeningText::largest_with(opening, own_terms);
        let mut subject = Self::default();
        for OpeningText { text, rank } in opening {
            let prominence = match (*rank, largest) {
                (Rank::Headline(size), Some(largest)) => f64::from(size / largest).clamp(SMALL_HEADLINE, 1.0),
                (Rank::Headline(_), None) => 1.0,
                (Rank::Definition, _) => DEFINITION,
                (Rank::Other, _) => ELSEWHERE,
            };
            let found = mentions_in(text, &terms, &models.words.titles);
            subject.is_stated |= matches!(rank, Rank::Headline(_)) && found.iter().any(|mention| !mention.is_unlike);
            subject.mentions.extend(found.into_iter().map(|it| Mention { weight: it.weight * prominence, ..it }));
        }
        let own = subject.mentions.iter().filter(|mention| !mention.is_unlike);
        let best = own.map(|mention| mention.weight).fold(WEAKEST_BEST, f64::max);
        subject.mentions.iter_mut().for_each(|mention| mention.weight = (mention.weight / best).min(1.0));
        subject
    }

    /// How strongly the sheet names a family: about 1 if its title does. For the fallback, its best kind counts.
    pub fn names(&self, family: &Family) -> f64 {
        if family.is_fallback {
            return family
                .types
                .iter()
                .map(|kind| self.names_type(family, kind))
                .fold(self.names_no_type(family), f64::max);
        }
        self.sum(|mention| mention.owner.family == family.name && !mention.is_unlike)
    }

    /// How strongly it uses the family's own terms, which are of none of its types.
    pub fn names_no_type(&self, family: &Family) -> f64 {
        self.sum(|mention| {
            mention.owner.family == family.name && mention.owner.product_type.is_none() && !mention.is_unlike
        })
    }

    pub fn names_type(&self, family: &Family, kind: &ProductType) -> f64 {
        self.sum(|mention| mention.owner.family == family.name && mention.owner.product_type == Some(&kind.name))
    }

    /// How strongly it names one of the family's neighbours.
    pub fn names_unlike(&self, family: &Family) -> f64 {
        let unlike = self.mentions.iter().filter(|mention| mention.owner.family == family.name && mention.is_unlike);
        unlike.map(|mention| mention.weight).fold(0.0, f64::max)
    }

    fn sum(&self, counts: impl Fn(&Mention) -> bool) -> f64 {
        let weights = || self.mentions.iter().filter(|mention| counts(mention)).map(|mention| mention.weight);
        let best = weights().fold(0.0, f64::max);
        best + (FURTHER_MENTION * (weights().sum::<f64>() - best)).min(MOST_FROM_FURTHER_MENTIONS)
    }
}

/// A pattern with its owner, and whether it is of the owner's `unlike`.
type Term<'a> = (Owner<'a>, bool, &'a Pattern);

fn terms(families: &[Family]) -> Vec<Term<'_>> {
    let mut terms = Vec::new();
    for family in families {
        let owner = Owner { family: &family.name, product_type: None, is_fallback: family.is_fallback };
        for kind in &family.types {
            let owner = Owner { product_type: Some(&kind.name), ..owner };
            terms.extend(kind.phrases.iter().map(|pattern| (owner, false, pattern)));
        }
        let of_family = family.phrases.terms.iter().take(family.terms.len());
        terms.extend(of_family.map(|pattern| (owner, false, pattern)));
        terms.extend(family.phrases.unlike.iter().map(|pattern| (owner, true, pattern)));
    }
    terms
}

/// The terms of one text, each weighed by its place in it.
fn mentions_in<'a>(text: &Text, terms: &[Term<'a>], words: &TitleWords) -> Vec<Mention<'a>> {
    let mut all = Vec::new();
    for &(owner, is_unlike, pattern) in terms {
        let found = pattern.find(text, &|_, _| true);
        all.extend(found.map(|found| Mention {
            owner,
            tokens: found.tokens,
            is_unlike,
            has_gap: pattern.has_gap(),
            weight: 1.0,
        }));
    }
    let kept: Vec<_> = all.iter().filter(|mention| !all.iter().any(|other| hides(other, mention))).collect();
    let weighed = |mention: &&Mention<'a>| Mention {
        weight: role(mention, &kept, text, words),
        tokens: mention.tokens.clone(),
        ..**mention
    };
    kept.iter().map(weighed).collect()
}

/// A longer term hides those of its rivals within it, as `shunt regulator` hides `regulator`. A family's term
/// hides the same term of the fallback.
fn hides(outer: &Mention, inner: &Mention) -> bool {
    let covers = outer.tokens.start <= inner.tokens.start && inner.tokens.end <= outer.tokens.end;
    // What a gap passes over may be the telling word.
    let is_longer = outer.tokens.len() > inner.tokens.len() && (!outer.has_gap || inner.tokens.len() == 1);
    let is_same_family = outer.owner.family == inner.owner.family;
    match (outer.is_unlike, inner.is_unlike) {
        (false, false) if outer.tokens == inner.tokens => inner.owner.is_fallback && !outer.owner.is_fallback,
        (false, false) => covers && is_longer && outer.owner.is_rival_of(inner.owner),
        (true, true) => false,
        _ => covers && is_longer && is_same_family,
    }
}

/// How much a term says of what the product is, by the words around it.
fn role(mention: &Mention, all: &[&Mention], text: &Text, words: &TitleWords) -> f64 {
    let tokens = text.tokens();
    let is_aside = |index: usize| {
        let is_in_term = all.iter().any(|other| other.tokens.contains(&index));
        let is_hyphenated = index > 0
            && tokens[index - 1].kind == Kind::Mark('-')
            && tokens[index - 1].span.end == tokens[index].span.start;
        words.asides.contains(text.squashed_token(index)) && !is_in_term && !is_hyphenated
    };
    let starts_line =
        |index: usize| index > 0 && text.as_str()[tokens[index - 1].span.end..tokens[index].span.start].contains('\n');
    let rest_of_line = (mention.tokens.end..tokens.len()).take_while(|index| !is_aside(*index) && !starts_line(*index));
    if rest_of_line.take(USE_REACH).any(|index| words.uses.contains(text.squashed_token(index))) {
        return USE;
    }
    // Where nothing before it is a term, as in `module with IGBT`, an aside tells more.
    let follows_term = |aside: usize| all.iter().any(|other| !other.is_unlike && other.tokens.end <= aside);
    if let Some(aside) = (0..mention.tokens.start).find(|index| is_aside(*index)) {
        return if follows_term(aside) { ASIDE } else { MODIFIER };
    }

    let starts_afresh = |index: usize| starts_line(index) && !all.iter().any(|other| other.tokens.contains(&index));
    let ends_phrase = |index: &usize| {
        is_aside(*index) || starts_afresh(*index) || matches!(tokens[*index].kind, Kind::Mark(';' | ',' | '(' | '.'))
    };
    let end = (mention.tokens.end..tokens.len()).find(ends_phrase).unwrap_or(tokens.len());
    let is_head = |other: &&Mention| {
        !other.is_unlike
            && other.owner.is_rival_of(mention.owner)
            && other.tokens.end > mention.tokens.end
            && other.tokens.start < end
    };
    // After a first term and a comma or bracket, a title lists what the product contains.
    let is_listed = |other: &&Mention| {
        let mut between = other.tokens.end..mention.tokens.start;
        !other.is_unlike && other.owner.is_rival_of(mention.owner) && between.any(|index| ends_phrase(&index))
    };
    if all.iter().any(|other| is_listed(other) || is_head(other) && !mention.is_unlike) { MODIFIER } else { 1.0 }
}
