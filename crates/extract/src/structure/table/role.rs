//! What a column holds, by the words of its heading.

use crate::{page::Phrase, statement::Limit};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Label,
    Symbol,
    Conditions,
    Number(Limit),
    /// A label in some tables and a value in others.
    Rating,
    Unit,
    /// Footnote numbers, figures, test levels.
    Aside,
}

impl Role {
    pub fn limit(self) -> Option<Limit> {
        match self {
            Self::Number(limit) => Some(limit),
            _ => None,
        }
    }
}

fn of_word(word: &str) -> Option<Role> {
    let role = match word.strip_suffix('s').unwrap_or(word) {
        "parameter" | "characteristic" | "description" | "item" | "descriptor" | "parametername" => Role::Label,
        "symbol" | "sym" | "symb" | "alt" | "jedec" | "std" => Role::Symbol,
        "condition" | "cond" | "comment" | "remark" | "testcondition" | "setup" => Role::Conditions,
        "value" | "limit" | "spec" | "specification" | "range" => Role::Number(Limit::Value),
        "rating" => Role::Rating,
        "unit" => Role::Unit,
        "note" | "fig" | "figure" | "no" | "param" | "level" | "subgroup" => Role::Aside,
        other => Role::Number(Limit::named(other)?),
    };
    Some(role)
}

/// The role that a phrase names, and the words that it has besides: `Max` and `BC1` for `BC1 Max (2)`.
pub fn read(phrase: &Phrase) -> (Option<Role>, String) {
    // Letters are sometimes spaced out.
    if let Some(role) =
        of_word(phrase.text.squashed()).or((phrase.text.squashed() == "test").then_some(Role::Conditions))
    {
        return (Some(role), String::new());
    }
    let (mut role, mut others) = (None, Vec::new());
    let mut in_note = false;
    for word in phrase.as_str().split(' ') {
        in_note |= word.starts_with("(Note") || word.starts_with("(NOTE") || word.starts_with("(note");
        let letters = word
            .split(['(', '/', '['])
            .next()
            .unwrap_or(word)
            .trim_end_matches(|c: char| !c.is_alphabetic())
            .to_ascii_lowercase();
        let is_mark = word.len() <= 4 && word.ends_with(')') && !word.contains(char::is_alphabetic);
        match of_word(&letters) {
            _ if in_note || is_mark => {}
            Some(found) => role = Some(stronger(role, found)),
            None if ["test", "testing", "or", "and", "name", "", "absolute"].contains(&letters.as_str())
                && !word.contains(char::is_numeric)
                && !word.starts_with('(') => {}
            None => others.push(word),
        }
        in_note &= !word.ends_with(')');
    }
    (role, others.join(" "))
}

/// The role of a heading that names two, as `Maximum Ratings` and `Note / Test Condition` do.
pub fn stronger(known: Option<Role>, found: Role) -> Role {
    let rank = |role: Role| match role {
        Role::Aside => 0,
        Role::Label => 1,
        Role::Rating => 2,
        Role::Number(Limit::Value) => 3,
        Role::Symbol | Role::Conditions | Role::Unit => 4,
        Role::Number(_) => 5,
    };
    known.filter(|known| rank(*known) >= rank(found)).unwrap_or(found)
}

/// The role of a phrase that names nothing else.
pub fn pure(phrase: &Phrase) -> Option<Role> {
    if phrase.as_str().len() > 40 {
        return None;
    }
    let (role, others) = read(phrase);
    role.filter(|_| others.is_empty() || others.starts_with('(') && others.ends_with(')'))
}

/// Parts `Min Typ Max`, set too close to tell apart, into a phrase each.
pub fn separate(phrase: &Phrase) -> Vec<Phrase> {
    let role = |index: usize| pure(&phrase.slice(index..index + 1));
    let parts = |index: usize| match (role(index - 1), role(index)) {
        (Some(Role::Number(_)), Some(Role::Number(limit))) => limit != Limit::Value,
        (Some(Role::Number(_) | Role::Rating), Some(Role::Unit | Role::Symbol)) | (Some(Role::Unit), Some(_)) => true,
        (Some(Role::Symbol | Role::Conditions), Some(Role::Number(_) | Role::Label | Role::Unit)) => true,
        _ => false,
    };
    if phrase.words.len() > 1 && phrase.words.len() <= 16 { phrase.split(parts) } else { vec![phrase.clone()] }
}
