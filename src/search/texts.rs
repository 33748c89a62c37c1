//! The values of choices and texts, from any spelling that the models or the database know.

use advisor_core::{
    model::{Kind, Models},
    spelling::hint,
    text::squash,
};

use super::{
    Field, Subject,
    error::{Lack, Refusal},
    field::Source,
    select, sql,
};
use crate::db::{Database, DbError};

/// Bars part the values, and so do commas unless a name holds one itself.
pub(super) fn read(models: &Models, subject: &Subject, field: &Field, listed: &str) -> Result<Vec<String>, Refusal> {
    let name_of = |typed: &str| name_of(models, subject, field, typed.trim());
    let is_looked_up = field.kind != Kind::Text || subject.stored_texts.contains_key(&field.name);
    let unknown = |typed: &str| Refusal {
        cause: format!("`{}` is not one of its values; {}", typed.trim(), hint(typed, names(models, subject, field))),
        lack: (!is_looked_up).then(|| Lack::Texts(field.name.clone())),
    };
    let mut texts = Vec::new();
    for whole in listed.split('|') {
        match name_of(whole) {
            Some(name) => texts.push(name),
            None if !is_looked_up && !field.has_vocabulary => return Err(unknown(whole)),
            None => {
                for item in whole.split(',') {
                    texts.push(name_of(item).ok_or_else(|| unknown(item))?);
                }
            }
        }
    }
    Ok(texts)
}

fn name_of(models: &Models, subject: &Subject, field: &Field, typed: &str) -> Option<String> {
    let choices = if let Kind::Choice(choices) = &field.kind { &choices[..] } else { &[] };
    let modelled = || match field.source {
        _ if typed.contains(',') => None,
        Source::Maker => subject.makers.called(typed),
        Source::Lifecycle if typed.contains(char::is_alphabetic) => {
            let named = choices.iter().find(|choice| squash(choice) == squash(typed)).map(String::as_str);
            named.or_else(|| Some(models.words.lifecycle.in_list(typed)?.name()))
        }
        _ => models.family(&subject.family)?.characteristic(&field.name)?.name_of(typed),
    };
    let stored = || {
        let stored = subject.stored_texts.get(&field.name)?.iter().find(|text| text.eq_ignore_ascii_case(typed))?;
        Some(if field.source == Source::Maker { subject.makers.usual_name(stored) } else { stored.as_str() })
    };
    // More than a word that no part has is likely to be another term, badly written.
    let is_word = !typed.is_empty() && !typed.contains(|c: char| c.is_whitespace() || ",<>=".contains(c));
    let free = (field.kind == Kind::Text && !field.has_vocabulary && is_word).then_some(typed);
    let choice = choices.iter().find(|choice| choice.eq_ignore_ascii_case(typed)).map(String::as_str);
    choice.or_else(modelled).or_else(stored).or(free).map(String::from)
}

/// What a hint chooses from.
fn names<'a>(models: &'a Models, subject: &'a Subject, field: &'a Field) -> Vec<&'a str> {
    if let Kind::Choice(choices) = &field.kind {
        return choices.iter().map(String::as_str).collect();
    }
    let stored = subject.stored_texts.get(&field.name).into_iter().flatten();
    let stored = stored.map(|text| if field.source == Source::Maker { subject.makers.usual_name(text) } else { text });
    let characteristic = models.family(&subject.family).and_then(|family| family.characteristic(&field.name));
    let meanings = characteristic.into_iter().flat_map(|it| &it.rules).flat_map(|rule| &rule.means);
    let mut names: Vec<_> = stored.chain(meanings.map(|(name, _)| name.as_str())).collect();
    names.sort_unstable();
    names.dedup();
    names
}

impl Subject {
    /// Learns the values that the family's parts have in a text field.
    pub(super) async fn look_up_texts(&mut self, db: &Database, name: &str) -> Result<bool, DbError> {
        let Ok(field) = self.field(name).cloned() else { return Ok(false) };
        let found: Vec<sql::StoredText> = select(db, &sql::stored_texts(self, &field), &[]).await?;
        let texts = found.iter().flat_map(|stored| field.entries(&stored.text)).map(String::from).collect();
        Ok(self.stored_texts.insert(field.name.clone(), texts).is_none())
    }
}
